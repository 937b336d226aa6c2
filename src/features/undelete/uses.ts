/** A character that can still be restored keeps its class, gear and faction in use, or it would come back without them. */
import type { Args } from '../../rules/core/form.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { onSheet } from '../../sim/editing/uses.ts';
import type { Target, Use } from '../../sim/feature.ts';
import { saveSheet } from '../../sim/people/ledger.ts';
import type { Character, Work } from '../../sim/work.ts';
import { deletedLately, RESTORABLE_MS } from './restoring.ts';

const ALL = { before: Number.MAX_SAFE_INTEGER, limit: Number.MAX_SAFE_INTEGER };

/** Its player is told nothing. */
function correct(work: Work, character: Character, fields: Args): Refusal | undefined {
  const before = work.sheet(work.character(character.id) ?? character);
  const after = work.gameOf(character).sheet.edit(work.world, before, fields);
  return isRefusal(after) ? after : void saveSheet(work.sim, character.id, before, after, { reason: 'Correction' });
}

export const usesOf = (work: Work, target: Target): Use[] =>
  deletedLately
    .all(work.sim.sql, { ...ALL, since: work.now - RESTORABLE_MS })
    .filter(({ sheet }) => sheet.includes(JSON.stringify(target.id)))
    .flatMap((character) => onSheet(work, character, target, (fields) => correct(work, character, fields)))
    .map((use) => ({ ...use, kind: 'deleted-characters', name: `${use.name} (deleted)` }));
