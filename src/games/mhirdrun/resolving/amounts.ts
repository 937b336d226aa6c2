/** The dice of damage and healing. */

import { parseNotation } from '../../../dice/notation.ts';
import { showTerms } from '../../../rules/core/move-roll.ts';
import { type Phrase, phrases, type Wording, worded } from '../../../rules/core/phrase.ts';
import { rollShown, type ShownRoll } from '../../../rules/core/shown-roll.ts';
import { inHand } from '../character/weapons.ts';
import type { Play, View } from '../game.ts';
import type { OwnDice } from '../language/amount.ts';
import { figureOf, parseAmount } from '../language/amount.ts';

/** `1d8 [4] +1d4 [2] -1d6 [3]`. */
export const showParts = (parts: Phrase[]): string =>
  parts
    .map(worded)
    .map((part, at) => (at === 0 || part.startsWith('-') ? part : `+${part}`))
    .join(' ');

const LINES = phrases('amount', {
  half: (shown: Wording) => `half of ${worded(shown)}`,
  withWeapon: (shown: Phrase, weapon: string, bonus: number) => worded(shown) + showTerms([[weapon, bonus]]),
  figure: (word: string, value: number) =>
    `${value} ${word.length === 3 ? word.toUpperCase() : word.replace('-', ' ')}`,
  sum: showParts,
});

function rollOwnDice(play: Play, by: string, dice: OwnDice): ShownRoll {
  const sheet = play.sheet(by);
  const { total, shown } = rollShown(sheet.grit, play.dice.roll);
  if (dice === 'half-grit') return { total: Math.floor(total / 2), shown: LINES.half(shown) };
  const weapon = dice === 'weapon' ? inHand(play, sheet) : null;
  if (!weapon?.bonus) return { total, shown };
  return { total: total + weapon.bonus, shown: LINES.withWeapon(shown, weapon.name, weapon.bonus) };
}

/** `cause` is the damage or healing that set a trigger off. */
export function rollAmount(play: Play, by: string, text: string, cause?: number): ShownRoll {
  const { notation, ownDice, figures } = parseAmount(text);
  const parts = [
    ...ownDice.map((dice) => rollOwnDice(play, by, dice)),
    ...(notation ? [rollShown(notation, play.dice.roll)] : []),
    ...figures.map(({ word, times }) => {
      const total = times * figureOf(play.sheet(by), word, cause);
      return { total, shown: LINES.figure(word, total) };
    }),
  ];
  const [first, second] = parts;
  if (first && !second) return first;
  return { total: parts.reduce((sum, { total }) => sum + total, 0), shown: LINES.sum(parts.map(({ shown }) => shown)) };
}

/** Dice of which only some are kept count as that many plain ones. */
function meanOf(notation: string): number {
  const { terms, constant } = parseNotation(notation);
  return terms.reduce(
    (sum, { sign, count, sides, keep }) => sum + (sign * (keep?.count ?? count) * (sides + 1)) / 2,
    constant,
  );
}

export function averageOf(view: View, by: string, text: string): number {
  const sheet = view.sheet(by);
  const { notation, ownDice, figures } = parseAmount(text);
  const own = (dice: OwnDice): number =>
    meanOf(sheet.grit) / (dice === 'half-grit' ? 2 : 1) + (dice === 'weapon' ? (inHand(view, sheet)?.bonus ?? 0) : 0);
  const parts = [...ownDice.map(own), ...figures.map(({ word, times }) => times * figureOf(sheet, word))];
  return parts.reduce((sum, part) => sum + part, notation ? meanOf(notation) : 0);
}
