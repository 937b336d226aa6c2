import { type Outcome, split } from '../../hud/action.ts';
import type { Contents } from '../../hud/reply.ts';
import { findCommand } from '../../rules/core/referee.ts';
import { invalid, isRefusal, refuse } from '../../rules/core/refusal.ts';
import { lastLine } from '../../store/lines.ts';
import { find, replace, update } from '../../store/query.ts';
import { gameAction, NO_CHARACTER } from '../actions/game.ts';
import { settleDeadlines } from '../deadlines.ts';
import { boardOf } from '../desk.ts';
import { dispatch, type RequestBody, whyNot } from '../dispatch.ts';
import { rulesetOf } from '../games.ts';
import { mailFor } from '../mail.ts';
import { News } from '../news.ts';
import { Reading } from '../reading.ts';
import type { Sim } from '../sim.ts';
import { type Caller, currentScene, type Visit, visitOf } from '../visit.ts';
import { type Answered, type Arrival, believable, checkBan, POLL, pollFor, sentCursor } from './arrival.ts';

/** Often enough that a minute's silence means that the Stone is gone. */
const STORE_STONE_MS = 20_000;

function placeStone(visit: Visit, { key, object, position }: Arrival): Outcome {
  const { reading, character } = visit;
  if (!character) return NO_CHARACTER;
  const scene = currentScene(visit)?.row.id;
  if (scene && reading.stone(scene)?.key === key.id) return {};
  const command = findCommand(rulesetOf(character), 'place-stone');
  const outcome = command
    ? gameAction(visit, character, command).run({})
    : refuse('no-stone', 'This game has no use for a Stone.');
  if (scene && !isRefusal(outcome))
    replace(reading.sim.sql, 'stones', { scene, key: key.id, object, ...position, seenAt: reading.now });
  return outcome;
}

function stoneOutcome(sim: Sim, arrival: Arrival, news: News, caller: Caller, body: RequestBody): Outcome {
  const reading = new Reading(sim);
  if (body.command === 'sync') return {};
  if (body.command === 'place-stone')
    return placeStone(visitOf(reading, news, { ...caller, avatar: arrival.owner, scene: undefined }), arrival);
  const named = ['menu', 'click', 'type'].includes(body.command)
    ? undefined
    : whyNot({ caller, character: undefined }, body);
  if (named && named !== NO_CHARACTER) return named;
  if (!body.actor) return invalid('actor', 'is missing: a Stone says who touched it');
  if (!caller.scene) return refuse('no-fight', 'This Stone is not tied to any fight. Place a new one from the cog.');
  const person = reading.person(body.actor);
  return checkBan(person?.banned) ?? (person?.active ? dispatch(reading, news, caller, body) : NO_CHARACTER);
}

export function answerStone(sim: Sim, arrival: Arrival, body: RequestBody): Answered {
  const { key, owner, object, position, address } = arrival;
  const news = new News(sim, { recipient: key.id, poke: object, position });
  const stone = find(sim.sql, 'stones', { key: key.id });
  if (stone && (sim.now() - stone.seenAt >= STORE_STONE_MS || stone.object !== object))
    update(sim.sql, 'stones', { scene: stone.scene }, { object, ...position, seenAt: sim.now() });
  settleDeadlines(sim, news);

  const caller: Caller = { avatar: body.actor ?? owner, key, scene: stone?.scene, position, address };
  const outcome = stoneOutcome(sim, arrival, news, caller, body);
  const reading = new Reading(sim);
  const scene = body.command === 'place-stone' ? find(sim.sql, 'stones', { key: key.id })?.scene : stone?.scene;
  const visit = visitOf(reading, news, { ...caller, scene });
  const stored = scene ? reading.scene(scene) : undefined;
  const cursor =
    believable(sim, sentCursor(body)) ??
    (body.command === 'sync' ? 0 : (news.firstCursor ?? lastLine.one(sim.sql, {})?.n ?? 0));
  const mail = mailFor(visit, [{ recipient: key.id, cursor }]);
  const { refusal, screen } = split(outcome);
  const done = !stored || stored.row.over === 1;
  const contents: Contents = {
    refusal,
    screen,
    mail,
    last: done ? { remove: 1 } : {},
    pokes: news.pokes,
    poll: done ? 0 : pollFor(reading.now, stored, POLL.stone),
    hover: stored ? boardOf(visit) : '',
  };
  return { contents, reading, changed: news.changed };
}
