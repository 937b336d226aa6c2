import type { View, World } from '../game.ts';

/** Staff's data of one kind: in a fight as it was when that began, and otherwise as it is now. */
export function catalogOf<Item>(world: World | View, kind: string): Record<string, Item> {
  const fight = 'scene' in world ? world.scene.state : null;
  const items = fight ? world.facts.catalog(kind, fight.catalogVersion) : world.facts.catalog(kind);
  return items as Record<string, Item>;
}

export function itemOf<Item>(items: Record<string, Item>, id: string): Item | undefined {
  return Object.hasOwn(items, id) ? items[id] : undefined;
}
