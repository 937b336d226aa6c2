/** One request to the server. Whatever goes wrong is thrown as a `Failure` whose message can be shown. */
import type { Problem as RowProblem } from '../../../src/sim/people/roster/import.ts';

export class Failure extends Error {
  /** 0 where no answer came. */
  readonly status: number;
  /** What is wrong with a roster. */
  readonly problems: RowProblem[];

  constructor(status: number, message: string, problems: RowProblem[] = []) {
    super(message);
    this.status = status;
    this.problems = problems;
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof Failure ? error : new Failure(0, error instanceof Error ? error.message : String(error));
}

const NO_ANSWER = 'The server did not answer. Check your connection, and that Obelisk is running.';

export async function send(method: string, url: string, token?: string, body?: unknown): Promise<Response> {
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
  const isJson = body !== undefined && !(body instanceof Blob);
  if (isJson) headers.set('content-type', 'application/json');
  const response = await fetch(url, { method, headers, body: isJson ? JSON.stringify(body) : body }).catch(() => {
    throw new Failure(0, NO_ANSWER);
  });
  if (response.ok) return response;
  const refusal: { message?: string; problems?: RowProblem[] } = await response.json().catch(() => ({}));
  const message = refusal.message ?? `Something other than Obelisk answered, with status ${response.status}.`;
  throw new Failure(response.status, message, refusal.problems);
}

export async function readJson<Reply>(sent: Promise<Response>): Promise<Reply> {
  return (await sent).json().catch(() => {
    throw new Failure(0, 'The answer was cut off, or did not come from Obelisk.');
  });
}
