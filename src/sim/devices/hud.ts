import { split } from '../../hud/action.ts';
import type { Backlog, Contents, Waiting } from '../../hud/reply.ts';
import type { ReplyFields, Screen } from '../../hud/screen.ts';
import { SCRIPT_VERSION } from '../../kit/scripts.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { lastLine } from '../../store/lines.ts';
import type { Position } from '../../store/tables.ts';
import { controlsOf } from '../commands/controls.ts';
import { dispatch, type RequestBody } from '../commands/dispatch.ts';
import { isElsewhere } from '../content/atlas.ts';
import { followTime } from '../people/following.ts';
import { notePresence, personOf } from '../people/presence.ts';
import { banLeft } from '../people/remarks.ts';
import { sameRegion } from '../places.ts';
import { keepUp } from '../play/deadlines.ts';
import { type Caller, currentScene, type Requester, requesterOf } from '../requester.ts';
import type { Sim } from '../sim.ts';
import { stafferOf } from '../staff/roles.ts';
import type { Work } from '../work.ts';
import type { Device } from './arrival.ts';
import { type Arrival, believable, checkBan, POLL, pollFor, sentCursor } from './arrival.ts';
import { backlogFor } from './backlog.ts';
import { hudDisplay } from './display.ts';
import { enrollmentWait } from './enroll.ts';
import { askedOnFace, pressOf, promptOnFace } from './face.ts';
import { makeKey } from './keys.ts';
import { spareTextBox } from './text-box.ts';
import { onceEach, playOnce } from './two-huds.ts';

/** A player can read their own key, and then say that they are anywhere. */
function placeOf(work: Work, { owner, position }: Arrival, { command }: RequestBody): Position | undefined {
  const { witness } = work.sim;
  return witness ? witness.believed(work, owner, position, command !== 'sync') : position;
}

function arrive(work: Work, arrival: Arrival, body: RequestBody): Refusal | undefined {
  const { sim, outgoing } = work;
  const { key, owner } = arrival;
  const person = personOf(sim, owner);
  const ban = person.banned === null ? undefined : checkBan(person.banned, banLeft(work, owner));
  if (ban) return ban;
  const position = placeOf(work, arrival, body);
  outgoing.sender = { recipient: owner, voice: key.id, poke: owner, position };
  const cursor = believable(work, sentCursor(body));
  notePresence(sim, person, {
    position,
    posted: body.posted ?? false,
    attached: body.version !== undefined,
    exact: body.command !== 'sync',
    cursor,
  });
  followTime(work, person);
  for (const feature of sim.features) feature.onHudRequest?.(work, person);
  return undefined;
}

/** A key for the Stone that this HUD is about to rez, which then need not ask the giver. */
function keyForStone(sim: Sim, { key, owner, object }: Arrival): ReplyFields {
  if (object === null || enrollmentWait(sim, owner) > 0) return {};
  const { id, secret } = makeKey(sim, 'stone', owner, key.parent);
  return { rezKey: `${id}\n${secret}` };
}

/**
 * Someone who plays by the face sees it light up for their turn, and for the question that follows their own press. A
 * dialog would only be in their way.
 */
function withoutWhatFaceAsks(requester: Requester, body: RequestBody, { waiting, ...backlog }: Backlog): Backlog {
  const isOnFace = (screen: Screen | undefined): boolean => {
    const prompt = screen?.dialog?.token.prompt;
    return Boolean(prompt && pressOf(body) && prompt === promptOnFace(controlsOf(requester))?.id);
  };
  const skipped = (item: Waiting): Waiting => {
    if (!('screen' in item)) return item;
    const screen = item.turn ? undefined : item.screen();
    return { ...item, screen: () => (isOnFace(screen) ? undefined : screen) };
  };
  return { ...backlog, waiting: waiting.map(skipped) };
}

function pollOf(requester: Requester, arrival: Arrival): number {
  const { work, caller } = requester;
  // Just after a teleport the last sighting still stands, and where they went there may be no giver to correct it.
  if (caller.position && arrival.position && !sameRegion(caller.position.region, arrival.position.region))
    return POLL.hud;
  const scene = currentScene(requester);
  return isElsewhere(work.sim, caller.position) && !scene ? POLL.elsewhere : pollFor(work, arrival, scene);
}

function answer(work: Work, arrival: Arrival, body: RequestBody): Contents {
  const { key, owner, address } = arrival;
  const position = placeOf(work, arrival, body);
  const { sim, outgoing } = work;
  const cursor = believable(work, sentCursor(body));

  const staff = key.staff ? stafferOf(sim, key.staff) : undefined;
  const caller: Caller = { avatar: owner, key, staff, position, address };
  const outcome = playOnce(sim, arrival, body, () => (body.command === 'sync' ? {} : dispatch(work, caller, body)));

  const requester = requesterOf(work, caller);
  if (requester.character) keepUp(work, requester.character.id);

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
  const backlog = backlogFor(requester, unread, justAttached);
  const asking = askedOnFace(body, screen);
  const contents: Contents = {
    refusal,
    screen: asking ? {} : screen,
    backlog: body.byFace ? withoutWhatFaceAsks(requester, body, backlog) : backlog,
    extra: {
      ...(outdated && {
        notice: 'There is a newer Obelisk HUD. This one still works; get the new one from the giver when you can.',
      }),
      ...(screen.rez && body.shown !== undefined && keyForStone(sim, arrival)),
    },
    pokes: outgoing.pokes,
    poll: pollOf(requester, arrival),
    ...hudDisplay(requester, body, asking),
  };
  const reread = (at: number): Backlog =>
    backlogFor(
      requester,
      unread.map(({ recipient }) => ({ recipient, cursor: at })),
    );
  return onceEach(sim, arrival, justAttached, spareTextBox(work, key, body, contents, reread));
}

export const hud: Device = { arrive, answer };
