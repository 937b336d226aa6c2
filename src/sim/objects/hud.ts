import { split } from '../../hud/action.ts';
import type { Contents } from '../../hud/reply.ts';
import { SCRIPT_VERSION } from '../../hud/scripts.ts';
import type { Refusal } from '../../rules/core/refusal.ts';
import { lastLine } from '../../store/lines.ts';
import { find } from '../../store/query.ts';
import { settleDeadlines } from '../deadlines.ts';
import { hoverOf, titleOf } from '../desk.ts';
import { dispatch, type RequestBody } from '../dispatch.ts';
import { mailFor } from '../mail.ts';
import { News } from '../news.ts';
import { notePresence, personOf } from '../presence.ts';
import { Reading } from '../reading.ts';
import type { Sim } from '../sim.ts';
import { stafferOf } from '../staff.ts';
import { type Caller, currentScene, visitOf } from '../visit.ts';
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
  const news = new News(sim, { recipient: owner, voice: key.id, poke: owner, position });
  notePresence(sim, person, { username, position, posted: body.posted ?? false, cursor });
  settleDeadlines(sim, news);

  const staff = key.staff ? stafferOf(sim, key.staff) : undefined;
  const caller: Caller = { avatar: owner, key, staff, position, address };
  const outcome = body.command === 'sync' ? {} : dispatch(new Reading(sim), news, caller, body);
  const reading = new Reading(sim);
  const visit = visitOf(reading, news, staff ? { ...caller, key: find(sim.sql, 'keys', { id: key.id }) } : caller);

  // A script whose memory has rolled back sends an old cursor; a program that sends none wants its own request's lines.
  const ownLines = cursor === undefined && body.command !== 'sync';
  const from = ownLines
    ? (news.firstCursor ?? lastLine.one(sim.sql, {})?.n ?? 0)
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
    mail: mailFor(visit, unread, justAttached),
    extra: outdated
      ? { notice: 'There is a newer Obelisk HUD. This one still works; get the new one from the giver when you can.' }
      : {},
    pokes: news.pokes,
    poll: pollFor(reading.now, currentScene(visit), POLL.hud),
    hover: hoverOf(visit),
    title: titleOf(visit),
  };
  return { contents, reading, changed: news.changed };
}
