/** What a character has from staff's data and from the definition: weapons and moves. */

import { remembered } from '../../../shared/remembered.ts';
import { capitalized, spaced, withLinks } from '../../core/text.ts';
import { checkOf, type Definition } from '../definition/definition.ts';
import { gistOf } from '../definition/in-words.ts';
import type { Move } from '../definition/move.ts';
import { namerIn } from '../definition/sheet-in-words.ts';
import { entriesOf, isWithheld } from '../definition/stats.ts';
import { definitionOf, fromExtensions, type View, type World } from './game.ts';
import type { Sheet } from './sheet.ts';

/** A fight is played with staff's data as it was when the fight began. Elsewhere it is as it is now. */
export const catalogVersionOf = (world: World | View): number | undefined =>
  'scene' in world ? world.scene.state?.catalogVersion : undefined;

export function catalogItem<Item>(world: World, kind: string, id: string): Item | undefined {
  return (world.facts.item(kind, id, catalogVersionOf(world)) ?? undefined) as Item | undefined;
}

/** All of one kind, for menus and displays only. */
export function catalogOf<Item>(world: World, kind: string): Record<string, Item> {
  return world.lists.catalog(kind, catalogVersionOf(world)) as Record<string, Item>;
}

export function itemOf<Item>(items: Record<string, Item>, id: string): Item | undefined {
  return Object.hasOwn(items, id) ? items[id] : undefined;
}

/** A retired item stays with those who have it, and nobody else may take it. */
export const isOnOffer = <Item extends object>(item: Item | undefined): item is Item =>
  item !== undefined && !('retired' in item);

export interface Weapon {
  name: string;
  range: 'melee' | 'ranged';
  bonus: number;
  piercing: number;
  precise: boolean;
  twoHanded?: boolean | undefined;
  ammo: number;
  staffOnly: boolean;
  /** In place of its wielder's grit. */
  dice?: string | undefined;
  tags?: string[] | undefined;
  game?: string | undefined;
}

const PLAIN_WEAPON = { range: 'melee', bonus: 0, piercing: 0, precise: false, ammo: 0, staffOnly: false } as const;

export const findWeapon = (world: World, key: string): Weapon | undefined => catalogItem(world, 'weapons', key);

/** A weapon that staff have since deleted fights on as a plain one. */
export function weaponOf(world: World, id: string): Weapon {
  return findWeapon(world, id) ?? { ...PLAIN_WEAPON, name: id.slice(0, 24) };
}

export const inHand = (world: World, sheet: Sheet): Weapon | null =>
  sheet.weapon ? weaponOf(world, sheet.weapon) : null;

/** A shield hangs on their back while their weapon takes both hands. */
export const holdsShield = (world: World, sheet: Sheet): boolean => sheet.shield && !inHand(world, sheet)?.twoHanded;

export const armorOf = (world: World, sheet: Sheet): number => sheet.armor + (holdsShield(world, sheet) ? 1 : 0);

export const fullAmmo = (world: World, carried: readonly string[]): number =>
  Math.max(0, ...carried.map((id) => weaponOf(world, id).ammo));

/** One that staff have added comes before the game's own of the same id. */
export function findMove(world: World, key: string): Move | undefined {
  const [source] = fromExtensions(world, 'moves');
  return source?.find(world, key) ?? itemOf(definitionOf(world).moves, key);
}

const followsFights = ({ fight }: Definition, key: string): boolean =>
  fight.afterwards.some(({ move }) => move === key);

/** By staff, or by their picks. */
const grantedTo = (definition: Definition, sheet: Sheet): Set<string> =>
  new Set([...sheet.moves, ...entriesOf(definition, sheet).flatMap(({ moves }) => moves)]);

/** Whether they have one of the game's own moves. */
export function hasOwnMove(world: World, sheet: Sheet, key: string): boolean {
  const definition = definitionOf(world);
  return !followsFights(definition, key) && (!isWithheld(definition, key) || grantedTo(definition, sheet).has(key));
}

/** One move, if the character has it. */
export function moveOf(world: View, character: string, key: unknown): Move | undefined {
  if (typeof key !== 'string') return undefined;
  const [source] = fromExtensions(world, 'moves');
  const added = source?.find(world, key);
  if (!added)
    return hasOwnMove(world, world.sheet(character), key) ? itemOf(definitionOf(world).moves, key) : undefined;
  return source?.has(world, character, key) ? added : undefined;
}

const listedIn = remembered((definition: Definition) =>
  Object.entries(definition.moves).filter(
    ([key, { button }]) => !button && !definition.fight.attacks.includes(key) && !followsFights(definition, key),
  ),
);

/** Those of the game's own moves that they have, and that no button plays: of one kind, or of all. */
function listedMoves(world: World, sheet: Sheet, kind?: Move['kind']): [string, Move][] {
  const definition = definitionOf(world);
  const listed = listedIn(definition).filter(([, move]) => move.kind === (kind ?? move.kind));
  if (!listed.some(([key]) => isWithheld(definition, key))) return listed;
  const granted = grantedTo(definition, sheet);
  return listed.filter(([key]) => !isWithheld(definition, key) || granted.has(key));
}

/** The character's moves of one kind, but for those that have a button. */
export const movesHeld = (world: View, character: string, kind: Move['kind']): [string, Move][] => [
  ...listedMoves(world, world.sheet(character), kind),
  ...fromExtensions(world, 'moves').flatMap((source) => source.held(world, character, kind)),
];

/** As `movesHeld`, of every kind, for menus and displays only. */
export const movesOf = (world: World, sheet: Sheet): [string, Move][] => [
  ...listedMoves(world, sheet),
  ...fromExtensions(world, 'moves').flatMap((source) => source.all(world, sheet)),
];

/** What a menu says of a move. */
export const noteOn = (world: World, move: Move): string =>
  withLinks(
    gistOf(
      move,
      namerIn(definitionOf(world), (key) => findMove(world, key)?.name ?? capitalized(spaced(key))),
      checkOf(definitionOf(world), move.check),
    ),
  );
