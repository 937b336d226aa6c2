/** XP for a fight between players. It is paid beside the journal, so that no public record shows whose caps are shared. */

import type { Advancement } from '../../rules/combat/definition/advancement.ts';
import { isVoided } from '../../rules/combat/fight/ending.ts';
import { everyone, type Fight, type Fighter, otherSide, standing } from '../../rules/combat/state/fight.ts';
import { today } from '../../rules/core/earnings.ts';
import { who } from '../../rules/core/text.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import { dated, earningsOf, saveEarnings } from '../../sim/people/earnings.ts';
import { balanceOf, transfer } from '../../sim/people/ledger.ts';
import type { Performed } from '../../sim/performed.ts';
import type { Work } from '../../sim/work.ts';
import { select } from '../../store/query.ts';
import { canEarn, isFightGame, pay } from './paying.ts';

const [PAID, TAKEN_BACK] = ['A fight', 'A fight, taken back'];

const isSettled = (fight: Fight | null): boolean => fight?.phase === 'ended' && !isVoided(fight);

function payFighter(
  work: Work,
  fight: Fight,
  scene: string,
  fighter: Fighter,
  rate: NonNullable<Advancement['fights']>,
): void {
  const { facts } = work;
  const { character: id, side, out, hasMoved } = fighter;
  const character = work.character(id);
  if (!character || !hasMoved || out === 'fled' || out === 'removed' || !canEarn(work, character)) return;
  const earnings = earningsOf(work, id);
  if (earnings.some((one) => one.scene === scene)) return;
  const fought = today(earnings, dated(work)).flatMap(({ source, about = [] }) => (source === 'fights' ? about : []));
  const foes = everyone(fight, otherSide(side)).flatMap((foe) =>
    foe.out === 'removed' || facts.isNpc(foe.character) ? [] : foe.character,
  );
  if (foes.every((foe) => facts.samePerson(foe, [id, ...fought]))) return;
  const hasWon = standing(fight, side).length > 0 && standing(fight, otherSide(side)).length === 0;
  const { xp, win, ...caps } = rate;
  pay(work, character, { source: 'fights', xp: xp + (hasWon ? win : 0), caps, reason: PAID, about: foes, scene });
}

/** Whoever has spent it since keeps it, and so is not paid for the same fight again. */
function takeBack(work: Work, fight: Fight, scene: string): void {
  for (const { character: holder } of everyone(fight)) {
    const own = select(work.sim.sql, 'ledger', { holder, scene }).filter(({ reason }) =>
      [PAID, TAKEN_BACK].includes(reason),
    );
    const paid = own.reduce((sum, { amount }) => sum + amount, 0);
    if (paid === 0 || balanceOf(work, holder, 'xp') < paid) continue;
    transfer(work, [{ holder, thing: 'xp', amount: -paid }], { reason: TAKEN_BACK, scene });
    saveEarnings(
      work,
      holder,
      earningsOf(work, holder).filter((one) => one.scene !== scene),
    );
    tellPlayer(work, holder, [`${who(holder)} gives back the ${paid} XP from that fight.`]);
  }
}

export function afterMove(work: Work, { ruleset, before, after }: Performed): void {
  const rate = isFightGame(ruleset) ? ruleset.game.definition.advancement.fights : undefined;
  const [was, fight] = [before.scene.state, after.scene.state] as [Fight | null, Fight | null];
  if (!rate || fight?.bout || isSettled(was) === isSettled(fight)) return;
  if (was && isSettled(was)) takeBack(work, was, after.row.id);
  else if (fight) for (const fighter of everyone(fight)) payFighter(work, fight, after.row.id, fighter, rate);
}
