/** The one reader of dice and formulas: `2d6+1`, `(1+attack)d6>=4`, `max(1, weapon + modifier(strength))`. */
import { closest, distance } from 'fastest-levenshtein';
import { FUNCTIONS, type Operator } from './arithmetic.ts';
import { type DiceFormula, diceIn, type Formula } from './formula.ts';
import { LIMITS } from './limits.ts';
import { showMarks } from './pool.ts';
import { readMarks } from './read-marks.ts';

/** The names and tables that a formula may use. */
export interface Vocabulary {
  names: readonly string[];
  tables?: readonly string[];
}

/** Its message is a sentence that names the part at fault. */
export class Misread extends Error {}

export const NO_DICE = 'there are no dice here: try 2d6+1';

const NUMBER = /^(\d+(\.\d+)?|\.\d+)/;
const NAME = /^\p{L}[\p{L}\p{N}_]*(\.\p{L}[\p{L}\p{N}_]*)*/iu;
const WORD = /^[\p{L}\p{N}_.]+/u;
const BEGINS_DICE = /^(\d+d[\d%f(]|d[\d%(]|df(?!\p{L}))/iu;
const MARKS = /^([\p{L}\p{N}!<>=]|\.\d)+/u;
/** `half_level` is how 0.2.0 also took `half-level`. Any other `half_…`, such as `half_elf`, is a name. */
const HALF = /^half([\s-]+(?=[\p{L}\d])(of\s+)?|_(?=(level|grit|amount)\b))/iu;
const SPELLINGS: Record<string, Operator> = { x: '*', '//': '/', '==': '=', '<>': '!=' };

/** From the loosest to the tightest. A typed roll has no words among them, since words begin its label. */
const LEVELS = [/^or\b/i, /^and\b/i, /^(<>|[<>=!]=|[<>=])/, /^[+-]/, /^(\/\/|[*/%x])/i];
const COMPARISON = 2;
/** `8d6//2` is Avrae's division, and `d20 // stealth` is a label. */
const TYPED_PRODUCT = /^(\*|\/\/(?=[\d(]|\s*(\d*d\d|[\d.]+\s*($|[-+*/)[])))|\/(?![/*])|%(?=\s*[\d(]))/i;

/** The signs that word processors and phones put in. */
export const tidied = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/[×÷≤≥≠]/g, (sign) => ({ '×': '*', '÷': '/', '≤': '<=', '≥': '>=' })[sign] ?? '!=');

function suggestion(word: string, known: readonly string[]): string {
  const nearest = known.find((name) => name.endsWith(`.${word}`)) ?? closest(word, known);
  const near = nearest && (nearest.endsWith(`.${word}`) || distance(word, nearest) <= Math.max(2, word.length / 3));
  return near ? `. Did you mean "${nearest}"?` : '';
}

/** Reads as much of the text as is a formula, and leaves the `rest`. */
export class Reader {
  rest: string;
  /** Words in square brackets, as in `2d6[fire]`. */
  readonly notes: string[] = [];
  readonly #known: Vocabulary | undefined;
  readonly #typed: boolean;
  /** The last thing taken, for saying that nothing follows it. */
  #last = '';

  /** With no vocabulary, any name will do. */
  constructor(text: string, known: Vocabulary | undefined, typed = false) {
    this.rest = text;
    this.#known = known;
    this.#typed = typed;
  }

  #takeAdjoining(pattern: RegExp): string | undefined {
    const [found] = pattern.exec(this.rest) ?? [];
    if (!found) return undefined;
    this.rest = this.rest.slice(found.length);
    this.#last = found.trim().toLowerCase();
    return this.#last;
  }

  #take(pattern: RegExp): string | undefined {
    const before = this.rest;
    this.rest = before.trimStart();
    const found = this.#takeAdjoining(pattern);
    if (!found) this.rest = before;
    return found;
  }

  formula(level = this.#typed ? COMPARISON : 0): Formula {
    const operators = this.#typed && level === LEVELS.length - 1 ? TYPED_PRODUCT : LEVELS[level];
    if (!operators) return this.#signed();
    if (level === COMPARISON && !this.#typed && this.#take(/^not\b/i))
      return { call: 'not', of: [this.formula(level)] };
    let left = this.formula(level + 1);
    for (let sign = this.#take(operators), count = 0; sign; sign = this.#take(operators), count++) {
      if (level === COMPARISON && count > 0)
        throw new Misread(`"${sign}" follows another comparison: compare two things at a time`);
      const operator = SPELLINGS[sign] ?? (sign as Operator);
      const right = this.formula(level + 1);
      if ('/%'.includes(operator) && 'number' in right && right.number === 0)
        throw new Misread('a roll can be divided only by a number above 0');
      left = { left, operator, right };
      if (sign === '//') left = { call: 'floor', of: [left] };
    }
    return left;
  }

  #signed(): Formula {
    const sign = this.#take(/^[+-]/);
    if (sign) return sign === '-' ? { negated: this.#signed() } : this.#signed();
    if (this.#take(HALF)) return { call: 'half', of: [this.#signed()] };
    const part = this.#single();
    for (let note = this.#note(); note; note = this.#note()) this.notes.push(note);
    return part;
  }

  #note(): string | undefined {
    const [, note] = /^\s*(\[[^\]]*\])/.exec(this.rest) ?? [];
    if (note) this.#take(/^\[[^\]]*\]/);
    return note;
  }

  #single(): Formula {
    this.rest = this.rest.trimStart();
    const from = this.rest;
    if (BEGINS_DICE.test(from)) return this.#dice(from, { number: Number(this.#take(/^\d+/) ?? 1) });
    const opening = this.#take(/^[({]/);
    if (opening) return this.#bracketed(from, opening);
    const [word = ''] = WORD.exec(from) ?? [];
    const digits = this.#take(NUMBER);
    if (digits) {
      if (/^([^\P{L}x]|\.\d)/iu.test(this.rest)) throw this.#unknown(word);
      if (Number(digits) > LIMITS.number) throw new Misread(`"${digits}" must be a million or less`);
      return { number: Number(digits) };
    }
    const name = this.#take(NAME);
    if (name) return this.#named(name);
    if (!this.#last) throw new Misread(from ? `"${from}" does not begin with dice or a number: try 2d6+1` : NO_DICE);
    throw new Misread(from ? `"${from[0]}" cannot follow "${this.#last}"` : `nothing follows a "${this.#last}"`);
  }

  #unknown(word: string): Misread {
    const names = this.#known?.names ?? [];
    const name = this.#typed ? ', a stat of yours,' : names.length > 0 ? ', a name that can be used here,' : '';
    return new Misread(`"${word}" is not a number${name} or dice such as 2d6${suggestion(word, names)}`);
  }

  #named(name: string): Formula {
    const known = this.#known;
    // `if` could skip the dice of a typed roll.
    const callable = [...FUNCTIONS.filter((one) => !(this.#typed && one === 'if')), ...(known?.tables ?? [])];
    if (!this.#takeAdjoining(this.#typed && !callable.includes(name) ? /^\(/ : /^\s*\(/)) {
      if (!known || known.names.includes(name)) return { name };
      throw callable.includes(name)
        ? new Misread(`"${name}" needs brackets after it: ${name}(…)`)
        : this.#unknown(name);
    }
    if (known && !callable.includes(name))
      throw new Misread(`"${name}" is not one of ${callable.join(', ')}${suggestion(name, callable)}`);
    const of = this.#list('(');
    if (name === 'min' || name === 'max') {
      if (of.length < 2) throw new Misread(`"${name}" needs two or more things to choose from: ${name}(1, 1d6-2)`);
    } else if (name === 'if') {
      if (of.length !== 3) throw new Misread('"if" needs a question and two answers: if(margin >= 5, 2, 1)');
    } else if (of.length > 1) throw new Misread(`"${name}" takes one number, not ${of.length}`);
    return { call: name, of };
  }

  #list(opening: string): [Formula, ...Formula[]] {
    const list: [Formula, ...Formula[]] = [this.formula()];
    while (this.#take(/^,/)) list.push(this.formula());
    if (this.#take(opening === '(' ? /^\)/ : /^\}/)) return list;
    const rest = this.rest.trim();
    throw new Misread(`a "${opening}" is never closed${rest && `, or "${rest}" does not belong in it`}`);
  }

  #bracketed(from: string, opening: string): Formula {
    const set = this.#list(opening);
    if (set.length === 1 && opening === '(')
      return BEGINS_DICE.test(this.rest) && /^d/i.test(this.rest) ? this.#dice(from, set[0]) : { group: set[0] };
    const marks = this.#takeAdjoining(MARKS) ?? '';
    if (set.length === 1 && !marks) return { group: set[0] };
    const written = this.#since(from);
    const [only] = set;
    if (set.length === 1 && 'pool' in only && !showMarks(only.pool) && /^[kd][hl]?\d*$/.test(marks))
      return { ...only, pool: this.#marked(from, only.pool.count, only.pool.sides, only.pool.fate, marks) };
    // Roll20 applies the marks of such a group to each die, and others to its total.
    if (set.length === 1 && diceIn(set[0]).reduce((sum, { pool }) => sum + pool.count, 0) > 1)
      throw new Misread(
        `"${written}" could mean each die or their total: put "${marks}" after the dice, or use commas`,
      );
    const { select, successes, failures, ...others } = this.#marked(from, set.length, LIMITS.number, false, marks);
    if (others.reroll || others.explode || others.floor || others.ceiling)
      throw new Misread(`"${written}" is a group, which can only be kept, dropped or counted`);
    return { set, select, successes, failures };
  }

  #since(from: string): string {
    return from.slice(0, from.length - this.rest.length).toLowerCase();
  }

  #marked(from: string, count: number, sides: number, fate: boolean, marks: string): DiceFormula['pool'] {
    const pool = readMarks({ count, sides, fate }, marks);
    if (typeof pool === 'string') throw new Misread(`"${this.#since(from)}" ${pool}`);
    // Roll20's players mean "7 or more" by ">7". Whoever writes a game's rules is as likely to mean "over 7".
    const [, sign] = /(?:^|\d)([<>])\d/.exec(marks) ?? [];
    if (sign && !this.#typed)
      throw new Misread(
        `"${this.#since(from)}" is unclear: write "${sign}=" to count dice, or put spaces around "${sign}" to compare the total`,
      );
    return pool;
  }

  #dice(from: string, count: Formula): Formula {
    this.#takeAdjoining(/^d/i);
    const face = this.#takeAdjoining(/^(\d+|%|f(\.2)?|\()/i) ?? '';
    const fate = face.startsWith('f');
    const [sides, extra] = face === '(' ? this.#list(face) : [{ number: fate ? 3 : face === '%' ? 100 : Number(face) }];
    const marks = this.#takeAdjoining(MARKS) ?? '';
    const fixed = (part: Formula, least: number, most: number, problem: string): number => {
      if (!('number' in part)) return most;
      if (Number.isInteger(part.number) && part.number >= least && part.number <= most) return part.number;
      throw new Misread(`"${this.#since(from)}" must ${problem}`);
    };
    if (extra) throw new Misread(`"${this.#since(from)}" must have one number of sides`);
    const pool = this.#marked(
      from,
      fixed(count, 1, LIMITS.dice, `roll 1 to ${LIMITS.dice} dice`),
      fixed(sides, 2, LIMITS.sides, `have 2 to ${LIMITS.sides} sides`),
      fate,
      marks,
    );
    return { pool, ...('number' in count ? {} : { count }), ...('number' in sides ? {} : { sides }) };
  }
}

export function checkDiceCount(formula: Formula): void {
  if (diceIn(formula).reduce((sum, { pool, count }) => sum + (count ? 1 : pool.count), 0) > LIMITS.dice)
    throw new Misread(`that rolls more than ${LIMITS.dice} dice`);
}

export const doesNotJoin = (rest: string): Misread =>
  new Misread(`"${rest.trim()}" does not join on to what is before it: write it like 2d6+1d4+3`);

/** What `read` returns, or the sentence that it was stopped with. */
export function orProblem<Read>(read: () => Read): Read | string {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Misread) return thrown.message;
    throw thrown;
  }
}

/** The formula, or a sentence naming the part that is wrong. With no vocabulary, any name or table will do. */
export function readFormula(text: string, known?: Vocabulary): Formula | string {
  const tidy = tidied(text);
  if (tidy.length > LIMITS.formula) return `a formula may be ${LIMITS.formula} characters long at most`;
  return orProblem(() => {
    const reader = new Reader(tidy, known);
    const formula = reader.formula();
    if (reader.rest.trim()) throw doesNotJoin(reader.rest);
    checkDiceCount(formula);
    return formula;
  });
}

const MOST_KEPT = 5000;
const parsed = new Map<string, Formula>();

/** For a formula that was checked when it was stored. Each is read once, since every blow has several. */
export function parseFormula(text: string | Formula): Formula {
  if (typeof text !== 'string') return text;
  const known = parsed.get(text);
  if (known) return known;
  const formula = readFormula(text);
  if (typeof formula === 'string') throw new Error(`Bad formula: ${formula}`);
  if (parsed.size >= MOST_KEPT) parsed.clear();
  parsed.set(text, formula);
  return formula;
}
