/** NPCs from templates enter a fight: one that staff open with them, or one that is under way. The server sends both. */

import { z } from 'zod';
import { id } from '../../../shared/input.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import { phrases } from '../../core/phrase.ts';
import { listed, who } from '../../core/text.ts';
import { LARGEST_SIDE } from '../definition/fight.ts';
import { arrive } from '../fight/gathering.ts';
import { A_BOUT, addFighters } from '../fight/joining.ts';
import { newFight } from '../fight/opening.ts';
import { orderOf } from '../fight/order.ts';
import { NO_FIGHT } from '../fight/staff.ts';
import { checkUnbound } from '../state/bonds.ts';
import { everyone, fightOf, type Side, side, standing } from '../state/fight.ts';
import { command, type View } from '../state/game.ts';
import { breakRest } from '../state/resting.ts';
import { isDown } from '../state/sheet.ts';
import { NO_SUCH_TARGET } from '../state/targets.ts';

/** Of an encounter: those standing on a side at one time, and all who have ever been on it. */
export const MOST_STANDING = 20;
const MOST_IN_ALL = 60;

/** `npcs` are characters that the server has just made. */
const fields = { npcs: { schema: z.array(id) }, auto: { schema: z.boolean() } };

/** Why staff cannot open an encounter on this character. */
export function checkMet(view: View, character: string): Refusal | undefined {
  if (!view.exists(character)) return NO_SUCH_TARGET;
  const [sheet, name] = [view.sheet(character), who(character)];
  if (view.facts.isBusy(character) && !view.facts.isInBout(character))
    return refuse('in-fight', `${name} is fighting already.`);
  if (isDown(sheet) || view.facts.owesAnswer(character))
    return refuse('target-down', `${name} is down, or has a roll to make first.`);
  return checkUnbound(view, sheet) && refuse('bound', `${name} is a captive, and cannot fight.`);
}

const open = command({
  id: 'open-encounter',
  label: 'Encounter',
  by: 'staff',
  sentBy: 'server',
  fields: { ...fields, characters: { schema: z.array(id) }, first: { schema: z.enum(['characters', 'npcs']) } },
  check: (view, { characters = [] }) => characters.map((one) => checkMet(view, one)).find(Boolean),
  play(play, { characters, npcs, first, auto }) {
    const sides = first === 'npcs' ? [npcs, characters] : [characters, npcs];
    const [leader = '', opener = ''] = [characters[0], sides[0]?.[0]];
    const fight = { ...newFight(play, leader), initiator: opener, controller: leader, encounter: true };
    play.scene.state = fight;
    for (const [at, members] of sides.entries())
      for (const one of members) {
        const fighter = arrive(play, fight, one, at === 0 ? 'attackers' : 'defenders', 'gathering');
        if (npcs.includes(one)) fighter.auto = auto;
        breakRest(play, one);
        Object.assign(play.sheet(one), { fled: null, escapingUntil: null, outOfReachUntil: null });
      }
    Object.assign(fight, { locked: true, hasShuffled: true, order: orderOf(play, fight) });
  },
});

const LINES = phrases('npc', {
  join: (npcs: string[], side: Side) => `${listed(npcs.map(who))} ${npcs.length > 1 ? 'join' : 'joins'} the ${side}.`,
});

const add = command({
  id: 'add-from-template',
  label: 'Add from template',
  by: 'staff',
  sentBy: 'server',
  fields: { ...fields, side: { schema: side } },
  check(view, args) {
    const fight = fightOf(view);
    if (!fight) return NO_FIGHT;
    if (fight.bout) return A_BOUT;
    const all = everyone(fight, args.side).length;
    const room = fight.encounter
      ? Math.min(MOST_STANDING - standing(fight, args.side).length, MOST_IN_ALL - all)
      : LARGEST_SIDE - all;
    const most = fight.encounter ? `${MOST_STANDING} standing, or ${MOST_IN_ALL} in all` : LARGEST_SIDE;
    if ((args.npcs?.length ?? 0) <= room) return undefined;
    return refuse('side-full', `No side may have more than ${most}, so there is room for ${room} more.`);
  },
  play(play, { npcs, side, auto }) {
    const fight = fightOf(play);
    if (!fight) return;
    play.say(LINES.join(npcs, side));
    for (const fighter of addFighters(play, fight, npcs, side)) fighter.auto = auto;
  },
});

export const encounterCommands = [open, add];
