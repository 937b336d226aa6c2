/**
 * Takes the texts of an erased person's sheets out of the journals. They were for staff alone, and an entry keeps the
 * hash of what was, so its record still verifies as the public one does.
 */
import type { Patch } from '../../rules/core/patch.ts';
import { isAloud } from '../../rules/core/secrets.ts';
import { entriesWithSheet, rewriteEntry } from '../../store/scenes.ts';
import type { Sim } from '../sim.ts';
import { forgetLastRecord, readEntry, recorded } from './entries.ts';
import { pack, type StoredEntry } from './packing.ts';

/** A private hash does not depend on these. */
const UNCHAINED = { scene: '', prev: '', ruleset: '', seal: '' };

function withoutTexts(entry: StoredEntry, key: string): StoredEntry | undefined {
  const { secret, reads, patches, events } = entry;
  const isWriting = ({ path }: Patch): boolean => path[0] === key && path[1] === 'texts';
  const sheet = reads[key] as { texts?: object } | undefined;
  const [holds, writes] = [Object.keys(sheet?.texts ?? {}).length > 0, patches.some(isWriting)];
  if (!holds && !writes) return undefined;
  return {
    ...entry,
    ...(holds && { reads: { ...reads, [key]: { ...sheet, texts: {} } } }),
    // A player writes in an aside, which has no record, and so no secret and no hash to keep.
    ...(writes && { args: secret?.args ?? {}, events: events.filter(isAloud) }),
    patches: patches.filter((patch) => !isWriting(patch)),
    secret: secret && { ...secret, hash: recorded(entry, UNCHAINED).privateHash },
  };
}

/** Any scene of its game may have read the sheet, though the character never joined it. */
export function eraseTexts(sim: Sim, { id, ruleset }: { id: string; ruleset: string }): void {
  const key = `sheet:${id}`;
  for (const row of entriesWithSheet.all(sim.sql, { ruleset, key })) {
    const entry = readEntry(row.seq, row.json);
    const erased = entry && !('prev' in entry) && withoutTexts(entry, key);
    if (erased) rewriteEntry(sim.sql, { ...row, json: JSON.stringify(pack(erased)) });
  }
  forgetLastRecord(sim);
}
