/** A game as data. docs/game-reference.md is made from this schema. */

import { closest } from 'fastest-levenshtein';
import { z } from 'zod';
import type { Vocabulary } from '../../../dice/read.ts';
import { figure } from '../../../shared/formula.ts';
import { checked, id, recordOf, words } from '../../../shared/input.ts';
import { invalid, isRefusal, type Refusal } from '../../../shared/refusal.ts';
import { advancementIn, checkAdvancement } from './advancement.ts';
import { type Check, checkIn } from './checks.ts';
import { type Language, languageOf } from './effect.ts';
import { fightIn } from './fight.ts';
import { effectsOf, type Move, moveIn } from './move.ts';
import { checkWritten } from './move-faults.ts';
import { ANY_NAMES, amountOver, type Names, ofBoth, sheetWords, withWords } from './names.ts';
import { sheetPartsIn, UNBOUGHT } from './sheet.ts';
import { checkSheetParts } from './sheet-faults.ts';
import { isWithheld, poolsOf } from './stats.ts';

const ANY = languageOf(ANY_NAMES);

const statusIn = ({ lastingRules }: Language) =>
  z.strictObject({
    ...lastingRules.shape,
    tag: id.optional().describe('A family, of which a move can give any one'),
    exposes: z.boolean().optional().describe('The next attack on its bearer uses it up, and ignores their armor'),
  });

/** What a status on a sheet does, whatever gave it. */
export const statusRules = statusIn(ANY).extend({ tag: words(30).optional() });
export type StatusRules = z.output<typeof statusRules>;

/** The names that a check's formulas may use, and the schema of an extension's name. */
interface Known {
  check?: Vocabulary;
  extension: z.ZodType<string, string>;
}

function definitionIn(language: Language, known: Known) {
  const { names } = language;
  return z.strictObject({
    format: z.literal(1, 'must be 1: this game is from a later release').default(1),
    name: words(40),
    ...sheetPartsIn(names),
    statuses: recordOf(statusIn(language).omit({ charges: true, upkeep: true, nature: true, redirects: true }), 40)
      .default({})
      .describe('The troubles that moves give by name, each under the word that follows "is"'),
    checks: recordOf(checkIn(known.check), 12).refine((all) => Object.keys(all).length > 0, 'must have at least one'),
    moves: recordOf(moveIn(language), 60).describe(
      'Every character has these, but for those that are withheld or that a pick grants',
    ),
    fight: fightIn(language),
    saves: z
      .strictObject({
        check: names.check,
        stat: names.stat.describe('Where a spell names none'),
        partial: z.array(language.effect).max(4).default([]).describe('What a partial save does to the caster'),
      })
      .optional(),
    advancement: advancementIn(names),
    slipFreeWith: z.array(names.stat).max(6).default([]).describe('A captive rolls the best of these'),
    extensions: recordOf(
      z.strictObject({ stat: names.stat.optional().describe('For one that rolls') }),
      20,
      known.extension,
    ).default({}),
  });
}

/** For an editor, which marks the fields that hold names. */
export const definitionOver = (names: Names): z.ZodType => definitionIn(languageOf(names), { extension: id });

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
  const sheet = sheetWords(definition);
  const pools = Object.keys(poolsOf(definition));
  const added = (part: keyof Offered[string]): string[] =>
    Object.keys(extensions).flatMap((name) => Object.keys(offered[name]?.[part] ?? {}));
  const among = (kind: string, known: string[]) =>
    z.string().refine((name) => known.includes(name), {
      error: ({ input }) =>
        `there is no ${kind} "${input}"${known.length > 0 ? `. Did you mean "${closest(`${input}`, known)}"?` : ''}`,
    });
  const names = {
    stat: among('stat', Object.keys({ ...definition.stats, ...definition.figures })),
    amount: amountOver(sheet),
    move: among('move', [...Object.keys(moves), 'attack', 'spell', 'saving-throw', ...Object.keys(extensions)]),
    moveTag: among(
      'tag of a move',
      Object.values(moves).flatMap(({ tags = [] }) => tags),
    ),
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
    figure: figure(withWords(sheet, added('numbers'))),
    stepCost: figure(withWords(sheet, ['step'])),
    bar: among('bar', Object.keys(definition.bars)),
    trait: among('tag', definition.tags),
    pool: among('pool', pools),
    source: among('pool', [...pools, ...UNBOUGHT]),
    ownMove: among('move', Object.keys(moves)),
  };
  return definitionIn(languageOf(names), {
    check: ofBoth(withWords(sheet, ['stat'])),
    extension: among('extension', Object.keys(offered)),
  });
}

function checkOwnMove({ moves, saves, bars, fight }: Definition, key: string, move: Move): Refusal | undefined {
  const isPressed = move.kind === 'standard' || move.kind === 'free';
  if (move.kind === 'ritual') return invalid('kind', "a game's own move cannot be a ritual");
  if (move.button && !isPressed) return invalid('button', 'only a standard or a free move has one');
  if (move.save && !saves) return invalid('save', 'the game has no "saves"');
  if (move.mana > 0 && !bars.mana) return invalid('mana', 'the game has no bar of mana');
  if (!bars.hp && effectsOf(move).some(({ type }) => type === 'damage' || type === 'heal'))
    return invalid('hit', 'the move deals damage or heals, and the game has no bar "hp"');
  if (fight.afterwards.some((one) => one.move === key) && (move.target !== 'self' || move.button || !isPressed))
    return invalid('target', 'a move that follows a fight is a standard move on "self", with no button');
  if (fight.attacks.includes(key) && (move.kind !== 'standard' || move.target !== 'enemy'))
    return invalid('kind', "one of the game's attacks is a standard move at an enemy");
  return checkWritten(move, (other) => moves[other]?.kind);
}

/** Players tell the parts of one kind apart by their names alone. */
function checkNamesakes({ stats, figures, bars, texts, picks, moves }: Definition): Refusal | undefined {
  const lists = Object.entries(picks).map(([key, { entries }]) => [`picks.${key}.entries`, entries] as const);
  for (const [path, parts] of [...Object.entries({ stats, figures, bars, texts, picks, moves }), ...lists]) {
    const seen = new Set<string>();
    for (const [key, { name = key }] of Object.entries<{ name?: string | undefined }>(parts)) {
      if (seen.has(name.toLowerCase())) return invalid(`${path}.${key}.name`, `another is called "${name}" already`);
      seen.add(name.toLowerCase());
    }
  }
  return undefined;
}

function checkWhole(definition: Definition): Refusal | undefined {
  const { moves, fight } = definition;
  const missing = fight.attacks.find((key) => !moves[key]);
  if (missing) return invalid('fight.attacks', `there is no move "${missing}"`);
  if (fight.attacks.every((key) => isWithheld(definition, key)))
    return invalid('fight.attacks', 'must have one that every character has');
  for (const [key, move] of Object.entries(moves)) {
    const refusal = checkOwnMove(definition, key, move);
    if (refusal) return invalid(`moves.${key}.${refusal.field}`, refusal.problem ?? refusal.message);
  }
  return undefined;
}

/** The definition with its defaults, or a refusal that names the part at fault. */
export function readDefinition(input: unknown, offered: Offered): Definition | Refusal {
  const shaped = checked(definitionSchema, input);
  const named = isRefusal(shaped) ? shaped : checked(schemaFor(shaped, offered), shaped);
  return isRefusal(named)
    ? named
    : (checkSheetParts(named) ?? checkAdvancement(named) ?? checkNamesakes(named) ?? checkWhole(named) ?? named);
}
