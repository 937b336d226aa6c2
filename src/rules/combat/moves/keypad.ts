/** The buttons of a fighter's turn: Again, their spells, their attack, and the rest that keep their places. */

import { refuse } from '../../../shared/refusal.ts';
import type { Key } from '../../core/glance.ts';
import { who } from '../../core/text.ts';
import type { Move } from '../definition/move.ts';
import { checkStandard } from '../state/allowed.ts';
import { hasOwnMove, moveOf, movesOf } from '../state/catalog.ts';
import { everyone, fighterOf, fightOf, otherSide } from '../state/fight.ts';
import { command, definitionOf, fromExtensions, type View, wordingOf } from '../state/game.ts';
import { attackFor } from './commands.ts';
import { checkMove } from './permitting.ts';
import { attemptAt, playMove } from './playing.ts';
import { hitChance, isOpposed } from './rolling.ts';

const MOST_SPELLS = 3;
const NO_ATTACK_YET = refuse('no-attack-yet', 'Again repeats your last attack, and you have made none in this fight.');

/** An item's move is not their own, so after one it is their usual attack, on the same target. */
function lastAttack(view: View, by = view.me): { key: string; move: Move; target: string } | undefined {
  const last = fighterOf(view, by)?.lastAttack;
  if (!last) return undefined;
  const own = moveOf(view, by, last.move);
  const [key, move] = own ? [last.move, own] : attackFor(view, by);
  return { key, move, target: last.target };
}

/** Against one enemy, an attack is one press too. */
function isNeedless(view: View): boolean {
  const [fight, me] = [fightOf(view), fighterOf(view, view.me)];
  return Boolean(fight && me && everyone(fight, otherSide(me.side)).length === 1);
}

export const again = command({
  id: 'again',
  label: 'Again',
  menu: '',
  aliases: ['repeat'],
  unlisted: isNeedless,
  called: (view, _, by) => wordingOf(view, lastAttack(view, by)?.move.name),
  check(view) {
    const last = lastAttack(view);
    return last
      ? checkMove(view, last.key, last.move, { target: last.target })
      : (checkStandard(view) ?? NO_ATTACK_YET);
  },
  play(play) {
    const last = lastAttack(play);
    if (last) playMove(play, last.key, last.move, { target: last.target });
  },
});

function oddsAndCost(view: View, id: string, move: Move): string {
  const counts = move.stat && !isOpposed(view, move);
  const odds = counts && hitChance(view, attemptAt(view, move, { by: view.me, id }));
  return [odds, move.mana > 0 && `${move.mana} mana`].filter(Boolean).join(', ');
}

export function keypad(view: View): Key[] {
  const me = fighterOf(view, view.me);
  if (!me || me.out || fightOf(view)?.phase !== 'running') return [];
  const sheet = view.sheet(view.me);
  const { moves, fight } = definitionOf(view);
  const listed = movesOf(view, sheet).filter(([, { kind }]) => kind === 'standard' || kind === 'free');
  const spells = listed.filter(([, { spell }]) => spell).slice(0, MOST_SPELLS);
  const [attack, attackMove] = attackFor(view, view.me);
  const buttons = Object.entries(moves).filter(
    ([key, { button, kind }]) =>
      button && kind === 'standard' && !fight.attacks.includes(key) && hasOwnMove(view, sheet, key),
  );
  const last = lastAttack(view);
  const repeat = last ? { label: `Again: ${who(last.target)}`, note: last.move.name } : {};
  return [
    ...(isNeedless(view) ? [] : [{ command: again.id, ...repeat }]),
    ...spells.map(([key, move]) => ({
      command: 'house-move',
      args: { move: key },
      label: move.name,
      note: oddsAndCost(view, key, move),
    })),
    { command: attackMove.button ? attack : 'attack', note: oddsAndCost(view, attack, attackMove) },
    ...buttons.map(([key, move]) => ({ command: key, note: oddsAndCost(view, key, move) })),
    ...(listed.length > spells.length ? [{ command: 'house-move' }] : []),
    ...[...fromExtensions(view, 'turnButton'), 'pass'].map((id) => ({ command: id })),
  ];
}
