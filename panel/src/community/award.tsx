import type { ComponentChildren } from 'preact';
import { useLiveList } from '../api/use-live.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import type { Look } from '../ui/buttons.tsx';
import { Badge, Card } from '../ui/page.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { counted, dateAndTime, listed } from '../ui/words.ts';
import type { Prize } from './prize-fields.ts';
import { PRIZE_FIELDS, prizeBody, usePrizeFields } from './prize-fields.ts';

type Whom = { characters: string[] } | { zone: string } | { everyone: true };

export function AwardButton({
  label,
  look,
  whom,
  onAwarded,
  children,
}: {
  label: string;
  look?: Look;
  whom: Whom;
  onAwarded?(): void;
  children: ComponentChildren;
}) {
  const { api } = useSim();
  return (
    <Ask<Prize & { reason: string }>
      label={label}
      look={look}
      submit="Award"
      schema={fields({ ...usePrizeFields(), reason: text('What for', 300, 'The players are told.') }, PRIZE_FIELDS)}
      done="Awarded."
      onSubmit={({ reason, ...prize }) =>
        api.call('POST ~/awards', { body: { ...whom, ...prizeBody(prize), reason } }).then(onAwarded)
      }
    >
      {children}
    </Ask>
  );
}

const MOST_NAMED = 4;

export function Names({ characters }: { characters: { name: string }[] }) {
  const names = listed(characters.map(({ name }) => name));
  if (characters.length <= MOST_NAMED) return <>{names}</>;
  return (
    <details>
      <summary>{counted(characters.length, 'character')}</summary>
      {names}
    </details>
  );
}

export function Awards() {
  const { api } = useSim();
  const pages = useLiveList(api, 'GET ~/awards', { query: { limit: 10 } });
  return (
    <Card title="Awards">
      <Listed pages={pages} empty={<Empty title="No award yet" />}>
        {(awards) => (
          <Table
            rows={awards}
            keyOf={({ id }) => id}
            columns={{
              For: ({ reason }) => reason,
              'Each got': ({ prize }) => prize,
              To: ({ characters }) => <Names characters={characters} />,
              By: ({ by, at }) => `${by}, ${dateAndTime(at)}`,
            }}
            actions={({ id, prize, reversed }) =>
              reversed ? (
                <Badge>Reversed</Badge>
              ) : (
                <Ask<{ reason: string }>
                  label="Reverse"
                  look="small danger"
                  schema={fields({ reason: text('Reason', 300, 'The players are told.') })}
                  done="The award is reversed."
                  onSubmit={(body) => api.call('POST ~/awards/:id/reverse', { id: `${id}`, body })}
                >
                  Takes {prize} back from each of them, or from none if one has spent it.
                </Ask>
              )
            }
          />
        )}
      </Listed>
    </Card>
  );
}
