/** What must not be undone by an earlier backup. A server keeps this beside the sim, for the day of a restore. */

import { type Hook, hooksOf } from '../../features/discord/hooks.ts';
import { waitingPosts } from '../../features/discord/outbox.ts';
import type { AvatarId, CharacterId, KeyId } from '../../shared/ids.ts';
import { findKey } from '../../store/keys.ts';
import { lastLine } from '../../store/lines.ts';
import { query, select } from '../../store/query.ts';
import type { Row } from '../../store/tables.ts';
import type { Key } from '../devices/keys.ts';
import { banEnd } from '../people/remarks.ts';
import type { Sim } from '../sim.ts';
import { ERASED_NAME } from '../staff/erase.ts';

export interface Standing {
  /** When this was noted, or when the sim stopped taking changes here if it had moved away. */
  at: number;
  moved: { to: string; held: boolean } | null;
  publicUrl: string | null;
  lastLine: number;
  /** All of them, since the HUDs now in the giver may hold one that is newer than the backup. */
  enrollKeys: Key[];
  currentEnrollKey: KeyId | undefined;
  revoked: { staff: string[]; keys: KeyId[] };
  staff: Pick<Row<'staff'>, 'id' | 'role' | 'session'>[];
  /** The hashes of the staff's tickets that are neither used nor withdrawn. */
  tickets: string[];
  bans: { avatar: AvatarId; reason: string; until: number | null }[];
  /** The characters of people who were erased. */
  erased: CharacterId[];
  hooks: Hook[];
  /** Those that Discord has yet to take. */
  posts: Pick<Row<'outbox'>, 'n' | 'at'>[];
}

/** The others are a player's, and go with a ban. */
export const STAFF_TICKETS = ['invitation', 'pairing', 'practice-link'] as const;

const revokedKeys = query((db) => db.selectFrom('keys').select('id').where('revokedAt', 'is not', null));
const everyMember = query((db) => db.selectFrom('staff').select(['id', 'role', 'session', 'revokedAt']));
const banned = query((db) => db.selectFrom('people').select(['avatar', 'banned']).where('banned', 'is not', null));
const erased = query((db, p: { name: string }) =>
  db.selectFrom('characters').select('id').where('avatar', 'is', null).where('name', '=', p.name),
);

export const bansIn = (sim: Sim): Standing['bans'] =>
  banned.all(sim.sql, {}).map(({ avatar, banned }) => ({ avatar, reason: banned ?? '', until: banEnd(sim, avatar) }));

export function standingOf(sim: Sim): Standing {
  const movedTo = sim.meta('movedTo');
  const staff = everyMember.all(sim.sql, {});
  const later = sim.meta('revokedLater') ?? { staff: [], keys: [] };
  return {
    at: movedTo ? (sim.meta('movedAt') ?? 0) : sim.host.now(),
    moved: movedTo ? { to: movedTo, held: sim.meta('moveHeld') ?? false } : null,
    publicUrl: sim.settings.publicUrl,
    lastLine: lastLine(sim.sql),
    enrollKeys: select(sim.sql, 'keys', { kind: 'enroll' }),
    currentEnrollKey: sim.meta('enrollKey'),
    revoked: {
      staff: [...staff.flatMap(({ id, revokedAt }) => (revokedAt === null ? [] : id)), ...later.staff],
      keys: [...revokedKeys.all(sim.sql, {}).map(({ id }) => id), ...later.keys],
    },
    staff,
    tickets: STAFF_TICKETS.flatMap((kind) => select(sim.sql, 'tickets', { kind }).map(({ hash }) => hash)),
    bans: bansIn(sim),
    erased: erased.all(sim.sql, { name: ERASED_NAME }).map(({ id }) => id),
    hooks: hooksOf(sim.sql),
    posts: waitingPosts(sim).map(({ n, at }) => ({ n, at })),
  };
}

/** The part that only staff change, as text to compare. */
export const decisionsIn = ({ at, lastLine, posts, ...decisions }: Standing): string => JSON.stringify(decisions);

/** Another sim may have had the same id, but never the same keys. */
export const isStandingOf = (sim: Sim, { enrollKeys }: Standing): boolean =>
  enrollKeys.some(({ id }) => findKey(sim.sql, id));
