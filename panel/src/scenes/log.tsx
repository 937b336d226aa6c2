import type { LogEntry } from '../../../src/sim/play/show-scene.ts';
import { Badge } from '../ui/page.tsx';
import { dateAndTime, listed, timeOfDay } from '../ui/words.ts';

/** A shuffle draws many lots, which nobody needs to see one by one. */
const MOST_DICE = 12;

function Dice({ dice }: Pick<LogEntry, 'dice'>) {
  return (
    <span class="dice">
      {dice.slice(0, MOST_DICE).map(({ face, sides }, at) => (
        <span key={at} class="die">
          {face}
          <small>d{sides}</small>
        </span>
      ))}
      {dice.length > MOST_DICE && <small>and {dice.length - MOST_DICE} more</small>}
      {dice.some((die) => 'loaded' in die) && <Badge tone="warn">Loaded</Badge>}
    </span>
  );
}

/** In the order given. */
export function Log({ entries }: { entries: LogEntry[] }) {
  const undone = new Set(entries.flatMap(({ undoes }) => undoes));
  return (
    <ol class="log">
      {entries
        .filter(({ lines, dice }) => lines.length + dice.length > 0)
        .map(({ seq, at, by, command, dice, lines }) => (
          <li key={seq} class={undone.has(seq) ? 'undone' : undefined}>
            <div class="spread">
              <small>
                <time title={dateAndTime(at)}>{timeOfDay(at)}</time> · <strong>{by}</strong> · {command}{' '}
                {undone.has(seq) && <Badge tone="warn">Taken back</Badge>}
              </small>
              <Dice dice={dice} />
            </div>
            {lines.map(({ text, to }, line) => (
              <p key={line} class={to ? 'private' : undefined}>
                {to && `To ${listed(to)}: `}
                {text}
              </p>
            ))}
          </li>
        ))}
    </ol>
  );
}
