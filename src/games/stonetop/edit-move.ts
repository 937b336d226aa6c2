/** Changing one of the GM's own moves, a piece at a time. */
import { z } from 'zod';
import type { Args, ArgsOf, Choice, Fields } from '../../rules/core/form.ts';
import type { Tier } from '../../rules/core/move-roll.ts';
import { copy } from '../../rules/core/patch.ts';
import { capitalized } from '../../rules/core/text.ts';
import { gmCommand, tellSender } from '../../rules/table/gm.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { sameName } from '../../rules/table/names.ts';
import { tableOf } from '../../rules/table/table.ts';
import { notation } from '../../shared/formula.ts';
import { checked, id, words } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import {
  blankOutcome,
  type CustomMove,
  customMove,
  type Effect,
  type Outcome,
  showMove,
  TIERS,
  tierName,
  tiersOf,
} from './custom-move.ts';
import { command, type View } from './game.ts';
import { isNameTaken, NO_MOVE } from './move-book.ts';
import { DEBILITIES } from './stats.ts';
import { ownMove, writing } from './write-move.ts';

interface Editing<F extends Fields<View>> {
  id: string;
  label: string;
  fields: F;
  /** Changes a copy, which must then still be a sound move. */
  change(move: CustomMove, args: ArgsOf<F>, view: View): Refusal | undefined;
}

function editCommand<F extends Fields<View>>({ change, fields, ...names }: Editing<F>) {
  const complete = (args: Args): boolean =>
    Object.entries(fields).every(([name, { schema }]) => name in args || schema.safeParse(undefined).success);
  const edited = (view: View, args: Args): CustomMove | Refusal => {
    const move = copy(tableOf(view).moves[String(args.move)]);
    return move ? (change(move, args as ArgsOf<F>, view) ?? checked(customMove, move)) : NO_MOVE;
  };
  return gmCommand(
    command<Fields<View>>({
      ...writing,
      ...names,
      fields: { move: { ...ownMove.field, skipIfAlone: true }, ...fields },
      check(view, args) {
        const move = args.move !== undefined && complete(args) ? edited(view, args) : ownMove.check(view, args);
        return isRefusal(move) ? move : undefined;
      },
      play(play, args) {
        const move = edited(play, args);
        if (isRefusal(move)) return;
        tableOf(play).moves[String(args.move)] = move;
        for (const line of showMove({ ...move, own: true })) tellSender(play, line);
      },
    }),
  );
}

function tierChoices(view: View, args: Args): Choice[] {
  const move = ownMove.find(view, args.move);
  return move ? tiersOf(move).map((value) => ({ value, label: tierName(move, value) })) : [];
}

const tierField = { schema: z.enum(TIERS), ask: 'For which outcome?', choices: tierChoices, skipIfAlone: true };
const NO_OUTCOME = refuse('no-outcome', 'That move has no such outcome.');

function outcomeOf(move: CustomMove, tier: Tier): Outcome | undefined {
  if (!tiersOf(move).includes(tier)) return undefined;
  const outcome = move[tier] ?? blankOutcome();
  move[tier] = outcome;
  return outcome;
}

const reword = editCommand({
  id: 'reword-move',
  label: 'Reword',
  fields: {
    part: {
      schema: z.enum(['name', 'text', ...TIERS]),
      ask: 'Which part?',
      choices: (view, args) => [
        { value: 'name', label: 'Name' },
        { value: 'text', label: 'Text' },
        ...tierChoices(view, args),
      ],
    },
    text: { schema: words(500, 0), ask: 'What should it say?' },
  },
  change(move, { part, text }, view) {
    if (part === 'name' && !sameName(text, move.name) && isNameTaken(view, text))
      return refuse('name-taken', `"${text}" is taken. Choose another name.`);
    if (part === 'name' || part === 'text') {
      move[part] = text;
      return undefined;
    }
    const outcome = outcomeOf(move, part);
    if (!outcome) return NO_OUTCOME;
    outcome.text = text;
    return undefined;
  },
});

const addOption = editCommand({
  id: 'add-option',
  label: 'Add option',
  fields: {
    outcome: tierField,
    label: { schema: words(60), ask: 'What is the option? Its first words become a button.' },
    pick: {
      schema: z.int().min(1).max(4).optional(),
      ask: (view, { move, outcome }) =>
        optionsOf(view, move, outcome).length > 0 ? 'How many of the options does the player pick?' : undefined,
      choices: () => [1, 2, 3, 4].map((value) => ({ value, label: `${value}` })),
    },
  },
  change(move, args) {
    const outcome = outcomeOf(move, args.outcome);
    if (!outcome) return NO_OUTCOME;
    const taken = outcome.options.map((option) => option.id);
    let number = taken.length + 1;
    while (taken.includes(`option-${number}`)) number += 1;
    outcome.options.push({ id: `option-${number}`, label: args.label, effects: [] });
    outcome.pick = args.pick ?? Math.max(outcome.pick, 1);
    return undefined;
  },
});

function optionsOf(view: View, move: unknown, tier: unknown): Outcome['options'] {
  const found = TIERS.find((one) => one === tier);
  return (found && ownMove.find(view, move)?.[found]?.options) ?? [];
}

const debilityEffects = keysOf(DEBILITIES).flatMap((debility): [string, Effect][] => [
  [`mark-${debility}`, { kind: 'debility', debility }],
  [`clear-${debility}`, { kind: 'clear-debility', debility }],
]);

const addEffect = editCommand({
  id: 'add-effect',
  label: 'Add effect',
  fields: {
    outcome: tierField,
    option: {
      schema: id.optional(),
      ask: 'Always, or only with one option?',
      choices: (view, { move, outcome }) => [
        { value: undefined, label: 'Always' },
        ...optionsOf(view, move, outcome).map(({ id, label }) => ({ value: id, label })),
      ],
      skipIfAlone: true,
    },
    effect: {
      schema: z.enum(['damage', 'heal', ...debilityEffects.map(([name]) => name)]),
      ask: 'What does it do to the character?',
      choices: () => [
        { value: 'damage', label: 'Lose HP' },
        { value: 'heal', label: 'Regain HP' },
        ...debilityEffects.map(([value]) => ({ value, label: capitalized(value.replace('-', ' ')) })),
      ],
    },
    amount: {
      schema: notation.default('1'),
      ask: (_, { effect }) =>
        effect === 'damage' || effect === 'heal' ? 'How many HP? A number, or dice such as 1d6.' : undefined,
    },
  },
  change(move, { effect, amount = '1', ...args }) {
    const outcome = outcomeOf(move, args.outcome);
    if (!outcome) return NO_OUTCOME;
    const holder = args.option === undefined ? outcome : outcome.options.find((option) => option.id === args.option);
    if (!holder) return invalid('option', 'is not one of that outcome');
    const fixed = debilityEffects.find(([name]) => name === effect)?.[1];
    holder.effects.push(fixed ?? { kind: effect === 'heal' ? 'heal' : 'damage', amount });
    return undefined;
  },
});

const clearOutcome = editCommand({
  id: 'clear-outcome',
  label: 'Clear outcome',
  fields: { outcome: { ...tierField, ask: 'Take the options and effects off which outcome?', skipIfAlone: false } },
  change(move, args) {
    const outcome = outcomeOf(move, args.outcome);
    if (!outcome) return NO_OUTCOME;
    move[args.outcome] = blankOutcome(outcome.text);
    return undefined;
  },
});

export const editCommands = [reword, addOption, addEffect, clearOutcome];
