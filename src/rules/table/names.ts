/** Things that people name themselves, and later pick by that name. */
export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function named<Item extends { name: string }>(
  items: readonly Item[],
  name: string | undefined,
): Item | undefined {
  return name === undefined ? undefined : items.find((item) => sameName(item.name, name));
}

export function distinctNames(items: readonly { name: string }[]): boolean {
  return items.every((item) => named(items, item.name) === item);
}
