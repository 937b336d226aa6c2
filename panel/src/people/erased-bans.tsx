import { useRead } from '../api/queries.ts';
import { Ask } from '../form/form.tsx';
import { fields, text } from '../form/schema.ts';
import { useSim } from '../shell/sim-context.ts';
import { Card } from '../ui/page.tsx';
import { dateAndTime } from '../ui/words.ts';

/** Shown only while there are any. */
export function ErasedBans() {
  const { api } = useSim();
  const bans = useRead(api, 'GET ~/erased-bans').data?.items ?? [];
  if (bans.length === 0) return null;
  return (
    <Card title="Erased, and still banned">
      <p class="quiet">Obelisk cannot show who these people are, but it knows them when they wear a HUD.</p>
      <ul class="bullets">
        {bans.map(({ erasedAt, until }) => (
          <li key={erasedAt}>
            Erased on {dateAndTime(erasedAt)}, and banned {until === null ? 'for good' : `until ${dateAndTime(until)}`}.
          </li>
        ))}
      </ul>
      <Ask<{ avatar: string }>
        label="Lift one of these bans"
        submit="Lift the ban"
        done="The ban is lifted."
        schema={fields({ avatar: text('Their username or UUID', 100) })}
        onSubmit={({ avatar }) => api.call('DELETE ~/people/:avatar/ban', { avatar })}
      />
    </Card>
  );
}
