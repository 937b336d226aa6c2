/** The reference of the staff routes, made from their table. */

import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import type { Subject } from '../http/based-on.ts';
import type { Route } from '../http/route.ts';
import { SERVER_ROUTES } from '../http/server/routes.ts';
import { DIGEST_LENGTH, NOTHING } from '../shared/basis.ts';
import { BUILT_IN } from './built-in.ts';
import { STAFF_ROUTES } from './routes.ts';

type Described = Pick<
  Route,
  'method' | 'path' | 'summary' | 'body' | 'upload' | 'query' | 'status' | 'practiceOnly'
> & { group: string; access: string; subject?: Subject | undefined };

/** What the build reads from the handlers' types, as JSON Schema. */
export interface ReplyShapes {
  /** By method and path. Null for a file. */
  replies: Record<string, object | null>;
  /** The named shapes that those refer to. */
  schemas: Record<string, object>;
}

const refusal = z
  .object({
    ok: z.literal(false),
    error: z.string(),
    message: z.string(),
    field: z.string().optional().describe('The path of the field that is wrong, or that has changed'),
    problem: z.string().optional().describe('What is wrong with that field'),
  })
  .meta({ id: 'Refusal' });

const keyed = z.object({
  'Idempotency-Key': z
    .string()
    .max(200)
    .optional()
    .describe('A resend with the same key gets the first reply, and does nothing'),
});

function headersOf(route: Described): z.ZodObject | undefined {
  if (route.method === 'GET') return undefined;
  if (!route.subject) return keyed;
  const { read, item } = route.subject;
  const said =
    `Fields of ${item ? 'this item of ' : ''}GET ~${read.path} as you saw them: FIELD=DIGEST, with commas between. A digest is ` +
    `the first ${DIGEST_LENGTH} hex digits of the SHA-256 of the value's JSON. Or "${NOTHING}", if it must not exist yet`;
  return keyed.extend({ 'Based-On': z.string().optional().describe(said) });
}

function doneWith(shape: object | null | undefined): RouteConfig['responses'][string] {
  if (shape === null) return { description: 'A file.', content: { '*/*': { schema: { type: 'string' } } } };
  return {
    description: 'Done. A list comes as `items` and `next`; times are milliseconds since 1970.',
    content: shape && { 'application/json': { schema: shape } },
  };
}

function configOf(route: Described, { replies }: ReplyShapes): RouteConfig {
  const { method, path, summary, body, upload, query, status, practiceOnly, group, access } = route;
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
      headers: headersOf(route),
      body: content && { content },
    },
    responses: {
      [status ?? 200]: doneWith(replies[`${method} ${path}`]),
      '4XX': { description: 'Refused, and nothing was changed.', content: { 'application/json': { schema: refusal } } },
    },
  };
}

/** A character also has the fields of its game's sheet, which no type can name. */
function withSheets({ ShownCharacter, ...others }: ReplyShapes['schemas']): ReplyShapes['schemas'] {
  const anyOf = BUILT_IN.games.all.map(({ name, sheet }) => ({
    title: name,
    properties: z.toJSONSchema(sheet.fields, { io: 'input', unrepresentable: 'any' }).properties,
  }));
  return ShownCharacter ? { ...others, ShownCharacter: { ...ShownCharacter, anyOf } } : others;
}

export function openApiDocument(shapes: ReplyShapes = { replies: {}, schemas: {} }): object {
  const app = new OpenAPIHono();
  app.openAPIRegistry.registerComponent('securitySchemes', 'bearer', { type: 'http', scheme: 'bearer' });
  const ofSims = STAFF_ROUTES.map((route) => ({
    ...route,
    path: `/api/sims/:sim${route.path}`,
  }));
  const ofServer = SERVER_ROUTES.map((route) => ({ ...route, group: 'Server' }) as Described);
  for (const route of [...ofServer, ...ofSims]) app.openAPIRegistry.registerPath(configOf(route, shapes));
  for (const [name, schema] of Object.entries(withSheets(shapes.schemas)))
    app.openAPIRegistry.registerComponent('schemas', name, schema);
  return app.getOpenAPI31Document({ openapi: '3.1.0', info: { title: 'Obelisk staff routes', version: '1' } });
}
