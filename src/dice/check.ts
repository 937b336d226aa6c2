/** A check: a roll against nothing, a number or another roll, which ends in one of some named outcomes. */
import { add, certain, counted, type Spend } from './distribution.ts';
import { withEdge } from './edge.ts';
import { rollFormula } from './evaluate.ts';
import { type Formula, NO_NAMES, type Scope } from './formula.ts';
import { LIMITS } from './limits.ts';
import { countOdds } from './odds.ts';
import { parseFormula } from './read.ts';
import { type Die, type Edge, type Rolled, signed } from './roll.ts';

export interface Check<Outcome extends string = string> {
  /** Summed, as `1d20+attack`, or counted, as `(1+attack)d6>=4`. */
  roll: string;
  /** A number, as `10+target.agility`, or the target's roll. The margin is the roll less this. */
  against?: string | undefined;
  /** The lower roll is the better one, and the margin is how far under it came. */
  under?: boolean | undefined;
  /** Who has the better of equal totals: the roller, unless this says otherwise. The target wins an endless tie. */
  tie?: 'roller' | 'target' | 'again' | undefined;
  /** The first that applies decides, whatever the totals. */
  naturals?: readonly Natural<Outcome>[] | undefined;
  /**
   * Best first. The first whose `from` the margin reaches is the result, or else the last. Any other with no `from`
   * comes only of a natural.
   */
  outcomes: readonly { id: Outcome; from?: number | undefined }[];
}

export interface Natural<Outcome extends string = string> {
  /** What the first dice of the roll come to, before anything is added. */
  faces: readonly number[];
  outcome: Outcome;
  /** Whose dice: the roller's, unless this says otherwise. */
  of?: 'roller' | 'target' | undefined;
  /** It forces nothing when the other side's dice show the same. */
  unlessMatched?: boolean | undefined;
}

/** What helps or hinders one side this time. A modifier above 0 helps. */
export interface Side {
  edge?: Edge | undefined;
  modifiers?: readonly { label: string; value: number }[] | undefined;
}

export interface Circumstances extends Side {
  /** The names of both formulas. */
  scope?: Scope;
  target?: Side;
}

interface Score {
  total: number;
  natural?: number | undefined;
}

export interface Attempt {
  roll: Rolled & Score;
  against?: (Rolled & Score) | undefined;
}

export interface Checked<Outcome extends string = string> extends Attempt {
  outcome: Outcome;
  margin: number;
  /** A natural decided it. */
  forced: boolean;
  /** The attempts before this one. */
  ties: Attempt[];
}

type Verdict<Outcome extends string> = Pick<Checked<Outcome>, 'outcome' | 'margin' | 'forced'>;

/** `rollsAgain` is whether the verdict stands only if the tie cannot be rolled again. */
function judge<Outcome extends string>(
  check: Check<Outcome>,
  roll: Score,
  against: Score | undefined,
): Verdict<Outcome> & { rollsAgain: boolean } {
  const margin = check.under ? (against?.total ?? 0) - roll.total : roll.total - (against?.total ?? 0);
  const natural = check.naturals?.find(({ faces, of, unlessMatched }) => {
    const face = (of === 'target' ? against : roll)?.natural;
    return face !== undefined && faces.includes(face) && !(unlessMatched && roll.natural === against?.natural);
  });
  if (natural) return { outcome: natural.outcome, margin, forced: true, rollsAgain: false };
  const lostTie = against !== undefined && margin === 0 && (check.tie ?? 'roller') !== 'roller';
  const reached = check.outcomes.find(({ from }) => from !== undefined && (lostTie ? from < 0 : from <= margin));
  const { id } = reached ?? (check.outcomes.at(-1) as { id: Outcome });
  return { outcome: id, margin, forced: false, rollsAgain: lostTie && check.tie === 'again' };
}

/** A side's modifiers as they are added to its total. Where the lower roll is the better, a bonus is taken off. */
export const asAdded = <Term extends { value: number }>(modifiers: readonly Term[] = [], { under }: Check): Term[] =>
  modifiers.map((one) => (under ? { ...one, value: 0 - one.value } : one));

const bonusOf = (side: Side, check: Check): number =>
  asAdded(side.modifiers, check).reduce((sum, { value }) => sum + value, 0);

