/**
 * What a touch on a Stone or a prop opens on the toucher's own HUD. The object only claims that they touched it, so
 * nothing is played until they click there.
 */

import { type ClickResult, viable } from '../../hud/action.ts';
import { fillIn } from '../../hud/fill-in.ts';
import { touch, touchFromOutside } from '../../hud/touch.ts';
import type { Invitation } from '../feature.ts';
import { type Requester, requesterOf, takesPart } from '../requester.ts';
import { controlsOf } from './controls.ts';
import { NO_CHARACTER } from './game.ts';

export function openInvitation(requester: Requester, invitation: Invitation): ClickResult {
  const controls = controlsOf(requester);
  if ('action' in invitation) {
    const action = controls.action(invitation.action);
    return action ? fillIn(controls, action, invitation.args, { confirm: true }) : NO_CHARACTER;
  }
  if (!requester.character) return NO_CHARACTER;
  const atStone = requesterOf(requester.work, { ...requester.caller, scene: invitation.stone, viaStone: true });
  const stone = controlsOf(atStone);
  if (!takesPart(atStone)) return touchFromOutside(stone);
  // Their own menu has all that the Stone's has, but a GM's tracker lies deeper in it.
  const buried = stone.actions().some((one) => controls.action(one.form.id)?.form.menu && viable(one, {}));
  return touch(buried ? stone : controls);
}
