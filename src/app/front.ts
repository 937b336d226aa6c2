/** Where every request comes in. */

import type { Hono } from 'hono';
import type { Host } from '../http/host.ts';
import { hostApp, toSim } from '../http/host.ts';
import { json } from '../http/json.ts';
import { serverApp } from '../http/server/app.ts';
import { openApiDocument } from './openapi.ts';

export function frontApp(host: Host): Hono {
  const app = hostApp(host);
  // An app apart, since its paths overlap and would put in-world requests on Hono's slower router too.
  const staff = serverApp(host);
  app.post('/v1/:sim/:route', (c) => toSim(host, c.req.param('sim'), c.req.raw));
  app.get('/healthz', () => json({ ok: true }));
  // Both hosts serve the build's own copy in place of this, which has the shapes of the replies too.
  let reference: object | undefined;
  app.get('/api/openapi.json', () => {
    reference ??= openApiDocument();
    return json(reference);
  });
  app.all('/api/*', (c) => staff.fetch(c.req.raw));
  return app;
}
