import { createHmac } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { blueprints, commandOf, Region } from '../../simulated-region/index.ts';
import { fillScripts } from '../../src/kit/scripts.ts';
import { seeds } from '../support/luck.ts';

const FOLDER = new URL('../../lsl/', import.meta.url);
export const SOURCES = Object.fromEntries(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.lsl'))
    .map((name) => [name, readFileSync(new URL(name, FOLDER), 'utf8')]),
);

export const ZOE = 'Zoë "⚔" [OOC]';
const SETTINGS = { ADDRESS: 'https://obelisk.test', SIM: 'vale', ENROLL_KEY: 'enroll-1', ENROLL_SECRET: 'open-sesame' };

/** Each object is one plain prim, with no face. */
export function filled(changes = {}) {
  const { ADDRESS, SIM, ENROLL_KEY, ENROLL_SECRET } = { ...SETTINGS, ...changes };
  const sources = fillScripts(SOURCES, { address: ADDRESS, sim: SIM, key: ENROLL_KEY, secret: ENROLL_SECRET });
  // As if typed by hand, with any slash at its end.
  const link = sources['obelisk-link.lsl'].replace(/^string ADDRESS = .*/m, `string ADDRESS = "${ADDRESS}";`);
  return blueprints({ ...sources, 'obelisk-link.lsl': link }, false);
}

const refusal = (status, error, message) => ({ status, error, message });

/** The server's side of docs/protocol.md with no game behind it: it checks signatures, and applies a request once. */
class FakeServer {
  keys = new Map([[SETTINGS.ENROLL_KEY, { secret: SETTINGS.ENROLL_SECRET, kind: 'enroll' }]]);
  /** The commands that took effect. */
  applied = [];
  /** What any command is answered with, when nothing is lined up for it. */
  usual = (_command) => ({});
  /** May answer before anything else is looked at. */
  gate = (_url) => undefined;
  #lined = [];
  #replies = new Map();
  #enrolled = 0;
  #now;

  constructor(now) {
    this.#now = now;
  }

  /** Lines up the reply to the next command of that name. */
  next(command, reply) {
    this.#lined.push({ command, reply });
  }

  got(command) {
    return this.applied.filter(({ body }) => body.command === command).map(({ body }) => body);
  }

  async fetch(request) {
    const url = new URL(request.url);
    const { status = 200, ...fields } = this.gate(url) ?? this.#answer(url, request.headers, await request.text());
    const headers = { 'content-type': 'application/json; charset=utf-8' };
    return new Response(JSON.stringify({ ok: status === 200, v: 1, ...fields }), { status, headers });
  }

  #answer({ pathname }, headers, text) {
    const [keyId, time, id, signature] = ['key', 'time', 'request', 'signature'].map((n) =>
      headers.get(`x-obelisk-${n}`),
    );
    const owner = headers.get('x-secondlife-owner-key');
    const path = pathname.slice(pathname.indexOf('/v1'));
    const key = this.keys.get(keyId);
    if (path === '/v1/vale/claim') return this.#claim(owner, JSON.parse(text));
    if (!key) return refusal(401, 'unknown-key', 'That key is unknown.');
    if (key.revoked) return refusal(401, 'revoked-key', 'That key was revoked.');
    const digest = createHmac('sha256', key.secret).update([path, keyId, time, id, owner, text].join('\n')).digest();
    if (![digest.toString('hex'), digest.toString('base64')].includes(signature))
      return refusal(401, 'bad', 'Bad signature.');
    if (Math.abs(this.#now() / 1000 - Number(time)) > 300) return refusal(401, 'stale-request', 'Stale.');
    if (path === '/v1/vale/report' && key.kind === 'enroll') return { poll: 30 };
    if (path !== '/v1/vale/command' || key.owner !== owner) return refusal(403, 'wrong-key', 'Wrong key.');

    const earlier = this.#replies.get(owner + id);
    if (earlier) return earlier.text === text ? earlier.reply : refusal(409, 'request-reused', 'Reused.');
    const { shown, ...body } = JSON.parse(text);
    const reply = this.#apply({ owner, kind: key.kind, body });
    this.#replies.set(owner + id, { text, reply });
    return reply;
  }

  /** Every object counts as vouched for. test/region/vouching has the real giver and server. */
  #claim(owner, { kind, proof }) {
    const made = this.#replies.get(proof) ?? { key: `key-${++this.#enrolled}`, secret: `secret-${this.#enrolled}` };
    this.#replies.set(proof, made);
    this.keys.set(made.key, { secret: made.secret, owner, kind });
    return made;
  }

  #apply(command) {
    this.applied.push(command);
    const at = this.#lined.findIndex((lined) => lined.command === command.body.command);
    return at < 0 ? this.usual(command) : this.#lined.splice(at, 1)[0].reply;
  }
}

export const HASTY = 'A giver that asks no questions';
const HASTY_GIVER = `default {
  state_entry() { llListen(-71000703, "", NULL_KEY, ""); }
  listen(integer channel, string name, key object, string text) { llRegionSayTo(object, -71000701, "vale"); }
}`;

/** Ann, wearing the HUD, with Bob five metres away. */
export async function stage(mode, { wear = true } = {}) {
  const seed = seeds('region')();
  const region = new Region({ mode, seed, fetch: (request) => server.fetch(request), start: Date.UTC(2030, 0, 1) });
  const server = new FakeServer(region.now);
  const objects = filled();
  const ann = region.addAvatar('Ann', [100, 100, 20]);
  const bob = region.addAvatar('Bob', [105, 100, 20]);
  await ann.rez({ name: HASTY, scripts: { HASTY_GIVER } });
  if (wear) await ann.wear(objects.hud);
  /** Has the server answer a command that Ann types. */
  const reply = (fields) => {
    server.next('type', fields);
    return ann.say('/7 go');
  };
  return { region, server, objects, ann, bob, reply };
}

/** A request's body, without the field that every one has. */
export const bodyOf = ({ json: { shown, ...body } }) => body;
export const commands = (thing) => thing.requests.map(commandOf);
export const sent = (thing, command) => thing.requests.filter((exchange) => commandOf(exchange) === command);
export const gaps = (exchanges) => exchanges.slice(1).map(({ at }, i) => (at - exchanges[i].at) / 1000);
export const menu = (token, ...labels) => ({
  dialog: 'Choose',
  buttons: labels.join('\n'),
  picks: labels.map((label) => `pick:${label}`).join('\n'),
  token,
});
