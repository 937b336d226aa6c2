/** What must not be undone by an earlier backup. A server keeps this beside the sim, for the day of a restore. */

import type { AvatarId, CharacterId, KeyId } from '../../shared/ids.ts';
import { lastLine } from '../../store/lines.ts';
import { query, select } from '../../store/query.ts';
import type { Row } from '../../store/tables.ts';
import { progressOf } from '../copies.ts';
import { allDecisions, type Decision } from '../decisions.ts';
import type { Key } from '../devices/keys.ts';
import type { FeatureStandings } from '../feature.ts';
import { banEnd } from '../people/remarks.ts';
import type { ImportedFrom, Sim } from '../sim.ts';
import { ERASED_NAME } from '../staff/erase.ts';

/** The last word on an avatar's ban, and when it was given. */
export interface Ban {
  avatar: AvatarId;
  /** Null where it was lifted. */
  reason: string | null;
  until: number | null;
  at: number;
}

export interface Standing extends Partial<FeatureStandings> {
  identity: string;
  /** Until when this server spoke for the sim. Neither a copy that has moved nor one that is not yet live does. */
  at: number;
  live: boolean;
  moved: { to: string; held: boolean } | null;
  publicUrl: string | null;
  lastLine: number;
  /** By these two, a file that was put in the sim's place by hand is known. */
  progress: number;
  imported: ImportedFrom | null;
  /** All of them, since the HUDs now in the giver may hold one that is newer than the backup. */
  enrollKeys: Key[];
  currentEnrollKey: KeyId | undefined;
  decisions: Decision[];
  bans: Ban[];
  /** The characters of people who were erased. Of those erased by 0.2.0, nothing else is known. */
  erased: CharacterId[];
}

const banned = query((db) => db.selectFrom('people').select(['avatar', 'banned']).where('banned', 'is not', null));
const banRemarks = query((db) =>
  db.selectFrom('remarks').select(['avatar', 'at']).where('kind', 'in', ['ban', 'ban-lifted']).orderBy('n'),
);
const erased = query((db, p: { name: string }) =>
  db.selectFrom('characters').select('id').where('avatar', 'is', null).where('name', '=', p.name),
);

export function bansIn(sim: Sim): Ban[] {
  const reasons = new Map(banned.all(sim.sql, {}).map(({ avatar, banned }) => [avatar, banned]));
  const times = new Map(banRemarks.all(sim.sql, {}).map(({ avatar, at }) => [avatar, at]));
  // 0.1.0 kept no remarks.
  const logged = (target: string): number => select(sim.sql, 'audit', { target, action: 'Banned' }).at(-1)?.at ?? 0;
  return [...new Set([...reasons.keys(), ...times.keys()])].map((avatar) => ({
    avatar,
    reason: reasons.get(avatar) ?? null,
    until: banEnd(sim, avatar),
    at: (times.get(avatar) ?? logged(avatar)) - (sim.meta('clockOffset') ?? 0),
  }));
}

export function standingOf(sim: Sim): Standing {
  const [movedTo, copy] = [sim.meta('movedTo'), sim.meta('copy')];
  const standing: Standing = {
    identity: sim.identity,
    at: movedTo ? (sim.meta('movedAt') ?? 0) : (copy?.asOf ?? sim.host.now()),
    live: !copy,
    moved: movedTo ? { to: movedTo, held: sim.meta('moveHeld') ?? false } : null,
    publicUrl: sim.settings.publicUrl,
    lastLine: lastLine(sim.sql),
    progress: progressOf(sim),
    imported: sim.meta('imported') ?? null,
    enrollKeys: select(sim.sql, 'keys', { kind: 'enroll' }),
    currentEnrollKey: sim.meta('enrollKey'),
    decisions: allDecisions(sim),
    bans: bansIn(sim),
    erased: erased.all(sim.sql, { name: ERASED_NAME }).map(({ id }) => id),
  };
  return Object.assign(standing, ...sim.features.map((feature) => feature.standing?.(sim)));
}

/** Without what changes at every move, as text to compare. */
export const decisionsIn = ({ at, lastLine, progress, ...decisions }: Standing): string => JSON.stringify(decisions);

/** Whether the sim's file is not the one of which this was noted, or is that one as it was earlier. */
export const wasPutBack = (sim: Sim, { progress, imported }: Standing): boolean =>
  progress > 0 && (progressOf(sim) < progress || sim.meta('imported')?.at !== imported?.at);

interface UndatedStanding extends Omit<Standing, 'decisions'> {
  revoked: { staff: string[]; keys: KeyId[] };
  staff: Pick<Row<'staff'>, 'id' | 'role' | 'session'>[];
}

/** 0.2.0 noted no dates, so all that it noted counts as decided at that moment. */
function dated({ revoked, staff, ...noted }: UndatedStanding): Standing {
  const { at, bans, enrollKeys } = noted;
  const decided = (kind: string, subject: string, detail = ''): Decision => ({ kind, subject, detail, at });
  return {
    ...noted,
    identity: enrollKeys.toSorted((a, b) => a.createdAt - b.createdAt)[0]?.id ?? '',
    live: true,
    progress: 0,
    imported: null,
    bans: bans.map((ban) => ({ ...ban, at })),
    decisions: [
      ...revoked.staff.map((id) => decided('staff-revoked', id)),
      ...revoked.keys.map((id) => decided('key-revoked', id)),
      ...staff.flatMap(({ id, role, session }) => [decided('role', id, role), decided('session', id, session)]),
    ],
  };
}

/** From a server's notes on an id: first that of the sim which has it, and then of those that had it, latest first. */
export function standingsIn(present: unknown, deleted: unknown): Standing[] {
  const noted = [present ?? [], deleted ?? []].flat() as (Standing | UndatedStanding)[];
  return noted.map((standing) => ('decisions' in standing ? standing : dated(standing)));
}
