/** Players act a ritual out among themselves. The server only carries their account to staff, and the verdict back. */

import type { Move } from '../../../rules/combat/definition/move.ts';
import { ownMove } from '../../../rules/combat/moves/commands.ts';
import { checkCost, payFor } from '../../../rules/combat/moves/costs.ts';
import { checkNeeds, NO_SUCH_MOVE } from '../../../rules/combat/moves/permitting.ts';
import { rollTheMove } from '../../../rules/combat/moves/playing.ts';
import { checkAble, makeMove, outsideFights } from '../../../rules/combat/state/allowed.ts';
import { movesOf } from '../../../rules/combat/state/catalog.ts';
import { command, type Extension, step } from '../../../rules/combat/state/game.ts';
import { isDown } from '../../../rules/combat/state/sheet.ts';
import { joined, type Phrase, phrases } from '../../../rules/core/phrase.ts';
import { STAFF } from '../../../rules/core/scene.ts';
import { who, withLinks } from '../../../rules/core/text.ts';
import { id, words } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';

const WEEK_SECONDS = 7 * 24 * 3600;
const MOST_WAITING = 3;
const TOO_MANY = refuse(
  'too-many-rituals',
  `Staff have ${MOST_WAITING} of your rituals. Wait until they have answered one.`,
);

interface Ritual {
  by: string;
  house: { id: string; move: Move } | null;
}

const LINES = phrases('ritual', {
  approved: (by: string) => `Staff approve ${who(by)}'s ritual.`,
  refused: (by: string) => `Staff refuse ${who(by)}'s ritual.`,
  unanswered: (by: string) => `${who(by)}'s ritual went unanswered for a week.`,
  remark: (text: string) => `They add: ${withLinks(text)}`,
  sent: 'Your ritual is with staff. You will be told what they decide.',
  ask: (by: string, text: string, move: string | undefined) => `${who(by)} hands in ${move ?? 'a ritual'}: ${text}`,
});

const judged = step<Ritual>('ritual-judged', (play, { by, house }, answer) => {
  if (!play.exists(by)) return;
  const sheet = play.sheet(by);
  const tell = (verdict: Phrase): void =>
    play.tell(by, answer.text ? joined(verdict, LINES.remark(answer.text)) : verdict);
  if (answer.picks.includes('approve')) {
    tell(LINES.approved(by));
    if (house && !isDown(sheet)) play.push(rollTheMove({ by, target: by, ...house }));
    return;
  }
  tell(answer.by ? LINES.refused(by) : LINES.unanswered(by));
  if (!house) return;
  sheet.mana = Math.min(sheet.maxMana, sheet.mana + house.move.mana);
  const used = sheet.used[house.id];
  if (used) sheet.used[house.id] = used - 1;
});

const handIn = command({
  id: 'ritual',
  label: 'Ritual',
  menu: 'Daring',
  fields: {
    move: {
      schema: id.optional(),
      ask: (view) =>
        movesOf(view, view.sheet(view.me)).some(([, { kind }]) => kind === 'ritual') ? 'Which ritual?' : undefined,
      choices: (view) => [
        ...movesOf(view, view.sheet(view.me)).map(([value, { name }]) => ({ value, label: name })),
        { value: undefined, label: 'Another ritual' },
      ],
    },
    text: { schema: words(1000), ask: 'What was the ritual, and where can staff read the roleplay?' },
  },
  check(view, args) {
    const refusal =
      outsideFights(view, 'A ritual') ??
      checkAble(view) ??
      (view.facts.hasRequests(view.me, MOST_WAITING) ? TOO_MANY : undefined);
    if (refusal || !args.move) return refusal;
    const move = ownMove(view, args.move);
    return move?.kind === 'ritual'
      ? (checkCost(view, view.me, args.move, move) ?? checkNeeds(view, view.me, args.move, move, view.me))
      : NO_SUCH_MOVE;
  },
  play(play, args) {
    const move = ownMove(play, args.move);
    const house = move && args.move ? { id: args.move, move } : null;
    makeMove(play, play.me);
    if (house) payFor(play, play.me, house.id, house.move);
    play.tell(play.me, LINES.sent);
    play.ask({
      kind: 'ritual',
      to: [STAFF],
      text: LINES.ask(play.me, args.text, move?.name),
      options: [{ id: 'approve' }, { id: 'refuse' }],
      fallback: ['refuse'],
      seconds: WEEK_SECONDS,
      waits: false,
      next: judged({ by: play.me, house }),
    });
  },
});

export const ritual: Extension = { commands: [handIn], before: 'yield', remarkPrompts: ['ritual'] };
