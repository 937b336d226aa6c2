/** Giving statuses, and all that ends them. */

import { scopeOf } from '../../../dice/formula.ts';
import { averageOf } from '../../../dice/odds.ts';
import { type Phrase, phrases, type Wording, worded } from '../../core/phrase.ts';
import { counted, duration, who } from '../../core/text.ts';
import type { Ending } from '../definition/effect.ts';
import { MODIFIED_IN_WORDS, sizeOf } from '../definition/modifier.ts';
import type { Declared } from './action.ts';
import { fighterOf, fightOf, idsOf, standing } from './fight.ts';
import { type Play, step, type View } from './game.ts';
import { dropStatuses, isBonus, isLasting, keyOf, putStatus, type Status, spokenName, statusesOn } from './sheet.ts';
import { isAtHand, isCalled, pinnedBy, sustainedBy } from './traits.ts';

export const heldBy = (view: View, victim: string): Status | undefined =>
  statusesOn(view.sheet(victim)).find(({ holds }) => holds);

/** Whom they are holding. The victim's sheet decides, so a hold cannot end for one and linger for the other. */
export function victimOf(view: View, caster: string): string | null {
  const victim = view.sheet(caster).holding;
  const held =
    victim && view.exists(victim) && statusesOn(view.sheet(victim)).some(({ by, holds }) => holds && by === caster);
  return held ? victim : null;
}

const LINES = phrases('lasting', {
  begins: (victim: string, name: string) => `${who(victim)} is ${name}.`,
  holds: (victim: string, name: string, by: string, retake: boolean | undefined) => {
    const until = `${retake ? `${who(victim)} saves or ` : ''}${who(by)} lets go`;
    return `${who(victim)} is ${name}. Neither can make a move until ${until}.`;
  },
  ends: (victim: string, name: string) => `${who(victim)} is no longer ${name}.`,
  gone: (by: string, name: string) => `${who(by)}'s ${name} is gone.`,
  stays: (victim: string, name: Wording) => `${who(victim)} keeps the stronger "${worded(name)}" that they have.`,
  stacked: (victim: string, name: string, count: number) => `${who(victim)} is ${name} x${count}.`,
  beginsForHours: (victim: string, name: string, hours: number) =>
    `${who(victim)} is ${name} for ${duration(hours * 3600)}.`,
  beginsFor: (victim: string, name: string, rounds: number) =>
    `${who(victim)} is ${name} for ${counted(rounds, 'round')}.`,
});

/** A lasting effect, before it has its place on a sheet. */
export type Cast = Omit<Status, 'at'> & { by: string };

export const isDismissible = ({ rules, ally }: Omit<Status, 'at'>): boolean =>
  Boolean(ally ?? rules?.upkeep ?? rules?.until?.includes('dismissed'));

export const isKeptUp = (status: Omit<Status, 'at'>): boolean =>
  isDismissible(status) || (status.rules?.until?.some((ending) => ending.startsWith('caster-')) ?? false);

/** Puts it on the sheet in place of any of the same name, and notes it on its caster's if they keep it up or can end it. */
export function keep(play: Play, bearer: string, lasting: Cast): void {
  putStatus(play.sheet(bearer), lasting);
  if (!isKeptUp(lasting) || !isAtHand(play, lasting.by)) return;
  const caster = play.sheet(lasting.by);
  const away = caster.sustains.filter((other) => fightOf(play) && !isAtHand(play, other));
  caster.sustains = [...new Set([...away, ...sustainedBy(play, lasting.by).map(({ on }) => on), bearer])];
}

/** The size of all that it does, with dice at their average. Only two of one name are ever compared. */
function strengthOf({ rules = {}, figures = {}, value = 0, count = 1, holds }: Omit<Status, 'at'>): number {
  const { modifiers = [], triggers = [], stats = {}, prevents = [] } = rules;
  const dice = triggers.flatMap(({ effects }) => effects).map((one) => ('dice' in one ? one.dice : undefined));
  const amounts = [...modifiers.map(({ amount }) => amount), ...dice].map((text) =>
    text ? averageOf(text, scopeOf(figures)) : 0,
  );
  const sizes = [value, ...amounts, ...Object.values(stats), prevents.length, Number(holds ?? 0)];
  return count * sizes.reduce((sum, size) => sum + Math.abs(size), 0);
}

