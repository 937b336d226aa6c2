/** The modifiers of every check are added up here, so that the odds shown and the roll made cannot differ. */

import { asAdded, type Checked, type Circumstances, checkOdds, rollCheck, type Side } from '../../../dice/check.ts';
import { figureOf } from '../../../dice/evaluate.ts';
import type { Meaning, Scope } from '../../../dice/formula.ts';
import { type Edge, edgeOf } from '../../../dice/roll.ts';
import { type Modifier, showTerms, sumModifiers, type Term, type Tier, termsOf } from '../../core/move-roll.ts';
import { joined, type Phrase, phrases, type Wording, worded } from '../../core/phrase.ts';
import { capitalized, listed, who } from '../../core/text.ts';
import { type Check, rangeOf, TIERS, tierOf } from '../definition/checks.ts';
import { checkOf } from '../definition/definition.ts';
import { namesUsed } from '../definition/names.ts';
import { namesOf, numbersOf, type Occasion } from '../state/action.ts';
import { fighterOf } from '../state/fight.ts';
import { numberOn } from '../state/figures.ts';
import { definitionOf, nameOfStat, type Play, type View } from '../state/game.ts';
import { addedBy, isExposed, openings, spokenName, statusesOn } from '../state/sheet.ts';
import { noteUsed } from '../state/statuses.ts';
import { reactionsTo } from '../state/traits.ts';
import { clearStatus } from '../state/troubles.ts';
import { type Addition, additionsTo, expected, scopeFor, useUp } from './amounts.ts';

export interface Attempt {
  by: string;
  name: Wording;
  /** Of a move that is data. */
  id?: string;
  spell?: boolean;
  tags?: string[] | undefined;
  stat: string | null;
  /** The target's stat, and which of the game's checks is rolled; left out, the first. */
  against?: string | undefined;
  check?: string | undefined;
  target?: string | undefined;
  /** `bare` takes no bonus of any kind. */
  kind?: 'attack' | 'saving-throw' | 'bare' | undefined;
  /** The move's own modifiers. */
  extra?: Modifier[];
}

function occasionFor({ by, target, kind, id, name, spell, tags }: Attempt, result?: string): Occasion {
  const move = kind === 'saving-throw' ? [kind] : namesOf({ id, name, spell, tags, attack: kind === 'attack' });
  return { self: by, other: target, move, result };
}

function additionsFor(view: View, attempt: Attempt): Addition[] {
  const { by, target, kind, spell } = attempt;
  if (kind === 'bare') return [];
  const occasion = occasionFor(attempt);
  const own = additionsTo(view, occasion, ['any', ...(kind ? [kind] : []), ...(spell ? ['spell' as const] : [])]);
  if (kind !== 'attack' || !target || !view.exists(target)) return own;
  return [...own, ...additionsTo(view, { ...occasion, self: target, other: by }, ['attacks-against'])];
}

/** What helps or hinders the target's side of a check. */
function defencesAgainst(view: View, attempt: Attempt): Addition[] {
  const { by, target, check } = attempt;
  if (!target || target === by || !checkOf(definitionOf(view), check).against || !view.exists(target)) return [];
  return additionsTo(view, { ...occasionFor(attempt), self: target, other: by }, ['defending']);
}

const edgeIn = (additions: Addition[]): Edge =>
  edgeOf(
    additions.some(({ edge }) => edge === 'advantage'),
    additions.some(({ edge }) => edge === 'disadvantage'),
  );

/** `at` is the word that comes before the target. */
const rollLine =
  (at: string) =>
  (by: string, move: Wording, dice: Wording, target?: string, edge?: Edge, givers?: Wording[]): string =>
    `${who(by)} rolls ${worded(move)}${target ? ` ${at} ${who(target)}` : ''}: ${edge ? `with ${edge} ` : ''}${worded(dice)}${givers ? ` (${edge} from ${listed(givers.map(worded))})` : ''}.`;

/** One try at a check: each side's dice and total. */
type Thrown = [dice: string, total: number, theirs?: string, theirTotal?: number];

