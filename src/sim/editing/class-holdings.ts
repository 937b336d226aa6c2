/** A class has its moves, and a character those of their class, though neither names them. These are uses too. */
import type { Args } from '../../rules/core/form.ts';
import type { BaseSheet } from '../../rules/core/play.ts';
import { referencesIn } from '../../shared/references.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { type Alike, charactersAlike } from '../../store/lists.ts';
import { catalog, writeToCatalog } from '../content/catalog.ts';
import { nameOf, nounOf } from '../content/names.ts';
import type { Target, Use } from '../feature.ts';
import { correctSheet } from '../play/corrections.ts';
import type { Work } from '../work.ts';
import { onceForEachBuild, rowOf } from './builds.ts';

type Character = Pick<Alike, 'id' | 'name'>;

/** One catalog whose items a character can have by their class. */
interface Holdings {
  /** The field of a sheet that lists those which were learned or granted. */
  field: string;
  /** Those who pass a test that reads only their build. */
  those(test: (character: Character) => boolean): Character[];
  granted(character: Character): string[];
  /** Whether they would have it, if `granted` were all that their sheet listed. */
  has(character: Character, id: string, granted: string[]): boolean;
  grant(character: Character, granted: string[], why: string): Refusal | undefined;
}

function holdingsIn(work: Work, kind: string): Holdings | undefined {
  const { heldAs, heldBy, grantedIn: field, ruleset } = work.sim.games.catalogs.get(kind) ?? {};
  if (!heldAs || !heldBy || !field) return undefined;
  const sheetOf = (character: Character): BaseSheet => work.sheet(rowOf(work, character));
  return {
    field,
    those: (test) =>
      charactersAlike(work.sim.sql, '', heldBy)
        .filter((one) => one.ruleset === ruleset)
        .filter(onceForEachBuild(work, test)),
    granted: (character) => Reflect.get(sheetOf(character), field),
    has(character, id, granted) {
      const all = catalog(work.sim, kind);
      return heldAs(id, all[id], { ...sheetOf(character), [field]: granted }, all) !== undefined;
    },
    grant: (character, granted, why) =>
      correctSheet(work, rowOf(work, character), { [field]: granted }, `the ${nounOf(kind)} ${why}`),
  };
}

const unlisted = ({ those, granted, has }: Holdings, id: string): Character[] =>
  those((character) => !granted(character).includes(id) && has(character, id, granted(character)));

/** The classes that it belongs to. Each gains the replacement, unless that is open to all already. */
function owners(work: Work, { kind, id }: Target, heldIn: string): Use[] {
  const { sim } = work;
  const schema = sim.games.catalogs.get(kind)?.schema;
  const references = schema ? referencesIn(schema, catalog(sim, kind)[id]) : [];
  return references
    .filter(({ ifRemoved }) => ifRemoved === 'stays')
    .map(({ kind: ownerKind, id: owner, field }) => ({
      kind: ownerKind,
      id: owner,
      name: nameOf(work, ownerKind, owner),
      fields: [heldIn],
      change(to): undefined {
        if (to === null) return;
        const item = catalog(sim, kind)[to] as Args;
        const own = item[field] as string[];
        if (own.length > 0 && !own.includes(owner))
          writeToCatalog(sim, kind, to, { ...item, [field]: [...own, owner] });
      },
    }));
}

export function byClass(work: Work, target: Target): Use[] {
  const holdings = holdingsIn(work, target.kind);
  if (!holdings) return [];
  const { field, granted, has, grant } = holdings;
  const characters = unlisted(holdings, target.id).map(
    (character): Use => ({
      kind: 'characters',
      id: character.id,
      name: character.name,
      fields: [field],
      change: (to) =>
        to === null || has(character, to, granted(character))
          ? undefined
          : grant(character, [...granted(character), to], 'was replaced'),
    }),
  );
  return [...owners(work, target, field), ...characters];
}

/** Before it is retired. No class gives what is retired, so those who have it by their class are granted it. */
export function keepForHolders(work: Work, { kind, id }: Target): Refusal | undefined {
  const holdings = holdingsIn(work, kind);
  if (!holdings) return undefined;
  return unlisted(holdings, id)
    .map((character) => holdings.grant(character, [...holdings.granted(character), id], 'is retired, but stays theirs'))
    .find(isRefusal);
}

/** Once it is back, they have it by their class again, and would lose it with their class. */
export function returnToClass(work: Work, { kind, id }: Target): void {
  const holdings = holdingsIn(work, kind);
  if (!holdings) return;
  for (const character of holdings.those((one) => holdings.granted(one).includes(id))) {
    const others = holdings.granted(character).filter((other) => other !== id);
    // A fight under way reads the catalog in which it is still retired.
    if (!work.facts.sceneOf(character.id) && holdings.has(character, id, others))
      holdings.grant(character, others, 'comes with their class again');
  }
}
