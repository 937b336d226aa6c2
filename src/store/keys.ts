/** Owns `keys`. */
import { sql } from 'kysely';
import type { AvatarId, KeyId } from '../shared/ids.ts';
import { query } from './query.ts';
import { cached, type Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

const keys = ownTable('keys');

export const findKey = keys.rowsBy('id');

export const insertKey = (store: Store, key: Row<'keys'>): void => keys.insert(store, key);

export const updateKey = (store: Store, id: KeyId, changes: Partial<Row<'keys'>>): void =>
  keys.update(store, { id }, changes);

export const removeKeysOf = (store: Store, owner: AvatarId): void => keys.remove(store, { owner });

/** The HUDs that had this member of staff's powers become ordinary ones. */
export const unpairKeys = (store: Store, staff: string): void =>
  keys.update(store, { staff }, { staff: null, playing: null });

const paired = query((db) =>
  db.selectFrom('keys').select(['id', 'owner', 'staff']).where('staff', '>', '').where('revokedAt', 'is', null),
);

export const pairedKeys = cached((store) => paired.all(store, {}));

/** More HUDs than anyone keeps in use. Each reset of a script leaves a key behind. */
const MOST_OLD_HUD_KEYS = 10;

/** A script whose key is gone enrolls again, just as when it is revoked. Enrollment keys and paired HUDs' keys stay. */
export const dropDeadKeys = keys.deleting((deletion, p: { before: number }) =>
  deletion
    .where('kind', '!=', 'enroll')
    .where('createdAt', '<', p.before)
    .where(sql<boolean>`(
    revokedAt < ${p.before}
    OR (kind = 'stone' AND id NOT IN (SELECT key FROM stones))
    OR (kind = 'hud' AND staff IS NULL AND (
      SELECT count(*) FROM keys AS newer WHERE newer.owner = keys.owner AND newer.kind = 'hud' AND newer.createdAt > keys.createdAt
    ) >= ${MOST_OLD_HUD_KEYS})
  )`),
);
