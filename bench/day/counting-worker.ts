/** The real Worker, but on the simulated region's clock, and with a count of the rows that its cursors report. */
import type { Env } from '../../src/hosts/worker/env.ts';
import worker from '../../src/hosts/worker/index.ts';
import { SimObject as RealSimObject } from '../../src/hosts/worker/sim-object.ts';

export { SimList } from '../../src/hosts/worker/sim-list.ts';

const rows: Record<string, { read: number; written: number }> = {};

// Hours pass in minutes here, so writes would be gathered into far fewer rounds of live reads than in a real evening.
const wait = setTimeout;
globalThis.setTimeout = ((run: () => void) => wait(run, 0)) as typeof setTimeout;

export class SimObject extends RealSimObject {
  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    const { sql } = ctx.storage;
    const exec = sql.exec.bind(sql);
    sql.exec = ((query: string, ...parameters: unknown[]) => {
      const cursor = exec(query, ...parameters);
      const found = cursor.toArray();
      const table = /(?:from|into|update) "?(\w+)/i.exec(query)?.[1] ?? 'schema';
      rows[table] ??= { read: 0, written: 0 };
      rows[table].read += cursor.rowsRead;
      rows[table].written += cursor.rowsWritten;
      return { toArray: () => found };
    }) as typeof sql.exec;
  }
}

export default {
  fetch(request, env) {
    if (new URL(request.url).pathname === '/rows') return Response.json(rows);
    const now = Number(request.headers.get('x-region-time'));
    Date.now = () => now;
    return worker.fetch(request, env);
  },
} satisfies ExportedHandler<Env>;
