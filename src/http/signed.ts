/** The in-world routes: checks a request's signature and reads the simulator's headers. */

import { timingSafeEqual } from 'node:crypto';
import { outsideText } from '../shared/outside-text.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../shared/refusal.ts';
import { hmacSha256 } from '../sim/crypto.ts';
import { handleSigned, movedAway, type SignedRequest } from '../sim/devices/in-world.ts';
import { isLoading, usernameOf } from '../sim/people/presence.ts';
import { type Reply, refusalReply } from '../sim/replies.ts';
import type { Sim } from '../sim/sim.ts';
import { findKey } from '../store/keys.ts';
import type { Position } from '../store/tables.ts';
import { addressOf, type SimEnv } from './host.ts';
import { bytesOf, jsonText, parseBody } from './json.ts';

const CLOCK_SLACK_SECONDS = 300;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const SIGNED_HEADERS = [
  'X-Obelisk-Key',
  'X-Obelisk-Time',
  'X-Obelisk-Request',
  'X-SecondLife-Owner-Key',
  'X-Obelisk-Signature',
];

const LOOKED_UP = SIGNED_HEADERS.map((name) => name.toLowerCase());

/** Second Life signs in base64, and OpenSim in hex. */
function signatureHolds(signature: string, secret: string, lines: string[], body: Uint8Array): boolean {
  const signed = Buffer.concat([Buffer.from(`${lines.join('\n')}\n`), body]);
  const expected = hmacSha256(secret, signed, signature.length === 64 ? 'hex' : 'base64');
  const given = Buffer.from(signature.length === 64 ? signature.toLowerCase() : signature);
  return given.length === expected.length && timingSafeEqual(given, Buffer.from(expected));
}

const CORNER = /\(\s*-?\d+,\s*-?\d+\s*\)$/;
const VECTOR = /^\(([^,]{1,32}),([^,]{1,32}),([^,]{1,32})\)$/;

function axisOf(text = ''): number | undefined {
  const axis = Number(text);
  return text.trim() !== '' && Math.abs(axis) < 1e9 ? axis : undefined;
}

function positionIn(headers: Headers): Position | undefined | Refusal {
  const where = headers.get('x-secondlife-region');
  const at = headers.get('x-secondlife-local-position');
  if (where === null || at === null) return undefined;
  const region = where.length > 200 ? '' : outsideText(where).replace(CORNER, '').trimEnd();
  if (region === '') return invalid('X-SecondLife-Region', 'must be like "Region Name (256000, 256512)"');
  const axes = VECTOR.exec(at);
  const [x, y, z] = [axisOf(axes?.[1]), axisOf(axes?.[2]), axisOf(axes?.[3])];
  if (x === undefined || y === undefined || z === undefined)
    return invalid('X-SecondLife-Local-Position', 'must be like "(128.0, 64.5, 22.25)"');
  return { region, x, y, z };
}

function check(
  env: SimEnv,
  request: Request,
  route: SignedRequest['route'],
  bytes: Uint8Array,
): SignedRequest | Refusal {
  const { sim } = env;
  const { headers } = request;
  const values = LOOKED_UP.map((name) => headers.get(name) ?? '');
  const [keyId = '', time = '', id = '', owner = '', signature = ''] = values;
  if (values.includes('')) return refuse('unsigned', `The header ${SIGNED_HEADERS[values.indexOf('')]} is missing.`);
  const key = findKey(sim.sql, keyId);
  const remedy =
    route === 'report'
      ? 'Give this giver the obelisk-giver that the staff panel has now.'
      : 'Get a new HUD from the giver. If this is a Stone, just delete it: its fight goes on.';
  if (!key) return refuse('unknown-key', `This sim knows no such key. ${remedy}`);
  if (!signatureHolds(signature, key.secret, [`/v1/${sim.about.id}/${route}`, keyId, time, id, owner], bytes)) {
    return refuse('bad-signature', 'The signature does not match the request.');
  }
  if (key.revokedAt !== null) return refuse('revoked-key', `Staff have revoked this key. ${remedy}`);
  if (!/^\d{1,12}$/.test(time) || Math.abs(sim.host.now() / 1000 - Number(time)) > CLOCK_SLACK_SECONDS) {
    return refuse(
      'stale-request',
      `X-Obelisk-Time must be Unix seconds, within ${CLOCK_SLACK_SECONDS} of the server's.`,
    );
  }
  if (!UUID.test(id)) return invalid('X-Obelisk-Request', 'must be a UUID');
  if (owner !== key.owner && !UUID.test(owner)) return invalid('X-SecondLife-Owner-Key', 'must be a UUID');
  if ((key.kind === 'enroll') === (route === 'command'))
    return refuse('wrong-key', "The enrollment key signs no command, and an object's own key signs nothing else.");
  if (key.owner !== null && key.owner !== owner.toLowerCase())
    return refuse('wrong-owner', 'This key belongs to another avatar. Detach the HUD and wear it again.');

  const position = positionIn(headers);
  if (isRefusal(position)) return position;
  const body = parseBody(bytes);
  if (isRefusal(body)) return body;
  const object = headers.get('x-secondlife-object-key') ?? '';
  const name = headers.get('x-secondlife-owner-name') ?? '';
  return {
    route,
    key,
    request: id.toLowerCase(),
    owner: key.owner ?? owner.toLowerCase(),
    // A name claims the characters that wait for it, and whoever has a key could send any.
    username: route === 'enroll' ? usernameOf(name) : null,
    nameIsLoading: isLoading(name),
    object: UUID.test(object) ? object : null,
    position,
    address: addressOf(env, request),
    text: body.text,
    json: body.json,
  };
}

/** `answer` is for a feature's own route, which the enrollment key signs. */
export async function serveSigned(
  env: SimEnv,
  request: Request,
  route: string,
  answer = handleSigned,
): Promise<Response> {
  const bytes = await bytesOf(request);
  const signed = isRefusal(bytes) ? bytes : check(env, request, route, bytes);
  const { status, body } = isRefusal(signed) ? refusalReply(signed) : (movedAway(env.sim) ?? answer(env.sim, signed));
  return jsonText(body, status);
}

type Unsigned = (sim: Sim, owner: string, position: Position | undefined, json: unknown) => Reply;

function answerUnsigned(sim: Sim, headers: Headers, bytes: Uint8Array, answer: Unsigned): Reply {
  const owner = headers.get('x-secondlife-owner-key') ?? '';
  if (!UUID.test(owner)) return refusalReply(invalid('X-SecondLife-Owner-Key', 'must be a UUID'));
  const [position, body] = [positionIn(headers), parseBody(bytes)];
  if (isRefusal(position)) return refusalReply(position);
  if (isRefusal(body)) return refusalReply(body);
  return movedAway(sim) ?? answer(sim, owner.toLowerCase(), position, body.json);
}

/** For an object that has no key yet. All that it says is a claim. */
export async function serveUnsigned({ sim }: SimEnv, request: Request, answer: Unsigned): Promise<Response> {
  const bytes = await bytesOf(request);
  const { status, body } = isRefusal(bytes) ? refusalReply(bytes) : answerUnsigned(sim, request.headers, bytes, answer);
  return jsonText(body, status);
}
