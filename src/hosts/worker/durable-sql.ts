/** The storage port on a Durable Object. */
import type { Sql } from '../../store/sql.ts';

export function durableSql(storage: DurableObjectStorage): Sql {
  const all: Sql['all'] = (query, parameters = []) => storage.sql.exec(query, ...parameters).toArray();
  return { all, run: all, transaction: (work) => storage.transactionSync(work) };
}
