/** Calls a server as a script would, and says what stands in the way. For the doctor and the panel alike. */

import { createHmac, randomUUID } from 'node:crypto';
import { same } from '../rules/core/patch.ts';
import { isPrivate } from '../shared/private-address.ts';
import { isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import type { Credentials } from '../sim/devices/keys.ts';
import type { ImportedFrom } from '../sim/sim.ts';
import { parseLine } from '../store/parse-line.ts';
import { BODY_LIMITS } from './json.ts';

const PATIENCE_MS = 15_000;

interface Said {
  ok: boolean;
  error?: string;
  message?: string;
  address?: string;
  imported?: ImportedFrom | null;
  changed?: boolean;
}

const failed = (message: string): Refusal => refuse('not-answering', message.slice(0, 400));

const UNREACHED: [RegExp, string][] = [
  [/ENOTFOUND|EAI_AGAIN/, 'its name is not in the DNS. Check the spelling, and the DNS record'],
  [/ECONNREFUSED/, 'nothing is listening there. Check that the server and any proxy are running'],
  [/TIME(D_?)?OUT|UNREACH/i, 'it did not answer in time. Check the firewall, and any port forwarding'],
  [/CERT|SIGNATURE|SELF_SIGNED/, 'its HTTPS certificate is not valid for that name, or has expired'],
  [/SSL|EPROTO/, 'it does not speak HTTPS on that port'],
];

export function whyUnreached(error: unknown): string {
  const { code, name, message } = ((error as Error).cause ?? error) as Error & { code?: string };
  return UNREACHED.find(([pattern]) => pattern.test(`${code} ${name}`))?.[1] ?? message;
}

/** Whatever is at the address may answer without end. */
async function startOf({ body }: Response): Promise<string> {
  let start = Buffer.alloc(0);
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    start = Buffer.concat([start, chunk]);
    if (start.length > BODY_LIMITS.inWorld) break;
  }
  return start.toString();
}

/** Refused unless it is Obelisk that answers. */
async function call(url: string, init: RequestInit = {}): Promise<{ said: Said } | Refusal> {
  let response: Response;
  try {
    response = await fetch(url, { ...init, redirect: 'manual', signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (error) {
    return failed(`Cannot reach ${new URL(url).origin}: ${whyUnreached(error)}.`);
  }
  const { status, headers } = response;
  const said = parseLine(await startOf(response).catch(() => '')) as Said | undefined;
  if (status >= 300 && status < 400)
    return failed(`It redirects to ${headers.get('location')}, and scripts do not follow. Use the final address.`);
  if (typeof said?.ok !== 'boolean') {
    const blocked = status === 403 || headers.has('cf-mitigated');
    const proxy = status >= 502 ? 'A proxy answers, but cannot reach the server behind it.' : 'Check the address.';
    const advice = blocked ? 'A firewall is in the way. On Cloudflare, turn off Bot Fight Mode.' : proxy;
    return failed(`Something other than Obelisk answered (status ${status}). ${advice}`);
  }
  if (!/charset=utf-8/i.test(headers.get('content-type') ?? ''))
    return failed('A proxy drops the charset from the Content-Type, so the grid would garble names.');
  return { said };
}

export async function checkServerAnswers(address: string): Promise<Refusal | undefined> {
  const health = await call(`${address}/healthz`);
  if (isRefusal(health)) return health;
  return health.said.ok ? undefined : failed(`Obelisk answers at ${address}, but says: ${health.said.message}`);
}

function diagnosis(sim: string, { error = '', message, address }: Said): string {
  const known: Record<string, string> = {
    'not-found': `The Obelisk there has no sim "${sim}", so it is another server than this one.`,
    'unknown-key': `The Obelisk there has another sim named "${sim}", with other keys.`,
    unsigned: `A proxy strips headers. ${message}`,
    'bad-signature': 'The signature broke on the way: a proxy changes the body or the headers.',
    'stale-request': "The server's clock and this computer's are over five minutes apart. Set whichever is wrong.",
    moved: `"${sim}" has moved, and scripts are sent on to ${address}. Check that address.`,
  };
  return Object.hasOwn(known, error) ? `${known[error]}` : `The signed request was refused: ${message}`;
}

/** Asks for a kind of key that does not exist, which is refused only once the signature holds, and leaves no trace. */
async function knock(address: string, sim: string, { key, secret }: Credentials): Promise<{ said: Said } | Refusal> {
  const [path, body] = [`/v1/${sim}/enroll`, '{"kind":"doctor ⚕"}'];
  const [time, request, owner] = [`${Math.floor(Date.now() / 1000)}`, randomUUID(), randomUUID()];
  const signature = createHmac('sha256', secret).update([path, key, time, request, owner, body].join('\n'));
  const headers = {
    'X-Obelisk-Key': key,
    'X-Obelisk-Time': time,
    'X-Obelisk-Request': request,
    'X-Obelisk-Signature': signature.digest('base64'),
    'X-SecondLife-Owner-Key': owner,
  };
  return call(address + path, { method: 'POST', headers, body });
}

/** The copy of a sim on whose behalf an address is checked. */
export interface Asker {
  imported?: ImportedFrom | null;
  changedAt: number;
  /** When play was held here, if it has been. */
  heldAt?: number | null | undefined;
}

/**
 * With `asker`, what answers must be that very copy, or be made from an export that has its last change. One from before
 * the hold was a trial, so nothing must have been done on it either.
 */
export async function checkSimAnswers(
  address: string,
  sim: string,
  key: Credentials,
  asker?: Asker,
): Promise<Refusal | undefined> {
  const reply = await knock(address, sim, key);
  if (isRefusal(reply)) return reply;
  const { error, imported, changed } = reply.said;
  if (error !== 'invalid') return failed(diagnosis(sim, reply.said));
  if (!asker || (imported !== undefined && same(imported, asker.imported))) return undefined;
  const isCurrent = imported && imported.exportedAt >= asker.changedAt;
  if (isCurrent && (!changed || imported.exportedAt >= (asker.heldAt ?? Infinity))) return undefined;
  const fault = isCurrent ? 'has been changed there since' : 'lacks what has been done here since';
  const made = imported ? `, from a backup of ${new Date(imported.exportedAt).toUTCString()},` : '';
  return failed(
    `The copy of "${sim}" there${made} ${fault}. To move there, delete that copy, and restore a backup that is made while play is held.`,
  );
}

/** Whether the sim is at the address, or has gone on from there to a server other than `here`. */
export async function livesAt(address: string, sim: string, key: Credentials, here: string): Promise<boolean> {
  const reply = await knock(address, sim, key);
  if (isRefusal(reply)) return false;
  const { error = '', address: onward = '' } = reply.said;
  return error === 'moved' ? ![address, here].includes(onward) : ['invalid', 'revoked-key', 'too-fast'].includes(error);
}

export const PRIVATE_ADDRESS = 'That is a private address, which the grid cannot reach.';

/** What is amiss with an address that does answer. */
export function doubtAbout(address: string): string | undefined {
  if (isPrivate(address)) return `${PRIVATE_ADDRESS} See docs/hosting.md for a public one.`;
  return address.startsWith('http:') ? 'Without HTTPS, keys and staff tokens can be read on the way.' : undefined;
}
