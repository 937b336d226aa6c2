/** Owns `members` and `asked`, which find a character's scenes and open prompts without reading any scene. */
import { sql } from 'kysely';
import type { CharacterId } from '../shared/ids.ts';
import { query, rows } from './query.ts';
import { cached, type Store } from './store.ts';
import { ownTable } from './table.ts';
import type { Row } from './tables.ts';

const members = ownTable('members');
const asked = ownTable('asked');

export const setMember = (store: Store, member: Row<'members'>): void => members.replace(store, member);

const engagedIn = query((db, p: { character: CharacterId }) =>
  db
    .selectFrom('members')
    .innerJoin('scenes', 'scenes.n', 'members.scene')
    .select(['scenes.id', 'scenes.ruleset', 'scenes.opener'])
    .where('character', '=', p.character)
    // A literal, since SQLite uses a partial index only where it can see that the condition holds.
    .where('engaged', '=', sql.lit(1 as const)),
);

export const sceneOfCharacter = cached((store, character: CharacterId) => engagedIn.one(store, { character }));

export const scenesOfCharacter = query((db, p: { character: CharacterId }) =>
  db
    .selectFrom('members')
    .innerJoin('scenes', 'scenes.n', 'members.scene')
    .select(['scenes.id', 'scenes.ruleset', 'scenes.opener', 'scenes.kind', 'scenes.closed'])
    .where('character', '=', p.character)
    .orderBy('members.scene', 'desc')
    .limit(rows(10)),
);

const asking = query((db, p: { character: CharacterId }) =>
  db
    .selectFrom('asked')
    .innerJoin('scenes', 'scenes.n', 'asked.scene')
    .select(['scenes.n', 'scenes.id'])
    .where('character', '=', p.character)
    .orderBy('asked.scene'),
);

/** Those that may have a prompt for them, oldest first. */
export const scenesAsking = cached((store, character: CharacterId) => asking.all(store, { character }));

export function setAsked(store: Store, character: CharacterId, { n }: { n: number }, isAsked: boolean): void {
  if (isAsked === scenesAsking(store, character).some((scene) => scene.n === n)) return;
  if (isAsked) asked.insert(store, { character, scene: n });
  else asked.remove(store, { character, scene: n });
}

const engagedInScene = query((db, p: { scene: number }) =>
  db
    .selectFrom('members')
    .select('character')
    .where('engaged', '=', sql.lit(1 as const))
    .where('scene', '=', p.scene),
);

export const engagedMembers = (store: Store, scene: number): CharacterId[] =>
  engagedInScene.all(store, { scene }).map(({ character }) => character);

/** Nobody takes part in the scene any more, or is asked anything in it. */
export function releaseScene(store: Store, scene: number): void {
  for (const character of engagedMembers(store, scene)) setMember(store, { character, scene, engaged: 0 });
  asked.remove(store, { scene });
}
