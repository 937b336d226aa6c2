import type { View, World } from '../game.ts';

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
