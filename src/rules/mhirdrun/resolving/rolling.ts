/** Every 2d6 of the game is gathered here, whoever asks: a menu, a typed command, staff, a timeout, or the odds. */
import { edgeOf } from '../../../dice/roll.ts';
import {
  type Modifier,
  type MoveRoll,
  rollMove,
  showOdds,
  sumModifiers,
  type Thresholds,
  type Tier,
} from '../../core/move-roll.ts';
import { who } from '../../core/text.ts';
import type { Bonus, Sheet } from '../character/sheet.ts';
import { DEBILITY_OF, type Stat, statName } from '../character/stats.ts';
import { fighterOf } from '../fight/fight.ts';
import type { Play, View } from '../game.ts';

export interface Attempt {
  by: string;
  name: string;
  stat: Stat | null;
  target?: string | undefined;
  /** `bare` takes no bonus of any kind. */
  kind?: 'attack' | 'saving-throw' | 'bare' | undefined;
  /** The move's own modifiers. */
  extra?: Modifier[];
  thresholds?: Thresholds;
}

function fits({ on, against }: Bonus, { kind, target }: Attempt): boolean {
  return kind !== 'bare' && (on === 'any' || on === kind) && (!against || against === target);
}

export const asModifier = ({ name, value, lasts }: Bonus): Modifier => ({ name: `${lasts} (${name})`, value });

function statModifiers(sheet: Sheet, stat: Stat): Modifier[] {
  const debility = DEBILITY_OF[stat];
  const penalty = sheet.debilities.includes(debility) ? [{ name: debility, value: -1 }] : [];
  return [{ name: statName(stat), value: sheet.stats[stat] }, ...penalty];
}

/** The first of them, unless another now gives more. */
export function betterStat(sheet: Sheet, first: Stat, second: Stat): Stat {
  const worth = (stat: Stat): number => sumModifiers(statModifiers(sheet, stat));
  return worth(second) > worth(first) ? second : first;
}

export function gather(view: View, attempt: Attempt): MoveRoll {
  const { by, stat, target, kind, extra = [], thresholds } = attempt;
  const sheet = view.sheet(by);
  const bonuses = sheet.bonuses.filter((bonus) => fits(bonus, attempt));
  const exposed = kind === 'attack' && target && view.exists(target) && view.sheet(target).vulnerable;
  const has = (wanted: Bonus['edge']): boolean => bonuses.some(({ edge }) => edge === wanted);
  return {
    modifiers: [
      ...(stat ? statModifiers(sheet, stat) : []),
      ...(exposed ? [{ name: 'target vulnerable', value: 1 }] : []),
      ...[...extra, ...bonuses.map(asModifier)].filter(({ value }) => value !== 0),
    ],
    edge: edgeOf(has('advantage'), has('disadvantage')),
    ...(thresholds && { thresholds }),
  };
}

export const oddsOf = (view: View, attempt: Attempt): string => showOdds(gather(view, attempt));

export interface Result {
  tier: Tier;
  /** The roll used up its target's vulnerability, so its damage ignores their armor. */
  exposed: boolean;
  /** Who, which move, each die, each modifier and the total. */
  line: string;
}

/** Rolls, and uses up what the roll uses up. The caller says the line. */
export function throwDice(play: Play, attempt: Attempt): Result {
  const { by, name, target, kind } = attempt;
  const { tier, shown } = rollMove(gather(play, attempt), play.dice.roll);
  const sheet = play.sheet(by);
  sheet.bonuses = sheet.bonuses.filter((bonus) => bonus.lasts === 'ongoing' || !fits(bonus, attempt));
  const fighter = fighterOf(play, by);
  if (fighter) fighter.hasRolled = true;
  const exposed = kind === 'attack' && target !== undefined && play.sheet(target).vulnerable;
  if (exposed) setVulnerable(play, target, false);
  const aim = target && target !== by ? ` ${kind === 'attack' ? 'against' : 'on'} ${who(target)}` : '';
  return { tier, exposed, line: `${who(by)} rolls ${name}${aim}: ${shown}.` };
}

export const VERDICTS: Record<Tier, string> = { hit: 'A success!', partial: 'A partial success.', miss: 'A miss.' };

export function rollFor(play: Play, attempt: Attempt, verdicts = VERDICTS): Result {
  const result = throwDice(play, attempt);
  play.say(`${result.line} ${verdicts[result.tier]}`);
  return result;
}

export function setVulnerable(play: Play, character: string, vulnerable: boolean): void {
  play.sheet(character).vulnerable = vulnerable;
  const fighter = fighterOf(play, character);
  if (fighter) fighter.brieflyVulnerable = false;
}
