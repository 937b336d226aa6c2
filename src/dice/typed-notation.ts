/**
 * A plain roll as users of Avrae and Roll20 type it: `1d20+dex adv stealth`, `(2d6+3)*2`. Dice that are stored, such as
 * a weapon's, use the smaller `notation.ts`, whose odds can be counted.
 */
import { DICE_LIMITS } from './notation.ts';
import { type Pool, readPool } from './pool.ts';
import { edgeOf } from './roll.ts';

export type Part =
  { pool: Pool } | { number: number; stat?: string } | { group: Part } | { left: Part; operator: string; right: Part };

export interface TypedRoll {
  formula: Part;
  /** What it is for, in the player's words. */
  label: string;
}

export interface Roller {
  /** The stat that a word names, as it is shown. */
  stat(word: string): { name: string; value: number } | undefined;
  /** What a stat is added to when it is rolled with no dice named. */
  usualDice: string;
}

export const TYPED_LIMITS = { length: 120, total: 1_000_000 } as const;

const WORD = /^[\p{L}\p{N}%!<>=]+(\.\d\w*)?/u;

class Misread extends Error {}

function leaves(part: Part): Part[] {
  if ('group' in part) return leaves(part.group);
  return 'left' in part ? [...leaves(part.left), ...leaves(part.right)] : [part];
}

const poolsIn = (part: Part): Pool[] => leaves(part).flatMap((leaf) => ('pool' in leaf ? leaf.pool : []));

/** How far from zero it can come, explosions aside. */
function reach(part: Part): number {
  if ('pool' in part) return part.pool.count * part.pool.sides;
  if ('number' in part) return Math.abs(part.number);
  if ('group' in part) return reach(part.group);
  return part.operator === '*' ? reach(part.left) * reach(part.right) : reach(part.left) + reach(part.right);
}

/** Reads as much of the text as is a formula, and leaves the `rest`. */
class Reader {
  rest: string;
  /** Words in square brackets, as in `2d6[fire]`. */
  readonly notes: string[] = [];
  readonly #roller: Roller;

  constructor(text: string, roller: Roller) {
    this.rest = text;
    this.#roller = roller;
  }

  #take(pattern: RegExp): string | undefined {
    const ahead = this.rest.trimStart();
    const [found] = pattern.exec(ahead) ?? [];
    if (found) this.rest = ahead.slice(found.length);
    return found;
  }

  sum(): Part {
    const sign = this.#take(/^[+-]/);
    let left = this.#product(sign);
    if (sign === '-') left = { left: { number: 0 }, operator: '-', right: left };
    for (let operator = this.#take(/^[+-]/); operator; operator = this.#take(/^[+-]/)) {
      // A macro with a negative modifier in it gives "+-1".
      const minuses = [operator, this.#take(/^-/)].filter((one) => one === '-').length;
      left = { left, operator: minuses === 1 ? '-' : '+', right: this.#product(operator) };
    }
    return left;
  }

  #product(after: string | undefined): Part {
    let left = this.#noted(after);
    for (let operator = this.#take(/^[*/]/); operator; operator = this.#take(/^[*/]/)) {
      const right = this.#noted(operator);
      if (operator === '/' && !('number' in right && right.number > 0))
        throw new Misread('a roll can be divided only by a number above 0');
      left = { left, operator, right };
    }
    return left;
  }

  #noted(after: string | undefined): Part {
    const part = this.#single(after);
    const note = this.#take(/^\[[^\]]*\]/);
    if (note) this.notes.push(note);
    return part;
  }

  #single(after: string | undefined): Part {
    if (this.#take(/^\(/)) {
      const group = this.sum();
      if (!this.#take(/^\)/)) throw new Misread('a "(" is never closed');
      return { group };
    }
    const word = this.#take(WORD)?.toLowerCase();
    if (!word) throw new Misread(after ? `nothing follows a "${after}"` : 'there are no dice here: try 2d6+1');
    if (/^\d+$/.test(word)) {
      if (Number(word) > DICE_LIMITS.constant) throw new Misread(`"${word}" must be ${DICE_LIMITS.constant} or less`);
      return { number: Number(word) };
    }
    const stat = this.#roller.stat(word);
    if (stat) return { number: stat.value, stat: stat.name };
    const pool = readPool(word) ?? `"${word}" is not a number, a stat of yours, or dice such as 2d6`;
    if (typeof pool === 'string') throw new Misread(pool);
    return { pool };
  }
}

