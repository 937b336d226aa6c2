/** House moves: the class moves, spells and items that a sim's staff write, and who has which. */

import { z } from 'zod';
import { readingOf, statName } from '../../../rules/combat/definition/in-words.ts';
import { moveFields, outcomeIn } from '../../../rules/combat/definition/move.ts';
import { checkWritten } from '../../../rules/combat/definition/move-faults.ts';
import { catalogItem, catalogOf, catalogVersionOf, isOnOffer, itemOf } from '../../../rules/combat/state/catalog.ts';
import type { MoveSource, World } from '../../../rules/combat/state/game.ts';
import type { Sheet } from '../../../rules/combat/state/sheet.ts';
import { moveShape } from '../../../rules/core/move-data.ts';
import { showOdds } from '../../../rules/core/move-roll.ts';
import type { CatalogKind } from '../../../rules/core/ruleset.ts';
import { capitalized } from '../../../rules/core/text.ts';
import { words } from '../../../shared/input.ts';
import { belongsTo, reference } from '../../../shared/references.ts';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import { remembered } from '../../../shared/remembered.ts';
import { packed } from '../basics/packs.ts';
import { BASIC_MOVES, HOUSE_LANGUAGE, understood } from '../basics/spelling.ts';
import { CHECKS, STATS } from '../basics/stats.ts';

const BASIC_STANDARD = ['standard', 'attack', 'spell', 'hack-and-slash', 'volley', 'brawl', 'run-away'];
const BASIC_INTERRUPTS = ['interrupt', 'defend', 'call-guard', 'defy-danger'];

const shape = moveShape(HOUSE_LANGUAGE.effect, STATS);
const outcome = outcomeIn(HOUSE_LANGUAGE);
const { kind, ...inPlay } = moveFields(
  HOUSE_LANGUAGE,
  reference('house-moves', [...BASIC_STANDARD, ...BASIC_INTERRUPTS]),
);

export const houseMove = z.strictObject({
  ...shape,
  hit: outcome.describe('On 10+, or always where there is no roll').prefault({}),
  partial: outcome.optional().describe('On 7-9'),
  miss: outcome.optional().describe('On 6 or less'),
  kind,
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
  ...inPlay,
});

export type HouseMove = z.output<typeof houseMove>;

/** Each is put into the engine's words once, since every roll reads a fighter's passive moves. */
const meant = remembered((written: HouseMove): HouseMove => understood(written));

function findHouseMove(world: World, key: string): HouseMove | undefined {
  const written = catalogItem<HouseMove>(world, 'house-moves', key);
  return written && meant(written);
}

/** For menus and displays only. */
export const houseMovesOf = (world: World): [string, HouseMove][] =>
  Object.entries(catalogOf<HouseMove>(world, 'house-moves')).map(([key, move]) => [key, meant(move)]);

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

const LONGEST_CHAIN = 8;

export const builtOn = ({ requires, replaces }: HouseMove): string[] => [requires ?? [], replaces ?? []].flat();

const replacingIn = remembered((all: Moves) => Object.entries(all).filter(([, { replaces }]) => replaces));

/** A move's kind if the character has it, or `replaced` if they have a better one in its place. */
function headingOf(key: string, move: HouseMove, sheet: Sheet, all: Moves): string | undefined {
  if (!owns(sheet, key, all)) return undefined;
  const isReplaced = replacingIn(all).some(([other, { replaces }]) => replaces === key && owns(sheet, other, all));
  return isReplaced ? 'replaced' : move.kind;
}

/** Whether they have it, or had it and have replaced it. */
export const hasLearned = (world: World, character: string, key: string): boolean =>
  world.facts.heldAs('house-moves', character, key, catalogVersionOf(world)) !== null;

/** The moves of these ids, each with its id. */
export function houseMovesIn(world: World, keys: string[]): [string, HouseMove][] {
  return keys.flatMap((key): [string, HouseMove][] => {
    const move = findHouseMove(world, key);
    return move ? [[key, move]] : [];
  });
}

