/** A level costs XP, and brings 1 mana and a new move. */

import { buyLevel, checkLevelUp } from '../../../rules/combat/growth/levels.ts';
import { noteOn } from '../../../rules/combat/state/catalog.ts';
import { command, type Extension, type View } from '../../../rules/combat/state/game.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { words } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import { OWN_SETTINGS } from '../basics/settings.ts';
import { classOf, levelCost, qualifiesFor } from '../character/classes.ts';
import {
  builtOn,
  type HouseMove,
  hasLearned,
  houseMovesIn,
  houseMovesOf,
  isOfClass,
  isSuited,
} from '../character/house-moves.ts';

/** The menu's way to a move that is named in words. */
const OTHER = 'another move';

function canLearn(view: View, [key, move]: [string, HouseMove]): boolean {
  const now = view.sheet(view.me);
  const sheet = { ...now, level: now.level + 1 };
  if (move.gained !== 'level-up' || sheet.moves.includes(key) || !isSuited(move, sheet)) return false;
  if (!builtOn(move).every((other) => hasLearned(view, view.me, other))) return false;
  return isOfClass(move, sheet) || move.classes.some((other) => qualifiesFor(classOf(view, other), sheet));
}

/** By id or by name. Of several with one name, the one that can be learned. */
function houseMoveCalled(view: View, text: string): [string, HouseMove] | undefined {
  const found = houseMovesIn(view, view.facts.itemsCalled('house-moves', text));
  return found.find((entry) => canLearn(view, entry)) ?? found[0];
}

const LINES = phrases('level', {
  reached: (by: string, level: number, move: string) =>
    `${who(by)} reaches level ${level}, gains 1 mana and learns "${move}".`,
});

const levelCommand = command({
  id: 'level-up',
  label: 'Level Up',
  inCharacter: false,
  menu: '',
  fields: {
    move: {
      schema: words(80),
      ask: 'Which new move do you take?',
      choices: (view) => [
        ...houseMovesOf(view)
          .filter((entry) => canLearn(view, entry))
          .map(([value, move]) => ({ value, label: move.name, note: noteOn(view, move) })),
        { value: OTHER, label: 'Another move' },
      ],
      skipIfAlone: true,
    },
    named: { schema: words(80).optional(), ask: (_, { move }) => (move === OTHER ? 'Name your new move.' : undefined) },
  },
  check(view, { move, named }) {
    const refusal = checkLevelUp(view);
    if (refusal) return refusal;
    const house = houseMoveCalled(view, (move === OTHER ? named : move) ?? '');
    if (!house || canLearn(view, house)) return undefined;
    return refuse('cannot-learn', `${house[1].name} is not among the moves that you can learn now. Pick another.`);
  },
  play(play, { move, named }) {
    const sheet = play.sheet(play.me);
    const text = move === OTHER ? (named ?? 'a move yet to be named') : move;
    const house = houseMoveCalled(play, text);
    buyLevel(play, { mana: 1, ...(house ? { move: house[0] } : { namedMove: text }) });
    sheet.maxMana += 1;
    sheet.mana += 1;
    if (house) sheet.moves.push(house[0]);
    else sheet.namedMoves.push(text);
    play.say(LINES.reached(play.me, sheet.level, house?.[1].name ?? text));
  },
});

export const levelUp: Extension = {
  commands: [levelCommand],
  before: 'skip',
  settings: { levelCostBase: OWN_SETTINGS.levelCostBase },
  xpNeeded: levelCost,
};
