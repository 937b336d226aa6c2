import type { Imported } from '../../../src/sim/restore/take-in.ts';
import { hrefOf } from '../shell/address.ts';
import { Note } from '../ui/page.tsx';
import { dateAndTime } from '../ui/words.ts';

/** What the owner should know of a sim that has just been restored: above all, who can get into it. */
export function Restored({ id, name, exportedAt, notes }: Imported) {
  return (
    <div role="status">
      <Note tone="good">
        <p>
          <strong>{name} is restored</strong>, as it was on {dateAndTime(exportedAt)}.
        </p>
        <ul class="bullets">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
        <a class="button primary" href={hrefOf('sims', id)}>
          Open the sim
        </a>
      </Note>
    </div>
  );
}
