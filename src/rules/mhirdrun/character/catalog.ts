import type { Lore, View } from '../game.ts';

/** Staff's data of one kind: in a fight as it was when that began, and otherwise as it is now. */
export function catalogOf<Item>(lore: Lore | View, kind: string): Record<string, Item> {
  const fight = 'scene' in lore ? lore.scene.state : null;
  const items = fight ? lore.outside.catalog(kind, fight.catalogVersion) : lore.outside.catalog(kind);
  return items as Record<string, Item>;
}

export function itemOf<Item>(items: Record<string, Item>, id: string): Item | undefined {
  return Object.hasOwn(items, id) ? items[id] : undefined;
}
