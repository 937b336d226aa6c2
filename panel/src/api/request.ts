/** One request to the server. Whatever goes wrong is thrown as a `Failure` whose message can be shown. */

import { invalid } from '../../../src/shared/refusal.ts';
import type { Problem as RowProblem } from '../../../src/sim/editing/sheet-file.ts';
import { answered, keyFor } from './write-keys.ts';

interface Refused {
  error?: string;
  message: string;
  field?: string;
  problem?: string;
  problems?: RowProblem[];
}

export class Failure extends Error {
  /** 0 where Obelisk gave no answer. */
  readonly status: number;
  /** The refusal's code, or `no-answer`. */
  readonly code: string | undefined;
  /** The path of the field that is wrong or has changed, and what is wrong with it. */
  readonly field: string | undefined;
  readonly problem: string | undefined;
  /** What is wrong with a roster. */
  readonly problems: RowProblem[];

  constructor(status: number, { error, message, field, problem, problems = [] }: Refused) {
    super(message);
    this.status = status;
    this.code = error;
    this.field = field;
    this.problem = problem;
    this.problems = problems;
  }
}

/** For what a page itself finds wrong with a field. */
export const wrongField = (field: string, problem: string): Failure => new Failure(0, invalid(field, problem));

export function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  return new Failure(0, { message: error instanceof Error ? error.message : String(error) });
}

const NO_ANSWER = {
  read: 'The server did not answer. Check your connection, and that Obelisk is running.',
  write: 'The server did not answer, so this may have been done already. Try again: it will not be done twice.',
};

interface Sending {
  token?: string;
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  headers?: Record<string, string>;
}

async function exchange<Result>(
  method: string,
  url: string,
  { token, body, headers: given }: Sending,
  read: (response: Response) => Promise<Result>,
): Promise<Result> {
  const headers = new Headers(given);
  if (token) headers.set('authorization', `Bearer ${token}`);
  const sent = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  if (typeof sent === 'string') headers.set('content-type', 'application/json');
  const write = method !== 'GET' && { method, url, content: `${token} ${sent instanceof Blob ? sent.size : sent}` };
  if (write) headers.set('idempotency-key', keyFor(write));

  // A reply that is cut off, or is a proxy's own page, says no more than none at all.
  const lost = (): never => {
    throw new Failure(0, { error: 'no-answer', message: write ? NO_ANSWER.write : NO_ANSWER.read });
  };
  const response = await fetch(url, { method, headers, body: sent }).catch(lost);
  if (response.ok) {
    const result = await read(response).catch(lost);
    if (write) answered(write);
    return result;
  }
  const refusal: Refused | null = await response.json().catch(lost);
  if (!refusal?.error) return lost();
  if (write && response.status < 500) answered(write);
  throw new Failure(response.status, refusal);
}

export const send = <Reply>(method: string, url: string, sending: Sending = {}): Promise<Reply> =>
  exchange(method, url, sending, (response) => response.json());

export const fetchFile = (url: string, token: string): Promise<Blob> =>
  exchange('GET', url, { token }, (response) => response.blob());
