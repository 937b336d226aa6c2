import { split } from '../../hud/action.ts';
import type { Contents } from '../../hud/reply.ts';
import { SCRIPT_VERSION } from '../../hud/scripts.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { lastLine } from '../../store/lines.ts';
import { find } from '../../store/query.ts';
import { hoverOf, titleOf } from '../commands/controls.ts';
import { dispatch, type RequestBody } from '../commands/dispatch.ts';
import { type Caller, currentScene, requesterOf } from '../commands/requester.ts';
import { backlogFor } from '../delivery/backlog.ts';
import { Outgoing } from '../delivery/outgoing.ts';
import { notePresence, personOf } from '../people/presence.ts';
import { settleDeadlines } from '../play/deadlines.ts';
import type { Sim } from '../sim.ts';
import { stafferOf } from '../staff/roles.ts';
import { Work } from '../work.ts';
import { type Answered, type Arrival, believable, checkBan, POLL, pollFor, sentCursor } from './arrival.ts';

export function answerHud(
  sim: Sim,
  { key, owner, username, position, address }: Arrival,
  body: RequestBody,
): Answered | Refusal {
  const person = personOf(sim, owner);
  const ban = checkBan(person.banned);
  if (ban) return ban;
  const cursor = believable(sim, sentCursor(body));
  const outgoing = new Outgoing(sim, { recipient: owner, voice: key.id, poke: owner, position });
  notePresence(sim, person, { username, position, posted: body.posted ?? false, cursor });
  settleDeadlines(sim, outgoing);

  const staff = key.staff ? stafferOf(sim, key.staff) : undefined;
  const caller: Caller = { avatar: owner, key, staff, position, address };
  const outcome = body.command === 'sync' ? {} : dispatch(new Work(sim), outgoing, caller, body);
  const work = new Work(sim);
  const requester = requesterOf(
    work,
    outgoing,
    staff ? { ...caller, key: find(sim.sql, 'keys', { id: key.id }) } : caller,
  );

  // A script whose memory has rolled back sends an old cursor; a program that sends none wants its own request's lines.
  const ownLines = cursor === undefined && body.command !== 'sync';
  const from = ownLines
    ? (outgoing.firstCursor ?? lastLine.one(sim.sql, {})?.n ?? 0)
    : Math.max(cursor ?? 0, person.cursor);
  // What is for this HUD alone cannot have been read on another.
  const unread = [
    { recipient: owner, cursor: from },
    { recipient: key.id, cursor: cursor ?? from },
  ];
  const justAttached = body.version !== undefined;
  const outdated = body.version !== undefined && body.version < SCRIPT_VERSION;
  const { refusal, screen } = split(outcome);
  const contents: Contents = {
    refusal,
    screen,
    backlog: backlogFor(requester, unread, justAttached),
    extra: outdated
      ? { notice: 'There is a newer Obelisk HUD. This one still works; get the new one from the giver when you can.' }
      : {},
    pokes: outgoing.pokes,
    poll: pollFor(work.now, currentScene(requester), POLL.hud),
    hover: hoverOf(requester),
    title: titleOf(requester),
  };
  return { contents, work, changed: outgoing.changed };
}
