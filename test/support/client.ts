/** A program that signs requests as the scripts do, for any server that has a `fetch`. */
import { createHmac, randomUUID } from 'node:crypto';

const ORIGIN = 'http://localhost';

export function signedRequest({
  sim,
  route = 'command',
  key,
  owner,
  body,
  now = Date.now(),
  id = randomUUID(),
  at = [128, 128, 20],
  region = 'Mhirdrun',
  name = 'Test Resident',
  headers = {},
  origin = ORIGIN,
  encoding = 'base64',
}) {
  const path = `/v1/${sim}/${route}`;
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const time = `${Math.floor(now / 1000)}`;
  const signature = createHmac('sha256', key.secret)
    .update([path, key.key, time, id, owner, text].join('\n'))
    .digest(encoding);
  return new Request(origin + path, {
    method: 'POST',
    body: text,
    headers: {
      'X-Obelisk-Key': key.key,
      'X-Obelisk-Time': time,
      'X-Obelisk-Request': id,
      'X-Obelisk-Signature': signature,
      'X-SecondLife-Owner-Key': owner,
      'X-SecondLife-Owner-Name': name,
      'X-SecondLife-Object-Key': owner.replace(/^.{8}/, key.key.slice(-8)),
      'X-SecondLife-Region': `${region} (256000, 256512)`,
      'X-SecondLife-Local-Position': `(${at.join(', ')})`,
      ...headers,
    },
  });
}

export function staffRequest(token, method, path, body, origin = ORIGIN) {
  const raw = body === undefined || typeof body === 'string' || body instanceof Uint8Array;
  return new Request(origin + path, {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: raw ? body : JSON.stringify(body),
  });
}
