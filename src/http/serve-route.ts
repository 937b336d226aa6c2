/** Runs a staff route: what was sent, then one unit of work. */

import { checked, problemIn } from '../shared/input.ts';
import { outsideQuery } from '../shared/outside-text.ts';
import { isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { statusOf } from '../shared/refusal-codes.ts';
import { hashes } from '../sim/crypto.ts';
import { checkBan } from '../sim/devices/arrival.ts';
import type { Reply } from '../sim/replies.ts';
import type { Sim } from '../sim/sim.ts';
import { audit } from '../sim/staff/audit.ts';
import { prune } from '../sim/unit/prune.ts';
import { type Unit, unitOfWork } from '../sim/unit/unit-of-work.ts';
import type { Work } from '../sim/work.ts';
import type { Admitted } from './admit.ts';
import { checkNotMoved } from './admit.ts';
import type { Subject } from './based-on.ts';
import { basisOf, checkBasis } from './based-on.ts';
import { addressOf, type SimEnv } from './host.ts';
import { requestIdOf } from './idempotency.ts';
import { bytesOf, json, jsonOf, jsonText, objectIn } from './json.ts';
import type { Route, RouteCall } from './route.ts';

/** The input, and the body's bytes. */
async function readInput(
  route: Route,
  request: Request,
): Promise<(Pick<RouteCall, 'body' | 'query'> & { bytes: Uint8Array }) | Refusal> {
  const query = route.query && checked(route.query, outsideQuery(request.url));
  if (isRefusal(query)) return query;
  if (!route.upload && !route.body) return { body: undefined, query, bytes: new Uint8Array() };
  const bytes = await bytesOf(request);
  if (isRefusal(bytes)) return bytes;
  if (!route.body) return { body: bytes, query, bytes };
  const read = objectIn(bytes);
  if (isRefusal(read)) return read;
  const parsed = route.body.safeParse(read.json);
  return parsed.success ? { body: parsed.data, query, bytes } : problemIn(parsed.error);
}

/** Below this, starting a thread would cost more than it saves. It is low, since a row can be ten bytes long. */
const LARGE_UPLOAD_BYTES = 4 * 1024;

const PROOFS_A_MINUTE = 60;

/** Anyone may have a proof's link, and a long fight's record is the heaviest thing that a link can ask for. */
function checkProofRate(sim: Sim, scene: string): Refusal | undefined {
  const wait = sim.throttle.take(`proof ${scene}`, PROOFS_A_MINUTE, 60_000, sim.host.now());
  return wait > 0 ? refuse('too-fast', `Many are reading this fight just now. Try again in ${wait} s.`) : undefined;
}

/** A file is sent as it is, and never kept for a resend. */
function replyWith(work: Work, result: object, status = 200): Reply & { file?: Response } {
  if (result instanceof Response) return { status, body: '', file: result };
  if (!isRefusal(result)) return { status, body: jsonOf(result) };
  return {
    status: statusOf(result),
    body: JSON.stringify({ ...result, message: work.named(result.message) }),
  };
}

export async function serveRoute(
  route: Route & { subject: Subject | undefined },
  env: SimEnv,
  request: Request,
  params: Record<string, string>,
  admitted: Admitted,
): Promise<Response> {
  const { sim } = env;
  if (route.practiceOnly && !sim.about.practice)
    return json(refuse('not-practice', 'That works only in a practice sim.'));
  const input = await readInput(route, request);
  if (isRefusal(input)) return json(input);
  const { staff, link } = admitted;
  const refusal =
    checkNotMoved(sim, route, staff) ?? (route.access === 'proof' ? checkProofRate(sim, link.subject) : undefined);
  if (refusal) return json(refusal);
  const objection = route.check && (await route.check(env, staff, input));
  if (objection) return json(objection);
  if (
    env.sharing &&
    (route.upload ? input.bytes.length >= LARGE_UPLOAD_BYTES : route.heavy?.(sim, { params, body: input.body }))
  )
    return env.sharing.apart(request, input.bytes);

  const sender = link.code ? `link ${hashes.sha256(link.code)}` : `staff ${staff.id ?? staff.name}`;
  const id = requestIdOf(request, sender, input.bytes);
  if (isRefusal(id)) return json(id);
  const basis = basisOf(request);
  if (isRefusal(basis)) return json(basis);
  const unit: Unit<ReturnType<typeof replyWith>> = {
    request: id,
    // Again, since it may have been held while this waited for its turn.
    arrive: () => checkNotMoved(sim, route, staff),
    run(work) {
      prune(sim);
      const log: RouteCall['log'] = (...entry) => audit(work, staff, ...entry);
      const call = { sim, work, env, address: addressOf(env, request), params, log, ...admitted, ...input };
      const ban = route.access === 'player-page' ? checkBan(work.person(link.subject)?.banned) : undefined;
      return replyWith(
        work,
        ban ?? work.attempt(() => checkBasis(route.subject, call, basis) ?? (route.handle(call) as object)),
        route.status,
      );
    },
  };
  const { reply } = env.sharing ? await env.sharing.inTurn(() => unitOfWork(sim, unit)) : unitOfWork(sim, unit);
  if ('file' in reply && reply.file) return reply.file;
  if (route.finish && reply.status < 300) return json(await route.finish(JSON.parse(reply.body), env), reply.status);
  return jsonText(reply.body, reply.status);
}
