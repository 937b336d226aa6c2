import { split } from '../../hud/action.ts';
import type { Backlog, Contents } from '../../hud/reply.ts';
import { SCRIPT_VERSION } from '../../hud/scripts.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { lastLine } from '../../store/lines.ts';
import type { Position } from '../../store/tables.ts';
import { hoverOf, titleOf } from '../commands/controls.ts';
import { dispatch, type RequestBody } from '../commands/dispatch.ts';
import { type Caller, currentScene, requesterOf } from '../commands/requester.ts';
import { sameRegion } from '../content/atlas.ts';
import { backlogFor } from '../delivery/backlog.ts';
import { notePresence, personOf } from '../people/presence.ts';
import type { Sim } from '../sim.ts';
import { stafferOf } from '../staff/roles.ts';
import type { Work } from '../work.ts';
import type { Device } from './arrival.ts';
import { type Arrival, believable, checkBan, POLL, pollFor, sentCursor } from './arrival.ts';
import { spareTextBox } from './text-box.ts';

function arrive(work: Work, { key, owner, username, position }: Arrival, body: RequestBody): Refusal | undefined {
  const { sim, outgoing } = work;
  const person = personOf(sim, owner);
  const ban = checkBan(person.banned);
  if (ban) return ban;
  outgoing.sender = { recipient: owner, voice: key.id, poke: owner, position };
  const cursor = believable(work, sentCursor(body));
  notePresence(sim, person, {
    username,
    position,
    posted: body.posted ?? false,
    attached: body.version !== undefined,
    exact: body.command !== 'sync',
    cursor,
  });
  return undefined;
}

/** Worn somewhere else on the grid, where nothing can happen to its wearer. */
function isElsewhere({ settings: { regions } }: Sim, position: Position | undefined): boolean {
  return position !== undefined && regions.length > 0 && !regions.some((name) => sameRegion(position.region, name));
}

function answer(work: Work, { key, owner, position, address }: Arrival, body: RequestBody): Contents {
  const { sim, outgoing } = work;
  const cursor = believable(work, sentCursor(body));

  const staff = key.staff ? stafferOf(sim, key.staff) : undefined;
  const caller: Caller = { avatar: owner, key, staff, position, address };
  const outcome = body.command === 'sync' ? {} : dispatch(work, caller, body);

  const requester = requesterOf(work, caller);

  // A script whose memory has rolled back sends an old cursor; a program that sends none wants its own request's lines.
  const ownLines = cursor === undefined && body.command !== 'sync';
  const from = ownLines
    ? (outgoing.firstCursor ?? lastLine(sim.sql))
    : Math.max(cursor ?? 0, personOf(sim, owner).cursor);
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
    poll:
      isElsewhere(sim, position) && !currentScene(requester)
        ? POLL.elsewhere
        : pollFor(work.now, currentScene(requester), POLL.hud),
    hover: hoverOf(requester),
    title: titleOf(requester),
  };
  const reread = (at: number): Backlog =>
    backlogFor(
      requester,
      unread.map(({ recipient }) => ({ recipient, cursor: at })),
    );
  return spareTextBox(work, key, body, contents, reread);
}

export const hud: Device = { arrive, answer };