/** Where the lower roll is the better, advantage keeps the lower dice. */
function diceOf(
  text: string,
  { edge = 'none' }: Side,
  under = false,
): { formula: Formula; first: Formula | undefined } {
  const turned = edge === 'advantage' ? 'disadvantage' : 'advantage';
  return withEdge(parseFormula(text), under && edge !== 'none' ? turned : edge);
}

/** The roller's dice are thrown first. */
export function rollCheck<Outcome extends string>(
  check: Check<Outcome>,
  die: Die,
  given: Circumstances = {},
): Checked<Outcome> {
  function rollSide(text: string, side: Side): Rolled & Score {
    const { formula, first } = diceOf(text, side, check.under);
    const { total, shown, natural } = rollFormula(formula, die, given.scope, first);
    const terms = asAdded(side.modifiers, check).map(({ label, value }) => ` ${signed(value)} ${label}`);
    return { total: total + bonusOf(side, check), shown: shown + terms.join(''), natural };
  }
  const ties: Attempt[] = [];
  for (;;) {
    const roll = rollSide(check.roll, given);
    const against = check.against === undefined ? undefined : rollSide(check.against, given.target ?? {});
    const { rollsAgain, outcome, margin, forced } = judge(check, roll, against);
    // With no dice on either side, the tie would only come again.
    if (!rollsAgain || ties.length === LIMITS.ties || !`${roll.shown}${against?.shown}`.includes('['))
      return { outcome, margin, forced, roll, against, ties };
    ties.push({ roll, against });
  }
}

const showTotal = ({ shown, total }: Rolled): string => (shown === `${total}` ? shown : `${shown} = ${total}`);

/** `1d20 [9] +2 attack = 11 against 1d20 [11] = 11, a tie; then 1d20 [14] +2 attack = 16 against 1d20 [3] = 3`. */
export const showCheck = (checked: Checked): string =>
  [...checked.ties, checked]
    .map(({ roll, against }) => `${showTotal(roll)}${against ? ` against ${showTotal(against)}` : ''}`)
    .join(', a tie; then ');

export interface CheckOdds<Outcome extends string = string> {
  /** From 0 to 1, for every outcome, in the check's order. */
  chances: Record<Outcome, number>;
  /** The chance of each outcome with each margin, for effects that depend on the margin. */
  margins: Record<Outcome, Map<number, number>>;
}

/** Undefined if the odds of either roll cannot be counted. */
export function checkOdds<Outcome extends string>(
  check: Check<Outcome>,
  given: Circumstances = {},
): CheckOdds<Outcome> | undefined {
  const { scope = NO_NAMES } = given;
  function scores(text: string, side: Side, spend: Spend): [Score, number][] {
    const { formula, first } = diceOf(text, side, check.under);
    const watched = check.naturals?.length ? first : undefined;
    return [...(watched ? countOdds(watched, scope, spend) : certain(0))].flatMap(([natural, p]) =>
      [...countOdds(formula, scope, spend, watched && [watched, natural])].map(([total, q]): [Score, number] => [
        { total: total + bonusOf(side, check), natural: watched && natural },
        p * q,
      ]),
    );
  }
  return counted((spend) => {
    const rolls = scores(check.roll, given, spend);
    const others: [Score | undefined, number][] =
      check.against === undefined ? [[undefined, 1]] : scores(check.against, given.target ?? {}, spend);
    spend(rolls.length * others.length);
    const byOutcome = <Value>(make: (id: Outcome) => Value): Record<Outcome, Value> =>
      Object.fromEntries(check.outcomes.map(({ id }) => [id, make(id)])) as Record<Outcome, Value>;
    const margins = byOutcome(() => new Map<number, number>());
    const tied = new Map<Outcome, number>();
    for (const [roll, p] of rolls)
      for (const [against, q] of others) {
        const { outcome, margin, rollsAgain } = judge(check, roll, against);
        if (rollsAgain) add(tied, outcome, p * q);
        else add(margins[outcome], margin, p * q);
      }
    for (const [outcome, tie] of tied) {
      let attempts = 0;
      for (let ties = 0; ties <= LIMITS.ties; ties++) attempts += tie ** ties;
      for (const odds of Object.values<Map<number, number>>(margins))
        for (const [margin, chance] of odds) odds.set(margin, chance * attempts);
      add(margins[outcome], 0, tie ** (LIMITS.ties + 1));
    }
    return { margins, chances: byOutcome((id) => [...margins[id].values()].reduce((sum, chance) => sum + chance, 0)) };
  });
}
