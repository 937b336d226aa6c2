/** A route of the server itself, as data. Unlike a sim's, it runs in no transaction. */

import type { z } from 'zod';
import type { Refusal } from '../../shared/refusal.ts';
import type { Heading } from '../../store/export-file.ts';
import type { Host } from '../host.ts';
import type { Method } from '../route.ts';
import type { Claims } from '../tokens.ts';

export interface Upload {
  heading: Heading;
  file: ReadableStream<Uint8Array>;
}

export interface ServerCall<Body = unknown, Query = unknown> {
  host: Host;
  request: Request;
  /** Of the token, on a route that takes one. */
  claims: Claims | undefined;
  /** The id in the path, if it has one. */
  sim: string;
  body: Body;
  query: Query;
}

export interface ServerRoute<
  Body = unknown,
  Query = unknown,
  Result = unknown,
  Path extends string = string,
  M extends Method = Method,
> {
  method: M;
  path: Path;
  /** For `dm`, `handle` must ask the sim whether the token is still good. */
  access: 'server owner' | 'anyone with the code' | 'dm';
  summary: string;
  body?: z.ZodType<Body>;
  /** The body is an export, handed over as an `Upload`. */
  upload?: { type: string; bytes: number };
  query?: z.ZodType<Query>;
  status?: 201;
  handle(call: ServerCall<Body, Query>): Promise<Result | Refusal>;
}

export function serverRoute<
  const M extends Method,
  const Path extends string,
  Result,
  Body = undefined,
  Query = undefined,
>(definition: ServerRoute<Body, Query, Result, Path, M>): ServerRoute<Body, Query, Result, Path, M> {
  return definition;
}
