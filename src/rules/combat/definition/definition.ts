/** A game as data. docs/adding-a-game.md describes each part. */

import { closest } from 'fastest-levenshtein';
import { z } from 'zod';
import { nameOf } from '../../../dice/formula.ts';
import { readFormula } from '../../../dice/read.ts';
import { figure } from '../../../shared/formula.ts';
import { checked, id, words } from '../../../shared/input.ts';
import { invalid, isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { checkWritten } from './checking.ts';
import { type Check, checkIn } from './checks.ts';
import { type Language, languageOf } from './effect.ts';
import { type Move, moveIn } from './move.ts';
import { ANY_NAMES, amountOver, figureNames, namesUsed, OWN_DICE, ofBoth } from './names.ts';

const ANY = languageOf(ANY_NAMES);

const recordOf = <Value extends z.ZodType>(value: Value, most: number) =>
  z.record(id, value).refine((all) => Object.keys(all).length <= most, `may have ${most} at most`);

const statusIn = ({ names, lastingRules }: Language) =>
  z.strictObject({
    ...lastingRules.shape,
    tag: id.optional().describe('A family, of which a move can give any one'),
    stats: z
      .record(z.string().pipe(names.stat), z.int().min(-20).max(20))
      .optional()
      .describe('Added to the stat in checks'),
    exposes: z.boolean().optional().describe('The next attack on its bearer uses it up, and ignores their armor'),
  });

/** What a status on a sheet does, whatever gave it. */
export const statusRules = statusIn(ANY).extend({ tag: words(30).optional() });
export type StatusRules = z.output<typeof statusRules>;

/** The names that a bar's formula and a check's may use, and the schema of an extension's name. */
interface Known {
  bar?: string[];
  check?: string[];
  extension: z.ZodType<string, string>;
}

function definitionIn(language: Language, known: Known) {
  const { names } = language;
  const bar = z.strictObject({ max: figure(known.bar && { names: known.bar }) });
  const stat = z
    .strictObject({ name: words(20), least: z.int().min(-1000).default(0), most: z.int().max(1000) })
    .refine(({ least, most }) => least <= most, { path: ['most'], message: 'may not be less than "least"' });
  return z.strictObject({
    format: z.literal(1, 'must be 1: this game is from a later release').default(1),
    name: words(40),
    stats: recordOf(stat, 12).default({}),
    points: z
      .int()
      .min(0)
      .max(1000)
      .default(0)
      .describe('What a new character shares out, over the least of each stat'),
    bars: z.strictObject({ hp: bar, mana: bar.optional() }),
    statuses: recordOf(statusIn(language).omit({ charges: true, upkeep: true, nature: true }), 40)
      .default({})
      .describe('The troubles that moves give by name, each under the word that follows "is"'),
    checks: recordOf(checkIn(known.check), 12).refine((all) => Object.keys(all).length > 0, 'must have at least one'),
    moves: recordOf(moveIn(language), 60).describe('The moves that every character has'),
    fight: z.strictObject({
      order: z
        .enum(['arrival', 'shuffled'])
        .default('arrival')
        .describe('Whoever opened the fight goes last in either'),
      attacks: z.array(names.move).min(1).max(6).describe('Attack plays the one of these that fits best'),
      cry: words(24).optional().describe('Said as a fight opens'),
    }),
    saves: z
      .strictObject({
        check: names.check,
        stat: names.stat.describe('Where a spell names none'),
        partial: z.array(language.effect).max(4).default([]).describe('What a partial save does to the caster'),
      })
      .optional(),
    slipFreeWith: z.array(names.stat).max(6).default([]).describe('A captive rolls the best of these'),
    extensions: z
      .record(
        z.string().pipe(known.extension),
        z.strictObject({ stat: names.stat.optional().describe('For one that rolls') }),
      )
      .default({}),
  });
}

/** Its shape alone. `readDefinition` also checks every name in it. */
export const definitionSchema = definitionIn(ANY, { extension: id });

export type Definition = z.output<typeof definitionSchema>;
export type WrittenDefinition = z.input<typeof definitionSchema>;

/** The first, unless another is named. */
export const checkOf = ({ checks }: Definition, key?: string): Check =>
  (checks[key ?? ''] ?? Object.values(checks)[0]) as Check;

/** An outcome also counts as the lesser ones of its tier, as 12+ does for 10+. */
export const countsAs = ({ checks }: Definition, result: string | undefined, wanted: string): boolean =>
  Object.values(checks).some(({ outcomes }) => {
    const at = outcomes.findIndex(({ id }) => id === result);
    return at >= 0 && outcomes.slice(at).some(({ id, as }) => id === wanted && as === outcomes[at]?.as);
  });

/** What each extension that may be turned on adds to a game's names. */
export type Offered = Record<string, Partial<Record<'numbers' | 'forcedRolls' | 'statuses', object>>>;

/** The schema that takes only the names that this game has. */
function schemaFor(definition: Definition, offered: Offered): z.ZodType<Definition> {
  const { checks, moves, statuses, extensions } = definition;
  const stats = Object.keys(definition.stats);
  const added = (part: keyof Offered[string]): string[] =>
    Object.keys(extensions).flatMap((name) => Object.keys(offered[name]?.[part] ?? {}));
  const among = (kind: string, known: string[]) =>
    z.string().refine((name) => known.includes(name), {
      error: ({ input }) =>
        `there is no ${kind} "${input}"${known.length > 0 ? `. Did you mean "${closest(`${input}`, known)}"?` : ''}`,
    });
  const names = {
    stat: among('stat', stats),
    amount: amountOver(stats),
    move: among('move', [...Object.keys(moves), 'attack', 'spell', 'saving-throw', ...Object.keys(extensions)]),
    result: among(
      'outcome',
      Object.values(checks).flatMap(({ outcomes }) => outcomes.map((one) => one.id)),
    ),
    status: among('status', [...Object.keys(statuses), ...added('statuses')]),
    tag: among(
      'tag',
      Object.values(statuses).flatMap(({ tag }) => tag ?? []),
    ),
    roll: among('roll', added('forcedRolls')),
    check: among('check', Object.keys(checks)),
  };
  return definitionIn(languageOf(names), {
    bar: [...figureNames(stats), ...added('numbers')],
    check: ofBoth(['stat', ...figureNames(stats)]),
    extension: among('extension', Object.keys(offered)),
  });
}

/** Words that mean something else in a formula or a move. */
const NOT_STATS = ['stat', 'none', 'level', 'amount', 'margin', 'target', ...OWN_DICE];

function checkOwnMove({ moves, saves, bars, fight }: Definition, key: string, move: Move): Refusal | undefined {
  const isPressed = move.kind === 'standard' || move.kind === 'free';
  if (move.kind === 'ritual') return invalid('kind', "a game's own move cannot be a ritual");
  if (move.button && !isPressed) return invalid('button', 'only a standard or a free move has one');
  if (move.save && !saves) return invalid('save', 'the game has no "saves"');
  if (move.mana > 0 && !bars.mana) return invalid('mana', 'the game has no bar of mana');
  if (fight.attacks.includes(key) && (move.kind !== 'standard' || move.target !== 'enemy'))
    return invalid('kind', "one of the game's attacks is a standard move at an enemy");
  return checkWritten(move, (other) => moves[other]?.kind);
}

function checkWhole(definition: Definition): Refusal | undefined {
  const { stats, points, moves, fight } = definition;
  const reserved = Object.keys(stats).find(
    (key) =>
      NOT_STATS.includes(key) ||
      typeof readFormula(nameOf(key), { names: [nameOf(key)] }) === 'string' ||
      !namesUsed(nameOf(key)).length,
  );
  if (reserved) return invalid(`stats.${reserved}`, 'that id means something else in a formula. Choose another');
  const room = Object.values(stats).reduce((sum, { least, most }) => sum + most - least, 0);
  if (points > room) return invalid('points', `the stats have room for only ${room}`);
  const missing = fight.attacks.find((key) => !moves[key]);
  if (missing) return invalid('fight.attacks', `there is no move "${missing}"`);
  for (const [key, move] of Object.entries(moves)) {
    const refusal = checkOwnMove(definition, key, move);
    if (refusal) return { ...refusal, message: `moves.${key}.${refusal.message}` };
  }
  return undefined;
}

/** The definition with its defaults, or a refusal that names the part at fault. */
export function readDefinition(input: unknown, offered: Offered): Definition | Refusal {
  const shaped = checked(definitionSchema, input);
  const named = isRefusal(shaped) ? shaped : checked(schemaFor(shaped, offered), shaped);
  return isRefusal(named) ? named : (checkWhole(named) ?? named);
}
