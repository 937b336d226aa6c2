/** The exact odds of a formula. No two of its parts share a die, so each part's odds follow from those inside it. */
import { call, operate, roundedDown } from './arithmetic.ts';
import {
  certain,
  chained,
  combined,
  counted,
  mapped,
  meanOf,
  type Odds,
  poolOdds,
  type Spend,
} from './distribution.ts';
import { figureOf } from './evaluate.ts';
import { type Formula, NO_NAMES, type Scope } from './formula.ts';
import { LIMITS } from './limits.ts';
import { type Selection, selected, sized } from './pool.ts';
import { parseFormula } from './read.ts';

function setOdds(selection: Selection, members: Odds[], spend: Spend, before: number[] = []): Odds {
  const next = members[before.length];
  if (next) return chained(next, (value) => setOdds(selection, members, spend, [...before, value]), spend);
  spend(members.length * 5);
  return certain(
    operate(
      selected(
        selection,
        before.map((total) => ({ total, shown: '' })),
      ).total,
      '+',
      0,
    ),
  );
}

/** `given` is a part of the formula, and the result that it is taken to have had. */
export function countOdds(formula: Formula, outer: Scope, spend: Spend, given?: [Formula, number]): Odds {
  let lookUps = 0;

  function named(name: string, scope: Scope): Odds {
    const meaning = scope.meaning(name) ?? 0;
    if (typeof meaning !== 'object') return certain(Number(meaning));
    if (!('formula' in meaning)) return certain('value' in meaning ? meaning.value : meaning.total);
    if (++lookUps > LIMITS.lookUps) return certain(0);
    return mapped(odds(parseFormula(meaning.formula), meaning.scope ?? scope), roundedDown);
  }

  function odds(part: Formula, scope: Scope): Odds {
    const of = (inner: Formula): Odds => odds(inner, scope);
    if (part === given?.[0]) return certain(given[1]);
    if ('number' in part) return certain(part.number);
    if ('name' in part) return named(part.name, scope);
    if ('group' in part) return of(part.group);
    if ('negated' in part) return mapped(of(part.negated), (value) => 0 - value);
    if ('left' in part) return combined(of(part.left), of(part.right), (a, b) => operate(a, part.operator, b), spend);
    if ('set' in part) return setOdds(part, part.set.map(of), spend);
    if ('pool' in part) {
      const { pool } = part;
      const counts = of(part.count ?? { number: pool.count });
      const sides = of(part.sides ?? { number: pool.sides });
      return chained(
        counts,
        (count) => chained(sides, (size) => poolOdds(sized(pool, count, size), spend), spend),
        spend,
      );
    }
    const [first, ...others] = part.of as [Formula, ...Formula[]];
    if (part.call === 'if')
      return chained(
        mapped(of(first), (value) => Number(value === 0)),
        (branch) => of(others[branch] as Formula),
        spend,
      );
    if (others.length === 0) return mapped(of(first), (value) => call(part.call, [value], scope));
    return part.of.map(of).reduce((all, one) => combined(all, one, (a, b) => call(part.call, [a, b], scope), spend));
  }

  return mapped(odds(formula, outer), roundedDown);
}

/** Undefined for the few that cannot be counted in a moment, such as `50d1000` or `4d6!kh3`. */
export const oddsOf = (formula: Formula | string, scope: Scope = NO_NAMES): Odds | undefined =>
  counted((spend) => countOdds(parseFormula(formula), scope, spend));

/** Exact where the odds can be counted, and otherwise what middling dice would give. */
export function averageOf(formula: Formula | string, scope: Scope = NO_NAMES): number {
  const odds = oddsOf(formula, scope);
  return odds ? meanOf(odds) : figureOf(formula, scope);
}
