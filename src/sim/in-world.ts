/** A signed request, applied once however often it arrives. */
import { z } from 'zod';
import { refusalFields, writeReply } from '../hud/reply.ts';
import { checked } from '../rules/core/input.ts';
import { isRefusal, type Refusal, refuse } from '../rules/core/refusal.ts';
import { find, replace } from '../store/query.ts';
import { hashes } from './crypto.ts';
import { type RequestBody, requestBody } from './dispatch.ts';
import { credentialsOf, makeKey } from './keys.ts';
import { type Answered, type Arrival, checkBan } from './objects/arrival.ts';
import { answerHud } from './objects/hud.ts';
import { answerProp } from './objects/prop.ts';
import { answerStone } from './objects/stone.ts';
import { notePresence, personOf } from './presence.ts';
import { prune, REMEMBER_MS } from './prune.ts';
import type { Sim } from './sim.ts';
import { statusOf } from './status.ts';

export interface Reply {
  status: number;
  /** JSON. */
  body: string;
}

export interface SignedRequest extends Arrival {
  route: 'enroll' | 'command';
  request: string;
  /** The body as it was signed, and as parsed. */
  text: string;
  json: unknown;
}

/** For all of a sim's avatars together, against a flood of made-up ones. A full region needs a hundred. */
const SIM_ENROLLMENTS_FACTOR = 50;

/** A 429, which is what makes a script keep its click and send it again. */
const MOVING = refuse('too-fast', 'This sim is being moved to another server. Try again shortly.');
const MOVING_RETRY_SECONDS = 10;

const enrollBody = z.object({ kind: z.enum(['hud', 'stone', 'prop']) });

export function refusalReply(refusal: Refusal, practice = false, extra: object = {}): Reply {
  return {
    status: statusOf(refusal),
    body: JSON.stringify({ ...refusalFields(refusal, { named: (text) => text, practice }), ...extra }),
  };
}

function tooFast(sim: Sim, retry: number): Reply {
  return refusalReply(refuse('too-fast', `Too many requests. Try again in ${retry} s.`), sim.about.practice, { retry });
}

export function replyOf(sim: Sim, answered: Answered | Refusal): Reply {
  if (isRefusal(answered)) return refusalReply(answered, sim.about.practice);
  const { contents, reading } = answered;
  const body = writeReply(contents, { named: (text) => reading.named(text), practice: sim.about.practice });
  return { status: contents.refusal ? statusOf(contents.refusal) : 200, body };
}

function enroll(sim: Sim, { key, owner, username, position, json }: SignedRequest): Reply {
  const body = checked(enrollBody, json);
  if (isRefusal(body)) return refusalReply(body);
  const limit = sim.settings.enrollmentsPerHour;
  const take = (name: string, most: number): number =>
    sim.throttle.take(`enroll ${name}`, most, 3600_000, sim.host.now());
  const wait = take(owner, limit) || take('', limit * SIM_ENROLLMENTS_FACTOR);
  if (wait > 0) return tooFast(sim, wait);
  const ban = checkBan(find(sim.sql, 'people', { avatar: owner })?.banned);
  if (ban) return refusalReply(ban, sim.about.practice);
  if (body.kind === 'hud')
    notePresence(sim, personOf(sim, owner), { username, position, posted: false, cursor: undefined });
  return {
    status: 200,
    body: JSON.stringify({ ok: true, v: 1, ...credentialsOf(makeKey(sim, body.kind, owner, key.id)) }),
  };
}

function answer(sim: Sim, request: SignedRequest, body: RequestBody): Answered | Refusal {
  if (request.key.kind === 'hud') return answerHud(sim, request, body);
  return request.key.kind === 'stone' ? answerStone(sim, request, body) : answerProp(sim, request, body);
}

/** `remember` is false for a poll that changed nothing, which must cost no write. */
function apply(sim: Sim, request: SignedRequest): { reply: Reply; remember: boolean } {
  if (request.route === 'enroll') return { reply: enroll(sim, request), remember: true };
  const body = checked(requestBody, request.json);
  if (isRefusal(body)) return { reply: refusalReply(body), remember: false };
  const answered = answer(sim, request, body);
  const remember = body.command !== 'sync' || (!isRefusal(answered) && answered.changed);
  return { reply: replyOf(sim, answered), remember };
}

export function handleSigned(sim: Sim, request: SignedRequest): Reply {
  const { key, owner, route } = request;
  const now = sim.host.now();
  const address = sim.meta('movedTo');
  if (address && sim.meta('moveHeld')) return refusalReply(MOVING, sim.about.practice, { retry: MOVING_RETRY_SECONDS });
  if (address)
    return refusalReply(refuse('moved', 'This sim has moved to another server.'), sim.about.practice, { address });
  // The enrollment key is everyone's, so its requests are counted by owner.
  const wait = sim.throttle.take(`${key.id} ${owner}`, sim.settings.requestsPerMinute, 60_000, now);
  if (wait > 0) return tooFast(sim, wait);

  return sim.transaction((): Reply => {
    const digest = (): string => hashes.sha256(`${route} ${request.text}`).slice(0, 32);
    const earlier = find(sim.sql, 'replies', { owner, request: request.request });
    if (earlier && now - earlier.at < REMEMBER_MS) {
      return earlier.digest === digest()
        ? earlier
        : refusalReply(
            refuse('request-reused', 'That request id was already used, with another body.'),
            sim.about.practice,
          );
    }
    const { reply, remember } = apply(sim, request);
    const { status, body } = reply;
    if (remember && (status === 200 || status === 409)) {
      replace(sim.sql, 'replies', { owner, request: request.request, digest: digest(), status, body, at: now });
      prune(sim);
    }
    return reply;
  });
}
