/** Action and reaction rolls, and those that the GM asks for. */
import { z } from 'zod';
import { signed } from '../../dice/roll.ts';
import type { ArgsOf, Choice } from '../../rules/core/form.ts';
import { phrases } from '../../rules/core/phrase.ts';
import { who } from '../../rules/core/text.ts';
import { type EdgeArgs, edgeBeside, edgeFields, edgeFrom, modifierBeside } from '../../rules/table/edge.ts';
import { gmCommand, mustBeSeated, mustSit, playerField } from '../../rules/table/gm.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { named, sameName } from '../../rules/table/names.ts';
import { tableOf } from '../../rules/table/table.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { showChances } from './duality.ts';
import { NO_EXPERIENCE } from './experiences.ts';
import { command, type Play, type Request, ROLL_KINDS, type RollKind, TRAITS, type Trait, type View } from './game.ts';
import { mustHaveHope } from './hope.ts';
import { type Attempt, attempt, dualityOf } from './outcome.ts';
import { experienceName } from './sheet.ts';

const trait = z.enum(keysOf(TRAITS));
const difficulty = z.int().min(1).max(99).optional();

function experienceField(nth: 1 | 2) {
  const affords = (view: View): boolean => {
    const { hope, experiences } = view.sheet(view.me);
    return hope >= nth && experiences.length >= nth;
  };
  return {
    schema: experienceName.optional(),
    ask(view: View, args: Record<string, unknown>): string | undefined {
      if (!affords(view) || (nth === 2 && !args.experience)) return undefined;
      return `Spend 1 Hope on ${nth === 1 ? 'an' : 'a second'} Experience?`;
    },
    choices: (view: View): Choice[] => [
      { value: undefined, label: 'No' },
      ...view.sheet(view.me).experiences.map(({ name, bonus }) => ({ value: name, label: name, note: signed(bonus) })),
    ],
  };
}

const spendingFields = {
  experience: experienceField(1),
  secondExperience: experienceField(2),
  bonus: modifierBeside,
};
type Spending = Partial<ArgsOf<typeof spendingFields>>;

const namesIn = ({ experience, secondExperience }: Spending): string[] =>
  [experience, secondExperience].flatMap((name) => name ?? []);

function checkSpending(view: View, args: Spending): Refusal | undefined {
  const names = namesIn(args);
  if (names.some((name) => !named(view.sheet(view.me).experiences, name))) return NO_EXPERIENCE;
  const [first, second] = names;
  if (first && second && sameName(first, second)) return refuse('same-experience', 'An Experience counts once a roll.');
  return mustHaveHope(view, names.length);
}

export function requestOf({ scene: { state }, me }: View, character = me): Request | undefined {
  const request = state?.requests[character];
  return request?.evening === state?.evening ? request : undefined;
}

export function showRequest({ kind, trait, difficulty, edge }: Request): string {
  const against = difficulty === undefined ? '' : ` against ${difficulty}`;
  const roll = `${ROLL_KINDS[kind]} with ${TRAITS[trait]}${against}`;
  return edge === 'none' ? roll : `${roll}, with ${edge}`;
}

type RollArgs = Spending & EdgeArgs & { kind: RollKind; trait: Trait; difficulty?: number | undefined };

/** A roll of the kind and trait that the GM asked for answers that request, however the player came to make it. */
function answered(view: View, { kind, trait }: RollArgs): Request | undefined {
  const request = requestOf(view);
  return request?.kind === kind && request.trait === trait ? request : undefined;
}

function attemptOf(view: View, args: RollArgs): Attempt {
  const request = answered(view, args);
  return {
    kind: args.kind,
    trait: args.trait,
    difficulty: request?.difficulty ?? args.difficulty,
    edge: edgeFrom(
      { ...args, advantage: args.advantage === true || request?.edge === 'advantage' },
      request?.edge === 'disadvantage',
    ),
    experiences: namesIn(args).flatMap((name) => named(view.sheet(view.me).experiences, name) ?? []),
    bonus: args.bonus ?? 0,
  };
}

const oddsOf = (view: View, args: RollArgs): string => showChances(dualityOf(view, attemptOf(view, args)));

function makeRoll(play: Play, args: RollArgs): void {
  const tried = attemptOf(play, args);
  if (answered(play, args)) delete tableOf(play).requests[play.me];
  attempt(play, tried);
}

function rollCommand(kind: RollKind, label: string) {
  return command({
    id: `${kind}-roll`,
    label,
    menu: '',
    aliases: [kind],
    fields: {
      trait: {
        schema: trait,
        ask: 'With which trait?',
        decidesOdds: true,
        choices: (view) =>
          keysOf(TRAITS).map((value) => ({
            value,
            label: TRAITS[value],
            note: signed(view.sheet(view.me).stats[value]),
          })),
      },
      difficulty: {
        schema: difficulty,
        ask: 'Against what difficulty?',
        beside: 'Difficulty',
        choices: () => [
          { value: undefined, label: 'GM judges' },
          ...[5, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 25, 30].map((value) => ({ value, label: `${value}` })),
        ],
      },
      ...edgeBeside,
      experience: { ...spendingFields.experience, beside: 'Experience' },
      secondExperience: { ...spendingFields.secondExperience, beside: 'Second Exp.' },
      bonus: modifierBeside,
    },
    check: (view, args) => mustSit(view) ?? checkSpending(view, args),
    odds: (view, { trait, ...args }) => trait && oddsOf(view, { ...args, kind, trait }),
    play: (play, args) => makeRoll(play, { ...args, kind }),
  });
}

export const actionRoll = rollCommand('action', 'Action roll');
export const reactionRoll = rollCommand('reaction', 'Reaction roll');

export const rollAsAsked = command({
  id: 'roll-as-asked',
  label: 'Roll as asked',
  menu: '',
  awaited: true,
  fields: spendingFields,
  check: (view, args) =>
    mustSit(view) ??
    (requestOf(view) ? checkSpending(view, args) : refuse('not-asked', 'The GM has not asked you for a roll.')),
  odds(view, args) {
    const request = requestOf(view);
    return request && oddsOf(view, { ...request, ...args });
  },
  play(play, args) {
    const request = requestOf(play);
    if (request) makeRoll(play, { ...request, ...args });
  },
});

const LINES = phrases('hf.request', {
  made: (target: string, request: Request) => `The GM asks ${who(target)} for ${showRequest(request)}.`,
});

export const askRoll = gmCommand(
  command({
    id: 'ask-roll',
    label: 'Ask for a roll',
    menu: 'GM',
    fields: {
      target: playerField('Who rolls?'),
      kind: {
        schema: z.enum(keysOf(ROLL_KINDS)).default('action'),
        ask: 'Which kind of roll?',
        choices: () => [
          { value: 'action', label: 'Action' },
          { value: 'reaction', label: 'Reaction', note: 'gives no Hope, Fear or token' },
        ],
      },
      trait: {
        schema: trait,
        ask: 'With which trait?',
        choices: () => keysOf(TRAITS).map((value) => ({ value, label: TRAITS[value] })),
      },
      difficulty: { schema: difficulty, ask: 'Against what difficulty? Leave it empty to judge the total yourself.' },
      ...edgeFields,
    },
    check: (view, { target }) => mustBeSeated(view, target),
    play(play, { target, kind, trait, difficulty, ...args }) {
      const table = tableOf(play);
      const request = { evening: table.evening, kind, trait, difficulty, edge: edgeFrom(args) };
      table.requests[target] = request;
      play.say(LINES.made(target, request));
      play.openMenu(target);
    },
  }),
);