/** A number alone is a die of that many sides, and a stat is rolled with the game's own dice. */
function withDice(formula: Part, roller: Roller): Part {
  if (poolsIn(formula).length > 0) return formula;
  const read = (text: string): Part => new Reader(text, roller).sum();
  if (leaves(formula).some((leaf) => 'stat' in leaf))
    return { left: read(roller.usualDice), operator: '+', right: formula };
  if ('number' in formula && formula.number > 1) return read(`d${formula.number}`);
  throw new Misread('there are no dice here: try 2d6+1');
}

/** `adv` and `dis` add a die to the first dice, and leave the worst or the best out. Returns the other words. */
function takeEdge(formula: Part, words: string[]): string[] {
  const edgeWord = (word: string, at: number): boolean =>
    /^(adv|dis)$/i.test(word) || (at === 0 && /^(dis)?advantage$/i.test(word));
  const said = words.filter(edgeWord).map((word) => word.charAt(0).toLowerCase());
  const edge = edgeOf(said.includes('a'), said.includes('d'));
  const [pool] = poolsIn(formula);
  if (pool && edge !== 'none') {
    if (pool.select) throw new Misread(`dice that are already kept or dropped cannot have ${edge} too`);
    pool.select = { keeps: true, highest: edge === 'advantage', count: pool.count++ };
  }
  return words.filter((word, at) => !edgeWord(word, at));
}

function read(text: string, roller: Roller): TypedRoll {
  if (text.length > TYPED_LIMITS.length)
    throw new Misread(`a roll may be ${TYPED_LIMITS.length} characters long at most`);
  const tidy = text
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replaceAll('×', '*')
    .replace(/\[\[(.*?)\]\]/, '$1')
    // A stat as a macro names it: Roll20's @{dex_mod}, and Avrae's {dexterityMod}.
    .replace(/@?\{(?:\w+\|)?(\p{L}+?)(?:_?mod)?\}/giu, '$1')
    // Division rounds down as it is.
    .replace(/\bfloor\(/gi, '(')
    .replace(/\.\s*$/, '');
  const reader = new Reader(tidy, roller);
  const typed = reader.sum();
  const { rest, notes } = reader;
  // Taking "2 d6" for a 2 with a label would roll what nobody meant.
  if (!/^([\s#,:]|$)/.test(rest) || /^\s*(\d*d?[\d%]+(\s|$)|\d*d\d|d \d|[<>=)])/i.test(rest))
    throw new Misread(`"${rest.trim()}" does not join on to what is before it: write it like 2d6+1d4+3`);
  // "+2" is a modifier that has lost its dice.
  const formula = /^\s*\+\s*\d+$/.test(tidy.slice(0, tidy.length - rest.length)) ? undefined : withDice(typed, roller);
  if (!formula) throw new Misread('there are no dice here: try 2d6+1');
  // A label holds none of the marks that a result is written with.
  const words = [rest.replace(/^\s*[#,:]/, ''), ...notes]
    .join(' ')
    .split(/[\s[\]="“”]+/)
    .filter(Boolean);
  const label = takeEdge(formula, words).join(' ');
  if (poolsIn(formula).reduce((sum, { count }) => sum + count, 0) > DICE_LIMITS.dice)
    throw new Misread(`that rolls more than ${DICE_LIMITS.dice} dice`);
  if (reach(formula) > TYPED_LIMITS.total) throw new Misread('that could come to more than a million');
  return { formula, label };
}

/** The roll, which always has a die in it, or a sentence naming the part that is wrong. */
export function readTypedRoll(text: string, roller: Roller): TypedRoll | string {
  try {
    return read(text, roller);
  } catch (thrown) {
    if (thrown instanceof Misread) return thrown.message;
    throw thrown;
  }
}
