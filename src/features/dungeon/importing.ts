/** NPC templates from a spreadsheet: every row or none. A row whose name is taken changes that template. */

import type { Template } from '../../games/mhirdrun/character/npc-templates.ts';
import type { Args } from '../../rules/core/form.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { nameKey, newId } from '../../shared/spelling.ts';
import { MOST_ITEMS, writeToCatalog } from '../../sim/content/catalog.ts';
import { type Content, contentOf, findContent, resolveName } from '../../sim/content/names.ts';
import { type CellKind, columnKey, readCell } from '../../sim/editing/cells.ts';
import { checkContent, namesakeOf, saveContent } from '../../sim/editing/saving.ts';
import { type Problem, readSheetFile, refusalFor, type SheetFile } from '../../sim/editing/sheet-file.ts';
import type { Work } from '../../sim/work.ts';

export const MOST_TEMPLATES = 500;

/** By `columnKey`: the template's field, and how its cell is read. */
const COLUMNS: Record<string, [field: string, kind: CellKind]> = {
  name: ['name', 'text'],
  text: ['text', 'text'],
  description: ['text', 'text'],
  game: ['game', 'text'],
  level: ['level', 'number'],
  hp: ['hp', 'number'],
  maxhp: ['hp', 'number'],
  armor: ['armor', 'number'],
  armour: ['armor', 'number'],
  mana: ['mana', 'number'],
  damage: ['grit', 'text'],
  grit: ['grit', 'text'],
  piercing: ['piercing', 'number'],
  ignoresarmor: ['ignoresArmor', 'flag'],
  monster: ['monster', 'flag'],
  xp: ['xp', 'number'],
  coins: ['coins', 'text'],
  loot: ['loot', 'counts'],
  tags: ['tags', 'list'],
  weapons: ['weapons', 'list'],
  moves: ['moves', 'list'],
};

/** As a stat block prints it: `Bite (b[2d8]+3 damage, 1 piercing)`, or `d10 ignores armor`. */
function readDamage(printed: string): Args {
  const text = (/\((.*\bdamage\b.*)\)/i.exec(printed)?.[1] ?? printed).toLowerCase();
  const [piercing, ignoring] = [/\+?(\d+)\s*piercing/, /ignor(?:es?|ing)\s+armou?r/];
  const grit = text
    .replace(piercing, '')
    .replace(ignoring, '')
    .replace(/\bdamage\b/, '')
    .replace(/([bw])\[(\d+d\d+)([^\]]*)\]/g, (_, which, dice, rest) => `${dice}k${which === 'b' ? 'h' : 'l'}1${rest}`)
    .replace(/^[\s,;]+|[\s,;]+$/g, '');
  const pierced = piercing.exec(text)?.[1];
  return { grit, piercing: Number(pierced ?? 0), ignoresArmor: ignoring.test(text) };
}

function fieldsFrom(field: string, value: unknown): Args {
  if (value === null) return { [field]: undefined };
  if (field === 'grit') return readDamage(`${value}`);
  if (field === 'coins') return { coins: /^\d+$/.test(`${value}`) ? Number(value) : value };
  if (field === 'tags') return { tags: (value as string[]).map((tag) => tag.replace(/\s+/g, '-')) };
  if (field !== 'loot') return { [field]: value };
  const rows = Object.entries(value as Record<string, number>);
  return { loot: rows.map(([item, weight]) => ({ item: /^nothing$/i.test(item) ? null : item, weight })) };
}

/** Damage is read first, so that a column of its own for piercing has the last word. */
function readRow(header: string[], cells: string[], stats: Map<string, string>): Args | Refusal {
  const read: Args[] = [];
  const figures: Args = {};
  for (const [at, heading] of header.entries()) {
    const [key, cell] = [columnKey(heading), cells[at]?.trim()];
    const stat = Object.hasOwn(COLUMNS, key) ? undefined : stats.get(key);
    const [field, kind] = stat ? [stat, 'number' as const] : Object.hasOwn(COLUMNS, key) ? (COLUMNS[key] ?? []) : [];
    if (!field || !kind || !cell) continue;
    // "12 HP" and "3 Armor".
    const value = readCell(kind, kind === 'number' ? cell.replace(/(?<=\d)\s*(hp|armou?r|xp)$/i, '') : cell);
    if ('problem' in value) return invalid(field, value.problem);
    if (stat) figures[stat] = value.value ?? 0;
    else read[field === 'grit' ? 'unshift' : 'push'](fieldsFrom(field, value.value));
  }
  return Object.assign({ stats: figures }, ...read);
}

const NATURAL_WEAPON = { name: 'Claws', staffOnly: true };

/** With no weapon, an NPC of Mhirdrun would brawl, and its own damage would never be rolled. */
function naturalWeapon(work: Work): string {
  const known = resolveName(work, 'weapons', NATURAL_WEAPON.name);
  if (!isRefusal(known)) return known;
  const id = findContent(work.sim, 'weapons', 'claws') ? newId('claws') : 'claws';
  saveContent(work, 'weapons', id, NATURAL_WEAPON);
  return id;
}

