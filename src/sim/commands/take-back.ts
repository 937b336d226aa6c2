/**
 * A Stone of 0.1.0 says who touched it, and its owner could make it say anyone. So a player is told whenever someone
 * else's Stone acts for them, and may take it back.
 */
import type { Action } from '../../hud/action.ts';
import { findCommand } from '../../rules/core/referee.ts';
import { who } from '../../rules/core/text.ts';
import type { AvatarId } from '../../shared/ids.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { claimsOn, setClaims } from '../../store/claims.ts';
import { tellPlayer } from '../listeners.ts';
import { ownCommand } from '../own-command.ts';
import type { Performed } from '../performed.ts';
import { currentScene, type Requester, requesterOf } from '../requester.ts';
import type { Work } from '../work.ts';
import { gameAction } from './game.ts';

const NO_CLAIM = refuse('nothing-to-undo', "Nobody else's Stone has acted in your name in this fight.");

/** The game's own way of taking those commands back, if there are any. */
function disowning(requester: Requester): { action: Action; commands: string[]; forget(): void } | undefined {
  const { work, character } = requester;
  const scene = currentScene(requester)?.row.id;
  const command = character && findCommand(work.gameOf(character), 'disown');
  const commands = character && scene ? claimsOn(work.sim.sql, character.id, scene) : [];
  if (!character || !scene || !command || commands.length === 0) return undefined;
  const forget = (): void => setClaims(work.sim.sql, character.id, scene, []);
  return { action: gameAction(requester, character, command), commands, forget };
}

export const takeBack = ownCommand({
  id: 'take-back',
  label: 'Take back',
  menu: 'Cog',
  help: "Takes back what someone else's Stone did in your name, until the sides are locked.",
  check(requester) {
    const claim = disowning(requester);
    return claim ? claim.action.check({ commands: claim.commands }) : NO_CLAIM;
  },
  run(requester) {
    const claim = disowning(requester);
    const result = claim?.action.run({ commands: claim.commands }) ?? NO_CLAIM;
    if (!isRefusal(result)) claim?.forget();
    return result;
  },
});

export function noteClaim(work: Work, owner: AvatarId, { order, after }: Performed): void {
  const { character } = order.actor;
  const avatar = character && work.character(character)?.avatar;

  if (!character || !avatar || avatar === owner) return;
  const { sql } = work.sim;
  setClaims(sql, character, after.row.id, [...claimsOn(sql, character, after.row.id), order.command.id]);
  const placer = work.person(owner)?.active;
  const tooLate = takeBack.check?.(requesterOf(work, { avatar, address: '' }), {});
  tellPlayer(work, character, [
    `${placer ? `${who(placer)}'s` : 'A'} Stone acted in your name: ${order.command.label}. If you did not ask for that, ` +
      (tooLate ? 'type /7 call staff.' : 'type /7 take back before the sides are locked.'),
  ]);
}