/** All of a sheet that decides which moves it has. */
const BUILD = ['class', 'race', 'level', 'moves', 'template'] as const;

/** By catalog and then by build, so that a page of characters does not read the whole catalog for each. */
const movesByBuild = new WeakMap<Moves, Map<string, readonly [string, HouseMove][]>>();

/** Every house move that the character has, for menus and displays only. */
function ownedBy(world: World, sheet: Sheet): readonly [string, HouseMove][] {
  const all = catalogOf<HouseMove>(world, 'house-moves');
  const build = JSON.stringify(BUILD.map((field) => sheet[field]));
  const known = movesByBuild.get(all)?.get(build);
  if (known) return known;
  const owned = Object.entries(all).filter(([key]) => owns(sheet, key, all));
  const moves = owned
    .filter(([key]) => !owned.some(([, { replaces }]) => replaces === key))
    .map(([key, move]): [string, HouseMove] => [key, meant(move)]);
  movesByBuild.set(all, (movesByBuild.get(all) ?? new Map()).set(build, moves));
  return moves;
}

/** Follows what it requires or replaces, to the end. */
function checkChain(move: HouseMove, all: Record<string, HouseMove>): Refusal | undefined {
  let links = new Set(builtOn(move));
  for (let length = 1; links.size > 0; length++) {
    if (length > LONGEST_CHAIN)
      return invalid(
        move.replaces ? 'replaces' : 'requires',
        `this leads back to itself, or through more than ${LONGEST_CHAIN} moves`,
      );
    links = new Set([...links].flatMap((key) => itemOf(all, key) ?? []).flatMap(builtOn));
  }
  return undefined;
}

function odds({ kind, stat, save }: HouseMove): string[] {
  if (kind === 'passive') return [];
  const at = (name: string, values: number[], thresholds = { hit: 10, partial: 7 }): string[] =>
    values.map((value) => showOdds({ modifiers: [{ name, value }], thresholds }));
  const rolls = stat && stat !== 'none' ? at(statName(stat), [-1, 0, 1, 2, 3]) : [showOdds({ modifiers: [] })];
  const saves = save ? at(statName(save.stat), [0, 1, 2, 3], { hit: 11, partial: 7 }) : [];
  return [...(stat ? rolls : ['No roll: it always works.']), ...saves.map((line) => `Saving Throw, ${line}`)];
}

function check(move: HouseMove, catalog: (kind: string) => Record<string, unknown>): Refusal | undefined {
  const all = catalog('house-moves') as Moves;
  const kindOf = (key: string): HouseMove['kind'] | undefined => {
    if (BASIC_STANDARD.includes(key)) return 'standard';
    return BASIC_INTERRUPTS.includes(key) ? 'interrupt' : itemOf(all, key)?.kind;
  };
  return checkWritten(meant(move), kindOf) ?? checkChain(move, all);
}

function reading(move: HouseMove, nameIn: (kind: string, id: string) => string): string {
  const nameOf = (key: string): string =>
    [...BASIC_MOVES, 'call-guard'].includes(key)
      ? key.split('-').map(capitalized).join(' ').replace('And', 'and')
      : nameIn('house-moves', key);
  const { requires, replaces } = move;
  return [
    readingOf(meant(move), nameOf, CHECKS.move),
    requires && `It requires ${nameOf(requires)}.`,
    replaces && `It replaces ${nameOf(replaces)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const houseMoves: CatalogKind<HouseMove> = {
  label: 'House moves',
  ...packed('house-moves', houseMove),
  check,
  heldAs: (key, move, sheet, all) => headingOf(key, move, sheet as Sheet, all),
  grantedIn: 'moves',
  heldBy: BUILD,
  reading,
  odds,
};

export const heldMoves: MoveSource = {
  find: findHouseMove,
  has: (world, character, key) =>
    findHouseMove(world, key)?.kind === world.facts.heldAs('house-moves', character, key, catalogVersionOf(world)),
  held: (world, character, heading) =>
    houseMovesIn(world, world.facts.itemsHeld('house-moves', character, heading, catalogVersionOf(world))),
  all: ownedBy,
};
