/** The ids that changed between two versions of a game. */

/** The parts of a definition whose ids a sheet holds. Among `picks`, `race` is a list and `race.elf` an entry. */
export const RENAMABLE = ['stats', 'picks', 'bars', 'texts', 'moves', 'statuses', 'pools'] as const;

type Ids = Record<string, string>;

/** By part: the new id of each old one. */
export type Renames = Partial<Record<(typeof RENAMABLE)[number], Ids>>;

const flipped = (ids: Ids): Ids => Object.fromEntries(Object.entries(ids).map(([from, to]) => [to, from]));

const eachPart = (change: (part: keyof Renames) => Ids): Renames =>
  Object.fromEntries(RENAMABLE.map((part) => [part, change(part)]).filter(([, ids]) => Object.keys(ids ?? {}).length));

/** Whatever had an id that another takes gets one that was given up. So no value is overwritten, and it can be reversed. */
export const asExchange = (renames: Renames): Renames =>
  eachPart((part) => {
    const [ids, back] = [renames[part] ?? {}, flipped(renames[part] ?? {})];
    const first = (id: string): string => (back[id] === undefined ? id : first(back[id]));
    const taken = Object.values(ids).filter((id) => ids[id] === undefined);
    return { ...ids, ...Object.fromEntries(taken.map((id) => [id, first(id)])) };
  });

export const reversed = (renames: Renames): Renames => eachPart((part) => flipped(renames[part] ?? {}));

/** One exchange, and then the next. */
export const followedBy = (one: Renames, next: Renames): Renames =>
  eachPart((part) => {
    const [a, b] = [one[part] ?? {}, next[part] ?? {}];
    const pairs = Object.keys({ ...a, ...b }).map((id) => [id, b[a[id] ?? id] ?? a[id] ?? id]);
    return Object.fromEntries(pairs.filter(([from, to]) => from !== to));
  });

export const renamed = (all: readonly string[], ids: Ids = {}): string[] => all.map((id) => ids[id] ?? id);

export const rekeyed = <Value>(all: Record<string, Value>, ids: Ids = {}): Record<string, Value> =>
  Object.fromEntries(Object.entries(all).map(([id, value]) => [ids[id] ?? id, value]));

/** `{race: ['elf']}` as `['race.elf']`. */
export const dotted = (picks: Record<string, string | string[]>): string[] =>
  Object.entries(picks).flatMap(([list, entries]) => [entries].flat().map((entry) => `${list}.${entry}`));

export function undotted(entries: string[]): Record<string, string[]> {
  const picks: Record<string, string[]> = {};
  for (const [list = '', entry = ''] of entries.map((one) => one.split('.')))
    picks[list] = [...(picks[list] ?? []), entry];
  return picks;
}
