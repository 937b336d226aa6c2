/** Nearly everything is held by its id. What is held by its name, as a race is, must be followed when it is renamed. */
import type { Args } from '../../rules/core/form.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { nameKey } from '../../shared/spelling.ts';
import { select } from '../../store/query.ts';
import { catalog, writeToCatalog } from '../content/catalog.ts';
import { saveSheet } from '../people/ledger.ts';
import type { Work } from '../work.ts';

/** The caller's transaction takes back what was changed, if this is refused. */
export function followName(work: Work, kind: string, from: string, to: string): Refusal | undefined {
  const { sim } = work;
  const { namedIn, ruleset = '' } = sim.games.catalogs.get(kind) ?? {};
  if (!namedIn) return undefined;
  const isOld = (name: string): boolean => nameKey(name) === nameKey(from);
  // The deleted too, since staff may restore them.
  for (const character of select(sim.sql, 'characters', { ruleset, monster: 0 })) {
    const sheet = work.sheet(character);
    if (!isOld(Reflect.get(sheet, namedIn.sheet))) continue;
    // A fight reads the catalog as it was when it began.
    if (work.facts.sceneOf(character.id))
      return refuse('in-fight', `${character.name} is in a fight. Rename ${from} afterwards.`);
    saveSheet(sim, character.id, sheet, { ...sheet, [namedIn.sheet]: to }, { reason: `${from} was renamed` });
  }
  for (const [other, field] of Object.entries(namedIn.lists))
    for (const [id, item] of Object.entries(catalog(sim, other) as Record<string, Args>)) {
      const names = item[field] as string[];
      if (names.some(isOld))
        writeToCatalog(sim, other, id, {
          ...item,
          [field]: [...new Set(names.map((name) => (isOld(name) ? to : name)))],
        });
    }
  return undefined;
}
