/** The keys that sign in-world requests. Secrets are random, so a sim that moves to another server keeps its HUDs. */

import { findKey, insertKey, updateKey } from '../../store/keys.ts';
import type { KeyKind, Row } from '../../store/tables.ts';
import { stockCatalog } from '../content/catalog.ts';
import { randomHex } from '../crypto.ts';
import { noteDecision } from '../decisions.ts';
import type { About, Sim } from '../sim.ts';

export type Key = Row<'keys'>;

export interface Credentials {
  key: string;
  secret: string;
}

export function makeKey(sim: Sim, kind: KeyKind, owner: string | null = null, parent: string | null = null): Key {
  const key: Key = {
    id: `${kind}-${randomHex(8)}`,
    secret: randomHex(24),
    kind,
    owner,
    parent,
    createdAt: sim.host.now(),
    revokedAt: null,
    vouched: kind === 'enroll' ? 1 : (findKey(sim.sql, parent ?? '')?.vouched ?? 0),
    staff: null,
    playing: null,
    typingUntil: null,
    held: null,
  };
  insertKey(sim.sql, key);
  return key;
}

export const credentialsOf = ({ id, secret }: Key): Credentials => ({ key: id, secret });

/** The one that new scripts get. Older ones work on until they are revoked, but may have leaked, and never take its place. */
export function currentEnrollKey(sim: Sim): Key | undefined {
  const key = findKey(sim.sql, sim.meta('enrollKey') ?? '');
  return key?.revokedAt === null ? key : undefined;
}

/** For scripts. If the current key has been revoked, or was in HUDs, a new one is made. */
export function enrollKeyForScripts(sim: Sim): Credentials {
  const key = currentEnrollKey(sim);
  return key?.vouched ? credentialsOf(key) : rotateEnrollKey(sim);
}

export function rotateEnrollKey(sim: Sim): Credentials {
  const key = makeKey(sim, 'enroll');
  sim.setMeta('enrollKey', key.id);
  return credentialsOf(key);
}

export function revokeKey(sim: Sim, id: string): void {
  updateKey(sim.sql, id, { revokedAt: sim.host.now() });
  noteDecision(sim, 'key-revoked', id);
}

/** Makes an empty, migrated database a sim, and returns its enrollment key. */
export function foundSim(sim: Sim, about: About): Credentials {
  return sim.sql.transaction(() => {
    sim.setMeta('about', about);
    stockCatalog(sim);
    const enrollKey = rotateEnrollKey(sim);
    sim.setMeta('identity', enrollKey.key);
    return enrollKey;
  });
}
