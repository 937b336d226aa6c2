/** Moving a roster in and out as CSV. */
import { z } from 'zod';
import { BODY_LIMITS } from '../../http/json.ts';
import { route } from '../../http/route.ts';
import { logSaving } from '../../http/staff/content.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { charactersPage } from '../../store/lists.ts';
import { exportRoster } from './export.ts';
import { importRoster } from './import.ts';

/** Below this many characters, starting a thread would cost more than it saves. */
const LARGE_ROSTER = 500;

export const rosterRoutes = [
  route({
    method: 'POST',
    path: '/characters/import',
    access: 'admin',
    summary: 'Import a roster: every row or none. With `dryRun`, only report what would happen',
    upload: { type: 'text/csv', bytes: BODY_LIMITS.roster },
    query: z.object({ dryRun: z.enum(['true', 'false']).optional() }),
    handle({ work, body, query, log }) {
      const report = importRoster(work, body as unknown as Uint8Array, query.dryRun === 'true');
      if (isRefusal(report) || report.dryRun) return report;
      for (const { kind, id, name } of report.defined) logSaving({ work, log })(kind, id, { name });
      if (report.added + report.changed > 0)
        log('Imported a roster', 'characters', `${report.added} added, ${report.changed} changed`);
      return report;
    },
  }),
  route({
    method: 'GET',
    path: '/characters/export',
    access: 'admin',
    summary: 'The roster as CSV, which imports again as it is',
    heavy: ({ sql }) =>
      charactersPage.any.all(sql, { before: Number.MAX_SAFE_INTEGER, limit: LARGE_ROSTER }).length === LARGE_ROSTER,
    handle: ({ work, sim }) =>
      new Response(exportRoster(work), {
        headers: {
          'content-type': 'text/csv; charset=utf-8',
          'content-disposition': `attachment; filename="${sim.about.id}-roster.csv"`,
          'cache-control': 'no-store',
        },
      }),
  }),
] as const;
