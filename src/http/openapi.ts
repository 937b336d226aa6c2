/** The reference of the staff routes, made from their table. */
import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import { IMPORT_LIMITS } from '../store/export-file.ts';
import type { Route } from './route.ts';
import { deleteSim, newSim, signIn } from './server-bodies.ts';
import { STAFF_ROUTES } from './staff/index.ts';

type Described = Pick<
  Route,
  'method' | 'path' | 'summary' | 'body' | 'upload' | 'query' | 'status' | 'practiceOnly'
> & { group: string; access: string };

const SERVER_ROUTES: Described[] = [
  {
    method: 'POST',
    path: '/api/sign-in',
    access: 'anyone with the code',
    summary: "Trade the code that shows you run the server for its owner's token",
    body: signIn,
  },
  { method: 'GET', path: '/api/sims', access: 'server owner', summary: 'Every sim' },
  {
    method: 'POST',
    path: '/api/sims',
    access: 'server owner',
    summary: 'Found a sim, and get its enrollment key',
    body: newSim,
    status: 201,
  },
  {
    method: 'POST',
    path: '/api/sims/import',
    access: 'server owner',
    summary: 'Make a sim from its export, wholly or not at all',
    upload: { type: 'application/x-ndjson', bytes: IMPORT_LIMITS.file },
    status: 201,
  },
  {
    method: 'DELETE',
    path: '/api/sims/:sim',
    access: 'server owner',
    summary: 'Delete a sim and all that is in it',
    query: deleteSim,
  },
  {
    method: 'POST',
    path: '/api/sims/:sim/practice-sim',
    access: 'dm',
    summary: "A token for the sim's practice twin, good for 12 hours",
  },
].map((route) => ({ ...route, group: 'Server' }) as Described);

const refusal = z.object({ ok: z.literal(false), error: z.string(), message: z.string() });

function configOf({
  method,
  path,
  summary,
  body,
  upload,
  query,
  status,
  practiceOnly,
  group,
  access,
}: Described): RouteConfig {
  const names = [...path.matchAll(/:(\w+)/g)].map(([, name]) => [name, z.string()]);
  const content = upload ? { [upload.type]: { schema: z.string() } } : body && { 'application/json': { schema: body } };
  return {
    method: method.toLowerCase() as RouteConfig['method'],
    path: path.replace(/:(\w+)/g, '{$1}'),
    tags: [group],
    summary,
    description: `Who may: ${access}.${practiceOnly ? ' Only in a practice sim.' : ''}`,
    security: [{ bearer: [] }],
    request: {
      params: z.object(Object.fromEntries(names)),
      query: query as z.ZodObject | undefined,
      body: content && { content },
    },
    responses: {
      [status ?? 200]: {
        description: 'Done. A list comes as `items` and `next`, newest first; times are milliseconds since 1970.',
      },
      '4XX': { description: 'Refused, and nothing was changed.', content: { 'application/json': { schema: refusal } } },
    },
  };
}

let document: object | undefined;

export function openApiDocument(): object {
  if (document) return document;
  const app = new OpenAPIHono();
  app.openAPIRegistry.registerComponent('securitySchemes', 'bearer', { type: 'http', scheme: 'bearer' });
  const ofSims = STAFF_ROUTES.map((route) => ({ ...route, path: `/api/sims/:sim${route.path}` }));
  for (const route of [...SERVER_ROUTES, ...ofSims]) app.openAPIRegistry.registerPath(configOf(route));
  document = app.getOpenAPI31Document({ openapi: '3.1.0', info: { title: 'Obelisk staff routes', version: '1' } });
  return document;
}
