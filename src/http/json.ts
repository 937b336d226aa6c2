/** Reading bodies and writing replies, the same on every route. */

import type { MiddlewareHandler } from 'hono';
import { type Context, type Env, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { outsideJson } from '../shared/outside-text.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { statusOf } from '../shared/refusal-codes.ts';

export const BODY_LIMITS = {
  inWorld: 16 * 1024,
  staff: 256 * 1024,
  roster: 8 * 1024 * 1024,
  pack: 2 * 1024 * 1024,
  nesting: 16,
} as const;

/** Without the charset, Second Life garbles all that is not ASCII. */
const HEADERS = { 'content-type': 'application/json; charset=utf-8', 'cache-control': 'no-store' };

export function jsonText(body: string | ReadableStream<Uint8Array>, status = 200): Response {
  return new Response(body, { status, headers: HEADERS });
}

export function json(value: unknown, status = 200): Response {
  return isRefusal(value) ? jsonText(JSON.stringify(value), statusOf(value)) : jsonText(JSON.stringify(value), status);
}

const keptTexts = new WeakMap<object, string>();

/** For a long reply that is sent again and again, and that nothing changes: its JSON is made once. */
export function sentOften<Value extends object>(value: Value): Value {
  keptTexts.set(value, JSON.stringify(value));
  return value;
}

export const jsonOf = (value: object): string => keptTexts.get(value) ?? JSON.stringify(value);

const CUT_OFF = invalid('body', 'was cut off');

export function limitBody(maxSize: number): MiddlewareHandler {
  const onError = (): Response => json(refuse('too-large', `The body may be ${maxSize} bytes at most.`));
  const limit = bodyLimit({ maxSize, onError });
  // On Node, `bodyLimit` makes a stream of each body, which would cost half as much again as a whole poll.
  return async (c, next) => {
    if (Number(c.req.header('content-length')) <= maxSize) return next();
    // The route runs outside it, or a fault of the server's would be taken for a body that was cut off.
    return (await limit(c, async () => {}).catch(() => json(CUT_OFF))) ?? next();
  };
}

/** For a route behind `limitBody`. */
export const bytesOf = (request: Request): Promise<Uint8Array | Refusal> =>
  request.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => CUT_OFF,
  );

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: false });

/** A JSON object, whatever content type it was sent as. */
export function parseBody(bytes: Uint8Array): { text: string; json: Record<string, unknown> } | Refusal {
  let text: string;
  let value: unknown;
  try {
    text = utf8.decode(bytes);
    value = outsideJson(text);
  } catch (error) {
    // The parser says where, which whoever edited a file by hand needs to know.
    return invalid('body', `is not JSON in UTF-8${error instanceof SyntaxError ? ` (${error.message})` : ''}`);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return invalid('body', 'must be a JSON object');
  if (!nestsWithin(value, BODY_LIMITS.nesting))
    return invalid('body', `may be nested ${BODY_LIMITS.nesting} deep at most`);
  return { text, json: value as Record<string, unknown> };
}

/** No body at all counts as an empty object. */
export const objectIn = (bytes: Uint8Array): { json: Record<string, unknown> } | Refusal =>
  bytes.length === 0 ? { json: {} } : parseBody(bytes);

const NO_ROUTE = refuse('not-found', 'There is no such route. The reference is at /api/openapi.json.');

/** Our own fault. Its details go to the log and not to the caller. */
function serverError(): Response {
  return jsonText(
    JSON.stringify({
      ok: false,
      error: 'server-error',
      message: 'The server failed, and nothing was changed. Try again.',
    }),
    500,
  );
}

/** An app with no routes yet, which answers in JSON whatever happens. `excuse` knows when an error is no fault. */
export function jsonApp<E extends Env>(
  report: (error: unknown, c: Context<E>) => void,
  excuse?: (c: Context<E>) => Refusal | undefined,
): Hono<E> {
  return new Hono<E>()
    .notFound(() => json(NO_ROUTE))
    .onError((error, c) => {
      if (error instanceof HTTPException) return error.getResponse();
      const refusal = excuse?.(c);
      if (refusal) return json(refusal);
      report(error, c);
      return serverError();
    });
}
