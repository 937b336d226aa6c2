/** Taking a sim to another server. To lose no move: hold, export, import there, then send the scripts on. */
import { z } from 'zod';
import { scriptAddress } from '../../shared/script-address.ts';
import { exportSim } from '../../store/export.ts';
import { route } from '../route.ts';

function streamOf(chunks: Iterator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    pull(controller) {
      const chunk = chunks.next();
      if (chunk.done) controller.close();
      else controller.enqueue(chunk.value);
    },
  });
}

export const movingRoutes = [
  route({
    method: 'GET',
    path: '/export',
    access: 'owner',
    summary: "The whole sim as one NDJSON file. It holds every key's secret and the seeds of fights in play",
    handle({ sim, log }) {
      const { id } = sim.about;
      const now = sim.host.now();
      log('Exported the sim', id);
      return new Response(streamOf(exportSim(sim.sql, id, now)), {
        headers: {
          'content-type': 'application/x-ndjson; charset=utf-8',
          'content-disposition': `attachment; filename="${id}-${new Date(now).toISOString().slice(0, 10)}.ndjson"`,
          'cache-control': 'no-store',
        },
      });
    },
  }),
  route({
    method: 'PUT',
    path: '/moved',
    access: 'owner',
    evenIfMoved: true,
    summary:
      'Take no more changes, and send scripts to a new address. With `hold`, they wait here until it is put again',
    body: z.strictObject({ address: scriptAddress, hold: z.boolean().default(false) }),
    handle({ sim, body, log }) {
      if (!sim.meta('movedTo')) sim.setMeta('movedAt', sim.host.now());
      sim.setMeta('movedTo', body.address);
      sim.setMeta('moveHeld', body.hold);
      log(body.hold ? 'Held the sim for a move' : 'Sent scripts to a new address', sim.about.id, body.address);
      return { ok: true, movedTo: body.address, hold: body.hold };
    },
  }),
  route({
    method: 'DELETE',
    path: '/moved',
    access: 'owner',
    evenIfMoved: true,
    summary: 'Take changes here again. Scripts that were already sent on stay with the new address',
    handle({ sim, log }) {
      sim.setMeta('movedTo', null);
      sim.setMeta('moveHeld', false);
      log('Called off the move', sim.about.id);
      return { ok: true, movedTo: null };
    },
  }),
] as const;
