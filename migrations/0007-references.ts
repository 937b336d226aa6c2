/**
 * References become ids that name something. 0.1.0 kept a sheet's faction and domains as loose text, and let staff
 * remove what was in use. Figures that differ from the class's are marked as staff's own, so each sheet keeps them.
 */
import type { Sql } from '../src/store/sql.ts';
import type { Migration } from './migration.ts';

interface Stored {
  kind: string;
  id: string;
  data: string | null;
}

interface Sheet {
  class?: string;
  level?: number;
  stats?: { con?: number };
  weapons?: string[];
  moves?: string[];
  [field: string]: unknown;
}

const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '');
const keyOf = (text: string): string => bare(text).replace(/[\s._-]/g, '');

/** Gives the id that a text stands for, and makes the faction or domain if there is none. */
function namer(sql: Sql, kind: string): (text: string) => string {
  const rows = sql.all('SELECT id, data FROM atlas WHERE kind = ?', [kind]) as Stored[];
  const known = rows.map(({ id, data }) => ({ id, name: `${JSON.parse(`${data}`).name}` }));
  return (text) => {
    const found =
      known.find(({ id }) => id === text) ?? known.find(({ id, name }) => [id, name].map(keyOf).includes(keyOf(text)));
    if (found) return found.id;
    const stem =
      bare(text)
        .match(/[a-z0-9]+/g)
        ?.join('-')
        .slice(0, 64)
        .replace(/-$/, '') ?? kind.slice(0, -1);
    let id = stem;
    for (let count = 2; id in {} || known.some((one) => one.id === id); count++) id = `${stem.slice(0, 50)}${count}`;
    const name = text.slice(0, 60);
    known.push({ id, name });
    sql.run('INSERT INTO atlas VALUES (?, ?, ?)', [kind, id, JSON.stringify({ name })]);
    return id;
  };
}

/** Gives an item of a catalog. One that was removed comes back, retired, as it last was. */
function keeper(sql: Sql): (kind: string, id: string) => Record<string, unknown> | undefined {
  const last = new Map<string, { item: Record<string, unknown>; removed: boolean }>();
  for (const { kind, id, data } of sql.all('SELECT kind, id, data FROM catalog ORDER BY n') as Stored[]) {
    const item = data === null ? last.get(`${kind} ${id}`)?.item : JSON.parse(data);
    if (item) last.set(`${kind} ${id}`, { item, removed: data === null });
  }
  return (kind, id) => {
    const found = last.get(`${kind} ${id}`);
    if (found?.removed) {
      const data = JSON.stringify({ ...found.item, retired: true });
      sql.run('INSERT INTO catalog (kind, id, data) VALUES (?, ?, ?)', [kind, id, data]);
      found.removed = false;
    }
    return found?.item;
  };
}

function overridesOf(sheet: Sheet, { hp = 14, mana = 0, grit = '1d6' }: Record<string, unknown> = {}): string[] {
  const usual = {
    maxHp: Math.max(1, Number(hp) + 2 * (sheet.stats?.con ?? 0)),
    maxMana: Number(mana) + (sheet.level ?? 1) - 1,
    grit,
  };
  return Object.entries(usual).flatMap(([figure, value]) => (figure in sheet && sheet[figure] !== value ? figure : []));
}

function mend(sql: Sql): void {
  const [faction, domain, kept] = [namer(sql, 'factions'), namer(sql, 'domains'), keeper(sql)];
  const withIds = (document: Record<string, unknown>): string => {
    for (const [field, idOf] of Object.entries({ faction, domain, guardOf: domain, rulerOf: domain })) {
      const text = document[field];
      if (typeof text === 'string') document[field] = idOf(text);
    }
    return JSON.stringify(document);
  };
  for (const { kind, id, data } of sql.all("SELECT * FROM atlas WHERE kind IN ('zones', 'places')") as Stored[])
    sql.run('UPDATE atlas SET data = ? WHERE kind = ? AND id = ?', [withIds(JSON.parse(`${data}`)), kind, id]);
  const sheets = sql.all(
    "SELECT id, sheet AS data FROM characters WHERE ruleset = 'mhirdrun' AND deletedAt IS NULL AND json_valid(sheet)",
  ) as Stored[];
  for (const { id, data } of sheets) {
    const sheet: Sheet = JSON.parse(`${data}`) ?? {};
    for (const weapon of [sheet.weapons ?? []].flat()) kept('weapons', weapon);
    for (const move of [sheet.moves ?? []].flat()) kept('house-moves', move);
    const overrides = overridesOf(sheet, kept('classes', `${sheet.class}`));
    sql.run('UPDATE characters SET sheet = ? WHERE id = ?', [withIds({ ...sheet, overrides }), id]);
  }
}

export const references: Migration = [
  mend,
  // The log says what kind of thing an id is of, so that it can be shown by name.
  `UPDATE audit SET target = substr(action, instr(action, ' one of the ') + 12) || ':' || target
    WHERE action GLOB 'Saved one of the *' OR action GLOB 'Removed one of the *'`,
];
