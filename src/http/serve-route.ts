/** Runs a staff route: who is asking, what they sent, then one transaction. */
import { checked, problemIn } from '../shared/input.ts';
import { isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { Outgoing } from '../sim/delivery/outgoing.ts';
import { settleDeadlines } from '../sim/play/deadlines.ts';
import { sceneOfProof } from '../sim/play/proof.ts';
import { prune } from '../sim/prune.ts';
import { audit, type Staffer } from '../sim/staff/audit.ts';
import { atLeast, ROLES, SERVER_OWNER, stafferOf } from '../sim/staff/roles.ts';
import { readTicket } from '../sim/staff/tickets.ts';
import { Work } from '../sim/work.ts';
import type { Role } from '../store/tables.ts';
import { addressOf, type SimEnv } from './host.ts';
import { json, readBytes, readObject } from './json.ts';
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

async function readInput(route: Route, request: Request): Promise<Pick<RouteCall, 'body' | 'query'> | Refusal> {
  const query = route.query && checked(route.query, Object.fromEntries(new URL(request.url).searchParams));
  if (isRefusal(query)) return query;
  if (route.upload) {
    const body = await readBytes(request, route.upload.bytes);
    return isRefusal(body) ? body : { body, query };
  }
  if (!route.body) return { body: undefined, query };
  const read = await readObject(request);
  if (isRefusal(read)) return read;
  const parsed = route.body.safeParse(read.json);
  return parsed.success ? { body: parsed.data, query } : problemIn(parsed.error);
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

  const log = (action: string, target: string, detail?: string): void =>
    audit(sim, admitted.staff, action, target, detail);
  const result = sim.transaction((): object => {
    const outgoing = new Outgoing(sim);
    settleDeadlines(sim, outgoing);
    prune(sim);
    const call = {
      sim,
      work: new Work(sim),
      outgoing,
      env,
      address: addressOf(env, request),
      params,
      log,
      ...admitted,
      ...input,
    };
    return sim.attempt(() => route.handle(call) as object);
  });
  if (result instanceof Response) return result;
  if (isRefusal(result)) return json({ ...result, message: new Work(sim).named(result.message) });
  return json(route.finish ? await route.finish(result, env) : result, route.status);
}