/** Of two of one name the stronger stays, and of two as strong the one with more rounds left. */
function isOutdone(given: Omit<Status, 'at'>, had: Status | undefined): boolean {
  if (!had || had.charges === 0 || (had.value ?? 0) * (given.value ?? 0) < 0) return false;
  const lead = strengthOf(had) - strengthOf(given);
  return lead > 0 || (lead === 0 && (had.rounds ?? 0) > (given.rounds ?? Number.POSITIVE_INFINITY));
}

function beginning(victim: string, { name, rounds, count = 1, rules }: Cast): Phrase {
  if (count > 1) return LINES.stacked(victim, name, count);
  if (rounds) return LINES.beginsFor(victim, name, rounds);
  return rules?.hours ? LINES.beginsForHours(victim, name, rules.hours) : LINES.begins(victim, name);
}

export function afflict(play: Play, victim: string, given: Cast): void {
  const [had, most] = [play.sheet(victim).statuses[keyOf(given)], given.rules?.stacks];
  if (!most && isOutdone(given, had)) {
    play.say(LINES.stays(victim, given.name));
    return;
  }
  const lasting = most ? { ...given, count: Math.min((had ? (had.count ?? 1) : 0) + (given.count ?? 1), most) } : given;
  if (lasting.count === 0) return;
  keep(play, victim, lasting);
  if (!lasting.holds) {
    play.say(beginning(victim, lasting));
    if (pinnedBy(play, victim)) letGo(play, victim);
    return;
  }
  play.sheet(lasting.by).holding = victim;
  play.say(LINES.holds(victim, lasting.name, lasting.by, lasting.save?.retake));
  letGo(play, victim);
}

export function endStatuses(play: Play, victim: string, ends: (status: Status) => boolean): void {
  const sheet = play.sheet(victim);
  for (const status of statusesOn(sheet).filter(ends))
    if (!isBonus(status)) play.say((status.ally ? LINES.gone : LINES.ends)(victim, spokenName(status)));
  dropStatuses(sheet, ends);
}

export function spendStacks(play: Play, on: string, name: string, count: number): void {
  let owed = count;
  for (const status of statusesOn(play.sheet(on)).filter((one) => isLasting(one) && isCalled(one, name))) {
    if (owed <= 0) return;
    const left = (status.count ?? 1) - owed;
    owed = -left;
    if (left <= 0) endStatuses(play, on, (one) => one === status);
    else {
      status.count = left;
      play.say(LINES.stacked(on, status.name, left));
    }
  }
}

/** Ends those whose hours are up. */
export const endExpired = (play: Play, bearer: string): void =>
  endStatuses(play, bearer, ({ endsAt }) => endsAt !== undefined && endsAt <= play.now);

const endsOn =
  (ending: Ending) =>
  ({ rules }: Status): boolean =>
    rules?.until?.includes(ending) ?? false;

export const endOn = (play: Play, bearer: string, ending: Ending): void => endStatuses(play, bearer, endsOn(ending));

export function endCastBy(play: Play, caster: string, ends: (status: Status) => boolean): void {
  for (const { on, status } of sustainedBy(play, caster))
    if (ends(status)) endStatuses(play, on, (one) => one === status);
}

export const endSustained = (play: Play, caster: string, ending: Ending): void =>
  endCastBy(play, caster, endsOn(ending));

/** What a caster keeps up ends when they or its bearer die. Call it before they are dead. */
export function endOnDeath(play: Play, character: string): void {
  endCastBy(play, character, isKeptUp);
  endStatuses(play, character, isKeptUp);
}

/** Ends what others bear for only as long as this character is in the fight. */
export function endAbout(play: Play, marked: string): void {
  const fight = fightOf(play);
  const isBeaten = ['fallen', 'yielded'].includes(fighterOf(play, marked)?.out ?? '');
  const ends = (one: Status): boolean =>
    one.about === marked && (endsOn('marked-leaves')(one) || (isBeaten && endsOn('marked-beaten')(one)));
  for (const bearer of fight ? idsOf(standing(fight)) : []) if (play.exists(bearer)) endStatuses(play, bearer, ends);
}

