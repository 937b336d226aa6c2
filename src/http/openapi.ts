/** The reference of the staff routes, made from their table. */
import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import type { Route } from './route.ts';
import { SERVER_ROUTES } from './server/routes.ts';
import { STAFF_ROUTES } from './staff/index.ts';

type Described = Pick<
  Route,
  'method' | 'path' | 'summary' | 'body' | 'upload' | 'query' | 'status' | 'practiceOnly'
> & { group: string; access: string };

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
  const ofServer = SERVER_ROUTES.map((route) => ({ ...route, group: 'Server' }) as Described);
  for (const route of [...ofServer, ...ofSims]) app.openAPIRegistry.registerPath(configOf(route));
  document = app.getOpenAPI31Document({ openapi: '3.1.0', info: { title: 'Obelisk staff routes', version: '1' } });
  return document;
}
