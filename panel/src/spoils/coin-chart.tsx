import { useLive } from '../api/use-live.ts';
import { useSim } from '../shell/sim-context.ts';
import { Card } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { dayName } from '../ui/words.ts';

const FLOWS = ['made', 'spent'] as const;

/** Two bars for each day. A screen reader gets each day's figures instead. */
export function CoinChart() {
  const load = useLive(useSim().api, 'GET ~/coin-flow');
  return (
    <Card title="Coins made and spent" actions={<small>The last 30 days</small>}>
      <Loaded load={load}>
        {({ held, days }) => {
          const most = Math.max(1, ...days.flatMap(({ made, spent }) => [made, spent]));
          const total = (flow: (typeof FLOWS)[number]): string =>
            days.reduce((sum, day) => sum + day[flow], 0).toLocaleString();
          return (
            <figure class="coin-chart">
              <figcaption>
                <span class="made">{total('made')} made</span>
                <span class="spent">{total('spent')} spent</span>
                <span>{held.toLocaleString()} held now</span>
              </figcaption>
              <small>{most.toLocaleString()} a day</small>
              <ol>
                {days.map((day) => {
                  const figures = `${dayName(day.at)}: ${day.made} made, ${day.spent} spent`;
                  return (
                    <li key={day.at} title={figures}>
                      <span class="unseen">{figures}</span>
                      {FLOWS.map((flow) => (
                        <i key={flow} class={flow} style={{ height: `${(100 * day[flow]) / most}%` }} />
                      ))}
                    </li>
                  );
                })}
              </ol>
              <div class="ends">
                <small>{dayName(days[0]?.at ?? 0)}</small>
                <small>Today</small>
              </div>
            </figure>
          );
        }}
      </Loaded>
    </Card>
  );
}
