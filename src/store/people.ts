/** Owns `people`: a row for each avatar. */
import { sql } from 'kysely';
import type { AvatarId } from '../shared/ids.ts';
import { query, rows } from './query.ts';
import type { Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

const people = ownTable('people');

export const findPerson = people.rowsBy('avatar');

export const insertPerson = (store: Store, person: Row<'people'>): void => people.insert(store, person);

export const updatePerson = (store: Store, avatar: AvatarId, changes: Partial<Row<'people'>>): void =>
  people.update(store, { avatar }, changes);

export const removePerson = (store: Store, avatar: AvatarId): void => people.remove(store, { avatar });

/** Every avatar of `alt` becomes one of `person`. */
export const mergePersons = (store: Store, alt: string, person: string): void =>
  people.update(store, { person: alt }, { person });

export const dropOldPresence = people.updating((update, p: { before: number }) =>
  update
    .set({ region: null, x: null, y: null, z: null, zone: null, since: null, postedAt: null })
    .where('zone', '>', '')
    .where('seenAt', '<', p.before),
);

export const peopleInZone = query((db, p: { zone: string; seenAfter: number }) =>
  db.selectFrom('people').selectAll().where('zone', '=', p.zone).where('seenAt', '>', p.seenAfter),
);

export const peopleSeen = query((db, p: { seenAfter: number }) =>
  db.selectFrom('people').selectAll().where('zone', '>', '').where('seenAt', '>', p.seenAfter),
);

export const regionsSeen = query((db) =>
  db
    .selectFrom('people')
    .select((eb) => ['region', eb.fn.countAll<number>().as('huds')])
    .where('zone', '>', '')
    .where('region', 'is not', null)
    .groupBy('region')
    .orderBy('huds', 'desc')
    .limit(rows(20))
    .$narrowType<{ region: string }>(),
);

/** Those in a cube around a point. The index holds their positions, so no other row is read. */
export const peopleAround = query(
  (db, p: Record<'x' | 'y' | 'z' | 'metres' | 'seenAfter', number> & { zone: string }) =>
    db
      .selectFrom('people')
      .selectAll()
      .where('zone', '=', p.zone)
      .where(sql<boolean>`x BETWEEN ${p.x} - ${p.metres} AND ${p.x} + ${p.metres}`)
      .where(sql<boolean>`abs(y - ${p.y}) <= ${p.metres} AND abs(z - ${p.z}) <= ${p.metres}`)
      .where('seenAt', '>', p.seenAfter),
);

export const rewordBan = (store: Store, from: string, to: string): void =>
  people.update(store, { banned: from }, { banned: to });
