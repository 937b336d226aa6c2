/** Queries on what waits to be said in-world. */
import { query } from './query.ts';

export const lastLine = query((db) => db.selectFrom('lines').select('n').orderBy('n', 'desc').limit(1));

export const linesAfter = query((db, p: { recipient: string; cursor: number; limit: number }) =>
  db
    .selectFrom('lines')
    .selectAll()
    .where('recipient', '=', p.recipient)
    .where('n', '>', p.cursor)
    .orderBy('n')
    .limit(p.limit),
);
