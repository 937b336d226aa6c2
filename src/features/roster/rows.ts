/** From a file's cells to the fields of a character. */

import type { z } from 'zod';
import type { Args } from '../../rules/core/form.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { LONG_STAT_NAMES } from '../../rules/core/stat-names.ts';
import { checked } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import { type CellKind, columnKey, readCell } from '../../sim/editing/cells.ts';
import type { Games } from '../../sim/games.ts';
import { characterName } from '../../sim/people/characters.ts';
import { type Column, fieldKinds, LAST_COLUMNS, OWN_COLUMNS, rosterFields, sheetColumns } from './columns.ts';

const knownColumns = remembered(
  (games: Games) =>
    new Map<string, Column>([
      ...[...LONG_STAT_NAMES.values()].map((name): [string, Column] => [name, { name, stat: true }]),
      ...sheetColumns(games.all).flatMap((column) =>
        [column.name, ...(column.stat ? [`stat ${column.name}`] : [])].map((name): [string, Column] => [
          columnKey(name),
          column,
        ]),
      ),
      ...[...OWN_COLUMNS, ...LAST_COLUMNS].map((name): [string, Column] => [columnKey(name), { name, stat: false }]),
    ]),
);

/** `strength` is a trait in one game, and stands for `str` in the others. */
export const shortStat = (name: string): string => name.slice(0, 3);

/** Undefined for a column that is none of ours. */
export type Columns = (Column | undefined)[];

export function readHeader(games: Games, header: string[]): Columns | Refusal {
  const columns = header.map((heading) => knownColumns(games).get(columnKey(heading)));
  const twice = columns.findIndex((column, at) => column && columns.indexOf(column) < at);
  return twice < 0 ? columns : invalid(`Column "${header[twice]}"`, 'the header has it twice');
}

export interface RosterRow {
  /** Empty for an NPC. */
  avatar: string;
  /** Beside a UUID, since an export has both. */
  username: string;
  name: string;
  namesake: string;
  /** Their captor, who is left out of `fieldsFor`. */
  boundBy: string | undefined;
  captorId: string;
  /** Undefined where the row does not say. */
  ruleset: Ruleset | undefined;

  fieldsFor(ruleset: Ruleset): Args | Refusal;
}

/** A cell that is still as `derived` has it becomes null, and so goes on following the class, CON and level. */
function fieldsFor(ruleset: Ruleset, cells: Map<Column, string>, derived: string): Args | Refusal {
  const untouched = derived.split(/\s*,\s*/);
  const fields: Args = {};
  const stats: Args = {};
  for (const [column, cell] of cells) {
    const { name } = column;
    // Another game's field, such as `class`, may be this one's stat.
    const stat =
      column.stat ||
      (!fieldKinds(ruleset).has(name) && !OWN_COLUMNS.includes(name) && ruleset.sheet.stats.includes(name));
    const kind: CellKind | undefined = stat ? 'number' : fieldKinds(ruleset).get(name);
    if (!kind) continue;
    const read = readCell(kind, cell);
    if ('problem' in read) return invalid(name, read.problem);
    const key = [name, shortStat(name)].find((one) => ruleset.sheet.stats.includes(one));
    if (!stat) fields[name] = untouched.includes(`${name}: ${read.value}`) ? null : forField(ruleset, name, read.value);
    else if (key) stats[key] = read.value;
    else return invalid(name, `${ruleset.name} has no such stat`);
  }
  return Object.keys(stats).length > 0 ? { ...fields, stats } : fields;
}

/** People write `Unconscious` and `Last Move` for `unconscious` and `last-move`. */
function forField(ruleset: Ruleset, name: string, value: unknown): unknown {
  const asId = (text: unknown): unknown => (typeof text === 'string' ? text.toLowerCase().replace(/\s+/g, '-') : text);
  const forms = [value, Array.isArray(value) ? value.map(asId) : asId(value), ...(value === null ? [''] : [])];
  const fits = forms.findIndex((form) => rosterFields(ruleset).shape[name].safeParse(form).success);
  return forms[Math.max(fits, 0)];
}

/** `translated` gives this sim's ids for those of the sim that exported the file. */
export function readRow(
  games: Games,
  columns: Columns,
  row: string[],
  translated: (schema: z.ZodType, fields: Args | Refusal) => Args | Refusal,
): RosterRow | Refusal {
  if (row.slice(columns.length).some((cell) => cell.trim() !== '')) {
    return invalid('', 'it has more cells than the header has columns. Text with a comma in it needs quotation marks');
  }
  const cells = new Map(
    columns.flatMap((column, at) => (column && row[at]?.trim() ? [[column, row[at].trim()] as const] : [])),
  );
  const own = (name: string): string => cells.get(knownColumns(games).get(columnKey(name)) as Column) ?? '';
  const text = readCell('text', own('name'));
  const name = checked(characterName, 'value' in text ? (text.value ?? own('name')) : '');
  if (isRefusal(name)) return invalid('name', name.message);
  const npc = readCell('flag', own('npc') || 'no');
  if ('problem' in npc) return invalid('npc', npc.problem);
  const captor = readCell('text', own('boundBy'));
  const boundBy = 'value' in captor && captor.value ? `${captor.value}` : undefined;
  if (boundBy) cells.delete(knownColumns(games).get('boundby') as Column);
  const avatar = own('avatar') || (npc.value ? '' : own('username'));
  if (Boolean(npc.value) === (avatar !== '')) return invalid('avatar', npc.value ? 'an NPC has none' : 'is missing');
  const ruleset =
    games.all.find(({ id }) => id === own('ruleset')) ??
    games.all.find(({ id, name }) => [id, name].map(columnKey).some((key) => key && key === columnKey(own('ruleset'))));
  if (own('ruleset') && !ruleset)
    return invalid('ruleset', `must be one of ${games.all.map(({ id }) => id).join(', ')}`);
  return {
    avatar,
    username: own('username'),
    namesake: own('namesake'),
    boundBy,
    captorId: own('captorId'),
    name,
    ruleset,
    fieldsFor: (chosen) => translated(rosterFields(chosen), fieldsFor(chosen, cells, own('derived'))),
  };
}
