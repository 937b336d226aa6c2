/** Imports a roster: every row, or none. A row whose avatar and name the sim already has changes that character. */
import { sheetChanges } from '../../../rules/core/commands.ts';
import type { Args } from '../../../rules/core/form.ts';
import type { BaseSheet } from '../../../rules/core/play.ts';
import { counted } from '../../../rules/core/text.ts';
import { RULESETS } from '../../../rules/rulesets.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../../shared/refusal.ts';
import { npcsOf } from '../../../store/characters.ts';
import { rulesetOf } from '../../games.ts';
import { correctSheet } from '../../play/corrections.ts';
import type { Sim } from '../../sim.ts';
import type { Character, Work } from '../../work.ts';
import { charactersOfPlayer, createCharacter, playerNamed, sheetFields } from '../characters.ts';
import { type Columns, type RosterRow, readHeader, readRow, shortStat } from './rows.ts';
import { readSheetFile, type SheetFile } from './sheet-file.ts';

const MOST_ROWS = 25_000;
const MOST_PROBLEMS = 20;

export interface RowReport {
  row: number;
  name: string;
  avatar: string;
  action: 'add' | 'change' | 'none';
  changes: string[];
}

export interface ImportReport {
  dryRun: boolean;
  added: number;
  changed: number;
  unchanged: number;
  ignoredColumns: string[];
  rows: RowReport[];
}

export interface Problem {
  row: number;
  column: string | null;
  message: string;
}

type Done = Pick<RowReport, 'action' | 'changes'> & { id: string };

function change(work: Work, character: Character, row: RosterRow): Done | Refusal {
  const ruleset = rulesetOf(character);
  const given = row.fieldsFor(ruleset);
  const fields = isRefusal(given) ? given : sheetFields(ruleset, given);
  if (isRefusal(fields)) return fields;
  const edited = ruleset.sheet.edit(work.world, work.sheet(character), fields);
  if (isRefusal(edited)) return edited;
  const shown = (sheet: BaseSheet): Args => ruleset.sheet.show(work.world, sheet);
  const changes = sheetChanges(shown(work.sheet(character)), shown(edited));
  if (changes.length === 0) return { id: character.id, action: 'none', changes };
  return (
    correctSheet(work, character, fields, 'from an imported roster') ?? {
      id: character.id,
      action: 'change',
      changes,
    }
  );
}

const plain = (name: string): string => name.normalize().toLowerCase();

/** What the rows are matched against. */
interface Matching {
  /** The NPCs from before the import, by plain name. Reading them for each row would take minutes. */
  npcs: Map<string, Character[]>;
  /** The row that each character has been matched to. */
  taken: Map<string, number>;
}

function npcsByName(sim: Sim): Matching['npcs'] {
  const npcs: Matching['npcs'] = new Map();
  for (const npc of RULESETS.flatMap(({ id }) => npcsOf(sim.sql, id)))
    npcs.set(plain(npc.name), [...(npcs.get(plain(npc.name)) ?? []), npc]);
  return npcs;
}

function applyRow(work: Work, row: RosterRow, { npcs, taken }: Matching): Done | Refusal {
  const { sim } = work;
  const player = row.avatar ? playerNamed(sim, row.avatar) : null;
  if (isRefusal(player)) return player;
  const named = player
    ? charactersOfPlayer(sim, player).filter(({ name }) => plain(name) === plain(row.name))
    : (npcs.get(plain(row.name)) ?? []);
  const namesakes = named.filter(({ ruleset }) => ruleset === (row.ruleset?.id ?? ruleset));
  const known = namesakes.find(({ id }) => !taken.has(id));
  if (known) return change(work, work.character(known.id) ?? known, row);
  if (player && namesakes[0]) return invalid('name', `row ${taken.get(namesakes[0].id)} has the same avatar and name`);

  const ruleset = row.ruleset ?? RULESETS[0];
  const fields = row.fieldsFor(ruleset);
  const made = isRefusal(fields) ? fields : createCharacter(work, { player, name: row.name, ruleset, fields });
  if (isRefusal(made)) return made.error === 'invalid' ? made : invalid('avatar', made.message);
  return { id: made.id, action: 'add', changes: [] };
}

/** Finds the file's own heading for the field that a refusal names. */
function problemAt(row: number, header: string[], columns: Columns, { message }: Refusal): Problem {
  const [, field, cause] = /^(?:stats\.)?(\w+)[\w.]*: (.*)$/s.exec(message) ?? [];
  if (!field || !cause) return { row, column: null, message };
  const exact = columns.findIndex((column) => column?.name === field);
  const at = exact < 0 ? columns.findIndex((column) => column?.stat && shortStat(column.name) === field) : exact;
  return { row, column: header[at]?.trim() ?? field, message: cause };
}

function applyAll(work: Work, { header, rows }: SheetFile, dryRun: boolean): ImportReport | Refusal {
  const columns = readHeader(header);
  if (isRefusal(columns)) return columns;
  const matching: Matching = { npcs: npcsByName(work.sim), taken: new Map() };
  const reports: RowReport[] = [];
  const problems: Problem[] = [];
  for (const { row, cells } of rows) {
    const read = readRow(columns, cells);
    const done = isRefusal(read) ? read : applyRow(work, read, matching);
    if (isRefusal(done)) {
      if (problems.push(problemAt(row, header, columns, done)) === MOST_PROBLEMS) break;
    } else if (!isRefusal(read)) {
      matching.taken.set(done.id, row);
      reports.push({ row, name: read.name, avatar: read.avatar, action: done.action, changes: done.changes });
    }
  }
  const [first, ...others] = problems;
  if (first) {
    const where = `Row ${first.row}${first.column ? `, column "${first.column}"` : ''}`;
    const rest = others.length > 0 ? ` (and ${counted(others.length, 'more row')})` : '';
    return Object.assign(invalid(where, `${first.message.replace(/\.$/, '')}${rest}. Nothing was imported.`), {
      problems,
    });
  }
  const count = (action: RowReport['action']): number => reports.filter((report) => report.action === action).length;
  const ignoredColumns = header.filter((heading, at) => !columns[at] && heading.trim() !== '');
  return {
    dryRun,
    added: count('add'),
    changed: count('change'),
    unchanged: count('none'),
    ignoredColumns,
    rows: reports,
  };
}

/** A dry run is the real import, rolled back, so the preview cannot differ from it. */
export function importRoster(work: Work, bytes: Uint8Array, dryRun: boolean): ImportReport | Refusal {
  const file = readSheetFile(bytes);
  if (isRefusal(file)) return file;
  if (file.rows.length > MOST_ROWS) return refuse('too-large', `A roster may have ${MOST_ROWS} rows at most.`);
  let report: ImportReport | Refusal | undefined;
  const kept = work.attempt(() => {
    report = applyAll(work, file, dryRun);
    return dryRun ? refuse('dry-run', '') : report;
  });
  return report ?? kept;
}
