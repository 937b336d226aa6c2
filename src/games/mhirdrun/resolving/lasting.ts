/** Effects that stay on a sheet, and the holding spells among them. */

import { phrases } from '../../../rules/core/phrase.ts';
import { counted, who } from '../../../rules/core/text.ts';
import type { Lasting } from '../character/sheet.ts';
import { fightOf, idsOf, standing } from '../fight/fight.ts';
import { type Play, step, type View } from '../game.ts';
import type { Ending } from '../language/effect.ts';
import type { Declared } from './interrupting.ts';
import { pinnedBy } from './occasion.ts';
import { isAtHand, sustainedBy } from './traits.ts';

export const heldBy = (view: View, victim: string): Lasting | undefined =>
  view.sheet(victim).lasting.find(({ holds }) => holds);

/** Whom they are holding. The victim's sheet decides, so a hold cannot end for one and linger for the other. */
export function victimOf(view: View, caster: string): string | null {
  const victim = view.sheet(caster).holding;
  const held =
    victim && view.exists(victim) && view.sheet(victim).lasting.some(({ by, holds }) => holds && by === caster);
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

export const isDismissible = ({ rules, ally }: Lasting): boolean =>
  Boolean(ally ?? rules?.upkeep ?? rules?.until?.includes('dismissed'));

/** Puts it on the sheet in place of any of the same name, and notes it on its caster's if they keep it up or can end it. */
export function keep(play: Play, bearer: string, lasting: Lasting): void {
  const sheet = play.sheet(bearer);
  sheet.lasting = [...sheet.lasting.filter(({ name }) => name !== lasting.name), lasting];
  const tied = isDismissible(lasting) || lasting.rules?.until?.some((ending) => ending.startsWith('caster-'));
  if (!tied || !isAtHand(play, lasting.by)) return;
  const caster = play.sheet(lasting.by);
  const away = caster.sustains.filter((other) => fightOf(play) && !isAtHand(play, other));
  caster.sustains = [...new Set([...away, ...sustainedBy(play, lasting.by).map(({ on }) => on), bearer])];
}

export function afflict(play: Play, victim: string, lasting: Lasting): void {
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

export function endLasting(play: Play, victim: string, ends: (lasting: Lasting) => boolean): void {
  const sheet = play.sheet(victim);
  for (const { name, ally } of sheet.lasting.filter(ends)) play.say((ally ? LINES.gone : LINES.ends)(victim, name));
  sheet.lasting = sheet.lasting.filter((lasting) => !ends(lasting));
}

const endsOn =
  (ending: Ending) =>
  ({ rules }: Lasting): boolean =>
    rules?.until?.includes(ending) ?? false;

export const endOn = (play: Play, bearer: string, ending: Ending): void => endLasting(play, bearer, endsOn(ending));

export function endCastBy(play: Play, caster: string, ends: (lasting: Lasting) => boolean): void {
  for (const { on, lasting } of sustainedBy(play, caster))
    if (ends(lasting)) endLasting(play, on, (one) => one === lasting);
}

export const endSustained = (play: Play, caster: string, ending: Ending): void =>
  endCastBy(play, caster, endsOn(ending));

/** Ends what others bear for only as long as this character is in the fight. */
export function endAbout(play: Play, marked: string): void {
  const fight = fightOf(play);
  const ends = (one: Lasting): boolean => one.about === marked && endsOn('marked-leaves')(one);
  for (const bearer of fight ? idsOf(standing(fight)) : []) if (play.exists(bearer)) endLasting(play, bearer, ends);
}

/** Summoned allies, and effects that last for rounds or stop every move, have no meaning outside the fight. */
export function endWithFight(play: Play, bearer: string): void {
  endSustained(play, bearer, 'caster-leaves');
  endLasting(
    play,
    bearer,
    (one) =>
      one.rounds !== undefined ||
      // A forced end drops the step that would have taken it off.
      one.charges === 0 ||
      Boolean(one.ally ?? one.rules?.prevents?.includes('moves')) ||
      endsOn('fight-ends')(one) ||
      endsOn('marked-leaves')(one),
  );
}

const endAfterMove = step<{ by: string; names: string[] }>('give-away', (play, { by, names }) =>
  endLasting(play, by, ({ name }) => names.includes(name)),
);

/** Runs as a move is declared. An effect that ends when its bearer attacks or casts still counts for that move. */
export function noteMove(play: Play, { by, target, attack, spell }: Declared): void {
  if (spell) endSustained(play, by, 'caster-casts');
  const { lasting } = play.sheet(by);
  const names = lasting
    .filter((one) => (attack && endsOn('attacks')(one)) || (spell && endsOn('casts')(one)))
    .map(({ name }) => name);
  if (names.length > 0) play.push(endAfterMove({ by, names }));
  for (const { ally } of lasting) if (ally && attack && target) ally.target = target;
}

export function letGo(play: Play, caster: string): void {
  const victim = victimOf(play, caster);
  if (victim) endLasting(play, victim, ({ by, holds }) => holds && by === caster);
  play.sheet(caster).holding = null;
}
