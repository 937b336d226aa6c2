/** A blow is all that a move does to its target. Damage is rolled first, so that allies know what they would take. */
import { type Phrase, phrases, worded } from '../../core/phrase.ts';
import { who } from '../../core/text.ts';
import { armorOf } from '../character/sheet.ts';
import { type Play, step, type View } from '../game.ts';
import { dropToZero } from '../moves/last-gasp.ts';
import type { Action } from './action.ts';
import { applyEffect } from './apply-effect.ts';
import type { Effect } from './effects.ts';
import { breakRest } from './resting.ts';

export interface Blow {
  action: Action;
  damage: { total: number; piercing: number; ignoresArmor: boolean; lethal: boolean } | null;
  /** Its other effects. */
  riders: Effect[];
}

/** `bare` is for someone caught with their guard down. */
export function damageTo(view: View, { damage }: Blow, on: string, bare: boolean): number {
  if (!damage) return 0;
  const armor = bare || damage.ignoresArmor ? 0 : Math.max(0, armorOf(view.sheet(on)) - damage.piercing);
  return Math.max(0, damage.total - armor);
}

const LINES = phrases('blow', {
  takes: (on: string, taken: number, hp: number, maxHp: number, armor: Phrase | undefined) =>
    `${who(on)} takes ${taken} damage${worded(armor ?? '')} (${hp}/${maxHp} HP).`,
  bare: ', ignoring armor',
  armor: (armor: number, pierced: number) => ` after ${armor} armor${pierced > 0 ? `, ${pierced} of it pierced` : ''}`,
});

function wound(play: Play, blow: Blow, on: string, bare: boolean): void {
  const { action, damage } = blow;
  if (!damage) return;
  const sheet = play.sheet(on);
  const taken = damageTo(play, blow, on, bare);
  const armor = armorOf(sheet);
  const why = bare || damage.ignoresArmor ? LINES.bare : LINES.armor(armor, Math.min(armor, damage.piercing));
  sheet.hp = Math.max(0, sheet.hp - taken);
  play.say(LINES.takes(on, taken, sheet.hp, sheet.maxHp, armor > 0 ? why : undefined));
  if (taken === 0) return;
  breakRest(play, on);
  const storyteller = on === action.by ? (action.blame ?? null) : action.by;
  if (sheet.hp === 0) dropToZero(play, on, { storyteller, lethal: damage.lethal });
}

export const land = step<{ blow: Blow; on: string; bare: boolean }>('land', (play, { blow, on, bare }) => {
  wound(play, blow, on, bare);
  // Pushed last, they run first: a debility that came with the blow counts in the Last Gasp.
  play.push(...blow.riders.map((effect) => applyEffect({ action: blow.action, on, effect })));
});
