/** A formula or a check read back in plain words, for the editor and the rulebook. */
import type { Operator } from './arithmetic.ts';
import type { Check } from './check.ts';
import { type DiceFormula, diceIn, type Formula } from './formula.ts';
import type { Faces, Selection } from './pool.ts';
import { parseFormula } from './read.ts';

/** What a name, a table or an outcome is called. */
export type Naming = (name: string) => string;

/** `target.max_hp` reads `the target's max hp`. */
const spelled: Naming = (name) => name.replace(/^target\./, "the target's ").replace(/[._]/g, ' ');

const OPERATORS: Record<Operator, string> = {
  '+': 'plus',
  '-': 'minus',
  '*': 'times',
  '/': 'divided by',
  '%': 'modulo',
  '<': 'is under',
  '<=': 'is at most',
  '>': 'is over',
  '>=': 'is at least',
  '=': 'is',
  '!=': 'is not',
  and: 'and',
  or: 'or',
};

const ROUNDINGS = new Map([
  ['floor', 'rounded down'],
  ['ceil', 'rounded up'],
  ['round', 'rounded to the nearest'],
  ['abs', 'without its sign'],
]);

const listed = (parts: readonly (string | number)[], last: string): string =>
  parts.length > 1 ? `${parts.slice(0, -1).join(', ')} ${last} ${parts.at(-1)}` : parts.join('');

function facesInWords({ least, most }: Faces, sides: number): string {
  if (least === most) return `${least}`;
  if (most >= sides) return `${least} or more`;
  return least <= 1 ? `${most} or less` : `${least} to ${most}`;
}

function selectionInWords({ select, successes, failures }: Selection, sides: number): (string | undefined)[] {
  return [
    select &&
      `${select.keeps ? 'keeping' : 'dropping'} the ${select.highest ? 'highest' : 'lowest'}${select.count > 1 ? ` ${select.count}` : ''}`,
    successes && `counting each ${facesInWords(successes, sides)}`,
    failures && `less each ${facesInWords(failures, sides)}`,
  ];
}

function noted(what: string, notes: (string | number | undefined)[]): string {
  const said = notes.filter(Boolean);
  return said.length > 0 ? `${what} (${said.join(', ')})` : what;
}

function diceInWords({ pool, count, sides }: DiceFormula, tight: (part: Formula) => string): string {
  const { reroll, explode, floor, ceiling } = pool;
  const kind = sides ? `dice of ${tight(sides)} sides` : `d${pool.fate ? 'F' : pool.sides}`;
  const many = count ? tight(count) : `${pool.count}`;
  const bursts = explode && (explode.least === pool.sides ? 'highest face' : facesInWords(explode, pool.sides));
  return noted(count || sides ? `${many} ${many === '1' ? kind.replace('dice', 'die') : kind}` : `${many}${kind}`, [
    reroll && `rerolling each ${facesInWords(reroll, pool.sides)}${reroll.once ? ' once' : ''}`,
    explode && `rolling again and adding${explode.penetrates ? ' 1 less' : ''} on each ${bursts}`,
    floor && `each at least ${floor}`,
    ceiling && `each at most ${ceiling}`,
    ...selectionInWords(pool, pool.sides),
  ]);
}

/** `1d8 plus half of level`. Brackets stay where the words alone would be unclear. */
export function inWords(formula: Formula | string, naming: Naming = spelled): string {
  const tight = (part: Formula): string => ('left' in part ? `(${words(part)})` : inner(part));
  const inner = (part: Formula): string =>
    'call' in part && part.call !== 'half' && !isTable(part.call) ? `(${words(part)})` : words(part);
  const isTable = (name: string): boolean => !['min', 'max', 'if', 'not', ...ROUNDINGS.keys()].includes(name);

  function called(name: string, of: Formula[]): string {
    const [first, second, third] = of as [Formula, Formula, Formula];
    if (name === 'if') return `${inner(second)} if ${words(first)}, and otherwise ${words(third)}`;
    if (name === 'not') return 'left' in first ? `not (${words(first)})` : `not ${inner(first)}`;
    if (name === 'half') return `half of ${tight(first)}`;
    if (isTable(name)) return `the ${naming(name)} for ${tight(first)}`;
    if (ROUNDINGS.has(name)) return `${inner(first)}, ${ROUNDINGS.get(name)}`;
    const [bound, other] = 'number' in first ? [first, second] : [second, first];
    if (of.length === 2 && 'number' in bound)
      return `${inner(other)}, but at ${name === 'max' ? 'least' : 'most'} ${bound.number}`;
    return `the ${name === 'max' ? 'highest' : 'lowest'} of ${listed(of.map(tight), 'and')}`;
  }

  function words(part: Formula): string {
    if ('number' in part) return `${part.number}`;
    if ('name' in part) return naming(part.name);
    if ('pool' in part) return diceInWords(part, tight);
    if ('group' in part) return tight(part.group);
    if ('negated' in part) return `minus ${tight(part.negated)}`;
    if ('call' in part) return called(part.call, part.of);
    if ('left' in part) return `${inner(part.left)} ${OPERATORS[part.operator]} ${inner(part.right)}`;
    return noted(listed(part.set.map(tight), 'and'), selectionInWords(part, Number.POSITIVE_INFINITY));
  }

  return words(parseFormula(formula));
}

/** Sentences: what is rolled, what each result gives, and then ties and naturals. */
export function checkInWords(check: Check, naming: Naming = spelled): string[] {
  const { against, under, tie = 'roller', naturals = [], outcomes } = check;
  const ties = tie !== 'roller';
  function reaching(from: number): string {
    if (against === undefined) return under ? `${-from} or less` : `${from} or more`;
    if (from < 0) return `losing by no more than ${-from}`;
    if (from > 1) return `winning by ${from} or more`;
    return `${from === 1 || ties ? 'beating' : 'matching or beating'} it`;
  }
  const results = outcomes.flatMap(({ id, from }, at) => {
    if (at === outcomes.length - 1) return `${naming(id)} ${at > 0 ? 'otherwise' : 'always'}`;
    return from === undefined ? [] : `${naming(id)} for ${reaching(from)}`;
  });
  const opposed = against !== undefined && diceIn(parseFormula(against)).length > 0;
  const other = against === undefined ? '' : ` against ${opposed ? 'a roll of ' : ''}${inWords(against, naming)}`;
  return [
    `Roll ${inWords(check.roll, naming)}${other}.${under ? ' Lower is better.' : ''}`,
    `The result is ${listed(results, 'and')}.`,
    ...(tie === 'again' ? ['A tie is rolled again.'] : []),
    ...naturals.map(
      ({ faces, outcome, of, unlessMatched }) =>
        `${of === 'target' ? "The target's" : 'A'} natural ${listed(faces, 'or')} always gives ${naming(outcome)}${unlessMatched ? ', unless both roll it' : ''}.`,
    ),
  ];
}
