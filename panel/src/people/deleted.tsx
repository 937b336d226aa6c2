import { useList } from '../api/queries.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Card } from '../ui/page.tsx';
import { Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { dateAndTime } from '../ui/words.ts';
import { playerName } from './player-name.ts';

export function DeletedCharacters() {
  const { api, may } = useSim();
  const pages = useList(api, 'GET ~/deleted-characters', { query: { limit: 20 } });
  return (
    <Card title="Deleted in the last 30 days">
      <Listed pages={pages} empty={<p class="quiet">None.</p>}>
        {(characters) => (
          <Table
            rows={characters}
            keyOf={({ id }) => id}
            columns={{
              Name: ({ name }) => name,
              Player: (character) => (character.npc ? 'NPC' : playerName(character)),
              Deleted: ({ deletedAt }) => dateAndTime(deletedAt),
              '': ({ id, name }) =>
                may('admin') && (
                  <Ask<{ reason: string }>
                    label="Restore"
                    look="small"
                    title={`Restore ${name}?`}
                    done={`${name} is back.`}
                    schema={fields({ reason: text('Reason', 300, 'Its player is told.') })}
                    onSubmit={(body) => api.call('POST ~/characters/:id/restore', { id, body })}
                  >
                    It comes back as it was, with its pack and its wounds.
                  </Ask>
                ),
            }}
          />
        )}
      </Listed>
    </Card>
  );
}
