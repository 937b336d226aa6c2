/** Those who stand near a fight see Join come and go on their faces. */
import { peopleSeen } from '../../store/people.ts';
import { GONE_AFTER_MS } from '../people/presence.ts';
import type { Performed } from '../performed.ts';
import { EARSHOT_METRES, metresBetween } from '../places.ts';
import type { Work } from '../work.ts';

/** It has opened, come to its first turn, or ended. */
function isNews({ before, after }: Performed): boolean {
  const firstMoves = before.scene.moment <= 1 && after.scene.moment !== before.scene.moment;
  return before.row.seq === 0 || firstMoves || before.row.over !== after.row.over;
}

export function pokeBystanders(work: Work, performed: Performed): void {
  const { kind, opener } = performed.after.row;
  const here = kind !== 'aside' && opener && isNews(performed) ? work.playerOf(opener) : undefined;
  if (!here?.zone) return;
  for (const other of peopleSeen(work.sim.sql, work.now - GONE_AFTER_MS, here.zone))
    if (other.active && metresBetween(here, other) <= EARSHOT_METRES.say)
      work.outgoing.poke({ recipient: other.avatar, poke: other.avatar });
}