function templateFrom(work: Work, { stats, moves, ...row }: Args, old: Partial<Template>): Args {
  const merged: Args = { ...old, ...row };
  const game = work.sim.games.all.find(({ id, name }) => [id, name].map(nameKey).includes(nameKey(`${merged.game}`)));
  if (game?.own)
    return {
      ...merged,
      game: game.id,
      ownStats: { ...old.ownStats, ...(stats as Args) },
      ...(moves ? { ownMoves: moves } : {}),
    };
  const needsWeapon = row.grit && !row.weapons && !old.weapons?.length;
  return {
    ...merged,
    ...(game && { game: game.id }),
    stats: { ...old.stats, ...(stats as Args) },
    ...(moves ? { moves } : {}),
    ...(needsWeapon ? { weapons: [naturalWeapon(work)] } : {}),
  };
}

export interface Imported {
  dryRun: boolean;
  ignoredColumns: string[];
  rows: { row: number; id: string; name: string; action: 'add' | 'change' | 'none' }[];
}

type Checked = Imported['rows'][number] & { item: Content };

/** `done` holds the earlier rows by name, and `room` is how many more templates the sim may have. */
function checkRow(work: Work, row: number, read: Args, done: Map<string, Checked>, room: number): Checked | Refusal {
  const name = `${read.name ?? ''}`;
  if (!name) return invalid('name', 'is missing');
  const [known, earlier] = [namesakeOf(work, 'npcs', '', name), done.get(nameKey(name))];
  if (earlier) return invalid('name', `row ${earlier.row} has that name already`);
  if (!known && read.hp === undefined) return invalid('hp', 'is missing');
  if (!known && room <= 0) return refuse('too-many', `A sim may have ${MOST_ITEMS} npcs at most.`);
  const old = ((known && findContent(work.sim, 'npcs', known)) || {}) as Partial<Template>;
  const id = known ?? newId(name);
  const saved = checkContent(work, 'npcs', id, templateFrom(work, read, old));
  if (isRefusal(saved)) return saved;
  return { row, id, name, item: saved.item, action: known ? (saved.changed ? 'change' : 'none') : 'add' };
}

const statsOf = (games: readonly Ruleset[]): Map<string, string> =>
  new Map(
    games.flatMap(({ sceneKind, sheet }) =>
      sceneKind === 'fight' ? sheet.stats.map((stat): [string, string] => [columnKey(stat), stat]) : [],
    ),
  );

function saveAll(work: Work, { header, rows }: SheetFile, dryRun: boolean): Imported | Refusal {
  const stats = statsOf(work.sim.games.all);
  const fieldOf = (heading: string): string | undefined =>
    Object.hasOwn(COLUMNS, columnKey(heading)) ? COLUMNS[columnKey(heading)]?.[0] : stats.get(columnKey(heading));
  const twice = header.find(
    (one, at) => fieldOf(one) && header.findIndex((other) => fieldOf(other) === fieldOf(one)) < at,
  );
  if (twice) return invalid('file', `the column "${twice}" says what an earlier one does. Keep one of them`);
  const [done, problems] = [new Map<string, Checked>(), [] as Problem[]];
  let room = MOST_ITEMS - Object.keys(contentOf(work.sim, 'npcs')).length;
  for (const { row, cells } of rows) {
    const isTooWide = cells.slice(header.length).some((cell) => cell.trim());
    const read = isTooWide ? invalid('', 'it has more cells than there are columns') : readRow(header, cells, stats);
    const saved = isRefusal(read) ? read : checkRow(work, row, read, done, room);
    if (isRefusal(saved)) {
      const path = saved.field?.split(/[.[]/) ?? [];
      const column = header.find((heading) => path.includes(fieldOf(heading) ?? '?'))?.trim() ?? (path[0] || null);
      problems.push({ row, column, message: saved.problem ?? saved.message });
    } else {
      done.set(nameKey(saved.name), saved);
      if (saved.action === 'add') room--;
    }
  }
  if (problems[0]) return refusalFor([problems[0], ...problems.slice(1)]);
  // Only now, since each write has the catalogs read anew.
  for (const { id, item, action } of done.values()) if (action !== 'none') writeToCatalog(work.sim, 'npcs', id, item);
  const ignoredColumns = header.filter((one) => one.trim() && !fieldOf(one));
  return { dryRun, ignoredColumns, rows: [...done.values()].map(({ item: _, ...row }) => row) };
}

export function importTemplates(work: Work, bytes: Uint8Array, dryRun: boolean): Imported | Refusal {
  const file = readSheetFile(bytes, ['name', 'hp']);
  if (isRefusal(file)) return file;
  if (file.rows.length > MOST_TEMPLATES)
    return refuse('too-large', `A file may hold ${MOST_TEMPLATES} templates at most. Split it into several.`);
  const save = () => saveAll(work, file, dryRun);
  return dryRun ? work.tryOut(save) : work.attempt(save);
}
