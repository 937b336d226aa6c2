import { type Context, type Env, Hono } from 'hono';
import { refuse } from '../shared/refusal.ts';
import { json, jsonText } from './json.ts';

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

/** An app with no routes yet, which answers in JSON whatever happens. */
export function jsonApp<E extends Env>(report: (error: unknown, c: Context<E>) => void): Hono<E> {
  return new Hono<E>()
    .notFound(() => json(NO_ROUTE))
    .onError((error, c) => {
      report(error, c);
      return serverError();
    });
}
