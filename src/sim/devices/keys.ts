/** The keys that sign in-world requests. Secrets are random, so a sim that moves to another server keeps its HUDs. */

import { insertKey } from '../../store/keys.ts';
import { select } from '../../store/query.ts';
import type { KeyKind, Row } from '../../store/tables.ts';
import { stockCatalog } from '../content/catalog.ts';
import { randomHex } from '../crypto.ts';
import type { About, Sim } from '../sim.ts';

export type Key = Row<'keys'>;

export interface Credentials {
  key: string;
  secret: string;
}

export function makeKey(sim: Sim, kind: KeyKind, owner: string | null = null, parent: string | null = null): Key {
  const key = {
    id: `${kind}-${randomHex(8)}`,
    secret: randomHex(24),
    kind,
    owner,
    parent,
    createdAt: sim.host.now(),
    revokedAt: null,
    staff: null,
    playing: null,
    typingUntil: null,
    held: null,
  };
  insertKey(sim.sql, key);
  return key;
}

export const credentialsOf = ({ id, secret }: Key): Credentials => ({ key: id, secret });

/** The one that new scripts get. After a rotation the older ones work on, until they are revoked. */
export function currentEnrollKey(sim: Sim): Key | undefined {
  const live = select(sim.sql, 'keys', { kind: 'enroll' }).filter(({ revokedAt }) => revokedAt === null);
  return live.find(({ id }) => id === sim.meta('enrollKey')) ?? live.sort((a, b) => b.createdAt - a.createdAt)[0];
}

export function rotateEnrollKey(sim: Sim): Credentials {
  const key = makeKey(sim, 'enroll');
  sim.setMeta('enrollKey', key.id);
  return credentialsOf(key);
}

/** Makes an empty, migrated database a sim, and returns its enrollment key. */
export function foundSim(sim: Sim, about: About): Credentials {
  return sim.sql.transaction(() => {
    sim.setMeta('about', about);
    stockCatalog(sim);
    return rotateEnrollKey(sim);
  });
}
