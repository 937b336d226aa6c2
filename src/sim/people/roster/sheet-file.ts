/** Reads a CSV file as spreadsheets really save it, and finds its header. */
import { parse } from 'csv-parse/sync';
import { invalid, type Refusal, refuse } from '../../../shared/refusal.ts';
import { columnKey } from './columns.ts';

export interface SheetFile {
  header: string[];
  /** `row` is the number that a spreadsheet shows. Empty rows are left out. */
  rows: { row: number; cells: string[] }[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down the header is looked for. */
const TITLE_ROWS = 30;
/** Empty rows count too: millions of them would hold up the whole server for minutes. */
const MOST_ROWS_READ = 60_000;

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Uint8Array): string | Refusal {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3) {
    return invalid('file', 'this is a workbook. Save it as CSV first');
  }
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    if (encoding !== 'utf-8') return invalid('file', 'its UTF-16 text is damaged or cut off');
    // Some releases of Node read this as Latin-1, losing curly quotes and dashes, unless told that it is a stream.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

function records(text: string, delimiter: string, to?: number): string[][] | Refusal {
  try {
    const lenient = { relax_column_count: true, relax_quotes: true, ltrim: delimiter !== '\t' };
    return parse(text, { delimiter, record_delimiter: ['\r\n', '\n', '\r'], to, ...lenient }) as string[][];
  } catch (error) {
    const { code, records: read = 0 } = error as { code?: string; records?: number };
    const cause = code === 'CSV_QUOTE_NOT_CLOSED' ? 'a quotation mark is never closed' : 'it cannot be read as CSV';
    return invalid(`Row ${read + 1}`, cause);
  }
}

const isHeader = (cells: string[]): boolean => ['avatar', 'name'].every((key) => cells.map(columnKey).includes(key));

function findHeader(text: string, delimiter: string): number {
  for (let row = 1; row <= TITLE_ROWS; row++) {
    const top = records(text.slice(0, 100_000), delimiter, row);
    if (!Array.isArray(top) || top.length < row) return -1;
    if (isHeader(top[row - 1] ?? [])) return row - 1;
  }
  return -1;
}

/** A spreadsheet may save a million empty rows below the last. */
function withoutEmptyEnd(text: string, delimiter: string): string {
  let end = text.length;
  while (end > 0 && `${delimiter} \r\n`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

export function readSheetFile(bytes: Uint8Array): SheetFile | Refusal {
  const decoded = decode(bytes);
  if (typeof decoded !== 'string') return decoded;
  // Excel's own hint is no row of the sheet, and DOS ends a file with Ctrl-Z.
  const text = decoded.replace(/^"?sep=."?\r?\n/i, '').replace(/\p{Cc}$/u, '');
  for (const delimiter of DELIMITERS) {
    const at = findHeader(text, delimiter);
    if (at < 0) continue;
    const all = records(withoutEmptyEnd(text, delimiter), delimiter, MOST_ROWS_READ + 1);
    if (!Array.isArray(all)) return all;
    if (all.length > MOST_ROWS_READ)
      return refuse('too-large', `The file has over ${MOST_ROWS_READ} rows, counting the empty ones.`);
    const rows = all.map((cells, index) => ({ row: index + 1, cells })).slice(at + 1);
    return {
      header: all[at] ?? [],
      rows: rows.filter(({ cells }) => cells.some((cell) => cell.trim() !== '') && !isHeader(cells)),
    };
  }
  return invalid('file', 'no row names the columns. A roster needs at least the columns "avatar" and "name"');
}
