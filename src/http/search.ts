/** Searching a list by what its rows show. SQLite knows the case of English letters alone, and no row holds names. */
import { folded } from '../shared/spelling.ts';
import type { Page } from '../store/lists.ts';
import { type List, pageBefore, type searchQuery } from './route.ts';

type SearchQuery = (typeof searchQuery)['_zod']['output'];
type Texts = readonly (string | null | undefined)[];

const BATCH = 500;
/** A search that has read so many rows gives what it has, and a cursor to go on from. */
const MOST_READ = 20_000;

/** Whether any of the texts holds what was typed, whatever the case and accents. */
function finder(typed: string): (texts: Texts) => boolean {
  const wanted = folded(typed);
  return (texts) => texts.some((text) => text && folded(text).includes(wanted));
}

/** As `pageBefore`, of the rows that match. */
export function searchBefore<Row extends { n: number }, Item>(
  query: SearchQuery,
  fetch: (page: Page) => Row[],
  textsOf: (row: Row) => Texts,
  show: (row: Row) => Item,
): List<Item> {
  if (query.q === '') return pageBefore(query, fetch, show);
  const matches = finder(query.q);
  const found: Row[] = [];
  let before: number | undefined = query.cursor ? Number(query.cursor) : Number.MAX_SAFE_INTEGER;
  for (let read = 0; before !== undefined && found.length <= query.limit && read < MOST_READ; read += BATCH) {
    const rows: Row[] = fetch({ before, limit: BATCH });
    found.push(...rows.filter((row) => matches(textsOf(row))));
    before = rows[BATCH - 1]?.n;
  }
  const page = pageBefore(query, () => found, show);
  return { ...page, next: page.next ?? before?.toString() ?? null };
}
