/** A staff route as data. The server, the reference, the panel's client and the tests of access read one table. */
import { z } from 'zod';
import type { Refusal } from '../shared/refusal.ts';
import { type Requester, requesterOf, type Staffer } from '../sim/requester.ts';
import type { Sim } from '../sim/sim.ts';
import type { TicketKind } from '../sim/staff/tickets.ts';
import type { Work } from '../sim/work.ts';
import type { Page } from '../store/lists.ts';
import type { Role } from '../store/tables.ts';
import type { SimEnv } from './host.ts';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** The least role, or the kind of link whose code is sent in place of a token. */
export type Access = Role | Exclude<TicketKind, 'pairing'> | 'proof' | 'published';

export type ParamsOf<Path extends string> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Record<Name, string> & ParamsOf<Rest>
  : Path extends `${string}:${infer Name}`
    ? Record<Name, string>
    : unknown;

export interface RouteCall<Path extends string = string, Body = unknown, Query = unknown> {
  sim: Sim;
  work: Work;
  env: SimEnv;
  /** The server's public address. */
  address: string;
  staff: Staffer;
  /** For a link: its code, and what it stands for. */
  link: { code: string; subject: string };
  params: ParamsOf<Path>;
  body: Body;
  query: Query;
  /** Adds to the audit log. Every route that changes something calls it. */
  log(action: string, target: string, detail?: string): void;
}

export interface Route<
  M extends Method = Method,
  Path extends string = string,
  Body extends z.ZodType = z.ZodType,
  Query extends z.ZodType = z.ZodType,
  Result = unknown,
  Reply = Result,
> {
  method: M;
  /** After `/api/sims/{sim}`. */
  path: Path;
  access: Access;
  /** For `published`: whether anyone may read what this code names. */
  isPublished?(sim: Sim, code: string): boolean;
  summary: string;
  practiceOnly?: boolean;
  /** Allowed after the sim has moved away, when it otherwise takes no changes and gives out nothing. */
  evenIfMoved?: boolean;
  body?: Body;
  /** The body is a file of at most so many bytes, handed over as a `Uint8Array`. */
  upload?: { type: string; bytes: number };
  query?: Query;
  status?: 201;
  /** Whether it would take this sim long, so that a host whose sims share a thread serves it in another, as it does a large upload. */
  heavy?(sim: Sim, call: { params: Record<string, string>; body: z.output<Body> }): boolean;
  /** Before the transaction, for a refusal that takes a call to another server. */
  check?(
    env: SimEnv,
    staff: Staffer,
    input: { body: z.output<Body>; query: z.output<Query> },
  ): Promise<Refusal | undefined>;
  /** Runs in one transaction, which a refusal rolls back. A `Response` is sent as it is. */
  handle(call: RouteCall<NoInfer<Path>, z.output<Body>, z.output<Query>>): Result | Refusal;
  /** For what cannot be done in a transaction, such as signing a token. */
  finish?(result: Result, env: SimEnv): Promise<Reply>;
}

export function route<
  const M extends Method,
  const Path extends string,
  Result,
  Body extends z.ZodType = z.ZodUndefined,
  Query extends z.ZodType = z.ZodUndefined,
  Reply = Result,
>(definition: Route<M, Path, Body, Query, Result, Reply>): Route<M, Path, Body, Query, Result, Reply> {
  return definition;
}

/** Whose `player-page` it is. One who is banned never reaches a handler. */
export const playerOfPage = ({ work, link, address }: Pick<RouteCall, 'work' | 'link' | 'address'>): Requester =>
  requesterOf(work, { avatar: link.subject, address });

export interface List<Item> {
  items: Item[];
  next: string | null;
}

export const pageQuery = z.object({
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, 'must be the "next" of the page before')
    .optional(),
  limit: z.coerce.number<number | string>().int().min(1).max(500).default(100),
});

export const searchQuery = pageQuery.extend({ q: z.string().trim().max(100).default('') });

type PageQuery = z.output<typeof pageQuery>;

export function whole<Item>(items: Item[]): List<Item> {
  return { items, next: null };
}

/** One more than the page holds, to tell whether there are more. */
export const rowsBefore = ({ cursor, limit }: PageQuery): Page => ({
  before: cursor ? Number(cursor) : Number.MAX_SAFE_INTEGER,
  limit: limit + 1,
});

/** For rows that are numbered in order of making. */
export function pageBefore<Row extends { n: number }, Item>(
  query: PageQuery,
  fetch: (page: Page) => Row[],
  show: (row: Row) => Item,
): List<Item> {
  const [rows, { limit }] = [fetch(rowsBefore(query)), query];
  return { items: rows.slice(0, limit).map(show), next: rows.length > limit ? `${rows[limit - 1]?.n}` : null };
}

export function pageAt<Row, Item>(
  { cursor, limit }: PageQuery,
  fetch: (page: { offset: number; limit: number }) => Row[],
  show: (row: Row) => Item,
): List<Item> {
  const offset = Number(cursor ?? 0);
  const rows = fetch({ offset, limit: limit + 1 });
  return { items: rows.slice(0, limit).map(show), next: rows.length > limit ? `${offset + limit}` : null };
}

export const DONE = { ok: true } as const;

/** A row's number in a path. No row has 0, which stands for what is not a number. */
export const numberIn = (text: string): number => (/^\d{1,15}$/.test(text) ? Number(text) : 0);
