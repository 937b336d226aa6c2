/** What happens between moves. Nothing here runs while one is under way, so a fight never ends in the middle of one. */

import { phrases, type Wording } from '../../core/phrase.ts';
import { midMove } from '../../core/scene.ts';
import { who } from '../../core/text.ts';
import { type Fight, fighterOf, fightOf, isAbsent, isPresent, SIDES, type Side, standing } from '../state/fight.ts';
import type { Play } from '../state/game.ts';
import { fallIfEmptied, fallIfFinished, takeOut } from '../state/leaving.ts';
import { isDown } from '../state/sheet.ts';
import { boundDuring, waitIfDeserted } from './absence.ts';
import { isAgreed } from './agreeing.ts';
import { endFight } from './ending.ts';
import { isHelpless } from './subduing.ts';
import { advanceTurn, beginFight } from './turns.ts';

const LINES = phrases('fight', {
  empty: 'nobody is left in it',
  won: (side: Side) => `the ${side} hold the field`,
  onlyHelpless: 'only the helpless are left, and nobody holds the field',
  truce: 'everyone left in it agrees',
  expelled: (character: string) => `Staff have taken ${who(character)} out of the fight.`,
  captured: (character: string) => `${who(character)} is a captive now, and out of this fight.`,
  controller: (heir: string) => `${who(heir)} is now the controller.`,
  gaveIn: (character: string) => `${who(character)} has yielded.`,
  yielded: (character: string) => `${who(character)} has yielded: out of the fight, and helpless until rested.`,
});

const sidesLeft = (fight: Fight): Side[] => SIDES.filter((one) => standing(fight, one).length > 0);

/** The one side that has anyone left who can fight. A fight that staff or the clock ended has no winners. */
function winningSide(play: Play, fight: Fight): Side | undefined {
  const [side, other] = sidesLeft(fight);
  if (standing(fight).every((one) => isHelpless(play, one))) return undefined;
  return other || fight.ending ? undefined : side;
}

function whyOver(play: Play, fight: Fight): Wording | null {
  if (fight.ending) return fight.ending;
  if (standing(fight).length === 0) return LINES.empty;
  const winners = winningSide(play, fight);
  if (winners) return LINES.won(winners);
  if (sidesLeft(fight).length === 1) return LINES.onlyHelpless;
  return isAgreed(play, fight, 'wantsEnd') ? LINES.truce : null;
}

/** A controller who has left or crashed cannot shuffle or lock, and the rest should not have to wait out the clock. */
function passOnControl(play: Play, fight: Fight): void {
  const controller = fighterOf(play, fight.controller);
  const heir = standing(fight).find(({ character }) => !isAbsent(fight, character));
  if (!heir || (controller && isPresent(controller) && !isAbsent(fight, controller.character))) return;
  fight.controller = heir.character;
  play.say(LINES.controller(heir.character));
}

export function advance(play: Play): void {
  const fight = fightOf(play);
  if (!fight) return;
  for (const fighter of standing(fight)) fallIfFinished(play, fight, fighter);
  // Staff can empty someone's HP by correcting the sheet.
  for (const { character } of standing(fight)) if (!midMove(play.scene)) fallIfEmptied(play, character);
  if (midMove(play.scene)) return;
  for (const fighter of standing(fight)) {
    const sheet = play.sheet(fighter.character);
    // Staff can lay someone low by correcting the sheet.
    if (isDown(sheet)) takeOut(play, fighter, 'fallen');
    else if (fight.expelled.includes(fighter.character)) {
      play.say((boundDuring(play, fight, fighter.character) ? LINES.captured : LINES.expelled)(fighter.character));
      takeOut(play, fighter, 'removed');
    } else if (fighter.yieldAccepted) {
      Object.assign(sheet, { condition: 'helpless', restingSince: null });
      play.say((fight.bout ? LINES.gaveIn : LINES.yielded)(fighter.character));
      takeOut(play, fighter, 'yielded');
    }
  }
  const why = whyOver(play, fight);
  if (why) {
    endFight(play, fight, why, winningSide(play, fight));
    return;
  }
  waitIfDeserted(play, fight);
  if (fight.phase === 'gathering') passOnControl(play, fight);
  if (fight.phase === 'gathering' && fight.locked && fight.order.length > 0) beginFight(play, fight);
  if (fight.phase === 'running' && !midMove(play.scene)) advanceTurn(play, fight);
}
