/** Runs a staff route: who is asking, what they sent, then one unit of work. */
import { checked, problemIn } from '../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { statusOf } from '../shared/status.ts';
import { hashes } from '../sim/crypto.ts';
import type { Reply } from '../sim/devices/replies.ts';
import { sceneOfProof } from '../sim/play/proof.ts';
import { prune } from '../sim/prune.ts';
import { audit, type Staffer } from '../sim/staff/audit.ts';
import { atLeast, ROLES, SERVER_OWNER, stafferOf } from '../sim/staff/roles.ts';
import { readTicket } from '../sim/staff/tickets.ts';
import { unitOfWork } from '../sim/unit-of-work.ts';
import type { Work } from '../sim/work.ts';
import type { Role } from '../store/tables.ts';
import { addressOf, type SimEnv } from './host.ts';
import { requestIdOf } from './idempotency.ts';
import { BODY_LIMITS, json, jsonText, objectIn, readBytes } from './json.ts';
import type { Access, Route, RouteCall } from './route.ts';
import { BAD_TOKEN, bearerOf, claimsOf, EVERY_SIM } from './tokens.ts';

const isRole = (access: Access): access is Role => (ROLES as readonly string[]).includes(access);

/** Whoever follows a link is nobody to the audit log, and has no role's powers. */
const GUEST: Staffer = { id: null, name: 'A link', role: 'dm', avatar: null };

async function admit(
  { sim, secret }: SimEnv,
  request: Request,
  access: Access,
): Promise<Pick<RouteCall, 'staff' | 'link'> | Refusal> {
  if (!isRole(access)) {
    const code = bearerOf(request);
    if (isRefusal(code)) return code;
    const subject = access === 'proof' ? sceneOfProof(sim, code) : readTicket(sim, access, code);
    return subject === undefined ? BAD_TOKEN : { staff: GUEST, link: { code, subject } };
  }
  const claims = await claimsOf(secret, request, sim.host.now());
  if (isRefusal(claims)) return claims;
  if (claims.sim !== EVERY_SIM && claims.sim !== sim.about.id)
    return refuse('wrong-sim', 'That token is for another sim.');
  const member = claims.sub === undefined ? undefined : stafferOf(sim, claims.sub);
  if (claims.sub !== undefined && (!member || member.session !== claims.session)) return BAD_TOKEN;
  // The server's owner has a row only once they have paired a HUD.
  const listed = claims.sim === EVERY_SIM ? stafferOf(sim, SERVER_OWNER) : undefined;
  const staff = member ?? {
    id: claims.sim === EVERY_SIM ? SERVER_OWNER : null,
    name: claims.name ?? 'Staff',
    role: claims.role,
    avatar: listed?.avatar ?? null,
  };
  if (!atLeast(staff.role, access))
    return refuse('not-allowed', `That takes the role of ${access}, and yours is ${staff.role}.`);
  return { staff, link: { code: '', subject: '' } };
}

/** The input, and the body's bytes. */
async function readInput(
  route: Route,
  request: Request,
): Promise<(Pick<RouteCall, 'body' | 'query'> & { bytes: Uint8Array }) | Refusal> {
  const query = route.query && checked(route.query, Object.fromEntries(new URL(request.url).searchParams));
  if (isRefusal(query)) return query;
  if (!route.upload && !route.body) return { body: undefined, query, bytes: new Uint8Array() };
  const bytes = await readBytes(request, route.upload?.bytes ?? BODY_LIMITS.staff);
  if (isRefusal(bytes)) return bytes;
  if (!route.body) return { body: bytes, query, bytes };
  const read = objectIn(bytes);
  if (isRefusal(read)) return read;
  const parsed = route.body.safeParse(read.json);
  return parsed.success ? { body: parsed.data, query, bytes } : problemIn(parsed.error);
}

/** A file is sent as it is, and never kept for a resend. */
function replyWith(work: Work, result: object, status = 200): Reply & { file?: Response } {
  if (result instanceof Response) return { status, body: '', file: result };
  if (!isRefusal(result)) return { status, body: JSON.stringify(result) };
  return {
    status: statusOf(result),
    body: JSON.stringify({ ...result, message: work.named(result.message) }),
  };
}

export async function serveRoute(
  route: Route,
  env: SimEnv,
  request: Request,
  params: Record<string, string>,
): Promise<Response> {
  const { sim } = env;
  const admitted = await admit(env, request, route.access);
  if (isRefusal(admitted)) return json(admitted);
  if (route.practiceOnly && !sim.about.practice)
    return json(refuse('not-practice', 'That works only in a practice sim.'));
  const input = await readInput(route, request);
  if (isRefusal(input)) return json(input);
  const movedTo = sim.meta('movedTo');
  if (movedTo && route.method !== 'GET' && !route.evenIfMoved)
    return json(refuse('moved', `This sim has moved to ${movedTo}, so this copy takes no changes.`));

  const { staff, link } = admitted;
  const sender = link.code ? `link ${hashes.sha256(link.code)}` : `staff ${staff.id ?? staff.name}`;
  const id = requestIdOf(request, sender, input.bytes);
  if (isRefusal(id)) return json(id);
  const { reply } = unitOfWork(sim, {
    request: id,
    run(work) {
      prune(sim);
      const log: RouteCall['log'] = (...entry) => audit(work, staff, ...entry);
      const call = { sim, work, env, address: addressOf(env, request), params, log, ...admitted, ...input };
      return replyWith(
        work,
        work.attempt(() => route.handle(call) as object),
        route.status,
      );
    },
  });
  if ('file' in reply && reply.file) return reply.file;
  if (route.finish && reply.status < 300) return json(await route.finish(JSON.parse(reply.body), env), reply.status);
  return jsonText(reply.body, reply.status);
}