const LINES = phrases('move', {
  attacks: rollLine('against'),
  rolls: rollLine('on'),
  check: (throws: Thrown[], terms: Term[]) =>
    throws
      .map(([dice, total, theirs, theirTotal]) => {
        const against = theirs === `${theirTotal}` ? theirs : `${theirs} = ${theirTotal}`;
        return `${dice}${showTerms(terms)} = ${total}${theirs === undefined ? '' : ` against ${against}`}`;
      })
      .join(', a tie; then '),
  again: (first: Phrase, name: Wording, second: Phrase) =>
    `${worded(first)}, and again for ${worded(name)}: ${worded(second)}`,
  named: (outcome: string) => `${capitalized(outcome)}.`,
  hit: 'A success!',
  partial: 'A partial success.',
  miss: 'A miss.',
});

/** A stat with what statuses add to it. `label` is its name in the line. */
function statTerms(view: View, character: string, stat: string, label = nameOfStat(view, stat)): Modifier[] {
  const sheet = view.sheet(character);
  const changes = statusesOn(sheet).flatMap((one) =>
    addedBy(one, stat) ? { name: spokenName(one), value: addedBy(one, stat) } : [],
  );
  return [{ name: label, value: numberOn(view, sheet, stat) }, ...changes];
}

const best = <One>(all: One[], terms: (one: One) => Modifier[]): One | undefined =>
  all.toSorted((a, b) => sumModifiers(terms(b)) - sumModifiers(terms(a)))[0];

/** The first of them, unless another now gives more. */
export const bestStat = (view: View, character: string, stats: string[]): string | null =>
  best(stats, (stat) => statTerms(view, character, stat)) ?? null;

const giverOf = ({ status, name }: Addition): Wording => status?.source ?? name;

/** The move's own stat, unless a modifier lets a better one stand in for it. */
function statRolled(view: View, by: string, usual: string, additions: Addition[]): Modifier[] {
  const standIns = additions.flatMap(({ name, stat, insteadOf = usual }) =>
    stat && insteadOf === usual ? [statTerms(view, by, stat, `${nameOfStat(view, stat)} (${worded(name)})`)] : [],
  );
  return best([statTerms(view, by, usual), ...standIns], (terms) => terms) ?? [];
}

/** A miss is rolled again only once, so what is used up by that comes last. */
function rerollIn(additions: Addition[]): Addition | undefined {
  const rerolls = additions.filter(({ edge }) => edge === 'reroll');
  return rerolls.find(({ status }) => status?.lasts !== 'forward') ?? rerolls[0];
}

/** A check, with all that counts in it this time. */
interface Gathered {
  check: Check;
  /** What `stat` and `target.stat` stand for. */
  stats: Record<string, Modifier[]>;
  scope: Scope;
  modifiers: Modifier[];
  edge: Edge;
  defence: { modifiers: Modifier[]; edge: Edge };
  /** What lets a miss be rolled once more. */
  reroll: Wording | undefined;
}

const spelled = (modifiers: Modifier[]): string => showTerms(termsOf(modifiers));

function gather(view: View, attempt: Attempt, additions = additionsFor(view, attempt)): Gathered {
  const { by, stat, target, against, extra = [] } = attempt;
  const stats = {
    stat: stat ? statRolled(view, by, stat, additions) : [],
    'target.stat': against && target && view.exists(target) ? statTerms(view, target, against) : [],
  };
  const figures = scopeFor(view, { by, target });
  const meaning = (name: string): Meaning | undefined =>
    name === 'stat' || name === 'target.stat'
      ? { total: sumModifiers(stats[name]), shown: spelled(stats[name]).replace(/^ \+?/, '') || '0' }
      : figures.meaning(name);
  const defences = defencesAgainst(view, attempt);
  const defined = additions.filter(({ status }) => status?.defined);
  const reroll = rerollIn(additions);
  return {
    check: checkOf(definitionOf(view), attempt.check),
    stats,
    scope: { ...figures, meaning },
    modifiers: [
      ...expected(view, defined),
      ...extra.filter(({ value }) => value !== 0),
      ...expected(
        view,
        additions.filter((one) => !defined.includes(one)),
      ),
    ],
    edge: edgeIn(additions),
    defence: { modifiers: expected(view, defences), edge: edgeIn(defences) },
    reroll: reroll && giverOf(reroll),
  };
}

