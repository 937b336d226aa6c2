/** Formulas that name each other, such as a game's derived figures, are checked together before they are stored. */
import { partsOf } from './formula.ts';
import { LIMITS } from './limits.ts';
import { parseFormula } from './read.ts';

/** The first formula that depends on itself or calls on too many others, by its name, and what is wrong with it. */
export function tangleIn(formulas: Readonly<Record<string, string>>): { name: string; problem: string } | undefined {
  for (const name of Object.keys(formulas)) {
    let lookUps = 0;
    function follow(last: string, before: string[]): string | undefined {
      if (before.includes(last))
        return `"${last}" depends on itself: ${[...before.slice(before.indexOf(last)), last].join(' needs ')}`;
      if (++lookUps > LIMITS.lookUps) return `"${name}" calls on other formulas more than ${LIMITS.lookUps} times`;
      for (const part of partsOf(parseFormula(formulas[last] as string))) {
        const problem = 'name' in part && Object.hasOwn(formulas, part.name) && follow(part.name, [...before, last]);
        if (problem) return problem;
      }
      return undefined;
    }
    const problem = follow(name, []);
    if (problem) return { name, problem };
  }
  return undefined;
}
