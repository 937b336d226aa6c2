/** A signed request, applied once however often it arrives. */
import { checked } from '../../shared/input.ts';
import { isRefusal, refuse } from '../../shared/refusal.ts';
import { requestBody } from '../commands/dispatch.ts';
import { hashes } from '../crypto.ts';
import { type Reply, refusalReply, replyOf, tooFast } from '../replies.ts';
import type { Sim } from '../sim.ts';
import { unitOfWork } from '../unit/unit-of-work.ts';
import type { Arrival } from './arrival.ts';
import { noteCallIn } from './call-ins.ts';
import { enroll } from './enroll.ts';
import { hud } from './hud.ts';
import { prop } from './prop.ts';
import { stone } from './stone.ts';

export interface SignedRequest extends Arrival {
  route: string;
  request: string;
  /** The body as it was signed, and as parsed. */
  text: string;
  json: unknown;
}

/** A 429, which is what makes a script keep its click and send it again. */
const MOVING = refuse('too-fast', 'This sim is being moved to another server. Try again shortly.');
const MOVING_RETRY_SECONDS = 10;

const DEVICES = { hud, stone, prop };

/** The answer to every script, once the sim lives elsewhere. */
export function movedAway(sim: Sim): Reply | undefined {
  const address = sim.meta('movedTo');
  if (!address) return undefined;
  if (sim.meta('moveHeld')) return refusalReply(MOVING, sim.about.practice, { retry: MOVING_RETRY_SECONDS });
  return refusalReply(refuse('moved', 'This sim has moved to another server.'), sim.about.practice, { address });
}

export function handleSigned(sim: Sim, request: SignedRequest): Reply {
  const { key, owner, route } = request;
  const now = sim.host.now();
  // The enrollment key signs for anyone, so its requests are counted by owner.
  const wait = sim.throttle.take(`${key.id} ${owner}`, sim.settings.requestsPerMinute, 60_000, now);
  if (wait > 0) return tooFast(sim, wait);

  const digest = (): string => hashes.sha256(`${route} ${request.text}`).slice(0, 32);
  const id = { owner, id: request.request, digest };
  if (key.kind === 'enroll')
    return unitOfWork(sim, { request: id, run: () => enroll(sim, request, request.json) }).reply;
  const body = checked(requestBody, request.json);
  if (isRefusal(body)) return unitOfWork(sim, { request: id, run: () => refusalReply(body) }).reply;
  const device = DEVICES[key.kind];
  return unitOfWork(sim, {
    request: id,
    poll: body.command === 'sync',
    arrive: (work) => device.arrive?.(work, request, body),
    run(work) {
      noteCallIn(sim, request);
      if (key.kind === 'hud' && sim.meta('copy')) sim.setMeta('copy', null);
      return replyOf(work, device.answer(work, request, body));
    },
  }).reply;
}
