import { type Context, type Env, Hono } from 'hono';
import { type Refusal, refuse } from '../shared/refusal.ts';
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

/** An app with no routes yet, which answers in JSON whatever happens. `excuse` knows when an error is no fault. */
export function jsonApp<E extends Env>(
  report: (error: unknown, c: Context<E>) => void,
  excuse?: (c: Context<E>) => Refusal | undefined,
): Hono<E> {
  return new Hono<E>()
    .notFound(() => json(NO_ROUTE))
    .onError((error, c) => {
      const refusal = excuse?.(c);
      if (refusal) return json(refusal);
      report(error, c);
      return serverError();
    });
}
