/** Queries on scenes, their members and their journals. */
import { sql } from 'kysely';
import { query, rows } from './query.ts';

// Literals, since SQLite uses a partial index only where it can see that the condition holds.
const YES = sql.lit(1 as const);
const NO = sql.lit(0 as const);

export const lastScene = query((db) => db.selectFrom('scenes').select('n').orderBy('n', 'desc').limit(rows(1)));

export const nextDeadline = query((db) =>
  db.selectFrom('scenes').select('dueAt').where('dueAt', 'is not', null).orderBy('dueAt').limit(rows(1)),
);

export const scenesDue = query((db, p: { now: number }) =>
  db.selectFrom('scenes').select('id').where('dueAt', '<=', p.now).orderBy('dueAt'),
);

export const sceneOfCharacter = query((db, p: { character: string }) =>
  db
    .selectFrom('members')
    .innerJoin('scenes', 'scenes.n', 'members.scene')
    .select(['scenes.id', 'scenes.ruleset', 'scenes.opener'])
    .where('character', '=', p.character)
    .where('engaged', '=', YES),
);

export const scenesOfCharacter = query((db, p: { character: string }) =>
  db
    .selectFrom('members')
    .innerJoin('scenes', 'scenes.n', 'members.scene')
    .select(['scenes.id', 'scenes.ruleset', 'scenes.opener'])
    .where('character', '=', p.character)
    .orderBy('members.scene', 'desc')
    .limit(rows(10)),
);

export const scenesInZone = query((db, p: { zone: string; ruleset: string }) =>
  db
    .selectFrom('scenes')
    .select(['id', 'ruleset', 'opener'])
    .where('over', '=', NO)
    .where('zone', '=', p.zone)
    .where('ruleset', '=', p.ruleset)
    .where('kind', '!=', 'aside')
    .orderBy('n', 'desc'),
);

export const scenesInPlay = query((db) =>
  db.selectFrom('scenes').selectAll().where('over', '=', NO).where('kind', '!=', 'aside').orderBy('zone'),
);

export const scenesAsking = query((db, p: { character: string }) =>
  db
    .selectFrom('asked')
    .innerJoin('scenes', 'scenes.n', 'asked.scene')
    .select('scenes.id')
    .where('character', '=', p.character)
    .orderBy('asked.scene'),
);

export const scenesWithPrompts = query((db) =>
  db.selectFrom('scenes').selectAll().where('n', 'in', db.selectFrom('asked').select('scene')).orderBy('n', 'desc'),
);

export const scenesOfKind = query((db, p: { kind: 'fight' | 'table'; before: number; limit: number }) =>
  db
    .selectFrom('scenes')
    .selectAll()
    .where('kind', '=', p.kind)
    .where('n', '<', p.before)
    .orderBy('n', 'desc')
    .limit(p.limit),
);

export const entriesBefore = query((db, p: { scene: number; before: number; limit: number }) =>
  db
    .selectFrom('entries')
    .select(['seq', 'json'])
    .where('scene', '=', p.scene)
    .where('seq', '<', p.before)
    .orderBy('seq', 'desc')
    .limit(p.limit),
);
