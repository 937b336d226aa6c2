/**
 * A write may say what its sender saw, in `Based-On: xp=4e07408562be, stats.str=6b86b273ff34`, and is then done only
 * if those fields are still so. They are fields of the write's subject, which is found in the table of routes: so every
 * route has this, and none declares it.
 */

import { BASED_ON, DIGEST_LENGTH, digestOf, NOTHING, valueAt } from '../shared/basis.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { hashes } from '../sim/crypto.ts';
import { atLeast } from '../sim/staff/roles.ts';
import { isRole } from './admit.ts';
import type { List, Route, RouteCall } from './route.ts';

const MOST_FIELDS = 100;
const SEEN = new RegExp(`^([\\w.-]{1,100})=([0-9a-f]{${DIGEST_LENGTH}})$`);

const movedOn = (what: string): Refusal => refuse('moved-on', `${what} since you looked, so nothing was done.`);

/** The digest of each field that was seen. */
export type Basis = Map<string, string> | typeof NOTHING;

export function basisOf(request: Request): Basis | Refusal | undefined {
  const header = request.headers.get(BASED_ON);
  if (header === null || request.method === 'GET') return undefined;
  if (header === NOTHING) return NOTHING;
  const seen = new Map<string, string>();
  for (const part of header.split(',')) {
    const [, field, digest] = SEEN.exec(part.trim()) ?? [];
    if (!field || !digest || seen.size === MOST_FIELDS)
      return invalid('Based-On', `must be "${NOTHING}", or up to ${MOST_FIELDS} of FIELD=DIGEST with commas between`);
    seen.set(field, digest);
  }
  return seen;
}

export interface Subject {
  read: Route;
  /** Where the subject is one item of the list that is read: the parameter that holds its `id`. */
  item?: string;
}

/** Only a read that the writer may make anyway, or a refusal would tell them what they may not see. */
function readAt(table: Route[], path: string, { access }: Route): Route | undefined {
  const read = table.find((route) => route.method === 'GET' && route.path === path);
  if (read?.query?.safeParse({}).success === false) return undefined;
  const allowed =
    read && (isRole(access) && isRole(read.access) ? atLeast(access, read.access) : access === read.access);
  return allowed ? read : undefined;
}

/**
 * What a write acts on: the GET at its path up to the last parameter, or else that item of the list above it. With no
 * parameter it is the nearest GET, going up the path. A PATCH acts on the GET at its whole path, if there is one.
 */
export function subjectOf(write: Route, table: Route[]): Subject | undefined {
  const patched = write.method === 'PATCH' && readAt(table, write.path, write);
  if (patched) return { read: patched };
  const [own, list = '', item] = /^(.*)\/:(\w+)/.exec(write.path) ?? [];
  if (own) {
    const read = readAt(table, own, write);
    if (read) return { read };
    const all = readAt(table, list, write);
    return all && { read: all, item };
  }
  const steps = write.path.split('/');
  const read = steps.map((_, up) => readAt(table, steps.slice(0, steps.length - up).join('/'), write)).find(Boolean);
  return read && { read };
}

/** Undefined where there is no such thing. */
function current({ read, item }: Subject, call: RouteCall): unknown {
  const id = item && (call.params as Record<string, string>)[item];
  let cursor: string | undefined;
  do {
    const shown = read.handle({ ...call, body: undefined, query: read.query?.parse({ cursor }) });
    if (isRefusal(shown)) return undefined;
    if (!item) return shown;
    const { items, next } = shown as List<{ id?: unknown }>;
    const found = items.find((one) => String(one.id) === id);
    if (found) return found;
    cursor = next ?? undefined;
  } while (cursor);
  return undefined;
}

/** With its keys in order, or as a reply would have them now, which is what a simple program hashes. */
const digestsOf = (value: unknown): string[] => [
  digestOf(value, hashes.sha256),
  hashes.sha256(JSON.stringify(value ?? null)).slice(0, DIGEST_LENGTH),
];

export function checkBasis(
  subject: Subject | undefined,
  call: RouteCall,
  basis: Basis | undefined,
): Refusal | undefined {
  if (!basis) return undefined;
  if (!subject) return invalid('Based-On', 'cannot be checked on this route');
  const now = current(subject, call);
  if (basis === NOTHING) return now === undefined ? undefined : movedOn('Someone has made one of that name');
  if (now === undefined) return movedOn('Someone has removed or settled this');
  const changed = [...basis].find(([field, seen]) => !digestsOf(valueAt(now, field)).includes(seen));
  return changed && { ...movedOn('This has changed'), field: changed[0] };
}
