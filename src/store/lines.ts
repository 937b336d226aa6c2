/** Queries on what waits to be said in-world. */
import { query, rows } from './query.ts';

export const lastLine = query((db) => db.selectFrom('lines').select('n').orderBy('n', 'desc').limit(rows(1)));

export const LINES_A_PAGE = 20;

/** A page, and one more to show that there are more. */
export const linesAfter = query((db, p: { recipient: string; cursor: number }) =>
  db
    .selectFrom('lines')
    .selectAll()
    .where('recipient', '=', p.recipient)
    .where('n', '>', p.cursor)
    .orderBy('n')
    .limit(rows(LINES_A_PAGE + 1)),
);
