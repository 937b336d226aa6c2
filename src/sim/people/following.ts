/** Sheets follow the catalog, as HP follows a class. In a fight they wait, since it keeps the catalog that it began with. */
import { same } from '../../rules/core/patch.ts';
import { charactersHolding } from '../../store/lists.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import type { Performed } from '../performed.ts';
import { membersOf } from '../stored.ts';
import type { Character, Work } from '../work.ts';
import { saveSheet } from './ledger.ts';

function bringUpToDate(work: Work, character: Character | undefined): void {
  const follow = character && work.gameOf(character).sheet.follow;
  if (!character || !follow || sceneOfCharacter(work.sim.sql, character.id)) return;
  const before = work.sheet(character);
  const after = follow(work.world, before);
  if (!same(before, after)) saveSheet(work.sim, character.id, before, after, { reason: 'The rules changed' });
}

/** After an item of the catalog has changed. */
export function followCatalog(work: Work, id: string): void {
  for (const character of charactersHolding.all(work.sim.sql, { text: JSON.stringify(id) }))
    bringUpToDate(work, character);
}

/** After a move, for those whom it took out of their fight. */
export function followAfterLeaving(work: Work, { ruleset, before, after }: Performed): void {
  const still = membersOf(ruleset, after.scene);
  for (const [id, engaged] of Object.entries(membersOf(ruleset, before.scene)))
    if (engaged && !still[id]) bringUpToDate(work, work.character(id));
}
