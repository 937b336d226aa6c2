import { type Prize, usePrizeFields } from '../community/prize-fields.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';

/** Grant and Take, for a character, a strongbox or a shop. */
export function GrantAndTake({ holder, name }: { holder: string; name: string }) {
  const { api } = useSim();
  const { xp: _, coins: coinField, ...itemFields } = usePrizeFields();
  const things = { ...(coinField && !holder.startsWith('shop:') && { coins: coinField }), ...itemFields };
  const schema = fields({ ...things, reason: text('Reason', 300, 'It stands in the ledger.') }, Object.keys(things));
  const ask = (label: string, title: string, sign: number) => (
    <Ask<Prize & { reason: string }>
      label={label}
      title={title}
      look="small"
      schema={schema}
      done="It is in the ledger."
      onSubmit={({ coins = 0, item, count = 1, reason }) =>
        api.call('POST ~/transfers', {
          body: { holder, coins: sign * coins, items: item ? { [item]: sign * count } : {}, reason },
        })
      }
    />
  );
  return (
    <>
      {ask('Grant', `Grant to ${name}`, 1)}
      {ask('Take', `Take from ${name}`, -1)}
    </>
  );
}
