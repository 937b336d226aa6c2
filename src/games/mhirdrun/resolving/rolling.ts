/** The modifiers of every 2d6 roll are added up here, so that the odds shown and the roll made cannot differ. */
import { type Edge, edgeOf } from '../../../dice/roll.ts';
import {
  type Modifier,
  type MoveRoll,
  rollMove,
  showOdds,
  sumModifiers,
  type Thresholds,
  type Tier,
} from '../../../rules/core/move-roll.ts';
import { joined, type Phrase, phrases, type Wording, worded } from '../../../rules/core/phrase.ts';
import { listed, who } from '../../../rules/core/text.ts';
import type { Bonus, Sheet } from '../character/sheet.ts';
import { DEBILITY_OF, type Debility, type Stat, statName } from '../character/stats.ts';
import { fighterOf } from '../fight/fight.ts';
import type { Play, View } from '../game.ts';
import type { RollResult } from '../language/condition.ts';
import type { Addition } from './modifying.ts';
import { additionsTo, expected, useUp } from './modifying.ts';
import type { Occasion } from './occasion.ts';
import { namesOf } from './occasion.ts';
import { reactionsTo } from './triggering.ts';
import { setVulnerable } from './troubles.ts';

export interface Attempt {
  by: string;
  name: Wording;
  /** Of a house move. */
  id?: string;
  spell?: boolean;
  stat: Stat | null;
  target?: string | undefined;
  /** `bare` takes no bonus of any kind. */
  kind?: 'attack' | 'saving-throw' | 'bare' | undefined;
  /** The move's own modifiers. */
  extra?: Modifier[];
  thresholds?: Thresholds;
}

function occasionFor({ by, target, kind, id, name, spell }: Attempt, result?: RollResult): Occasion {
  const move = kind === 'saving-throw' ? [kind] : namesOf({ id, name, spell, attack: kind === 'attack' });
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

/** `at` is the word that comes before the target. */
const rollLine =
  (at: string) =>
  (by: string, move: Wording, dice: Phrase, target?: string, edge?: Edge, givers?: Wording[]): string =>
    `${who(by)} rolls ${worded(move)}${target ? ` ${at} ${who(target)}` : ''}: ${edge ? `with ${edge} ` : ''}${worded(dice)}${givers ? ` (${edge} from ${listed(givers.map(worded))})` : ''}.`;

const LINES = phrases('move', {
  attacks: rollLine('against'),
  rolls: rollLine('on'),
  stat: statName,
  standIn: (stat: Stat, giver: Wording) => `${statName(stat)} (${worded(giver)})`,
  debility: (debility: Debility) => debility,
  exposed: 'target vulnerable',
  hit: 'A success!',
  partial: 'A partial success.',
  miss: 'A miss.',
});

function statModifiers(sheet: Sheet, stat: Stat, name = LINES.stat(stat)): Modifier[] {
  const debility = DEBILITY_OF[stat];
  const penalty = sheet.debilities.includes(debility) ? [{ name: LINES.debility(debility), value: -1 }] : [];
  return [{ name, value: sheet.stats[stat] }, ...penalty];
}

/** The first of them, unless another now gives more. */
export function betterStat(sheet: Sheet, first: Stat, second: Stat): Stat {
  const worth = (stat: Stat): number => sumModifiers(statModifiers(sheet, stat));
  return worth(second) > worth(first) ? second : first;
}

/** The move's own stat, unless a modifier lets a better one stand in for it. */
function bestStat(sheet: Sheet, usual: Stat, additions: Addition[]): Modifier[] {
  const standIns = additions.flatMap(({ name, stat, insteadOf = usual }) =>
    stat && insteadOf === usual ? [statModifiers(sheet, stat, LINES.standIn(stat, name))] : [],
  );
  return standIns.reduce(
    (best, other) => (sumModifiers(other) > sumModifiers(best) ? other : best),
    statModifiers(sheet, usual),
  );
}

const giverOf = ({ bonus, name }: Addition): Wording => bonus?.name ?? name;

/** A miss is rolled again only once, so what is used up by that comes last. */
function rerollIn(additions: Addition[]): Addition | undefined {
  const rerolls = additions.filter(({ edge }) => edge === 'reroll');
  return rerolls.find(({ bonus }) => bonus?.lasts !== 'forward') ?? rerolls[0];
}

export function gather(view: View, attempt: Attempt, additions = additionsFor(view, attempt)): MoveRoll {
  const { by, stat, target, kind, extra = [], thresholds } = attempt;
  const sheet = view.sheet(by);

  const exposed = kind === 'attack' && target && view.exists(target) && view.sheet(target).vulnerable;
  const has = (wanted: Bonus['edge']): boolean => additions.some(({ edge }) => edge === wanted);
  const reroll = rerollIn(additions);
  return {
    modifiers: [
      ...(stat ? bestStat(sheet, stat, additions) : []),
      ...(exposed ? [{ name: LINES.exposed, value: 1 }] : []),
      ...extra.filter(({ value }) => value !== 0),
      ...expected(view, additions),
    ],
    edge: edgeOf(has('advantage'), has('disadvantage')),
    ...(thresholds && { thresholds }),
    ...(reroll && { reroll: giverOf(reroll) }),
  };
}

export const oddsOf = (view: View, attempt: Attempt): string => showOdds(gather(view, attempt));

export const RESULT_OF = { hit: '10+', partial: '7-9', miss: '6-' } as const;

export interface Result {
  tier: Tier;
  result: RollResult;
  /** The roll used up its target's vulnerability, so its damage ignores their armor. */
  exposed: boolean;
  /** Who, which move, each die, each modifier and the total. */
  line: Phrase;
}

/** Rolls, and uses up what the roll uses up. The caller says the line. */
export function throwDice(play: Play, attempt: Attempt): Result {
  const { by, name, target, kind } = attempt;
  const additions = additionsFor(play, attempt);
  const roll = gather(play, attempt, additions);
  const { tier, total, shown, rerolled } = rollMove(roll, play.dice.roll);
  const result = tier === 'hit' && total >= 12 ? '12+' : RESULT_OF[tier];
  const spentReroll = rerolled && rerollIn(additions);
  useUp(
    play,
    additions.filter((one) => one.edge !== 'reroll' || one === spentReroll),
  );
  play.push(...reactionsTo(play, 'rolls', occasionFor(attempt, result)));
  const fighter = fighterOf(play, by);
  if (fighter) fighter.hasRolled = true;
  const exposed = kind === 'attack' && target !== undefined && play.sheet(target).vulnerable;
  if (exposed) setVulnerable(play, target, false);
  const givers = additions.filter((one) => one.edge === roll.edge).map(giverOf);
  const edge = roll.edge === 'none' ? undefined : roll.edge;
  const aim = target === by ? undefined : target;
  return {
    tier,
    result,
    exposed,
    line: (kind === 'attack' ? LINES.attacks : LINES.rolls)(by, name, shown, aim, edge, edge && givers),
  };
}

export function rollFor(play: Play, attempt: Attempt, verdicts: Record<Tier, Phrase> = LINES): Result {
  const result = throwDice(play, attempt);
  play.say(joined(result.line, verdicts[result.tier]));
  return result;
}
