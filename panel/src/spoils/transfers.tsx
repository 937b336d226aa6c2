import { signed } from '../../../src/dice/roll.ts';
import type { Item } from '../api/client.ts';
import { useLiveList } from '../api/use-live.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Badge } from '../ui/page.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { dateAndTime } from '../ui/words.ts';

type Leg = Item<'GET ~/ledger'>;

/** A transfer is reversed whole, so it is one row: "Ann +25 coins, +1 Rope; Bo -25 coins, -1 Rope". */
function byTransfer(legs: Leg[], named: boolean): (Leg & { change: string })[] {
  const firsts = (all: Leg[], key: 'transfer' | 'holder'): Leg[] =>
    all.filter((leg, at) => all.findIndex((other) => other[key] === leg[key]) === at);
  return firsts(legs, 'transfer').map((row) => {
    const own = legs.filter(({ transfer }) => transfer === row.transfer).reverse();
    const parts = firsts(own, 'holder').map(({ holder, holderName }) => {
      const changes = own.flatMap((leg) => (leg.holder === holder ? `${signed(leg.amount)} ${leg.thingName}` : []));
      return `${named ? `${holderName} ` : ''}${changes.join(', ')}`;
    });
    return { ...row, change: parts.join('; ') };
  });
}

/** The ledger's transfers of coins and items: one holder's, or everyone's. */
export function Transfers({ holder }: { holder?: string }) {
  const { api } = useSim();
  const pages = useLiveList(api, 'GET ~/ledger', { query: { holder, thing: 'goods', limit: 20 } });
  return (
    <Listed pages={pages} empty={<Empty title="No coin or item has moved yet" />}>
      {(rows) => (
        <Table
          rows={byTransfer(rows, !holder)}
          keyOf={({ n }) => n}
          columns={{
            For: ({ reason }) => reason,
            Change: ({ change }) => change,
            When: ({ at }) => dateAndTime(at),
          }}
          actions={({ transfer, reverses, reversedBy }) =>
            reverses !== null || reversedBy !== null ? (
              <Badge>{reverses === null ? 'Reversed' : 'A reversal'}</Badge>
            ) : (
              <Ask<{ reason: string }>
                label="Reverse"
                look="small danger"
                schema={fields({ reason: text('Reason', 300, 'It stands in the ledger.') })}
                done="The transfer is reversed."
                onSubmit={(body) => api.call('POST ~/transfers/:id/reverse', { id: `${transfer}`, body })}
              >
                Reverses the whole transfer, for everyone in it. If anyone has spent their part, nothing is done.
              </Ask>
            )
          }
        />
      )}
    </Listed>
  );
}
