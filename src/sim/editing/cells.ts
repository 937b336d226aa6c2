/** How each kind of value is written in a cell of a spreadsheet, and read from one. */

export type CellKind = 'text' | 'number' | 'flag' | 'list' | 'counts' | 'json';

/** In place of a value that is empty on purpose; an empty cell leaves a field as it is. */
export const NONE = '(none)';

/** `Max HP`, `max_hp` and `maxHp` are one column. */
export function columnKey(heading: string): string {
  return heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
}

/** A spreadsheet would run such a cell as a formula. A leading apostrophe makes it text, and import takes that off. */
const FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

export const defused = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export function writeCell(kind: CellKind, value: unknown): string {
  if (value === null || value === '' || (Array.isArray(value) && value.length === 0)) return NONE;
  if (kind === 'list') return (value as string[]).join(', ');
  if (kind === 'counts')
    return (
      Object.entries(value as object)
        .map(([id, count]) => `${id}: ${count}`)
        .join(', ') || NONE
    );
  if (kind === 'text') return defused(String(value));
  return JSON.stringify(value);
}

const FLAGS = new Map([
  ...['true', 'yes', 'y', '1', 'x', 'wahr', 'vrai', 'ja'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0', 'falsch', 'faux', 'nein'].map((word) => [word, false] as const),
]);

/** "rope: 2, Lantern, Torch x3". */
function readCounts(text: string): { value: unknown } | { problem: string } {
  const counts = new Map<string, number>();
  const parts = text.split(/[,;|\n]/).map((part) => part.trim());
  for (const part of parts.filter(Boolean)) {
    const [, name = part, count = '1'] = /^(.+?)(?::|\s[x×](?=\s*\d))\s*(.*)$/i.exec(part.slice(0, 100)) ?? [];
    if (!/^\d{1,9}$/.test(count)) return { problem: `"${part.slice(0, 60)}" is not an item and a whole number` };
    counts.set(name.trim(), Number(count) + (counts.get(name.trim()) ?? 0));
  }
  return { value: Object.fromEntries(counts) };
}

export function readCell(kind: CellKind, cell: string): { value: unknown } | { problem: string } {
  const text = FORMULA.test(cell) ? cell.replace(/^'/, '') : cell;
  const quoted = `"${text.slice(0, 60)}"`;
  if (kind === 'counts' && !text.startsWith('{')) return readCounts(text === NONE ? '' : text);
  if (text === NONE) return { value: kind === 'list' || kind === 'json' ? [] : null };
  if (kind === 'text') return { value: text };
  if (kind === 'list')
    return {
      value: text
        .toLowerCase()
        .split(/[,;|]/)
        .map((item) => item.trim())
        .filter(Boolean),
    };
  if (kind === 'flag')
    return FLAGS.has(text.toLowerCase())
      ? { value: FLAGS.get(text.toLowerCase()) }
      : { problem: `${quoted} is neither yes nor no` };
  if (kind === 'number') {
    // Three digits after a point may be thousands or decimals, so only one or two zeros pass for decimals.
    const ungrouped = text.replace(
      /^(\D?\s*)([1-9]\d{0,2}(?:[,\s'’]\d{3})+)(?=$|[.,]0{1,2}$)/,
      (_, sign, groups) => sign + groups.replace(/\D/g, ''),
    );
    const [, sign, digits] = /^([+\-−–]?)\s*(\d{1,9})(?:[.,]0{1,2})?$/.exec(ungrouped) ?? [];
    return digits
      ? { value: sign && sign !== '+' ? 0 - Number(digits) : Number(digits) }
      : { problem: `${quoted} is not a whole number` };
  }
  try {
    return { value: JSON.parse(text) };
  } catch {
    return { problem: `${quoted} is not JSON, as an exported roster has it` };
  }
}
