import { useState } from 'preact/hooks';
import type { Day } from '../../../src/sim/people/activity.ts';
import { useRead } from '../api/queries.ts';
import { useSim } from '../shell/sim-context.ts';
import { Card } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { dayName } from '../ui/words.ts';

const MEASURES = { players: 'Players earning XP', xp: 'XP earned', fights: 'Fights', tables: 'Tables' };
type Measure = keyof typeof MEASURES;

function Chart({ days, measure }: { days: Day[]; measure: Measure }) {
  const most = Math.max(...days.map((day) => day[measure]));
  const busy = days.filter((day) => day[measure] > 0);
  if (most === 0)
    return <Empty title="Nothing to draw yet">{MEASURES[measure]} will be counted here, day by day.</Empty>;
  const spoken = busy.map((day) => `${dayName(day.day)}: ${day[measure]}`).join(', ');
  return (
    <figure class="chart">
      <small>Most in a day: {most}</small>
      <svg
        role="img"
        aria-label={`${MEASURES[measure]}. ${spoken}`}
        viewBox={`0 0 ${days.length} 1`}
        preserveAspectRatio="none"
      >
        {days.map((day, at) => {
          const height = Math.max(day[measure] / most, 0.01);
          return (
            <rect
              key={day.day}
              class={day[measure] ? undefined : 'none'}
              x={at + 0.12}
              y={1 - height}
              width={0.76}
              height={height}
            >
              <title>{`${dayName(day.day)}: ${day[measure]}`}</title>
            </rect>
          );
        })}
      </svg>
      <figcaption class="spread">
        <small>{days[0] && dayName(days[0].day)}</small>
        <small>Today</small>
      </figcaption>
    </figure>
  );
}

/** The whole sim's, or one player's XP. */
export function Activity({ avatar }: { avatar?: string }) {
  const { api } = useSim();
  const [measure, setMeasure] = useState<Measure>(avatar ? 'xp' : 'players');
  const load = useRead(api, 'GET ~/activity', { query: { days: 30, avatar } });
  const switches = (Object.keys(MEASURES) as Measure[]).map((one) => (
    <button key={one} type="button" class="small" aria-pressed={one === measure} onClick={() => setMeasure(one)}>
      {MEASURES[one]}
    </button>
  ));
  return (
    <Card title={avatar ? "This player's XP in the last 30 days" : 'The last 30 days'} actions={!avatar && switches}>
      <Loaded load={load}>{({ items }) => <Chart days={items.toReversed()} measure={measure} />}</Loaded>
    </Card>
  );
}
