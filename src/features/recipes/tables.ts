/** Owns `makings`, the tries that limits count; `touches`, the prop that each avatar touched last; and `labors`, work under way. */
import type { AvatarId, CharacterId } from '../../shared/ids.ts';
import { personalData } from '../../sim/people/personal-data.ts';
import { query, rows } from '../../store/query.ts';
import { cached, type Store } from '../../store/store.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';

declare module '../../store/tables.ts' {
  interface Tables {
    /** By avatar and never by character, so that no new character, HUD or linked alt starts afresh. */
    makings: { avatar: AvatarId; recipe: string; at: number; timeZone: string; prop: string | null };
    /** `prop` is the id of its key, and `place` is where it stands. */
    touches: { avatar: AvatarId; recipe: string; prop: string; place: string | null; at: number };
    /** `outcome` is an `Outcome` as JSON. */
    labors: { avatar: AvatarId; character: CharacterId; name: string; dueAt: number; outcome: string };
  }
}

const makings = ownTable('makings');
const touches = ownTable('touches');
const labors = ownTable('labors', ['outcome']);

const dropOldMakings = makings.deleting((deletion, p: { avatar: string; recipe: string; before: number }) =>
  deletion.where('avatar', '=', p.avatar).where('recipe', '=', p.recipe).where('at', '<', p.before),
);

/** Their tries of that recipe from before `keepFrom` are forgotten. */
export function noteMaking(store: Store, row: Row<'makings'>, keepFrom: number): void {
  dropOldMakings(store, { avatar: row.avatar, recipe: row.recipe, before: keepFrom });
  makings.insert(store, row);
}

/** Oldest first. */
export const makingsOf = query((db, p: { person: string; recipe: string }) =>
  db
    .selectFrom('people')
    .innerJoin('makings', 'makings.avatar', 'people.avatar')
    .select(['makings.at', 'makings.timeZone'])
    .where('people.person', '=', p.person)
    .where('makings.recipe', '=', p.recipe)
    .orderBy('makings.at'),
);

/** Oldest first. */
export const usesOfProp = query((db, p: { prop: string; recipe: string; since: number }) =>
  db
    .selectFrom('makings')
    .select('at')
    .where('prop', '=', p.prop)
    .where('recipe', '=', p.recipe)
    .where('at', '>', p.since)
    .orderBy('at'),
);

export const findTouch = touches.rowsBy('avatar');
export const noteTouch = (store: Store, row: Row<'touches'>): void => touches.replace(store, row);

export const saveLabor = (store: Store, row: Row<'labors'>): void => labors.replace(store, row);
export const removeLabor = (store: Store, avatar: AvatarId): void => labors.remove(store, { avatar });

export const laborOf = query((db, p: { person: string }) =>
  db
    .selectFrom('people')
    .innerJoin('labors', 'labors.avatar', 'people.avatar')
    .selectAll('labors')
    .where('people.person', '=', p.person),
);

export const laborsDue = query((db, p: { by: number }) =>
  db.selectFrom('labors').selectAll().where('dueAt', '<=', p.by).orderBy('dueAt'),
);

const firstLabor = query((db) => db.selectFrom('labors').select('dueAt').orderBy('dueAt').limit(rows(1)));

export const nextLaborDue = cached((store) => firstLabor.one(store, {})?.dueAt);

personalData({
  forget({ sim }, { avatars }) {
    for (const avatar of avatars) for (const table of [makings, touches, labors]) table.remove(sim.sql, { avatar });
  },
});
