/** Queries on the data that staff write for the rules. */
import { query, rows } from './query.ts';

export const lastCatalogChange = query((db) =>
  db.selectFrom('catalog').select('n').orderBy('n', 'desc').limit(rows(1)),
);

export const catalogChanges = query((db, p: { kind: string; version: number }) =>
  db.selectFrom('catalog').select(['id', 'data']).where('kind', '=', p.kind).where('n', '<=', p.version).orderBy('n'),
);