/** Most bonuses, summoned allies, and effects that last for rounds or stop every move, have no meaning outside the fight. */
export function endWithFight(play: Play, bearer: string): void {
  endSustained(play, bearer, 'caster-leaves');
  endStatuses(
    play,
    bearer,
    (one) =>
      one.rounds !== undefined ||
      one.lasts === 'ongoing' ||
      Boolean(one.against ?? one.versus) ||
      // A forced end drops the step that would have taken it off.
      one.charges === 0 ||
      Boolean(one.ally ?? one.rules?.prevents?.includes('moves')) ||
      endsOn('fight-ends')(one) ||
      endsOn('marked-leaves')(one),
  );
}

const endAfterMove = step<{ by: string; names: string[] }>('give-away', (play, { by, names }) =>
  endStatuses(play, by, (one) => !isBonus(one) && names.includes(one.name)),
);

/** One that lasts until it is used still counts for the rest of the move. */
export function noteUsed(play: Play, by: string, status: Status): void {
  if (endsOn('used')(status)) play.push(endAfterMove({ by, names: [status.name] }));
}

export function noteAttacked(play: Play, by: string): void {
  const names = statusesOn(play.sheet(by)).flatMap((one) => (endsOn('attacked')(one) ? one.name : []));
  if (names.length > 0) play.push(endAfterMove({ by, names }));
}

/** Runs as a move is declared. An effect that ends when its bearer attacks or casts still counts for that move. */
export function noteMove(play: Play, { by, target, attack, spell }: Declared): void {
  if (spell) endSustained(play, by, 'caster-casts');
  const statuses = statusesOn(play.sheet(by));
  const names = statuses
    .filter((one) => (attack && endsOn('attacks')(one)) || (spell && endsOn('casts')(one)))
    .map(({ name }) => name);
  if (names.length > 0) play.push(endAfterMove({ by, names }));
  for (const { ally } of statuses) if (ally && attack && target) ally.target = target;
}

export function letGo(play: Play, caster: string): void {
  const victim = victimOf(play, caster);
  if (victim) endStatuses(play, victim, ({ by, holds }) => holds === true && by === caster);
  play.sheet(caster).holding = null;
}

const EFFECT_LINES = phrases('effect', {
  bonus(on: string, bonus: Bonus) {
    const foe = bonus.against ?? bonus.versus;
    return `${who(on)} gets ${bonusInWords(bonus)}${foe ? ` against ${who(foe)}` : ''}.`;
  },
});

/** Either way. */
const MOST_STACKED = 10;

export const timesOver = (count: number, amount: string): string => (count === 1 ? amount : `${count}*(${amount})`);

/** A bonus as chat and the staff routes show it. */
export function bonusOf({
  name,
  source = name,
  move,
  spell,
  value = 0,
  lasts = 'forward',
  against,
  versus,
  rules,
  count = 1,
}: Omit<Status, 'at'>) {
  const { on = 'any', amount: dice, edge } = rules?.modifiers?.[0] ?? {};
  return {
    name: source,
    move,
    spell,
    value: value * count,
    dice: dice && timesOver(count, dice),
    edge,
    on,
    lasts,
    against,
    versus,
  };
}

type Bonus = ReturnType<typeof bonusOf>;

export const bonusInWords = (bonus: Bonus): string => `${sizeOf(bonus)} ${bonus.lasts}${MODIFIED_IN_WORDS[bonus.on]}`;

/** A move's bonus replaces its last, unless it `stacks` or is weaker. One that the first release gave is known only by its name. */
export function grant(play: Play, on: string, bonus: Omit<Status, 'at'>, stacks = false): void {
  const sheet = play.sheet(on);
  const unnamed = keyOf({ ...bonus, name: worded(bonus.source ?? '') });
  if (!sheet.statuses[unnamed]?.move) delete sheet.statuses[unnamed];
  if (!stacks && isOutdone(bonus, sheet.statuses[keyOf(bonus)])) {
    play.say(LINES.stays(on, bonus.source ?? bonus.name));
    return;
  }
  const sum = (bonus.value ?? 0) + (sheet.statuses[keyOf(bonus)]?.value ?? 0);
  const given = stacks ? { ...bonus, value: Math.max(-MOST_STACKED, Math.min(sum, MOST_STACKED)) } : bonus;
  putStatus(sheet, given);
  play.say(EFFECT_LINES.bonus(on, bonusOf(given)));
}
