/** Changing the weapon in hand: free outside a fight, and in one an Interrupt, or else the Standard Move. */

import { z } from 'zod';
import {
  checkAble,
  checkFighting,
  checkTurn,
  checkUnoccupied,
  hasInterrupt,
  INTERRUPT_SPENT,
  NOT_RUNNING,
  spendInterrupt,
  spendStandard,
} from '../../../rules/combat/state/allowed.ts';
import { inHand, weaponOf } from '../../../rules/combat/state/catalog.ts';
import { type Fighter, fighterOf, fightOf } from '../../../rules/combat/state/fight.ts';
import { command, type Extension, type Play, type View } from '../../../rules/combat/state/game.ts';
import { phrases } from '../../../rules/core/phrase.ts';
import { who } from '../../../rules/core/text.ts';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { describeWeapon } from '../character/gear.ts';

/** The weapon that the answer leaves in hand; undefined for one that is not carried. */
function wanted(view: View, answer: string | null): string | null | undefined {
  const { weapons, weapon } = view.sheet(view.me);
  if (answer !== null && weapons.includes(answer)) return answer;
  if (answer === null || answer === 'none') return null;
  return answer === 'shield' ? weapon : undefined;
}

const LINES = phrases('switch', {
  holds: (character: string, shield: boolean, weapon: string | undefined) =>
    `${who(character)} now has ${weapon ? `their ${weapon}` : 'no weapon'} in hand${shield ? ', and their shield back' : ''}.`,
  uses(by: string, asInterrupt: boolean, atOnce: boolean) {
    const when = atOnce ? '' : ' It takes effect when their next turn starts.';
    return `${who(by)} uses Switch It Up as their ${asInterrupt ? 'Interrupt' : 'Standard Move'}.${when}`;
  },
});

function takeUp(play: Play, character: string, weapon: string | null): void {
  const sheet = play.sheet(character);
  const shield = sheet.shieldDropped;
  if (sheet.shieldDropped) Object.assign(sheet, { shield: true, shieldDropped: false });
  sheet.weapon = weapon !== null && sheet.weapons.includes(weapon) ? weapon : null;
  play.say(LINES.holds(character, shield, inHand(play, sheet)?.name));
}

function finishSwitch(play: Play, fighter: Fighter): void {
  if (fighter.switching) takeUp(play, fighter.character, fighter.switching.weapon);
  fighter.switching = null;
}

function checkMoment(view: View, standard: boolean | undefined): Refusal | undefined {
  const fight = fightOf(view);
  if (!fight) return checkUnoccupied(view);
  if (standard || fight.turn?.of === view.me) return checkTurn(view);
  if (!fight.turn) return NOT_RUNNING;
  return checkFighting(view) ?? (hasInterrupt(view, view.me) ? undefined : INTERRUPT_SPENT);
}

const switchCommand = command({
  id: 'switch-it-up',
  label: 'Switch It Up',
  menu: '',
  aliases: ['switch', 'draw'],
  fields: {
    weapon: {
      schema: id.nullable(),
      ask(view) {
        if (!fightOf(view)) return 'Switch to what?';
        return `Switch to what? This uses your ${hasInterrupt(view, view.me) ? 'Interrupt' : 'Standard Move'}.`;
      },
      choices: (view) => [
        ...view.sheet(view.me).weapons.map((value) => {
          const weapon = weaponOf(view, value);
          return { value, label: weapon.name, note: describeWeapon(weapon) };
        }),
        { value: 'shield', label: 'Pick up shield' },
        { value: 'none', label: 'Empty hands' },
      ],
    },
    standard: { schema: z.boolean().optional() },
  },
  check(view, { weapon, standard }) {
    const refusal = checkMoment(view, standard) ?? checkAble(view);
    if (refusal || weapon === undefined) return refusal;
    const [sheet, next] = [view.sheet(view.me), wanted(view, weapon)];
    if (next === undefined)
      return refuse('not-carried', 'You do not carry that weapon. Choose weapons outside a fight.');
    return next === sheet.weapon && !sheet.shieldDropped
      ? refuse('no-change', 'That would change nothing.')
      : undefined;
  },
  play(play, args) {
    const weapon = wanted(play, args.weapon) ?? null;
    const fighter = fighterOf(play, play.me);
    const asInterrupt = !args.standard && hasInterrupt(play, play.me);
    const atOnce = !fighter || (asInterrupt && fightOf(play)?.turn?.of === play.me);
    if (fighter) play.say(LINES.uses(play.me, asInterrupt, atOnce));
    if (asInterrupt) spendInterrupt(play, play.me, { interrupts: false });
    else spendStandard(play);
    if (atOnce) takeUp(play, play.me, weapon);
    else fighter.switching = { weapon };
    if (fighter && atOnce) play.openMenu(play.me);
  },
});

export const switchItUp: Extension = {
  commands: [switchCommand],
  expires: finishSwitch,
  // For an NPC that cannot attack with what it has in hand.
  lastResort(view) {
    const { weapons, weapon, ammo } = view.sheet(view.me);
    const isUsable = (key: string): boolean => weaponOf(view, key).range === 'melee' || ammo > 0;
    return weapon && isUsable(weapon)
      ? undefined
      : { command: switchCommand, args: { weapon: weapons.find(isUsable) ?? 'none' } };
  },
};
