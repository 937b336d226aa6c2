/** What a player is asked for a new character: picks, then stats, then texts. */

import { z } from 'zod';
import { holds } from '../../../dice/evaluate.ts';
import { words } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Args, Field, Fields } from '../../core/form.ts';
import type { SheetRules } from '../../core/ruleset.ts';
import { statArray } from '../../core/stat-array.ts';
import type { Definition } from '../definition/definition.ts';
import { idOf } from '../definition/names.ts';
import { isForNewcomers, type PickList, type Stat } from '../definition/sheet.ts';
import { entryInWords, formulaInWords, pointsInWords } from '../definition/sheet-in-words.ts';
import { type Build, entriesOf, namesReached, poolsOf, spentFrom } from '../definition/stats.ts';
import { scopeOn } from '../state/figures.ts';
import type { Combat, World } from '../state/game.ts';
import { storedSheet } from '../state/sheet.ts';

/** With more values than five dialogs hold, a stat is typed. */
const MOST_BUTTONS = 45;
/** No id is spelled so. */
const NO_MORE = '-';

// An id could be that of another of the questions, such as `name`.
const statField = (key: string): string => `stat-${key}`;
const textField = (key: string): string => `text-${key}`;
const pickFields = (list: string, { most }: PickList): string[] =>
  Array.from({ length: most }, (_, at) => `pick${at === 0 ? '' : at + 1}-${list}`);

const isAsked = (definition: Definition, { from }: Stat): boolean =>
  from === 'player' || (poolsOf(definition)[from]?.points ?? 0) > 0;

/** The answers so far. */
function buildOf({ stats, picks }: Definition, answers: Args): Build {
  const given = (field: string): string[] =>
    answers[field] === undefined || answers[field] === NO_MORE ? [] : [`${answers[field]}`];
  return {
    stats: Object.fromEntries(Object.keys(stats).flatMap((key) => given(statField(key)).map((one) => [key, +one]))),
    picks: Object.fromEntries(Object.entries(picks).map(([key, list]) => [key, pickFields(key, list).flatMap(given)])),
  };
}

const leftIn = (definition: Definition, build: Build, pool: string): number =>
  (poolsOf(definition)[pool]?.points ?? 0) - spentFrom(definition, build, pool);

const youHave = (definition: Definition, answers: Args, pool: string): string =>
  `You have ${pointsInWords(definition, leftIn(definition, buildOf(definition, answers), pool), pool)} to share out.`;

function statQuestion(definition: Definition, { name, least, most, from, price }: Stat): Field<World> {
  const pool = poolsOf(definition)[from];
  const top = pool ? Math.min(most, least + Math.floor(pool.points / price)) : most;
  const values = Array.from({ length: top - least + 1 }, (_, step) => `${least + step}`);
  const isTyped = values.length > MOST_BUTTONS;
  const question = `What is your ${name}${isTyped ? `, from ${least} to ${top}` : ''}?${price > 1 ? ` Each step costs ${price}.` : ''}`;
  return {
    schema: z.coerce
      .string()
      .refine((one) => values.includes(one), `it must be a whole number from ${least} to ${top}`),
    ask: (_, answers) => (pool ? `${youHave(definition, answers, from)} ${question}` : question),
    ...(!isTyped && { choices: () => values.map((value) => ({ value, label: value })) }),
    skipIfAlone: true,
  };
}

function pickQuestions(definition: Definition, key: string, list: PickList): [string, Field<World>][] {
  const open = Object.entries(list.entries).filter(([, entry]) => isForNewcomers(entry));
  const fields = open.length > 0 ? pickFields(key, list) : [];
  return fields.map((field, at) => {
    const isOptional = at >= list.least;
    const schema = z.enum([...open.map(([id]) => id), ...(isOptional ? [NO_MORE] : [])]);
    const question: Field<World> = {
      schema: isOptional ? schema.optional() : schema,
      ask(_, answers) {
        if (fields.slice(0, at).some((before) => answers[before] === NO_MORE)) return undefined;
        const purse = open.some(([, { price }]) => price > 0) ? `${youHave(definition, answers, list.from)} ` : '';
        return `${purse}Which ${list.name}${list.most > 1 ? ` (${at + 1} of ${list.most})` : ''}?`;
      },
      choices: () => [
        ...open.map(([value, one]) => ({
          value,
          label: one.name,
          note: one.text || entryInWords(definition, list, one),
        })),
        ...(isOptional ? [{ value: NO_MORE, label: at === 0 ? 'None' : 'No more' }] : []),
      ],
      skipIfAlone: true,
    };
    return [field, question];
  });
}

