/** Giving statuses, and all that ends them. */

import { phrases, worded } from '../../core/phrase.ts';
import { counted, who } from '../../core/text.ts';
import type { Ending } from '../definition/effect.ts';
import { MODIFIED_IN_WORDS, sizeOf } from '../definition/modifier.ts';
import type { Declared } from './action.ts';
import { fightOf, idsOf, standing } from './fight.ts';
import { type Play, step, type View } from './game.ts';
import { dropStatuses, isBonus, keyOf, putStatus, type Status, statusesOn } from './sheet.ts';
import { isAtHand, pinnedBy, sustainedBy } from './traits.ts';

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
  beginsFor: (victim: string, name: string, rounds: number) =>
    `${who(victim)} is ${name} for ${counted(rounds, 'round')}.`,
});

/** A lasting effect, before it has its place on a sheet. */
export type Cast = Omit<Status, 'at'> & { by: string };

export const isDismissible = ({ rules, ally }: Omit<Status, 'at'>): boolean =>
  Boolean(ally ?? rules?.upkeep ?? rules?.until?.includes('dismissed'));

/** Puts it on the sheet in place of any of the same name, and notes it on its caster's if they keep it up or can end it. */
export function keep(play: Play, bearer: string, lasting: Cast): void {
  putStatus(play.sheet(bearer), lasting);
  const tied = isDismissible(lasting) || lasting.rules?.until?.some((ending) => ending.startsWith('caster-'));
  if (!tied || !isAtHand(play, lasting.by)) return;
  const caster = play.sheet(lasting.by);
  const away = caster.sustains.filter((other) => fightOf(play) && !isAtHand(play, other));
  caster.sustains = [...new Set([...away, ...sustainedBy(play, lasting.by).map(({ on }) => on), bearer])];
}

export function afflict(play: Play, victim: string, lasting: Cast): void {
  keep(play, victim, lasting);
  if (!lasting.holds) {
    play.say(
      lasting.rounds ? LINES.beginsFor(victim, lasting.name, lasting.rounds) : LINES.begins(victim, lasting.name),
    );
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
    if (!isBonus(status)) play.say((status.ally ? LINES.gone : LINES.ends)(victim, status.name));
  dropStatuses(sheet, ends);
}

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

/** Ends what others bear for only as long as this character is in the fight. */
export function endAbout(play: Play, marked: string): void {
  const fight = fightOf(play);
  const ends = (one: Status): boolean => one.about === marked && endsOn('marked-leaves')(one);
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
}: Omit<Status, 'at'>) {
  const { on = 'any', amount: dice, edge } = rules?.modifiers?.[0] ?? {};
  return { name: source, move, spell, value, dice, edge, on, lasts, against, versus };
}

type Bonus = ReturnType<typeof bonusOf>;

export const bonusInWords = (bonus: Bonus): string => `${sizeOf(bonus)} ${bonus.lasts}${MODIFIED_IN_WORDS[bonus.on]}`;

/** A move's bonus replaces its last, unless it `stacks`. One that the first release gave is known only by its name. */
export function grant(play: Play, on: string, bonus: Omit<Status, 'at'>, stacks = false): void {
  const sheet = play.sheet(on);
  const unnamed = keyOf({ ...bonus, name: worded(bonus.source ?? '') });
  if (!sheet.statuses[unnamed]?.move) delete sheet.statuses[unnamed];
  const sum = (bonus.value ?? 0) + (sheet.statuses[keyOf(bonus)]?.value ?? 0);
  const given = stacks ? { ...bonus, value: Math.max(-MOST_STACKED, Math.min(sum, MOST_STACKED)) } : bonus;
  putStatus(sheet, given);
  play.say(EFFECT_LINES.bonus(on, bonusOf(given)));
}
