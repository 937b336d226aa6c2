/** Owns `replies`: what each request was first answered with, for its resends. */
import { hash } from 'node:crypto';
import { find, query } from './query.ts';
import type { Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

const replies = ownTable('replies');

/** 96 bits of a hash. Its index is a third the size of one on the two UUIDs, and so splits less often. */
const keyOf = (owner: string, request: string): string =>
  hash('sha256', `${owner} ${request}`, 'base64url').slice(0, 16);

/** It only tells one body from another under the same key. */
const DIGEST_LENGTH = 12;

/** Enough to find an erased person's replies. A sender that is no avatar keeps its kind in front, as in `staff `. */
const markOf = (owner: string): string =>
  owner.slice(0, owner.indexOf(' ') + 1) + hash('sha256', owner, 'base64url').slice(0, 8);

export function findReply(store: Store, owner: string, request: string): Row<'replies'> | undefined {
  const row = find(store, 'replies', { request: keyOf(owner, request) });
  return row && { ...row, owner, request };
}

export const keepReply = (store: Store, { owner, request, digest, status, body, at }: Row<'replies'>): void =>
  replies.replace(store, {
    owner: markOf(owner),
    request: keyOf(owner, request),
    digest: digest.slice(0, DIGEST_LENGTH),
    status,
    body,
    at,
  });

/** The first release stored the owner's UUID itself. */
export function removeRepliesTo(store: Store, owner: string): void {
  for (const stored of [markOf(owner), owner]) replies.remove(store, { owner: stored });
}

export const dropOldReplies = replies.deleting((deletion, p: { before: number }) =>
  deletion.where('at', '<', p.before),
);

const everyBody = query((db) => db.selectFrom('replies').select(['request', 'body']));

export function changeReplies(store: Store, change: (body: string) => string): void {
  for (const { request, body } of everyBody.all(store, {})) {
    const changed = change(body);
    if (changed !== body) replies.update(store, { request }, { body: changed });
  }
}
