/** A check's odds as a table, by the stat that the roll depends on and the one that the target's does. */

import { checkOdds } from '../../../dice/check.ts';
import type { Meaning, Scope } from '../../../dice/formula.ts';
import type { Grid } from '../../core/chapter.ts';
import { capitalized, listed, spaced } from '../../core/text.ts';
import type { Check } from './checks.ts';
import { checkOf, type Definition } from './definition.ts';
import type { Move } from './move.ts';
import { idOf, namesUsed } from './names.ts';
import { tablesOf } from './stats.ts';

const MOST_STEPS = 6;
/** Counting odds is the slow part of a rulebook. */
const MOST_GRIDS = 8;

type Rolled = Pick<Move, 'stat' | 'against'>;

/** What a name in a check stands for, and whose it is: `side` is `target.` or empty. */
function readName(name: string, move: Rolled, whose: string): { side: string; key: string } {
  const side = name.startsWith('target.') ? 'target.' : whose;
  const bare = idOf(name.replace('target.', ''));
  return { side, key: (bare === 'stat' ? (side ? move.against : move.stat) : bare) ?? '' };
}

/** The stats behind a formula, the target's after `target.`. */
function statsIn(definition: Definition, formula: string, move: Rolled, whose = ''): string[] {
  return namesUsed(formula).flatMap((name) => {
    const { side, key } = readName(name, move, whose);
    const figure = definition.figures[key];
    return figure ? statsIn(definition, figure.formula, move, side) : definition.stats[key] ? side + key : [];
  });
}

/** A stat that is not `given` is at its least, or at 0 if it can go below. */
function scopeOf(definition: Definition, move: Rolled, given: Record<string, number>, whose = ''): Scope {
  function meaning(name: string): Meaning {
    const { side, key } = readName(name, move, whose);
    const formula = definition.figures[key]?.formula;
    if (formula) return { formula, scope: scopeOf(definition, move, given, side) };
    return given[side + key] ?? (key === 'level' ? 1 : Math.max(0, definition.stats[key]?.least ?? 0));
  }
  return { meaning, tables: tablesOf(definition) };
}

/** A range far below 0 is only a bound for staff, so the usual values stand in for it. */
function stepsOf({ least, most }: { least: number; most: number }): number[] {
  if (least < -10) return [-1, 0, 1, 2, 3];
  const count = Math.min(MOST_STEPS, most - least + 1);
  return Array.from({ length: count }, (_, at) => least + Math.round((at * (most - least)) / Math.max(1, count - 1)));
}

function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return '<1%';
  return chance < 1 - 1e-9 && chance >= 0.995 ? '>99%' : `${Math.round(chance * 100)}%`;
}

/** Each column is of one outcome alone, so `10+` under a `12+` is headed `10-11`. */
const headingsOf = ({ outcomes }: Check): string[] =>
  outcomes.map(({ id, from }, at) => {
    const above = outcomes[at - 1]?.from;
    if (id === `${from}+` && above !== undefined) return `${from}-${above - 1}`;
    return /^\d/.test(id) ? id : capitalized(spaced(id));
  });

function gridOf(definition: Definition, check: Check, move: Rolled, names: string[]): Grid | undefined {
  const used = [...new Set([check.roll, check.against ?? '0'].flatMap((one) => statsIn(definition, one, move)))];
  const [own = '', theirs = ''] = [used.find((key) => !key.includes('.')), used.find((key) => key.includes('.'))];
  const [mine, other] = [definition.stats[own], definition.stats[theirs.replace('target.', '')]];
  const rows: string[][] = [];
  for (const value of mine ? stepsOf(mine) : [0]) {
    const row = [mine ? `${value}` : 'Anyone'];
    for (const against of other ? stepsOf(other) : [0]) {
      const scope = scopeOf(definition, move, { ...(mine && { [own]: value }), ...(other && { [theirs]: against }) });
      const chances = checkOdds(check, { scope })?.chances;
      if (!chances) return undefined;
      const hits = check.outcomes.reduce((sum, { id, as }) => sum + (as === 'miss' ? 0 : (chances[id] ?? 0)), 0);
      row.push(...(other ? [hits] : check.outcomes.map(({ id }) => chances[id] ?? 0)).map(percent));
    }
    rows.push(row);
  }
  const rest = used.length > Number(Boolean(mine)) + Number(Boolean(other)) ? ', with other stats at their least' : '';
  const what = other ? `the chance to hit, by the target's ${other.name}` : 'the chance of each result';
  const columns = other ? stepsOf(other).map(String) : headingsOf(check);
  return {
    caption: `${listed(names.slice(0, 6))}: ${what}${rest}, before any bonus`,
    headings: [mine ? `Your ${mine.name}` : 'Who rolls', ...columns],
    rows,
  };
}

/** By check. Moves that roll the same stats share a table. */
export function oddsGrids(definition: Definition): Map<Check, Grid[]> {
  const kinds = new Map<string, Move[]>();
  for (const move of Object.values(definition.moves)) {
    const key = [move.check, move.stat, move.against].join();
    if (move.stat !== null) kinds.set(key, [...(kinds.get(key) ?? []), move]);
  }
  const grids = new Map<Check, Grid[]>();
  for (const moves of [...kinds.values()].slice(0, MOST_GRIDS)) {
    const [move] = moves as [Move];
    const check = checkOf(definition, move.check);
    const grid = gridOf(
      definition,
      check,
      move,
      moves.map(({ name }) => name),
    );
    if (grid) grids.set(check, [...(grids.get(check) ?? []), grid]);
  }
  return grids;
}
