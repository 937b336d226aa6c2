import { useLiveList } from '../api/use-live.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Badge } from '../ui/page.tsx';
import { Empty, Listed } from '../ui/states.tsx';
import { Table } from '../ui/table.tsx';
import { dateAndTime } from '../ui/words.ts';

/** The ledger's transfers of coins and items: one holder's, or everyone's. */
export function Transfers({ holder }: { holder?: string }) {
  const { api } = useSim();
  const pages = useLiveList(api, 'GET ~/transfers', { query: { holder, thing: 'goods', limit: 20 } });
  return (
    <Listed pages={pages} empty={<Empty title="No coin or item has moved yet" />}>
      {(rows) => (
        <Table
          rows={rows}
          keyOf={({ id }) => id}
          columns={{
            For: ({ reason }) => reason,
            Change: ({ change }) => change,
            When: ({ at }) => dateAndTime(at),
          }}
          actions={({ id, change, reverses, reversedBy }) =>
            reverses !== null || reversedBy !== null ? (
              <Badge>{reverses === null ? 'Reversed' : 'A reversal'}</Badge>
            ) : (
              <Ask<{ reason: string }>
                label="Reverse"
                look="small danger"
                schema={fields({ reason: text('Reason', 300, 'It stands in the ledger.') })}
                done="The transfer is reversed."
                onSubmit={(body) => api.call('POST ~/transfers/:id/reverse', { id: `${id}`, body })}
              >
                Reverses the whole transfer ({change}), and tells everyone in it why. If anyone has spent their part,
                nothing is done.
              </Ask>
            )
          }
        />
      )}
    </Listed>
  );
}
