/** A plain roll as users of Avrae and Roll20 type it: a formula, then `adv` or `dis` and a label. */
import { withEdge } from './edge.ts';
import { figureOf } from './evaluate.ts';
import { diceIn, type Formula, namesIn, type Scope } from './formula.ts';
import { LIMITS } from './limits.ts';
import { checkDiceCount, doesNotJoin, Misread, NO_DICE, orProblem, Reader, tidied } from './read.ts';
import { edgeOf } from './roll.ts';

export interface TypedRoll {
  formula: Formula;
  /** What it is for, in the player's words. */
  label: string;
}

export interface Roller {
  /** Every word for a stat of theirs, and what those mean. */
  readonly names: readonly string[];
  scope: Scope;
  /** How a stat is rolled when no dice are named: dice that it is added to, a roll that names `stat`, or nothing. */
  usualDice: string;
}

/** How far from zero it can come, explosions aside. */
function reach(part: Formula, scope: Scope): number {
  const of = (inner: Formula): number => reach(inner, scope);
  if ('number' in part) return part.number;
  if ('name' in part) return Math.abs(figureOf(part, scope));
  if ('group' in part) return of(part.group);
  if ('negated' in part) return of(part.negated);
  if ('call' in part) return Math.max(...part.of.map(of));
  if ('set' in part) return part.set.reduce((sum, one) => sum + of(one), 0);
  if ('pool' in part) return sizeOf(part.count, part.pool.count, scope) * sizeOf(part.sides, part.pool.sides, scope);
  if (part.operator === '*') return of(part.left) * of(part.right);
  if (part.operator !== '/') return of(part.left) + of(part.right);
  return of(part.left) / Math.min(1, of(part.right) || 1);
}

function sizeOf(part: Formula | undefined, fixed: number, scope: Scope): number {
  if (!part) return fixed;
  return diceIn(part).length > 0 ? reach(part, scope) : figureOf(part, scope);
}

/** A game's formula is brought within the limits as it is rolled. A player can be told at once. */
function checkSize(formula: Formula, scope: Scope): void {
  let dice = 0;
  for (const { pool, ...size } of diceIn(formula)) {
    const [count, sides] = [sizeOf(size.count, pool.count, scope), sizeOf(size.sides, pool.sides, scope)];
    if (count < 1) throw new Misread(`the number of dice comes to ${count}, and must be 1 to ${LIMITS.dice}`);
    if (sides < 2 || sides > LIMITS.sides)
      throw new Misread(`the sides come to ${sides}, and must be 2 to ${LIMITS.sides}`);
    dice += count;
  }
  if (dice > LIMITS.dice) throw new Misread(`that rolls more than ${LIMITS.dice} dice`);
  if (reach(formula, scope) > LIMITS.number) throw new Misread('that could come to more than a million');
}

/** A number alone is a die of that many sides, and a stat is rolled with the game's own dice. */
function withDice(formula: Formula, written: string, { usualDice }: Roller): Formula {
  if (diceIn(formula).length > 0) return formula;
  const read = (text: string): Formula => new Reader(text, undefined, true).formula();
  if (namesIn(formula).length > 0 && usualDice) {
    const stat = 'name' in formula ? written : `(${written})`;
    return read(usualDice.includes('stat') ? usualDice.replaceAll('stat', () => stat) : `${usualDice}+${written}`);
  }
  // "+2" is a modifier that has lost its dice.
  if ('number' in formula && formula.number > 1 && /^\s*\d/.test(written)) return read(`d${formula.number}`);
  throw new Misread(NO_DICE);
}

const isEdgeWord = (word: string, at: number): boolean =>
  /^(adv|dis)$/i.test(word) || (at === 0 && /^(dis)?advantage$/i.test(word));

/** Takes off what belongs to a macro and not to the roll. */
function unwrapped(text: string, roller: Roller): string {
  const [query] = /\?\{[^}]*\}?/.exec(text) ?? [];
  if (query) throw new Misread(`"${query}" asks a question, which only Roll20 can: type the number in its place`);
  return (
    tidied(text)
      .replace(/^\s*[/!](r|roll)\s+/i, '')
      .replace(/&\{\w+\}/g, '')
      .replace(/^\s*\[\[((?:(?!\[\[).)*)\]\](?!\s*[-+*/]|d)/, '$1')
      .replace(/\[\[([^[\]]*)\]\]/g, '($1)')
      // A stat as a macro names it: Roll20's @{dex_mod}, and Avrae's {dexterityMod}.
      .replace(/@?\{(?:\w+\|)?(\p{L}+?)(?:_?mod)?\}/giu, (whole, name: string) =>
        whole.startsWith('@') || roller.names.includes(name.toLowerCase()) ? name : whole,
      )
      .replace(/\/\*(.*?)\*\//g, '[$1]')
      .replace(/\.\s*$/, '')
  );
}

function read(text: string, roller: Roller): TypedRoll {
  const tidy = unwrapped(text, roller);
  if (Math.max(text.length, tidy.length) > LIMITS.typed)
    throw new Misread(`a roll may be ${LIMITS.typed} characters long at most`);
  const reader = new Reader(tidy, roller, true);
  const typed = reader.formula();
  const { rest, notes } = reader;
  // Taking "2 d6" for a 2 with a label, or "4d6 kh3" for all four dice, would roll what nobody meant.
  if (
    !/^([\s#,:]|\/\/|$)/.test(rest) ||
    /^[\s,]*(\d*d?[\d%]+(\s|$)|\d*d\d|d \d|[)}^]|([kd][hl]|k|r[or]?|x)\d+(\s|$)|!+(\s|$))/i.test(rest)
  )
    throw doesNotJoin(rest);
  if ('number' in typed && /(^|[\s#\d])d\d/i.test(rest))
    throw new Misread(
      `"${typed.number}" does not join on to the dice after it. To roll them more than once, type each roll`,
    );
  const plain = withDice(typed, tidy.slice(0, tidy.length - rest.length), roller);
  // A label holds none of the marks that a result is written with.
  const words = [rest.replace(/^\s*([#,:]|\/\/)/, ''), ...notes]
    .join(' ')
    .split(/[\s[\]="“”]+/)
    .filter(Boolean);
  const said = words.filter(isEdgeWord).map((word) => word.charAt(0).toLowerCase());
  const edge = edgeOf(said.includes('a'), said.includes('d'));
  if (edge !== 'none' && diceIn(plain)[0]?.pool.select)
    throw new Misread(`dice that are already kept or dropped cannot have ${edge} too`);
  checkSize(plain, roller.scope);
  const { formula } = withEdge(plain, edge);
  checkDiceCount(formula);
  return { formula, label: words.filter((word, at) => !isEdgeWord(word, at)).join(' ') };
}

const BEGINS_ROLL =
  /^(?:[-−+*×/\s\d.,()[{]|(?:floor|ceil|round|abs|min|max)\s*\(|\p{L}+[+)])*d([\d%(]|f\b|(?<=\dd)f)/iu;

/** Whether a line with no command before it is meant as a roll: dice come before any other word. */
export const looksLikeRoll = (text: string): boolean => BEGINS_ROLL.test(text.slice(0, LIMITS.typed).normalize('NFKC'));

/** The roll, which always has a die in it, or a sentence naming the part that is wrong. */
export const readTypedRoll = (text: string, roller: Roller): TypedRoll | string => orProblem(() => read(text, roller));
