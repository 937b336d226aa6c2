/** Characters of one build refer to the same things and have the same moves, so each build is asked about once. */
import type { BaseSheet } from '../../rules/core/play.ts';
import { readSheet, stamped } from '../../rules/core/shape.ts';
import { type Referred, referencesIn } from '../../shared/references.ts';
import { type Build, charactersBuilt, countsByBuild } from '../../store/characters.ts';
import { cached } from '../../store/store.ts';
import type { Sim } from '../sim.ts';

export interface ReadBuild extends Build {
  /** Its other fields have their defaults. */
  sheet: BaseSheet;
  references: Referred[];
}

/** Play leaves this as it is, until someone gains a level or changes their weapon. */
const readBuilds = cached((store, _: undefined, sim: Sim) =>
  countsByBuild.all(store, {}).map((row): ReadBuild => {
    const [{ stored, sheet: rules }, fields] = [sim.games.of(row), JSON.parse(row.build)];
    const { sheet } = readSheet(stored.sheet, stamped(stored.sheet, fields));
    return { ...row, sheet, references: referencesIn(rules.fields, fields) };
  }),
);

export const buildsIn = (sim: Sim): ReadBuild[] => readBuilds(sim.sql, undefined, sim);

/** Oldest first. */
export const charactersWith = (
  sim: Sim,
  { ruleset, build, count }: Build,
  most = count,
): { id: string; name: string }[] =>
  most > 0 ? charactersBuilt.all(sim.sql, { ruleset, build, limit: Math.min(most, count) }) : [];
