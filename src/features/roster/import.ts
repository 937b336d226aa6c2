/** Imports a roster: every row, or none. A row whose avatar and name the sim already has changes that character. */

import { sheetChanges } from '../../rules/core/commands.ts';
import type { Args } from '../../rules/core/form.ts';
import type { World } from '../../rules/core/play.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { type Problem, readSheetFile, refusalFor, type SheetFile } from '../../sim/editing/sheet-file.ts';
import { charactersOfPlayer, createCharacter, playerNamed, sheetFields } from '../../sim/people/characters.ts';
import { noteUsername, personOf, usernameOf } from '../../sim/people/presence.ts';
import { legInWords, legsToReach, withoutPurse } from '../../sim/people/purses.ts';
import { correctSheet } from '../../sim/play/corrections.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Character, Work } from '../../sim/work.ts';
import { npcsOf } from '../../store/characters.ts';
import { find } from '../../store/query.ts';
import { plainName } from './columns.ts';
import { Definitions } from './definitions.ts';
import { type Columns, type RosterRow, readHeader, readRow, shortStat } from './rows.ts';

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
  /** The factions, classes and the like that an exported roster brought with it. */
  defined: { kind: string; id: string; name: string }[];
  rows: RowReport[];
}

type Done = Pick<RowReport, 'action' | 'changes'> & { id: string };

/** A figure that the sheet has worked out already is not being set, though the file lacks the column that says so. */
function withoutDerived(work: Work, character: Character, fields: Args): Args {
  const [rules, sheet] = [work.gameOf(character).sheet, work.sheet(character)];
  const [derived, shown] = [rules.derived?.(sheet) ?? [], rules.show(work.world, sheet)];
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => !derived.includes(name) || value !== shown[name]),
  );
}

/** 0.2.0's export has no column `derived`. A figure of it follows from the others if it did so in the sim that it came from. */
function withoutDerivedIn(work: Work, there: World, ruleset: Ruleset, given: Args): Args {
  const fields = sheetFields(work, ruleset, withoutPurse(given));
  const sheet = isRefusal(fields) ? fields : ruleset.sheet.create(there, fields);
  const derived = isRefusal(sheet) ? [] : (ruleset.sheet.derived?.(sheet) ?? []);
  return Object.fromEntries(Object.entries(given).filter(([name]) => !derived.includes(name)));
}

function change(work: Work, character: Character, row: Pick<RosterRow, 'fieldsFor'>): Done | Refusal {
  const ruleset = work.gameOf(character);
  const read = row.fieldsFor(ruleset);
  if (isRefusal(read)) return read;
  const given = withoutDerived(work, character, read);
  const legs = legsToReach(work, character.id, given);
  if (isRefusal(legs)) return legs;
  const fields = sheetFields(work, ruleset, withoutPurse(given), character);
  if (isRefusal(fields)) return fields;
  const edited = ruleset.sheet.edit(work.world, work.sheet(character), fields);
  if (isRefusal(edited)) return edited;
  const changes = [
    ...sheetChanges(ruleset, work.world, work.sheet(character), edited).map((one) => work.named(one)),
    ...legs.map((leg) => legInWords(work.sim, leg)),
  ];
  if (changes.length === 0) return { id: character.id, action: 'none', changes };
  return (
    correctSheet(work, character, { ...given, ...fields }, 'from an imported roster') ?? {
      id: character.id,
      action: 'change',
      changes,
    }
  );
}

/** What the rows are matched against. */
interface Matching {
  /** The NPCs from before the import, by plain name. Reading them for each row would take minutes. */
  npcs: Map<string, Character[]>;
  /** The row that each character has been matched to. */
  taken: Map<string, { row: number; namesake: string }>;
  /** For an export of 0.2.0's: the sim that it came from. */
  there: World | undefined;
}

function npcsByName(sim: Sim): Matching['npcs'] {
  const npcs: Matching['npcs'] = new Map();
  for (const npc of sim.games.all.flatMap(({ id }) => npcsOf(sim.sql, id)))
    npcs.set(plainName(npc.name), [...(npcs.get(plainName(npc.name)) ?? []), npc]);
  return npcs;
}

/** Until their HUD calls in and says for itself. A cell that is no username is passed over. */
function learnUsername(sim: Sim, avatar: string, cell: string): void {
  const username = cell && usernameOf(cell);
  if (!username || find(sim.sql, 'people', { username })) return;
  const person = personOf(sim, avatar);
  if (person.username === null) noteUsername(sim, person, username);
}

function applyRow(work: Work, row: RosterRow, { npcs, taken, there }: Matching): Done | Refusal {
  const { sim } = work;
  const player = row.avatar ? playerNamed(sim, row.avatar) : null;
  if (isRefusal(player)) return player;
  if (player?.avatar) learnUsername(sim, player.avatar, row.username);
  const named = player
    ? charactersOfPlayer(sim, player).filter(({ name }) => plainName(name) === plainName(row.name))
    : (npcs.get(plainName(row.name)) ?? []);
  const namesakes = named.filter(({ ruleset }) => ruleset === (row.ruleset?.id ?? ruleset));
  const known = namesakes.find(({ id }) => !taken.has(id));
  if (known) return change(work, work.character(known.id) ?? known, row);
  const twice = player && namesakes.map(({ id }) => taken.get(id)).find((other) => other?.namesake === row.namesake);
  if (twice) return invalid('name', `row ${twice.row} has the same avatar and name`);

  const ruleset = row.ruleset ?? sim.usualGame;
  const given = row.fieldsFor(ruleset);
  if (isRefusal(given)) return given;
  const fields = there ? withoutDerivedIn(work, there, ruleset, given) : given;
  const made = createCharacter(work, { player, name: row.name, ruleset, fields });
  if (!isRefusal(made)) return { id: made.id, action: 'add', changes: [] };
  const full = `has more than ${sim.settings.maxCharacters} characters. Raise Max characters in Settings`;
  return made.error === 'too-many-characters' ? invalid('avatar', full) : made;
}

