/** Reads a sim's file through to find damage. It runs in another thread, since a large file takes seconds. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { JSON_COLUMNS } from '../../store/table.ts';
import { sqliteLibrary } from './sqlite-library.ts';

/** SQLite checks how its pages fit together, and not the text in them. Each query gives a row only for a fault. */
const queries = (): string[] => [
  "SELECT 'a page of its file is damaged' FROM pragma_quick_check WHERE quick_check != 'ok'",
  ...Object.entries(JSON_COLUMNS).flatMap(([table, columns]) =>
    columns.map(
      (column) =>
        `SELECT 'a row of its ${table} is garbled' FROM "${table}" WHERE "${column}" IS NOT NULL AND NOT json_valid("${column}")`,
    ),
  ),
];

const CHECK = `
  const { parentPort, workerData: { library, path, queries } } = require('node:worker_threads');
  let file, problem;
  try {
    file = new (require(library))(path, { readonly: true });
    for (const query of queries) problem ??= file.prepare(query).pluck().get();
  } catch (error) {
    if (!/CORRUPT|NOTADB|IOERR|CANTOPEN/.test(error.code)) throw error;
    problem = error.message;
  } finally {
    file?.close();
  }
  parentPort.postMessage(problem);
`;

export async function damageIn(path: string): Promise<string | undefined> {
  const workerData = { library: sqliteLibrary().path, path, queries: queries() };
  const [problem] = await once(new Worker(CHECK, { eval: true, workerData, execArgv: [] }), 'message');
  return problem;
}
