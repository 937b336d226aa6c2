/** House moves: the class moves, spells and items that a sim's staff write as data. */
import { z } from 'zod';
import { type MoveOutcome, moveShape } from '../../../rules/core/move-data.ts';
import { words } from '../../../shared/input.ts';
import { belongsTo, reference } from '../../../shared/references.ts';
import { catalogItem, catalogOf, catalogVersionOf, isOnOffer, itemOf } from '../character/catalog.ts';
import type { Sheet } from '../character/sheet.ts';
import { STATS, stat } from '../character/stats.ts';
import type { View, World } from '../game.ts';
import { amount } from '../language/amount.ts';
import { conditions } from '../language/condition.ts';
import type { Effect } from '../language/effect.ts';
import { effect, triggers } from '../language/effect.ts';
import { modifiers } from '../language/modifier.ts';
import { spread } from '../language/spread.ts';

export const BASIC_STANDARD = ['standard', 'attack', 'spell', 'hack-and-slash', 'volley', 'brawl', 'run-away'];
export const BASIC_INTERRUPTS = ['interrupt', 'defend', 'call-guard', 'defy-danger'];

const flag = (description: string) => z.boolean().default(false).describe(description);

const shape = moveShape(effect, STATS);

export const houseMove = z.strictObject({
  ...shape,
  hit: shape.hit.prefault({} as never),
  kind: z
    .enum(['standard', 'interrupt', 'free', 'ritual', 'passive'])
    .default('standard')
    .describe('A passive move is never used: its modifiers and triggers are always at work'),
  classes: z.array(belongsTo('classes')).max(30).default([]).describe('The classes that have it; empty for all'),
  races: z.array(words(40)).max(30).default([]).describe('The races that have it; empty for all'),
  level: z.int().min(1).max(1000).default(1).describe('The least level'),
  gained: z
    .enum(['always', 'level-up', 'staff'])
    .default('always')
    .describe('Had by all who qualify, learned at Level Up, or only put on a sheet by staff'),
  requires: reference('house-moves').optional().describe('A move that they must have first'),
  replaces: reference('house-moves')
    .optional()
    .describe('A move that they must have first, and that then stops working'),
  mana: z.int().min(0).max(100).default(0).describe('Paid when it is declared'),
  uses: z.int().min(1).max(100).nullable().default(null).describe('How often it can be used; empty for no limit'),
  refill: z.enum(['rest', 'staff']).default('rest').describe('What gives its uses back'),
  spell: flag('Nobody can Defend against it'),
  target: z
    .enum(['self', 'ally', 'enemy', 'anyone'])
    .default('enemy')
    .describe('For an Interrupt, whose move it answers'),
  spread: spread
    .optional()
    .meta({ title: 'Several targets', description: 'The effects on the target reach others too' }),
  if: conditions.meta({ title: 'Conditions', description: 'It can be used only while all of these are so' }),
  pickDice: amount.optional().describe('Rolled for how many options are picked on 7 or more, in place of "pick"'),
  modifiers: modifiers.describe('Standing changes to rolls, damage, armor or healing'),
  triggers: triggers.describe('Effects that follow at a named moment'),
  melee: flag('It cannot reach someone who is running away'),
  healsSelf: flag('Its user may heal themselves in a fight'),
  save: z
    .strictObject({ stat, retake: z.boolean().default(true) })
    .nullable()
    .default(null)
    .describe("The target's Saving Throw"),
  answers: z
    .array(reference('house-moves', [...BASIC_STANDARD, ...BASIC_INTERRUPTS]))
    .max(20)
    .default([])
    .describe('What an Interrupt answers: standard, interrupt, attack, spell, or the id of a move'),
  interruptsInterrupts: flag('This Interrupt may answer another Interrupt'),
});

export type HouseMove = z.output<typeof houseMove>;

export const houseMovesOf = (world: World): Record<string, HouseMove> => catalogOf(world, 'house-moves');

export const findHouseMove = (world: World, key: string): HouseMove | undefined =>
  catalogItem(world, 'house-moves', key);

