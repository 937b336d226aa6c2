import type { ShownCharacter } from '../../../src/sim/people/characters.ts';
import { useList } from '../api/queries.ts';
import { useLive } from '../api/use-live.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { go } from '../shell/address.ts';
import { useSim } from '../shell/sim-context.ts';
import { PackCard } from '../spoils/treasury.tsx';
import { Do } from '../ui/buttons.tsx';
import { Opener } from '../ui/modal.tsx';
import { Badge, Card, Page } from '../ui/page.tsx';
import { Empty, Listed, Loaded } from '../ui/states.tsx';
import { Activity } from './activity.tsx';
import { PlayedBy } from './characters.tsx';
import { Correction } from './correction.tsx';
import { Ledger } from './ledger.tsx';
import { isAvatar } from './player-name.ts';
import { Sheet } from './sheet.tsx';
import { Title } from './title.tsx';

function Actions({ character }: { character: ShownCharacter }) {
  const { api, may, href } = useSim();
  const { id, name, active, avatar } = character;

  async function remove(): Promise<void> {
    await api.call('DELETE ~/characters/:id', { id, basedOn: { name } });
    go(href('characters'));
  }
  return (
    <>
      <Opener wide label="Correct the sheet" look="primary" title={name}>
        {(close) => <Correction character={character} onClose={close} />}
      </Opener>
      {!active && isAvatar(avatar) && (
        <Do
          work={() => api.call('PATCH ~/characters/:id', { id, basedOn: { active }, body: { active: true } })}
          done={`Their HUD now plays ${name}.`}
        >
          Make active
        </Do>
      )}
      {typeof character.boundBy === 'string' && (
        <Do
          work={() =>
            api.call('PATCH ~/characters/:id', { id, basedOn: { boundBy: character.boundBy }, body: { boundBy: null } })
          }
          done={`${name} is free.`}
        >
          Set free
        </Do>
      )}
      <Ask
        label="Refund XP"
        title={`Refund ${name}?`}
        schema={fields({ reason: text('Reason', 300, 'Its player is told.') })}
        done={`${name} has their XP back.`}
        onSubmit={({ reason }) =>
          api.call('POST ~/characters/:id/refund', { id, body: { reason: String(reason ?? '') } })
        }
      >
        They give up every level, point, step and power that they have bought, and get the XP back.
      </Ask>
      {may('admin') && (
        <Ask label="Delete" title={`Delete ${name}?`} look="danger" done={`${name} is deleted.`} onSubmit={remove}>
          For 30 days it can be restored, from the foot of the Characters page. Old fights keep the name.
        </Ask>
      )}
    </>
  );
}

export function CharacterPage({ id }: { id: string }) {
  const { api, href, game } = useSim();
  const load = useLive(api, 'GET ~/characters/:id', { id });
  const ledger = useList(api, 'GET ~/ledger', { query: { holder: id, thing: 'xp', limit: 20 } }, load.data?.xp);
  return (
    <Loaded load={load}>
      {(character) => (
        <Page
          title={character.name}
          back={['All characters', href('characters')]}
          actions={<Actions character={character} />}
          lead={
            <>
              {game(character.ruleset)?.name} · <PlayedBy character={character} />{' '}
              {character.active && <Badge tone="good">Active</Badge>}
            </>
          }
        >
          <Card title="Sheet">
            <Sheet character={character} />
          </Card>
          <PackCard holder={id} name={character.name} />
          <Title id={id} />
          <Card title="XP history">
            <Listed
              pages={ledger}
              empty={<Empty title="No XP yet">Every change of XP is listed here, with its reason.</Empty>}
            >
              {(rows) => <Ledger rows={rows} />}
            </Listed>
          </Card>
          {isAvatar(character.avatar) && <Activity avatar={character.avatar} />}
        </Page>
      )}
    </Loaded>
  );
}
