/** Any of a sim's staff may try things in its practice twin, as its guests, for as long as they are on the staff. */
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import type { Settings } from '../../sim/settings.ts';
import type { About } from '../../sim/sim.ts';
import { givesNothing } from '../admit.ts';
import type { Host } from '../host.ts';
import { toSim } from '../host.ts';
import type { Method } from '../route.ts';
import { BAD_TOKEN, type Claims, claimsOf, EVERY_SIM, signToken, TOKEN_SECONDS } from '../tokens.ts';
import { serverRoute } from './route.ts';

const ENDING = '-practice';

export const twinOf = (sim: string): string => sim + ENDING;

export const isTwin = (sim: string): boolean => sim.endsWith(ENDING);

type Welcome = About & { movedTo: string | null; moveHeld: boolean; you: { name: string } };

/** A staff request to the sim, as someone who need not be the caller. */
async function askAs<Reply>(
  host: Host,
  claims: Claims,
  sim: string,
  method: Method,
  path: string,
  body?: object,
): Promise<Reply | Refusal> {
  const headers = { authorization: `Bearer ${await signToken(host.secret, claims, 60, host.now())}` };
  const url = `https://sim/api/sims/${encodeURIComponent(sim)}${path}`;
  const response = await toSim(host, sim, new Request(url, { method, headers, body: JSON.stringify(body) }));
  return (await response.json()) as Reply | Refusal;
}

/** Asks the real sim who someone is, since only it knows whether they have been revoked. One that has moved does not. */
async function askSim(host: Host, sim: string, claims: Claims): Promise<Welcome | Refusal> {
  const real = await askAs<Welcome>(host, claims, sim, 'GET', '');
  return !isRefusal(real) && real.movedTo && !real.moveHeld ? givesNothing(real.movedTo) : real;
}

/** So that the twin's links and scripts carry the sim's public address, and not the one that its guest came by. */
async function shareAddress(host: Host, guest: Claims, inTwin: Claims, sim: string): Promise<void> {
  const settings = await askAs<Settings>(host, guest, sim, 'GET', '/settings');
  if (!isRefusal(settings))
    await askAs(host, inTwin, inTwin.sim, 'PATCH', '/settings', { publicUrl: settings.publicUrl });
}

/** The twin always plays the sim's own games as they are now, and then offers what the sim offers. */
async function shareGames(host: Host, guest: Claims, inTwin: Claims, sim: string): Promise<unknown> {
  const rules = await askAs<{ settings: Settings; games?: object }>(host, guest, sim, 'GET', '/rules');
  if (isRefusal(rules) || !rules.games) return undefined;
  const shared = { games: rules.games, settings: { games: rules.settings.games } };
  return askAs(host, inTwin, inTwin.sim, 'PUT', '/practice/rules', shared);
}

export async function checkGuest(host: Host, token: string): Promise<Refusal | undefined> {
  const claims = await claimsOf(host.secret, token, host.now());
  if (isRefusal(claims) || !claims.guest) return undefined;
  return isRefusal(await askSim(host, claims.sim.slice(0, -ENDING.length), claims.guest)) ? BAD_TOKEN : undefined;
}

/** For when someone has been revoked in the real sim. A sim with no twin has nothing to do. */
export async function showGuestOut(host: Host, sim: string, member: string): Promise<void> {
  const owner: Claims = { sim: EVERY_SIM, role: 'owner', name: 'Server owner' };
  await askAs(host, owner, twinOf(sim), 'DELETE', `/practice/guests/${encodeURIComponent(member)}`);
}

export const practiceTwinRoute = serverRoute({
  method: 'POST',
  path: '/api/sims/:sim/practice-sim',
  access: 'dm',
  summary: "A token for the sim's practice twin, which is made when first wanted. It is good for 12 hours",
  async handle({ host, claims: guest, sim }) {
    if (!guest) return BAD_TOKEN;
    const real = await askSim(host, sim, guest);
    if (isRefusal(real)) return real;
    if (real.practice) return refuse('already-practice', 'This is a practice sim itself.');
    const twin = { id: twinOf(real.id), name: `${real.name} (practice)`, practice: true };
    await host.sims.create(twin);
    if (!(await host.sims.list()).some((about) => about.id === twin.id && about.practice))
      return refuse('sim-exists', `The id "${twin.id}" is taken by a real sim, or by one that is damaged.`);
    const claims: Claims = { sim: twin.id, role: 'admin', name: real.you.name, guest };
    await shareAddress(host, guest, claims, sim);
    const shared = await shareGames(host, guest, claims, sim);
    if (isRefusal(shared)) return shared;
    return { id: twin.id, token: await signToken(host.secret, claims, TOKEN_SECONDS.practice, host.now()) };
  },
});
