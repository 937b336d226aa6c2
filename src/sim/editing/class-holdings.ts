/** A class has its moves, and a character those of their class, though neither names them. These are uses too. */
import type { Args } from '../../rules/core/form.ts';
import type { BaseSheet } from '../../rules/core/play.ts';
import { referencesIn } from '../../shared/references.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { catalog, writeToCatalog } from '../content/catalog.ts';
import { nameOf, nounOf } from '../content/names.ts';
import type { Target, Use } from '../feature.ts';
import { correctSheet } from '../play/corrections.ts';
import type { Character, Work } from '../work.ts';
import { buildsIn, charactersWith, type ReadBuild } from './builds.ts';

/** One catalog whose items a character can have by their class. */
interface Holdings {
  ruleset: string | undefined;
  /** The field of a sheet that lists those which were learned or granted. */
  field: string;
  granted(sheet: BaseSheet): string[];
  /** Whether they would have it, if their sheet did not list it. */
  comesWithClass(sheet: BaseSheet, id: string): boolean;
  grant(character: Character, granted: string[], why: string): Refusal | undefined;
}

function holdingsIn(work: Work, kind: string): Holdings | undefined {
  const { heldAs, grantedIn: field, ruleset } = work.sim.games.catalogs.get(kind) ?? {};
  if (!heldAs || !field) return undefined;
  const granted = (sheet: BaseSheet): string[] => Reflect.get(sheet, field);
  return {
    ruleset,
    field,
    granted,
    comesWithClass(sheet, id) {
      const all = catalog(work.sim, kind);
      const others = granted(sheet).filter((other) => other !== id);
      const unlisted = others.length < granted(sheet).length ? { ...sheet, [field]: others } : sheet;
      return heldAs(id, all[id], unlisted, all) !== undefined;
    },
    grant: (character, granted, why) =>
      correctSheet(work, character, { [field]: granted }, `the ${nounOf(kind)} ${why}`),
  };
}

/** The builds that have it by their class, and that list it too or do not. */
const buildsWith = ({ sim }: Work, holdings: Holdings, id: string, listed: boolean): ReadBuild[] =>
  buildsIn(sim).filter(
    ({ ruleset, sheet }) =>
      ruleset === holdings.ruleset &&
      holdings.granted(sheet).includes(id) === listed &&
      holdings.comesWithClass(sheet, id),
  );

const charactersOf = (work: Work, builds: ReadBuild[]): Character[] =>
  builds.flatMap((build) => charactersWith(work.sim, build)).flatMap(({ id }) => work.character(id) ?? []);

/** The classes that it belongs to. Each gains the replacement, unless that is open to all already. */
export function owners(work: Work, { kind, id }: Target): Use[] {
  const { sim } = work;
  const { schema, grantedIn } = sim.games.catalogs.get(kind) ?? {};
  if (!schema || !grantedIn) return [];
  return referencesIn(schema, catalog(sim, kind)[id])
    .filter(({ ifRemoved }) => ifRemoved === 'stays')
    .map(({ kind: ownerKind, id: owner, field }) => ({
      kind: ownerKind,
      id: owner,
      name: nameOf(work, ownerKind, owner),
      fields: [grantedIn],
      change(to): undefined {
        if (to === null) return;
        const item = catalog(sim, kind)[to] as Args;
        const own = item[field] as string[];
        if (own.length > 0 && !own.includes(owner))
          writeToCatalog(sim, kind, to, { ...item, [field]: [...own, owner] });
      },
    }));
}

export interface ByClass {
  field: string;
  builds: Set<ReadBuild>;
  /** Grants the replacement, unless they have that already. */
  change(character: Character, to: string | null): Refusal | undefined;
}

export function byClass(work: Work, { kind, id }: Target): ByClass | undefined {
  const holdings = holdingsIn(work, kind);
  if (!holdings) return undefined;
  const { field, granted, comesWithClass, grant } = holdings;
  return {
    field,
    builds: new Set(buildsWith(work, holdings, id, false)),
    change(character, to) {
      const sheet = work.sheet(character);
      if (to === null || granted(sheet).includes(to) || comesWithClass(sheet, to)) return undefined;
      return grant(character, [...granted(sheet), to], 'was replaced');
    },
  };
}

/** Before it is retired. No class gives what is retired, so those who have it by their class are granted it. */
export function keepForHolders(work: Work, { kind, id }: Target): Refusal | undefined {
  const holdings = holdingsIn(work, kind);
  if (!holdings) return undefined;
  return charactersOf(work, buildsWith(work, holdings, id, false))
    .map((one) => holdings.grant(one, [...holdings.granted(work.sheet(one)), id], 'is retired, but stays theirs'))
    .find(isRefusal);
}

/** Once it is back, they have it by their class again, and would lose it with their class. */
export function returnToClass(work: Work, { kind, id }: Target): void {
  const holdings = holdingsIn(work, kind);
  if (!holdings) return;
  for (const character of charactersOf(work, buildsWith(work, holdings, id, true))) {
    const others = holdings.granted(work.sheet(character)).filter((other) => other !== id);
    // A fight under way reads the catalog in which it is still retired.
    if (!work.facts.sceneOf(character.id)) holdings.grant(character, others, 'comes with their class again');
  }
}
