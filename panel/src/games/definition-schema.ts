/** A definition's schema as forms draw it, with each field that holds a part's id marked with the kind of that part. */
import { z } from 'zod';
import { FOR_ANY_GAME } from '../../../src/games/mhirdrun/extensions.ts';
import { definitionOver } from '../../../src/rules/combat/definition/definition.ts';
import { ANY_NAMES, type Names } from '../../../src/rules/combat/definition/names.ts';
import { UNBOUGHT } from '../../../src/rules/combat/definition/sheet.ts';
import { withoutRefs } from '../../../src/shared/json-schema.ts';
import { asSchema, isValues, type Option, type Schema, simplified, tagOf, type Values } from '../form/schema.ts';
import { plain } from '../ui/words.ts';

const marked = Object.entries(ANY_NAMES).map(([names, schema]) => [names, schema.meta({ ...schema.meta(), names })]);

export const DEFINITION = asSchema(
  withoutRefs(
    z.toJSONSchema(definitionOver(Object.fromEntries(marked) as Names), {
      io: 'input',
      unrepresentable: 'any',
      reused: 'ref',
      // A record's keys are piped into their names.
      override({ zodSchema, jsonSchema }) {
        if (zodSchema instanceof z.ZodPipe) jsonSchema.names ??= z.globalRegistry.get(zodSchema.out)?.names;
      },
    }),
  ),
);

export const valuesOf = (value: unknown): Values => (isValues(value) ? value : {});

export const valueAt = (whole: unknown, path: string[]): unknown =>
  path.reduce((value, step) => (value as Values | undefined)?.[step], whole);

export function withValue(whole: unknown, [step, ...rest]: string[], value: unknown): unknown {
  if (step === undefined) return value;
  const inner = withValue(valueAt(whole, [step]), rest, value);
  return Array.isArray(whole) ? whole.with(Number(step), inner) : { ...valuesOf(whole), [step]: inner };
}

/** The schema of one field, entry or item of `value`, whose own schema is `outer`. */
export function innerSchema(outer: Schema, value: unknown, step: string): Schema {
  const { schema } = simplified(outer);
  const tag = (schema.oneOf && tagOf(schema.oneOf)) ?? '';
  const fits = ({ properties: { [tag]: told = {} } = {} }: Schema): boolean =>
    (told.enum ?? [told.const]).includes(valuesOf(value)[tag]);
  const { properties, items, prefixItems, additionalProperties: each } = schema.oneOf?.find(fits) ?? schema;
  // A cure's name is free words, unless what it cures is one of the game's statuses.
  if (step === 'name' && valuesOf(value).type === 'cure' && valuesOf(value).what === 'status')
    return { ...properties?.name, names: 'status' };
  return properties?.[step] ?? prefixItems?.[Number(step)] ?? items ?? (typeof each === 'object' ? each : {});
}

export const schemaAt = (game: Values, path: string[]): Schema =>
  path.reduce((schema, step, at) => innerSchema(schema, valueAt(game, path.slice(0, at)), step), DEFINITION);

// The server takes any id here, since it may be a kind of move.
const answers = innerSchema(innerSchema(DEFINITION.properties?.moves ?? {}, {}, ''), {}, 'answers');
answers.items = { ...answers.items, names: 'answered' };

/** The kind of part that a field names, if any. */
export const kindOf = (schema: Schema = {}): string | undefined =>
  schema.names ?? (schema.oneOf ?? schema.anyOf)?.map(kindOf).find(Boolean);

const words = (ids: unknown[]): Option[] => [...new Set(ids)].map((value) => ({ value, label: plain(String(value)) }));

export const parts = (all: unknown): Option[] =>
  Object.entries(valuesOf(all)).map(([value, one]) => ({ value, label: String(valuesOf(one).name ?? plain(value)) }));

const within = (all: unknown, field: string): unknown[] =>
  Object.values(valuesOf(all)).flatMap((one) => valuesOf(one)[field] ?? []);

const TOLD: Record<string, string> = {
  'two-to-one': 'No side outnumbers the other by over two to one',
  'join-the-fray': 'Join The Fray: some may enter a fight late',
  defend: 'Defend: step in when an ally is about to be hurt',
  'last-gasp': 'Last Gasp: at 0 HP, roll to stay on your feet',
  'run-away': 'Run Away: roll to leave a fight',
  gear: 'Weapons and shields',
  'switch-it-up': 'Switch It Up: change weapons in a fight',
};

export const EXTENSIONS = Object.keys(FOR_ANY_GAME).map((value) => ({ value, label: TOLD[value] ?? plain(value) }));

/** By kind: what the game has now. */
export function namesIn(game: Values): Record<string, Option[]> {
  const extensions = Object.keys(valuesOf(game.extensions));
  const added = (part: 'statuses' | 'forcedRolls'): Option[] =>
    words(extensions.flatMap((name) => Object.keys(FOR_ANY_GAME[name]?.[part] ?? {})));
  const pool = [{ value: 'points', label: 'The points' }, ...parts(game.pools)];
  const unbought = ['The array', 'The player, who enters it', 'Staff, who set it'];
  return {
    stat: [...parts(game.stats), ...parts(game.figures)],
    ownMove: parts(game.moves),
    move: [...parts(game.moves), ...words(['attack', 'spell', 'saving-throw', ...extensions])],
    answered: [...words(['attack', 'spell', 'standard', 'interrupt']), ...parts(game.moves)],
    moveTag: words(within(game.moves, 'tags').filter(Boolean)),
    result: words(within(game.checks, 'outcomes').flatMap((one) => valuesOf(one).id ?? [])),
    status: [...parts(game.statuses), ...added('statuses')],
    tag: words(within(game.statuses, 'tag')),
    roll: added('forcedRolls'),
    check: parts(game.checks),
    bar: parts(game.bars),
    trait: words([game.tags].flat().filter(Boolean)),
    pool,
    source: [...pool, ...UNBOUGHT.map((value, at) => ({ value, label: unbought[at] ?? value }))],
  };
}