/** Points may be left over only where they are too few for the dearest step, or where picks could have used them. */
function checkPool(definition: Definition, build: Build, pool: string): Refusal | undefined {
  const [left, all] = [leftIn(definition, build, pool), poolsOf(definition)[pool]?.points ?? 0];
  const stats = Object.entries(definition.stats).filter(([, { from }]) => from === pool);
  const room = (some: typeof stats): number =>
    some.reduce((sum, [, one]) => sum + (one.most - one.least) * one.price, 0);
  const unanswered = stats.filter(([key]) => !(key in build.stats));
  const forStats = all - spentFrom(definition, { ...build, stats: {} }, pool);
  const unspent = left - room(unanswered) - Math.max(0, forStats - room(stats));
  if (left < 0) return refuse('wrong-points', `That costs more than your ${pointsInWords(definition, all, pool)}.`);
  return unspent >= Math.max(1, ...stats.map(([, { price }]) => price))
    ? refuse('wrong-points', `Share out all your ${pointsInWords(definition, all, pool)}.`)
    : undefined;
}

/** Each is checked as soon as all that it asks about is answered. `pending` are the stats and lists that are not. */
function checkNeeds(world: World, definition: Definition, build: Build, pending: string[]): Refusal | undefined {
  const stats = Object.entries(definition.stats).map(([key, { least }]) => [key, build.stats[key] ?? least]);
  const waits = (name: string): boolean => {
    const [key = ''] = idOf(name).split('.');
    // A pick still to come may change any number, or give a tag.
    return pending.some((one) => one === key || (one in definition.picks && !(key in definition.picks)));
  };
  const unmet = entriesOf(definition, build).find(
    ({ needs }) =>
      needs &&
      !namesReached(definition, needs).some(waits) &&
      !holds(needs, scopeOn(world, storedSheet.parse({ ...build, stats: Object.fromEntries(stats) }))),
  );
  return unmet?.needs
    ? refuse('condition-unmet', `${unmet.name} needs that ${formulaInWords(definition, unmet.needs)}.`)
    : undefined;
}

export function makingOf(definition: Definition): SheetRules<Combat>['making'] {
  const [stats, lists] = [Object.entries(definition.stats), Object.entries(definition.picks)];
  const asked = stats.filter(([, stat]) => isAsked(definition, stat));
  const texts = Object.entries(definition.texts).filter(([, text]) => text.asked);
  const labels = stats.flatMap(([key, { from, name }]) => (from === 'array' ? [[key, name]] : []));
  const array = statArray<World>(
    Object.fromEntries(labels),
    definition.array.toSorted((a, b) => b - a),
  );
  const questions: [string, Field<World>][] = [
    ...lists.flatMap(([key, list]) => pickQuestions(definition, key, list)),
    ...Object.entries(array.fields),
    ...asked.map(([key, stat]): [string, Field<World>] => [statField(key), statQuestion(definition, stat)]),
    ...texts.map(([key, { name, most }]): [string, Field<World>] => [
      textField(key),
      { schema: words(most), ask: `${name}?` },
    ]),
  ];
  const fields: Fields<World> = Object.fromEntries(
    questions.map(([name, one]) => [name, { ...one, unsearched: true }]),
  );

  function isOpen(world: World, answers: Args, name: string): boolean {
    const { ask } = fields[name] ?? {};
    return answers[name] === undefined && typeof ask === 'function' && ask(world, answers) !== undefined;
  }

  function check(world: World, answers: Args, isWhole = false): Refusal | undefined {
    const bought = buildOf(definition, answers);
    const twice = lists.find(([key]) => new Set(bought.picks[key]).size < (bought.picks[key]?.length ?? 0));
    if (twice) return refuse('picked-twice', `You have picked that ${twice[1].name} already.`);
    const isArrayOpen = Object.keys(array.fields).some((name) => isOpen(world, answers, name));
    const pending = [
      ...lists.filter(([key, list]) => pickFields(key, list).some((name) => isOpen(world, answers, name))),
      ...asked.filter(([key]) => !(key in bought.stats)),
      ...(isArrayOpen ? labels : []),
    ].map(([key]) => key as string);
    const build = { ...bought, stats: { ...bought.stats, ...array.toStats(world, answers) } };
    const [overspent] = Object.keys(poolsOf(definition)).flatMap((pool) => checkPool(definition, bought, pool) ?? []);
    return array.check(answers) ?? overspent ?? checkNeeds(world, definition, build, isWhole ? [] : pending);
  }

  return {
    fields,
    check,
    checkWhole: (world, answers) => check(world, answers, true),
    toFields(answers, world) {
      const { stats: bought, picks } = buildOf(definition, answers);
      const chosen = lists.filter(([key, list]) => (pickFields(key, list)[0] as string) in fields);
      return {
        stats: { ...bought, ...array.toStats(world, answers) },
        ...Object.fromEntries(
          chosen.map(([key, { most }]) => [key, most > 1 ? picks[key] : (picks[key]?.[0] ?? null)]),
        ),
        ...Object.fromEntries(texts.map(([key]) => [key, answers[textField(key)]])),
      };
    },
  };
}
