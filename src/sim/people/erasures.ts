/**
 * All that is left of someone who was erased: keyed hashes of their UUID and username, and the end of any ban. By these
 * a restore erases them again, and a ban still holds. A hash can be matched to a name that is given, but not read.
 */
import { hashes } from '../crypto.ts';
import { type Decision, decisionsOf, noteDecision } from '../decisions.ts';
import type { Sim } from '../sim.ts';

export const ERASURE = 'erasure';

interface Erasure {
  hashes: string[];
  ban: { until: number | null } | null;
}

export const hashOfName = (sim: Sim, name: string): string =>
  Buffer.from(hashes.hmacSha256(sim.identity, name)).toString('hex', 0, 16);

export const erasureIn = ({ detail }: Decision): Erasure => JSON.parse(detail);

/** Those whose ban is in force. */
export function erasedBans(sim: Sim): (Decision & Erasure)[] {
  return decisionsOf(sim, ERASURE)
    .map((decision) => ({ ...decision, ...erasureIn(decision) }))
    .filter(({ ban }) => ban && (ban.until === null || ban.until > sim.now()));
}

/** `names` are UUIDs and usernames. */
export function erasedBansOf(sim: Sim, names: readonly string[]): (Decision & Erasure)[] {
  const wanted = names.map((name) => hashOfName(sim, name));
  return erasedBans(sim).filter((erasure) => erasure.hashes.some((hash) => wanted.includes(hash)));
}

/** A ban that is left from an earlier erasure holds too. */
export function noteErasure(sim: Sim, names: readonly string[], ban: Erasure['ban']): void {
  const erasure: Erasure = {
    hashes: names.map((name) => hashOfName(sim, name)),
    ban: ban ?? erasedBansOf(sim, names)[0]?.ban ?? null,
  };
  noteDecision(sim, ERASURE, erasure.hashes[0] ?? '', JSON.stringify(erasure));
}

/** False if there was none. */
export function liftErasedBan(sim: Sim, name: string): boolean {
  const found = erasedBansOf(sim, [name]);
  for (const { subject, hashes } of found) noteDecision(sim, ERASURE, subject, JSON.stringify({ hashes, ban: null }));
  return found.length > 0;
}
