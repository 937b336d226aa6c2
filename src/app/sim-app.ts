/** The routes of one sim. A host runs this wherever that sim's database is. */

import type { Hono } from 'hono';
import { type Admitted, admit } from '../http/admit.ts';
import { noSuchSim, type SimEnv } from '../http/host.ts';
import { BODY_LIMITS, jsonApp, limitBody } from '../http/json.ts';
import type { Route } from '../http/route.ts';
import { serveRoute } from '../http/serve-route.ts';
import { serveSigned } from '../http/signed.ts';
import { byToken } from '../http/tokens.ts';
import { outsideFields } from '../shared/outside-text.ts';
import { FEATURES } from './built-in.ts';
import { STAFF_ROUTES } from './routes.ts';

const newApp = (): Hono<{ Bindings: SimEnv }> =>
  jsonApp(
    (error, c) => c.env.sim.host.report(error),
    (c) => (c.env.sim.deleted ? noSuchSim(c.req.param('sim') ?? '') : undefined),
  );

// An app apart, for the same reason as in `frontApp`.
const staffApp = newApp();
// The first route that matches is taken, so `/characters/export` must come before `/characters/:id`.
const parameters = ({ path }: Route): number => path.split(':').length;
for (const route of STAFF_ROUTES.toSorted((a, b) => parameters(a) - parameters(b))) {
  staffApp.on(
    route.method,
    `/api/sims/:sim${route.path}`,
    byToken<Admitted, { Bindings: SimEnv }>((token, c) => admit(c.env, token, route)),
    limitBody(route.upload?.bytes ?? BODY_LIMITS.staff),
    (c) => serveRoute(route, c.env, c.req.raw, outsideFields(c.req.param()), c.var.bearer),
  );
}

export const simApp = newApp();
simApp.post('/v1/:sim/enroll', limitBody(BODY_LIMITS.inWorld), (c) => serveSigned(c.env, c.req.raw, 'enroll'));
simApp.post('/v1/:sim/command', limitBody(BODY_LIMITS.inWorld), (c) => serveSigned(c.env, c.req.raw, 'command'));
for (const feature of FEATURES)
  for (const [name, serve] of Object.entries('scriptRoutes' in feature ? feature.scriptRoutes : {}))
    simApp.post(`/v1/:sim/${name}`, limitBody(BODY_LIMITS.inWorld), (c) => serve(c.env, c.req.raw));
simApp.all('/api/*', (c) => staffApp.fetch(c.req.raw, c.env));
