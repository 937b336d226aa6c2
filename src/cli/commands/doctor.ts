/** Calls a server as a script would, and says what stands in the way. */
import { createHmac, randomUUID } from 'node:crypto';
import { Failure } from '../../hosts/node/failure.ts';
import { isPrivate } from '../../shared/private-address.ts';
import type { Credentials } from '../../sim/devices/keys.ts';
import { parseLine } from '../../store/parse-line.ts';
import { type Command, print, webAddress } from './command.ts';
import { type Server, simPath, WHERE, whyUnreached, withServer } from './server.ts';

const PATIENCE_MS = 15_000;

interface Reply {
  ok?: boolean;
  error?: string;
  message?: string;
  address?: string;
}

/** Throws unless it is Obelisk that answers. */
async function call(url: string, init: RequestInit = {}): Promise<Reply> {
  const { origin } = new URL(url);
  let response: Response;
  let reply: Reply | undefined;
  try {
    response = await fetch(url, { ...init, redirect: 'manual', signal: AbortSignal.timeout(PATIENCE_MS) });
    reply = parseLine(await response.text()) as Reply | undefined;
  } catch (error) {
    throw new Failure(`Cannot reach ${origin}: ${whyUnreached(error)}.`);
  }
  const { status, headers } = response;
  if (status >= 300 && status < 400)
    throw new Failure(`It redirects to ${headers.get('location')}, and scripts do not follow. Use the final address.`);
  if (typeof reply?.ok !== 'boolean') {
    const blocked = status === 403 || headers.has('cf-mitigated');
    const proxy = status >= 502 ? 'A proxy answers, but cannot reach the server behind it.' : 'Check the address.';
    const advice = blocked ? 'A firewall is in the way. On Cloudflare, turn off Bot Fight Mode.' : proxy;
    throw new Failure(`Something other than Obelisk answered (status ${status}). ${advice}`);
  }
  if (!/charset=utf-8/i.test(headers.get('content-type') ?? ''))
    throw new Failure('A proxy drops the charset from the Content-Type, so the grid would garble names.');
  return reply;
}

/** Asks for a kind of key that does not exist, which is refused only once the signature holds, and leaves no trace. */
function probe(address: string, sim: string, { key, secret }: Credentials): Promise<Reply> {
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

function diagnosis(sim: string, { error = '', message, address }: Reply): string {
  const known: Record<string, string> = {
    'not-found': `The Obelisk there has no sim "${sim}", so it is another server than this one.`,
    'unknown-key': `The Obelisk there has another sim named "${sim}", with other keys.`,
    unsigned: `A proxy strips headers. ${message}`,
    'bad-signature': 'The signature broke on the way: a proxy changes the body or the headers.',
    'stale-request': "The server's clock and this computer's are over five minutes apart. Set whichever is wrong.",
    moved: `"${sim}" has moved, and scripts are sent on to ${address}. Check that address.`,
  };
  return known[error] ?? `The signed request was refused: ${message}`;
}

async function firstSim(server: Server): Promise<string> {
  const items = await server.sims();
  const sim = items.findLast(({ practice }) => !practice) ?? items[0];
  if (!sim) throw new Failure('There is no sim to sign for yet. "obelisk create SIM" makes one.');
  return sim.id;
}

export const doctor: Command = {
  takes: '[ADDRESS]',
  options: ['sim', ...WHERE],
  about: "Make a signed round trip to the server's public address, and say what is wrong",
  async run([given], options) {
    const asked = given === undefined ? undefined : webAddress('ADDRESS', given);
    const answers = async (address: string): Promise<void> => {
      const health = await call(`${address}/healthz`);
      if (!health.ok) throw new Failure(`Obelisk answers at ${address}, but says: ${health.message}`);
      print(`ok    Obelisk answers at ${address}.`);
    };
    // Before anything that needs a token, since this much can be told without one.
    if (asked) await answers(asked);
    const { sim, enrollKey, ...handedOut } = await withServer(options, async (server) => {
      const sim = options.sim ?? (await firstSim(server));
      const scripts = await server.ask<{ address: string; enrollKey: Credentials }>('GET', simPath(sim, '/scripts'));
      return { sim, ...scripts };
    });
    const address = asked ?? handedOut.address;
    if (!asked) await answers(address);
    const reply = await probe(address, sim, enrollKey);
    if (!reply.message?.startsWith('kind:')) throw new Failure(diagnosis(sim, reply));
    print(`ok    A request signed for "${sim}" arrived whole, and the answer came back.`);

    if (isPrivate(address))
      print('note  That is a private address, which the grid cannot reach. See docs/hosting.md for a public one.');
    else if (address.startsWith('http:')) print('note  Without HTTPS, keys and staff tokens can be read on the way.');
    if (address !== handedOut.address)
      print(`note  New scripts are given ${handedOut.address}. Start the server with --public-url to change that.`);
  },
};
