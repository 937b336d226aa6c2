import { type ClickResult, split } from '../../hud/action.ts';
import type { Contents } from '../../hud/reply.ts';
import { findCommand } from '../../rules/core/referee.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { lastLine } from '../../store/lines.ts';
import { find, replace, update } from '../../store/query.ts';
import { boardOf } from '../commands/controls.ts';
import { dispatch, type RequestBody, whyNot } from '../commands/dispatch.ts';
import { gameAction, NO_CHARACTER } from '../commands/game.ts';
import { type Caller, currentScene, type Requester, requesterOf } from '../commands/requester.ts';
import { backlogFor } from '../delivery/backlog.ts';
import { Outgoing } from '../delivery/outgoing.ts';
import { rulesetOf } from '../games.ts';
import { settleDeadlines } from '../play/deadlines.ts';
import type { Sim } from '../sim.ts';
import { Work } from '../work.ts';
import { type Answered, type Arrival, believable, checkBan, POLL, pollFor, sentCursor } from './arrival.ts';

/** Often enough that a minute's silence means that the Stone is gone. */
const STORE_STONE_MS = 20_000;

function placeStone(requester: Requester, { key, object, position }: Arrival): ClickResult {
  const { work, character } = requester;
  if (!character) return NO_CHARACTER;
  const scene = currentScene(requester)?.row.id;
  if (scene && work.stone(scene)?.key === key.id) return {};
  const command = findCommand(rulesetOf(character), 'place-stone');
  const outcome = command
    ? gameAction(requester, character, command).run({})
    : refuse('no-stone', 'This game has no use for a Stone.');
  if (scene && !isRefusal(outcome))
    replace(work.sim.sql, 'stones', { scene, key: key.id, object, ...position, seenAt: work.now });
  return outcome;
}

function stoneOutcome(sim: Sim, arrival: Arrival, outgoing: Outgoing, caller: Caller, body: RequestBody): ClickResult {
  const work = new Work(sim);
  if (body.command === 'sync') return {};
  if (body.command === 'place-stone')
    return placeStone(requesterOf(work, outgoing, { ...caller, avatar: arrival.owner, scene: undefined }), arrival);
  const named = ['menu', 'click', 'type'].includes(body.command)
    ? undefined
    : whyNot({ caller, character: undefined }, body);
  if (named && named !== NO_CHARACTER) return named;
  if (!body.actor) return invalid('actor', 'is missing: a Stone says who touched it');
  if (!caller.scene) return refuse('no-fight', 'This Stone is not tied to any fight. Place a new one from the cog.');
  const person = work.person(body.actor);
  return checkBan(person?.banned) ?? (person?.active ? dispatch(work, outgoing, caller, body) : NO_CHARACTER);
}

export function answerStone(sim: Sim, arrival: Arrival, body: RequestBody): Answered {
  const { key, owner, object, position, address } = arrival;
  const outgoing = new Outgoing(sim, { recipient: key.id, poke: object, position });
  const stone = find(sim.sql, 'stones', { key: key.id });
  if (stone && (sim.now() - stone.seenAt >= STORE_STONE_MS || stone.object !== object))
    update(sim.sql, 'stones', { scene: stone.scene }, { object, ...position, seenAt: sim.now() });
  settleDeadlines(sim, outgoing);

  const caller: Caller = { avatar: body.actor ?? owner, key, scene: stone?.scene, position, address };
  const outcome = stoneOutcome(sim, arrival, outgoing, caller, body);
  const work = new Work(sim);
  const scene = body.command === 'place-stone' ? find(sim.sql, 'stones', { key: key.id })?.scene : stone?.scene;
  const requester = requesterOf(work, outgoing, { ...caller, scene });
  const stored = scene ? work.scene(scene) : undefined;
  const cursor =
    believable(sim, sentCursor(body)) ??
    (body.command === 'sync' ? 0 : (outgoing.firstCursor ?? lastLine.one(sim.sql, {})?.n ?? 0));
  const backlog = backlogFor(requester, [{ recipient: key.id, cursor }]);
  const { refusal, screen } = split(outcome);
  const done = !stored || stored.row.over === 1;
  const contents: Contents = {
    refusal,
    screen,
    backlog,
    last: done ? { remove: 1 } : {},
    pokes: outgoing.pokes,
    poll: done ? 0 : pollFor(work.now, stored, POLL.stone),
    hover: stored ? boardOf(requester) : '',
  };
  return { contents, work, changed: outgoing.changed };
}
