/** Reads a CSV file as spreadsheets really save it, and finds its header. */

import { Buffer, isUtf8 } from 'node:buffer';
import { parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { counted, listed } from '../../rules/core/text.ts';
import { outsideText } from '../../shared/outside-text.ts';
import { invalid, type Refusal, refuse } from '../../shared/refusal.ts';
import { columnKey } from './cells.ts';

export interface SheetFile {
  header: string[];
  /** `row` is the number that a spreadsheet shows. Empty rows are left out. */
  rows: { row: number; cells: string[] }[];
}

const SEPARATORS = [',', ';', '\t', '|'];
/** How far down the header is looked for. */
const TITLE_ROWS = 30;
/** Empty rows count too: millions of them would hold up the whole server for minutes. */
const MOST_ROWS_READ = 60_000;

/** Excel saves "Unicode text" as UTF-16, "CSV UTF-8" as that, and plain "CSV" in Windows' own encoding. */
function encodingOf(file: Buffer): string {
  if (file.subarray(0, 2).some((byte) => byte === 0 || byte === 0xfe)) return 'utf-16';
  return isUtf8(file) ? 'utf-8' : 'windows-1252';
}

function records(text: string, delimiter: string): string[][] | Refusal {
  try {
    const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
    return parse(outsideText(text), {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      to: MOST_ROWS_READ + 1,
      ...lenient,
    });
  } catch (error) {
    const { code, records: read = 0 } = error as { code?: string; records?: number };
    const cause = code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quotation mark is never closed' : 'it cannot be read as CSV';
    return invalid(`Row ${read + 1}`, cause);
  }
}

/** A spreadsheet may save a million empty rows below the last. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  let end = text.length;
  while (end > 0 && `${delimiter} \r\n`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** The header is the first row that names each of the `needed` columns. */
export function readSheetFile(bytes: Uint8Array, needed: string[]): SheetFile | Refusal {
  const isHeader = (cells: string[]): boolean => needed.every((key) => cells.some((cell) => columnKey(cell) === key));
  const columns = listed(needed.map((key) => `"${key}"`));
  const noHeader = invalid('file', `no row names the columns. It needs at least the columns ${columns}`);
  const file = Buffer.from(bytes);
  if (file.toString('latin1', 0, 3) === 'PK\x03') return invalid('file', 'this is a workbook. Save it as CSV first');
  // Excel's own hint is no row of the sheet, and DOS ends a file with Ctrl-Z.
  const text = iconv
    .decode(file, encodingOf(file))
    .replace(/^"?sep=."?\r?\n/i, '')
    .replace(/\p{Cc}$/u, '');
  // From the header alone, since a title above it, or decimal commas below, would mislead the guess.
  const top = text.slice(0, 100_000).split(/[\r\n]+/);
  const delimiter = top.flatMap((line) => SEPARATORS.filter((one) => isHeader(line.split(one))))[0];
  if (!delimiter) return noHeader;
  const all = records(withoutEmptyEnd(text, delimiter), delimiter);
  if (!Array.isArray(all)) return all;
  if (all.length > MOST_ROWS_READ)
    return refuse(
      'too-large',
      `The file has over ${MOST_ROWS_READ} rows, counting the empty ones. Split it into several.`,
    );
  const at = all.slice(0, TITLE_ROWS).findIndex(isHeader);
  const header = all[at];
  if (!header) return noHeader;
  const rows = all.map((cells, index) => ({ row: index + 1, cells })).slice(at + 1);
  return { header, rows: rows.filter(({ cells }) => cells.some((cell) => cell.trim() !== '') && !isHeader(cells)) };
}

export interface Problem {
  row: number;
  column: string | null;
  message: string;
}

export function refusalFor(problems: [Problem, ...Problem[]]): Refusal & { problems: Problem[] } {
  const [first, ...others] = problems;
  const where = `Row ${first.row}${first.column ? `, column "${first.column}"` : ''}`;
  const rest = others.length > 0 ? ` (and ${counted(others.length, 'more row')})` : '';
  return { ...invalid(where, `${first.message.replace(/\.$/, '')}${rest}. Nothing was imported.`), problems };
}
