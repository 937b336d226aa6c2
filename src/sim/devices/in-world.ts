/** A signed request, applied once however often it arrives. */
import { checked } from '../../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { find, replace } from '../../store/query.ts';
import { type RequestBody, requestBody } from '../commands/dispatch.ts';
import { hashes } from '../crypto.ts';
import { prune, REMEMBER_MS } from '../prune.ts';
import type { Sim } from '../sim.ts';
import type { Answered, Arrival } from './arrival.ts';
import { enroll } from './enroll.ts';
import { answerHud } from './hud.ts';
import { answerProp } from './prop.ts';
import { type Reply, refusalReply, replyOf, tooFast } from './replies.ts';
import { answerStone } from './stone.ts';

export interface SignedRequest extends Arrival {
  route: 'enroll' | 'command';
  request: string;
  /** The body as it was signed, and as parsed. */
  text: string;
  json: unknown;
}

/** A 429, which is what makes a script keep its click and send it again. */
const MOVING = refuse('too-fast', 'This sim is being moved to another server. Try again shortly.');
const MOVING_RETRY_SECONDS = 10;

function answer(sim: Sim, request: SignedRequest, body: RequestBody): Answered | Refusal {
  if (request.key.kind === 'hud') return answerHud(sim, request, body);
  return request.key.kind === 'stone' ? answerStone(sim, request, body) : answerProp(sim, request, body);
}

/** `remember` is false for a poll that changed nothing, which must cost no write. */
function apply(sim: Sim, request: SignedRequest): { reply: Reply; remember: boolean } {
  if (request.route === 'enroll') return { reply: enroll(sim, request, request.json), remember: true };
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
