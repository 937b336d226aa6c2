/** Owns `people`: a row for each avatar. */
import type { AvatarId } from '../shared/ids.ts';
import { remembered } from '../shared/remembered.ts';
import { Gathered, settleGathered } from './gathered.ts';
import { query, rows } from './query.ts';
import { cached, type Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

type Person = Row<'people'>;

const people = ownTable('people');
const ownRow = people.rowsBy('avatar');

/** What a poll changes. */
export const polls = new Gathered<Pick<Person, 'seenAt' | 'cursor' | 'postedAt' | 'backAt'>>('polls', {
  timeOf: (store, avatar) => ownRow(store, avatar)?.seenAt,
  write: (store, avatar, value) => people.update(store, { avatar }, value),
});

const copyOf = remembered((row: Person) => ({ ...row }));
const upToDate = (store: Store, row: Person): Person =>
  Object.assign(copyOf(row), polls.latest(store, row.avatar, row.seenAt));

export function findPerson(store: Store, avatar: AvatarId): Person | undefined {
  const row = ownRow(store, avatar);
  return row && upToDate(store, row);
}

export const insertPerson = (store: Store, person: Person): void => people.insert(store, person);

export function updatePerson(store: Store, avatar: AvatarId, changes: Partial<Person>): void {
  const polled = polls.latest(store, avatar, ownRow(store, avatar)?.seenAt ?? null);
  people.update(store, { avatar }, { ...polled, ...changes });
}

export function removePerson(store: Store, avatar: AvatarId): void {
  settleGathered(store);
  people.remove(store, { avatar });
}

/** Every avatar of `alt` becomes one of `person`. */
export const mergePersons = (store: Store, alt: string, person: string): void =>
  people.update(store, { person: alt }, { person });

export const dropOldPresence = people.updating((update, p: { before: number }) =>
  update
    .set({ region: null, x: null, y: null, z: null, zone: null, since: null, postedAt: null })
    .where('zone', '>', '')
    .where('seenAt', '<', p.before),
);

const inZone = query((db, p: { zone: string }) => db.selectFrom('people').select('avatar').where('zone', '=', p.zone));
const avatarsIn = cached((store, zone: string) => inZone.all(store, { zone }).map(({ avatar }) => avatar));
const anywhere = query((db) => db.selectFrom('people').selectAll().where('zone', '>', ''));

/** Those whose HUD has called since `after`, in one zone or in any. */
export function peopleSeen(store: Store, after: number, zone?: string): Person[] {
  const placed =
    zone === undefined
      ? anywhere.all(store, {}).map((row) => upToDate(store, row))
      : avatarsIn(store, zone).flatMap((avatar) => findPerson(store, avatar) ?? []);
  return placed.filter(({ seenAt }) => seenAt !== null && seenAt > after);
}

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

export const rewordBan = (store: Store, from: string, to: string): void =>
  people.update(store, { banned: from }, { banned: to });