const sideOf = ({ edge, modifiers }: Gathered['defence']): Side => ({
  edge,
  modifiers: modifiers.map(({ name, value }) => ({ label: worded(name), value })),
});

const circumstancesOf = (roll: Gathered): Circumstances => ({
  scope: roll.scope,
  ...sideOf(roll),
  target: sideOf(roll.defence),
});

/** Whether its odds differ from one target to the next. */
export function isOpposed(view: View, { check: key }: Pick<Attempt, 'check'>): boolean {
  const { roll, against = '0' } = checkOf(definitionOf(view), key);
  return [roll, against].flatMap(namesUsed).some((name) => name.startsWith('target.'));
}

/** By check, and then by the figures that go into it. An NPC weighs every move on every target at each turn. */
const counted = new WeakMap<Check, Map<string, Record<string, number> | undefined>>();

/** The chance of each outcome, from 0 to 1. Undefined for dice whose odds cannot be counted. */
function chancesIn(roll: Gathered): Record<string, number> | undefined {
  const { check, scope, edge, modifiers, defence, reroll } = roll;
  const figures = [check.roll, check.against ?? '0'].flatMap(namesUsed).map((name) => figureOf({ name }, scope));
  const key = [edge, sumModifiers(modifiers), defence.edge, sumModifiers(defence.modifiers), ...figures].join();
  const known = counted.get(check) ?? new Map();
  if (!known.has(key)) counted.set(check, known.set(key, checkOdds(check, circumstancesOf(roll))?.chances));
  const once: Record<string, number> | undefined = known.get(key);
  if (!once || !reroll) return once;
  const isMiss = (result: string): boolean => tierOf(check, result) === 'miss';
  const again = Object.entries(once).reduce((sum, [result, chance]) => sum + (isMiss(result) ? chance : 0), 0);
  return Object.fromEntries(
    Object.entries(once).map(([result, chance]) => [result, chance * (isMiss(result) ? again : 1 + again)]),
  );
}

/** Where the odds cannot be counted, each outcome is taken to be as likely as the next. */
export function chancesOf(view: View, attempt: Attempt): { result: string; tier: Tier; chance: number }[] {
  const roll = gather(view, attempt);
  const [{ outcomes }, chances] = [roll.check, chancesIn(roll)];
  return outcomes.map(({ id, as }) => ({ result: id, tier: as, chance: chances?.[id] ?? 1 / outcomes.length }));
}

/** `83%`: the chance that it does not miss. */
export function hitChance(view: View, attempt: Attempt): string {
  const hits = chancesOf(view, attempt).reduce((sum, { tier, chance }) => sum + (tier === 'miss' ? 0 : chance), 0);
  return `${Math.round(hits * 100)}%`;
}

/** `2d6 +2 STR: 42% for 10+, 42% for 7-9, 17% for 6-`. */
export function oddsOf(view: View, attempt: Attempt): string {
  const roll = gather(view, attempt);
  const { check, stats, modifiers, edge, reroll } = roll;
  const written = (formula: string): string =>
    formula
      .replace(
        /(\s*\+\s*)?\b((?:target\.)?stat)\b/g,
        (_, plus, name) => spelled(stats[name] ?? []) || (plus ? '' : '0'),
      )
      .trim()
      .replace(/^\+/, '');
  const added = (all: Modifier[]): string => spelled(asAdded(all, check));
  const dice = [
    `${written(check.roll)}${added(modifiers)}`,
    edge !== 'none' && ` with ${edge}`,
    check.against && ` against ${written(check.against)}${added(roll.defence.modifiers)}`,
    roll.defence.edge !== 'none' && ` with ${roll.defence.edge}`,
    reroll && `, and again on a miss for ${worded(reroll)}`,
  ]
    .filter(Boolean)
    .join('');
  const chances = chancesIn(roll);
  if (!chances) return dice;
  const odds = TIERS.flatMap((tier) => {
    const own = check.outcomes.filter(({ as }) => as === tier);
    const chance = own.reduce((sum, { id }) => sum + (chances[id] ?? 0), 0);
    return own.length > 0 ? `${Math.round(chance * 100)}% for ${rangeOf(check, [tier])}` : [];
  });
  return `${dice}: ${odds.join(', ')}`;
}