export const effectsIn = (outcome: MoveOutcome<Effect> | undefined): Effect[] =>
  outcome ? [...outcome.effects, ...outcome.options.flatMap(({ effects }) => effects)] : [];

export const effectsOf = ({ hit, partial, miss }: HouseMove): Effect[] => [hit, partial, miss].flatMap(effectsIn);

/** Of the race and level for it, unless it is retired. */
export function isSuited(move: HouseMove, { race, level }: Sheet): boolean {
  const races = move.races.map((name) => name.toLowerCase());
  return isOnOffer(move) && level >= move.level && (races.length === 0 || races.includes(race.toLowerCase()));
}

export const isOfClass = (move: HouseMove, sheet: Sheet): boolean =>
  move.classes.length === 0 || move.classes.includes(sheet.class);

type Moves = Record<string, HouseMove>;

/** `depth` stops at a ring of moves that require each other, which only an imported sim could hold. */
function owns(sheet: Sheet, key: string, all: Moves, depth = 0): boolean {
  if (sheet.moves.includes(key)) return true;
  const move = itemOf(all, key);
  if (move?.gained !== 'always' || sheet.template || !isOfClass(move, sheet) || !isSuited(move, sheet)) return false;
  return depth < LONGEST_CHAIN && builtOn(move).every((other) => owns(sheet, other, all, depth + 1));
}

export const LONGEST_CHAIN = 8;

export const builtOn = ({ requires, replaces }: HouseMove): string[] => [requires ?? [], replaces ?? []].flat();

/** A move's kind if the character has it, or `replaced` if they have a better one in its place. */
export function headingOf(key: string, move: HouseMove, sheet: Sheet, all: Moves): string | undefined {
  if (!owns(sheet, key, all)) return undefined;
  const isReplaced = Object.entries(all).some(([other, { replaces }]) => replaces === key && owns(sheet, other, all));
  return isReplaced ? 'replaced' : move.kind;
}

/** Whether they have it, or had it and have replaced it. */
export const hasLearned = (world: World, character: string, key: string): boolean =>
  world.facts.heldAs('house-moves', character, key, catalogVersionOf(world)) !== null;

/** One house move, if the character has it. */
export function moveOf(view: View, character: string, key: unknown): HouseMove | undefined {
  if (typeof key !== 'string') return undefined;
  const move = findHouseMove(view, key);
  return move?.kind === view.facts.heldAs('house-moves', character, key, catalogVersionOf(view)) ? move : undefined;
}

/** The moves of these ids, each with its id. */
export function houseMovesIn(world: World, keys: string[]): [string, HouseMove][] {
  return keys.flatMap((key): [string, HouseMove][] => {
    const move = findHouseMove(world, key);
    return move ? [[key, move]] : [];
  });
}

export const movesHeld = (world: World, character: string, kind: HouseMove['kind']): [string, HouseMove][] =>
  houseMovesIn(world, world.facts.itemsHeld('house-moves', character, kind, catalogVersionOf(world)));

/** All of a sheet that decides which moves it has. */
export const buildOf = (sheet: Sheet): unknown[] => [sheet.class, sheet.race, sheet.level, sheet.moves, sheet.template];

/** By catalog and then by build, so that a page of characters does not read the whole catalog for each. */
const movesByBuild = new WeakMap<Moves, Map<string, readonly [string, HouseMove][]>>();

/** Every house move that the character has, for menus and displays only. */
export function movesOf(world: World, sheet: Sheet): readonly [string, HouseMove][] {
  const all = houseMovesOf(world);
  const build = JSON.stringify(buildOf(sheet));
  const known = movesByBuild.get(all)?.get(build);
  if (known) return known;
  const owned = Object.entries(all).filter(([key]) => owns(sheet, key, all));
  const moves = owned.filter(([key]) => !owned.some(([, { replaces }]) => replaces === key));
  movesByBuild.set(all, (movesByBuild.get(all) ?? new Map()).set(build, moves));
  return moves;
}