interface Captive {
  id: string;
  boundBy: string;
  report: RowReport;
}

/** This sim's characters for what a `boundBy` cell may hold: a row's name or its `captorId`. */
type Captors = Map<string, string[]>;

/** Someone in the file comes before anyone else of that name. An export's ids are those of the sim that made it. */
function captorOf(cell: string, captors: Captors, isExport: boolean): string | Refusal {
  const [id, another] = captors.get(plainName(cell)) ?? [];
  if (id && !another) return id;
  return isExport && /^char-\d+$/.test(cell)
    ? invalid(
        'boundBy',
        `"${cell}" is an id in the sim that exported the file. Write the captor's name, or put "${cell}" in a column "captorId" of their row`,
      )
    : cell;
}

/** Done once every row is in, since a captor may come later in the file. */
function bindCaptive(work: Work, { id, report }: Captive, boundBy: string | Refusal): Refusal | undefined {
  if (isRefusal(boundBy)) return boundBy;
  const character = work.character(id);
  const done = character && change(work, character, { fieldsFor: () => ({ boundBy }) });
  if (!done || isRefusal(done)) return done;
  if (report.action !== 'add' && done.action === 'change')
    Object.assign(report, { action: done.action, changes: [...report.changes, ...done.changes] });
  return undefined;
}

/** Finds the file's own heading for the field that a refusal names. */
function problemAt(row: number, header: string[], columns: Columns, refusal: Refusal): Problem {
  const [outer, inner] = refusal.field?.split('.') ?? [];
  const field = outer === 'stats' ? inner : outer;
  if (!field) return { row, column: null, message: refusal.message };
  const exact = columns.findIndex((column) => column?.name === field);
  const at = exact < 0 ? columns.findIndex((column) => column?.stat && shortStat(column.name) === field) : exact;
  return { row, column: header[at]?.trim() ?? field, message: refusal.problem ?? refusal.message };
}

function applyAll(work: Work, { header, rows }: SheetFile, dryRun: boolean): ImportReport | Refusal {
  const columns = readHeader(work.sim.games, header);
  if (isRefusal(columns)) return columns;
  const reports: RowReport[] = [];
  const definitions = new Definitions(work);
  const at = columns.findIndex((column) => column?.name === 'definitions');
  const fault = definitions.addAll(
    rows.flatMap(({ row, cells }) => (cells[at]?.trim() ? { row, cell: cells[at] } : [])),
  );
  if (fault) return refusalFor([problemAt(fault.row, header, columns, fault.refusal)]);
  const problems: Problem[] = [];
  const captives: Captive[] = [];
  const captors: Captors = new Map();
  const has = (name: string): boolean => columns.some((column) => column?.name === name);
  const [hasCaptorIds, isExport] = [has('captorId'), has('namesake')];
  const there = isExport && !has('derived') ? definitions.world : undefined;
  const matching: Matching = { npcs: npcsByName(work.sim), taken: new Map(), there };
  for (const { row, cells } of rows) {
    const read = readRow(work.sim.games, columns, cells, (schema, fields) => definitions.translated(schema, fields));
    const done = isRefusal(read) ? read : applyRow(work, read, matching);
    if (isRefusal(done)) {
      if (problems.push(problemAt(row, header, columns, done)) === MOST_PROBLEMS) break;
    } else if (!isRefusal(read)) {
      matching.taken.set(done.id, { row, namesake: read.namesake });
      const report = { row, name: read.name, avatar: read.avatar, action: done.action, changes: done.changes };
      reports.push(report);
      const id = hasCaptorIds ? read.captorId : done.action === 'add' ? '' : done.id;
      // Two are enough to know that a name is shared.
      for (const key of [read.name, id].map(plainName))
        if (key) captors.set(key, [...(captors.get(key) ?? []).slice(0, 1), done.id]);
      if (read.boundBy) captives.push({ id: done.id, boundBy: read.boundBy, report });
    }
  }
  for (const captive of problems.length > 0 ? [] : captives) {
    const refusal = bindCaptive(work, captive, captorOf(captive.boundBy, captors, isExport));
    if (refusal && problems.push(problemAt(captive.report.row, header, columns, refusal)) === MOST_PROBLEMS) break;
  }
  if (problems[0]) return refusalFor([problems[0], ...problems.slice(1)]);
  definitions.retireAgain();
  const count = (action: RowReport['action']): number => reports.filter((report) => report.action === action).length;
  const ignoredColumns = header.filter((heading, at) => !columns[at] && heading.trim() !== '');
  return {
    dryRun,
    added: count('add'),
    changed: count('change'),
    unchanged: count('none'),
    ignoredColumns,
    defined: definitions.made.map(({ kind, id, item }) => ({ kind, id, name: item.name })),
    rows: reports,
  };
}

/** A dry run is the real import, rolled back, so the preview cannot differ from it. */
export function importRoster(work: Work, bytes: Uint8Array, dryRun: boolean): ImportReport | Refusal {
  const file = readSheetFile(bytes, ['avatar', 'name']);
  if (isRefusal(file)) return file;
  if (file.rows.length > MOST_ROWS)
    return refuse('too-large', `A roster may have ${MOST_ROWS} rows at most. Split it into several.`);
  const apply = (): ImportReport | Refusal => applyAll(work, file, dryRun);
  return dryRun ? work.tryOut(apply) : work.attempt(apply);
}
