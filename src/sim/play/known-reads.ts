/** An entry holds only the reads that a replay could not work out from earlier ones. Digests tell which those are. */
import type { Played } from '../../rules/core/referee.ts';
import type { Row } from '../../store/tables.ts';
import { hashes } from '../crypto.ts';
import type { Sim } from '../sim.ts';

const DIGEST_LENGTH = 16;

/** Sheets, settings and catalogs are the same objects from one move to the next. */
const digests = new WeakMap<object, string>();

function digestOf(value: unknown, toJson: () => string = () => JSON.stringify(value)): string {
  const object = typeof value === 'object' && value !== null ? value : undefined;
  const kept = object && digests.get(object);
  if (kept !== undefined) return kept;
  const json = toJson();
  if (json.length <= DIGEST_LENGTH) return json;
  const digest = hashes.sha256(json).slice(0, DIGEST_LENGTH);
  if (object) digests.set(object, digest);
  return digest;
}

/** The reads for the entry, and the scene's `known` column once it is written. */
export function sortReads(
  sim: Sim,
  scene: Row<'scenes'>,
  { reads, changed }: Played,
  over: boolean,
): { fresh: Record<string, unknown>; known: string } {
  const known = JSON.parse(scene.known) as Record<string, string>;
  const fresh: Record<string, unknown> = {};
  let learned = false;
  for (const key in reads) {
    const digest = digestOf(reads[key]);
    if (known[key] !== digest) fresh[key] = reads[key];
    const toJson = key.startsWith('sheet:')
      ? () => sim.documents.stringify(key.slice('sheet:'.length), changed[key])
      : undefined;
    const left = key in changed ? digestOf(changed[key], toJson) : digest;
    learned ||= known[key] !== left;
    known[key] = left;
  }
  if (over) return { fresh, known: '{}' };
  return { fresh, known: learned ? JSON.stringify(known) : scene.known };
}
