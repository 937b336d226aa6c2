/** What a player's XP can buy, and how near they are to each. */
import { useState } from 'preact/hooks';
import type { Client, Reply } from '../api/client.ts';
import { useLoad } from '../api/queries.ts';
import { Do } from '../ui/buttons.tsx';
import { Card } from '../ui/page.tsx';

type Offer = NonNullable<Reply<'GET ~/player-page/growth'>['growth']>['offers'][number];

function Buying({ offer, xp, buy }: { offer: Offer; xp: number; buy(move?: string): Promise<unknown> }) {
  const { label, price, waits, moves } = offer;
  const [move = moves[0]?.value, setMove] = useState<string>();
  if (offer.xp > xp)
    return (
      <>
        <progress aria-label={`Saved for ${label}`} value={xp} max={offer.xp} />
        <span class="quiet">
          {xp} of {price}
        </span>
      </>
    );
  if (waits)
    return (
      <span class="quiet">
        {price}. {waits}
      </span>
    );
  return (
    <>
      {moves.length > 0 && (
        <select aria-label="Your new move" value={move} onChange={({ currentTarget }) => setMove(currentTarget.value)}>
          {moves.map((one) => (
            <option key={one.value} value={one.value}>
              {one.label}
            </option>
          ))}
        </select>
      )}
      <Do look="primary" work={() => buy(move)} done={`You have ${label}.`}>
        Buy for {price}
      </Do>
      {moves.length > 0 && <span class="quiet">{moves.find(({ value }) => value === move)?.note}</span>}
    </>
  );
}

/** `version` changes whenever the offers may have. */
export function Growing({ api, character, version }: { api: Client; character: string; version: unknown }) {
  const { data } = useLoad([api.token, 'growth', version], () => api.call('GET ~/player-page/growth'));
  if (!data?.growth) return null;
  const { xp, offers, earning } = data.growth;
  if (offers.length + earning.length === 0) return null;
  return (
    <Card title="Growing" actions={<strong>{xp} XP</strong>}>
      <ul class="rows">
        {offers.map((offer) => {
          const { label, price } = offer;
          const buy = (move?: string) =>
            api.call('POST ~/player-page/growth', { body: { character, label, price, move } });
          return (
            <li key={label}>
              <strong>{label}</strong>
              <div class="buttons">
                <Buying offer={offer} xp={xp} buy={buy} />
              </div>
            </li>
          );
        })}
      </ul>
      {earning.map((line) => (
        <p key={line} class="quiet">
          {line}
        </p>
      ))}
    </Card>
  );
}
