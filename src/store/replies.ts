/** Owns `replies`: what each request was first answered with, for its resends. */
import { find } from './query.ts';
import type { Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

const replies = ownTable('replies');

export const findReply = (store: Store, owner: string, request: string): Row<'replies'> | undefined =>
  find(store, 'replies', { owner, request });

export const keepReply = (store: Store, reply: Row<'replies'>): void => replies.replace(store, reply);

export const removeRepliesTo = (store: Store, owner: string): void => replies.remove(store, { owner });

export const dropOldReplies = replies.deleting((deletion, p: { before: number }) =>
  deletion.where('at', '<', p.before),
);
