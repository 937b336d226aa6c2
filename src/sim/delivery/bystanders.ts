/** Those who stand near a fight see Join come and go on their faces. */
import { peopleAround } from '../../store/people.ts';
import { GONE_AFTER_MS } from '../people/presence.ts';
import type { Performed } from '../performed.ts';
import { EARSHOT_METRES } from '../places.ts';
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
  const near = peopleAround.all(work.sim.sql, {
    zone: here.zone,
    x: here.x ?? 0,
    y: here.y ?? 0,
    z: here.z ?? 0,
    metres: EARSHOT_METRES.say,
    seenAfter: work.now - GONE_AFTER_MS,
  });
  for (const { avatar, active } of near) if (active) work.outgoing.poke({ recipient: avatar, poke: avatar });
}