export interface Result {
  tier: Tier;
  /** The check's own name for it. */
  result: string;
  margin: number;
  totals: number[];
  /** The roll used up a status that exposed its target, so its damage ignores their armor. */
  exposed: boolean;
  /** Who, which move, each die, each modifier and the total. */
  line: Phrase;
}

/** The modifiers are kept apart from the dice, since their names are phrases. */
function checkLine(checked: Checked, { modifiers: given, check }: Gathered): Phrase {
  const modifiers = asAdded(given, check);
  const throws = [...checked.ties, checked].map(({ roll, against }): Thrown => {
    const dice = roll.shown.slice(0, roll.shown.length - spelled(modifiers).length);
    return against ? [dice, roll.total, against.shown, against.total] : [dice, roll.total];
  });
  return LINES.check(throws, termsOf(modifiers));
}

/** Rolls, and uses up what the roll uses up. The caller says the line. */
export function throwDice(play: Play, attempt: Attempt): Result {
  const { by, name, target, kind } = attempt;
  const additions = additionsFor(play, attempt);
  const roll = gather(play, attempt, additions);
  const once = (): Checked => rollCheck(roll.check, play.dice.roll, circumstancesOf(roll));
  const first = once();
  const second = roll.reroll && tierOf(roll.check, first.outcome) === 'miss' ? once() : undefined;
  const { outcome: result, margin, roll: own, against } = second ?? first;
  const totals = against ? [own.total, against.total] : [own.total];
  const shown = second
    ? LINES.again(checkLine(first, roll), roll.reroll ?? '', checkLine(second, roll))
    : checkLine(first, roll);
  const spentReroll = second && rerollIn(additions);
  useUp(
    play,
    additions.filter((one) => one.edge !== 'reroll' || one === spentReroll),
  );
  useUp(play, defencesAgainst(play, attempt));
  for (const [whose, stat] of [
    [by, attempt.stat],
    [target, attempt.against],
  ])
    if (whose && stat)
      for (const one of statusesOn(play.sheet(whose))) if (addedBy(one, stat)) noteUsed(play, whose, one);
  play.push(...reactionsTo(play, 'rolls', { numbers: numbersOf({ margin, totals }), ...occasionFor(attempt, result) }));
  const fighter = fighterOf(play, by);
  if (fighter) fighter.hasRolled = true;
  const exposed = kind === 'attack' && target !== undefined && isExposed(play.sheet(target));
  if (exposed) for (const status of openings(play.sheet(target))) clearStatus(play, target, status);
  const givers = additions.filter((one) => one.edge === roll.edge).map(giverOf);
  const edge = roll.edge === 'none' ? undefined : roll.edge;
  const aim = target === by ? undefined : target;
  return {
    tier: tierOf(roll.check, result),
    result,
    margin,
    totals,
    exposed,
    line: (kind === 'attack' ? LINES.attacks : LINES.rolls)(by, name, shown, aim, edge, edge && givers),
  };
}

export function rollFor(play: Play, attempt: Attempt, verdicts: Partial<Record<Tier, Wording>> = {}): Result {
  const result = throwDice(play, attempt);
  const alike = checkOf(definitionOf(play), attempt.check).outcomes.filter(({ as }) => as === result.tier);
  // The verdict cannot tell two outcomes of one tier apart. A name such as `12+` is plain from the total.
  const isNamed = alike.length > 1 && result.result !== result.tier && !/^\d/.test(result.result);
  play.say(
    joined(result.line, ...(isNamed ? [LINES.named(result.result)] : []), verdicts[result.tier] ?? LINES[result.tier]),
  );
  return result;
}
