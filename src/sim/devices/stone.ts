import { type ClickResult, split } from '../../hud/action.ts';
import type { Contents } from '../../hud/reply.ts';
import { placingCommand } from '../../rules/core/referee.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { lastLine } from '../../store/lines.ts';
import { stoneOfKey, tieStone, updateStone } from '../../store/stones.ts';
import { dispatch, type RequestBody, whyNot } from '../commands/dispatch.ts';
import { gameAction, NO_CHARACTER } from '../commands/game.ts';
import { STORE_AFTER_MS } from '../last-seen.ts';
import { metresBetween } from '../places.ts';
import { type Caller, currentScene, type Requester, requesterOf } from '../requester.ts';
import type { Work } from '../work.ts';
import type { Device } from './arrival.ts';
import { type Arrival, believable, checkBan, pollFor, sentCursor } from './arrival.ts';
import { backlogFor } from './backlog.ts';
import { stoneDisplay } from './display.ts';
import { invite } from './invite.ts';

const NOWHERE = { region: null, x: null, y: null, z: null };

const NOT_BELIEVED = refuse(
  'wrong-owner',
  'A Stone acts for nobody but its owner. Touch it again, and answer on your HUD.',
);

function placeStone(requester: Requester, { key, object, position }: Arrival): ClickResult {
  const { work, character } = requester;
  if (!character) return NO_CHARACTER;
  const scene = currentScene(requester)?.row.id;
  if (scene && work.stone(scene)?.key === key.id) return {};
  const command = placingCommand(work.gameOf(character));
  const outcome = command
    ? gameAction(requester, character, command).run({})
    : refuse('no-stone', 'This game has no use for a Stone.');
  if (scene && !isRefusal(outcome))
    tieStone(work.sim.sql, { scene, key: key.id, object, ...(position ?? NOWHERE), seenAt: work.now });
  return outcome;
}

function stoneOutcome(work: Work, arrival: Arrival, caller: Caller, body: RequestBody): ClickResult {
  if (body.command === 'sync') return {};
  if (body.command === 'place-stone')
    return placeStone(requesterOf(work, { ...caller, avatar: arrival.owner, scene: undefined }), arrival);
  const named = ['menu', 'click', 'type', 'touch'].includes(body.command)
    ? undefined
    : whyNot({ work, caller, character: undefined }, body);
  if (named && named !== NO_CHARACTER) return named;
  if (!body.actor) return invalid('actor', 'is missing: a Stone says who touched it');
  if (!caller.scene) return refuse('no-fight', 'This Stone is not tied to any fight. Place a new one from the cog.');
  // Its owner can make a Stone name anyone as its toucher.
  const believed = body.actor === arrival.owner;
  if (body.command === 'touch' || (body.command === 'menu' && !believed))
    return invite(work, arrival, body.actor, { stone: caller.scene });
  if (!believed) return NOT_BELIEVED;
  const person = work.person(body.actor);
  return checkBan(person?.banned) ?? (person?.active ? dispatch(work, caller, body) : NO_CHARACTER);
}

function arrive({ sim, now, outgoing }: Work, { key, object, position }: Arrival): undefined {
  outgoing.sender = { recipient: key.id, poke: object, position };
  sim.lastSeen.noteStone(key.id, now);
  const stone = stoneOfKey(sim.sql, key.id);
  const hasMoved = stone && position && metresBetween(stone, position) > 0;
  if (stone && (hasMoved || now - stone.seenAt >= STORE_AFTER_MS || stone.object !== object))
    updateStone(sim.sql, stone.scene, { object, ...position, seenAt: now });
}

function answer(work: Work, arrival: Arrival, body: RequestBody): Contents {
  const { sim, outgoing } = work;
  const { key, owner, position, address } = arrival;
  const stone = stoneOfKey(sim.sql, key.id);

  const caller: Caller = { avatar: body.actor ?? owner, key, scene: stone?.scene, position, address };
  const outcome = stoneOutcome(work, arrival, caller, body);

  const scene = stoneOfKey(sim.sql, key.id)?.scene;
  const requester = requesterOf(work, { ...caller, scene });
  const stored = scene ? work.scene(scene) : undefined;
  const cursor =
    believable(work, sentCursor(body)) ?? (body.command === 'sync' ? 0 : (outgoing.firstCursor ?? lastLine(sim.sql)));
  const backlog = backlogFor(
    requester,
    [key.id, ...(scene ? [scene] : [])].map((recipient) => ({ recipient, cursor })),
  );
  const { refusal, screen } = split(outcome);
  const done = !stored || stored.row.over === 1;
  return {
    refusal,
    screen,
    backlog,
    last: done ? { remove: 1 } : {},
    pokes: outgoing.pokes,
    poll: done ? 0 : pollFor(work, arrival, stored),
    ...(stored ? stoneDisplay(requester, body) : { hover: '' }),
  };
}

export const stone: Device = { arrive, answer };
