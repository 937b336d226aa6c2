/** What a player's page shows of how their character grows. */

import { earningInWords } from '../../rules/combat/definition/advancement-in-words.ts';
import { namingOf } from '../../rules/combat/definition/chapters.ts';
import { ratesOf } from '../../rules/combat/growth/rates.ts';
import { type Goal, goalsOf } from '../../rules/combat/sheets/prices.ts';
import type { Sheet } from '../../rules/combat/state/sheet.ts';
import { thisWeek } from '../../rules/core/earnings.ts';
import { findCommand } from '../../rules/core/referee.ts';
import { counted } from '../../rules/core/text.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { gameAction } from '../../sim/commands/game.ts';
import { dated, earningsOf } from '../../sim/people/earnings.ts';
import type { Requester } from '../../sim/requester.ts';
import type { Character } from '../../sim/work.ts';
import { isFightGame, worldFor } from './paying.ts';
import { minutesCounted } from './time-in-play.ts';

export interface Offer extends Goal {
  /** Why it cannot be bought now, though they have the XP. */
  waits: string | null;
  /** For a level that brings a move: those to pick from, each a value of the field `move`. */
  moves: { value: string; label: string; note: string }[];
}

export interface Growth {
  xp: number;
  /** How XP is earned, in sentences. */
  earning: string[];
  offers: Offer[];
}

function offerOf(requester: Requester, character: Character, goal: Goal): Offer[] {
  const command = findCommand(requester.work.gameOf(character), goal.command);
  if (!command) return [];
  const action = gameAction(requester, character, command);
  const [context, refusal] = [action.context({}), action.check(goal.args)];
  const choices = isRefusal(context) ? [] : (action.form.fields?.move?.choices?.(context, {}) ?? []);
  // One that asks a further question is left to the HUD.
  const moves = choices.flatMap(({ value, label, note }) =>
    note === undefined ? [] : { value: `${value}`, label, note },
  );
  const asksMore = choices.length > 0 && moves.length === 0 ? 'Level Up on your HUD, to name your new move.' : null;
  const waits = refusal && refusal.error !== 'not-enough-xp' ? requester.work.named(refusal.message) : asksMore;
  return [{ ...goal, waits, moves }];
}

export function growthOf(requester: Requester): Growth | null {
  const { work, character } = requester;
  const game = character && work.gameOf(character);
  if (!character || !game || !isFightGame(game)) return null;
  const [world, sheet, { definition }] = [worldFor(work, character), work.sheet(character) as Sheet, game.game];
  const rates = ratesOf(definition.advancement, world.settings);
  const week = thisWeek(earningsOf(work, character.id), dated(work));
  const fromTime = week.reduce((sum, { source, xp }) => sum + (source === 'time' ? xp : 0), 0);
  const clock = `This week you have ${fromTime} XP from time in play, and ${counted(minutesCounted(work, character), 'minute')} towards the next.`;
  return {
    xp: sheet.xp,
    earning: [...earningInWords(rates, namingOf(definition)), ...(rates.time?.minutes ? [clock] : [])],
    offers: goalsOf(world, sheet).flatMap((goal) => offerOf(requester, character, goal)),
  };
}
