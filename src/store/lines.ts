/** Owns `lines`: what waits to be said in-world. */

import { sql } from 'kysely';
import { dropOldFollows, removeFollowsOf } from './follows.ts';
import { query, rows } from './query.ts';
import { cached, type Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

type Line = Row<'lines'>;

const lines = ownTable('lines');

const newest = query((db) => db.selectFrom('lines').select('n').orderBy('n', 'desc').limit(rows(1)));

/** The number of the newest line, or 0. */
export const lastLine = cached((store) => newest.one(store, {})?.n ?? 0);

export type NewLine = Pick<Line, 'recipient' | 'mode' | 'text'> & Partial<Pick<Line, 'speaker' | 'place' | 'rolled'>>;

/** A fighter's pop-ups come in pairs: a turn's menu, and its move's question. */
const MOST_LOOKED_AT = 2;

const latestFor = query((db, p: { recipient: string }) =>
  db
    .selectFrom('lines')
    .selectAll()
    .where('recipient', '=', p.recipient)
    .orderBy('n', 'desc')
    .limit(rows(MOST_LOOKED_AT)),
);

export type IsSpent = (line: Line) => boolean;

/**
 * It takes the place of one of the recipient's latest lines that `isSpent`. So a long fight leaves each player few rows,
 * and many players share a page of the index, which a commit then writes once for all of them.
 */
export function addLine(store: Store, line: NewLine, at: number, isSpent?: IsSpent): void {
  const { recipient, mode, text, speaker = null, place = null, rolled = 0 } = line;
  const row: Line = { n: lastLine(store) + 1, recipient, mode, text, at, speaker, place, saidAt: null, rolled };
  const spent = isSpent && latestFor.all(store, { recipient }).findLast(isSpent);
  if (spent) lines.update(store, { n: spent.n }, row);
  else lines.insert(store, row);
}

export const claimLine = (store: Store, { n }: Line, claim: Pick<Line, 'speaker' | 'place' | 'saidAt'>): void =>
  lines.update(store, { n }, claim);

/** New lines get numbers above this one. A line for nobody keeps it taken. */
export function skipLinesTo(store: Store, n: number, now: number): void {
  if (n <= lastLine(store)) return;
  lines.insert(store, { n, recipient: '', mode: 'tell', text: '', at: now });
}

const touchesOf = query((db, p: { recipient: string; after: number }) =>
  db
    .selectFrom('lines')
    .select('text')
    .where('recipient', '=', p.recipient)
    .where('mode', '=', sql.lit('touch' as const))
    .where('at', '>', p.after)
    .orderBy('n', 'desc')
    .limit(rows(1)),
);

/** The pop-up of the last Stone or prop that they have touched since that time. */
export const lastTouch = (store: Store, recipient: string, after: number): string | undefined =>
  touchesOf.one(store, { recipient, after })?.text;

export const LINES_A_PAGE = 20;

const pageAfter = query((db, p: { recipient: string; cursor: number }) =>
  db
    .selectFrom('lines')
    .selectAll()
    .where('recipient', '=', p.recipient)
    .where('n', '>', p.cursor)
    .orderBy('n')
    .limit(rows(LINES_A_PAGE + 1)),
);

/** A page, and one more to show that there are more. */
export const linesAfter = (store: Store, recipient: string, cursor: number): Line[] =>
  pageAfter.all(store, { recipient, cursor });

/** How far back a search for rolls goes, in lines of any kind. */
const LINES_SEARCHED = 2000;

/** Counted by rows, since an import leaves a gap in their numbers. */
const rollsAfter = query((db, p: { at: number }) =>
  db
    .selectFrom(db.selectFrom('lines').selectAll().orderBy('n', 'desc').limit(rows(LINES_SEARCHED)).as('latest'))
    .select(['text', 'at', 'place'])
    .where('at', '>', p.at)
    .where('rolled', '=', sql.lit(1 as const))
    .orderBy('n', 'desc'),
);

/** The public lines that dice were thrown for since that time, newest first. */
export const latestRolls = (store: Store, at: number): Pick<Line, 'text' | 'at' | 'place'>[] =>
  rollsAfter.all(store, { at });

export function removeLinesFor(store: Store, recipient: string, now: number): void {
  // A line for nobody keeps the last number taken, which would otherwise be used again.
  if (lastLine(store) > 0) addLine(store, { recipient: '', mode: 'tell', text: '' }, now);
  lines.remove(store, { recipient });
  removeFollowsOf(store, recipient);
}

/** Lines are in order of time, so the search ends at the first that is kept. */
const dropBefore = lines.deleting((deletion, p: { before: number; last: number }) =>
  deletion.where((eb) =>
    eb(
      'n',
      '<',
      eb.fn.coalesce(
        eb.selectFrom('lines').select('n').where('at', '>=', p.before).orderBy('n').limit(1),
        eb.val(p.last),
      ),
    ),
  ),
);

/** The last line stays, or its number would be used again and cursors would skip new lines. */
export function dropOldLines(store: Store, before: number): void {
  dropBefore(store, { before, last: lastLine(store) });
  dropOldFollows(store, {});
}

const everyText = query((db) => db.selectFrom('lines').select(['n', 'text']));

export function removeLinesSaying(store: Store, matches: (text: string) => boolean, now: number): void {
  skipLinesTo(store, lastLine(store) + 1, now);
  for (const { n, text } of everyText.all(store, {})) if (matches(text)) lines.remove(store, { n });
}

export function readdressLines(store: Store, from: string, recipient: string): void {
  lines.update(store, { recipient: from }, { recipient });
}
