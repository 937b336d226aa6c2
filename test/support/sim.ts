/**
 * A sim behind the real HTTP app, with players who sign their requests as a HUD does. Its clock moves only when told
 * to.
 */
import { expect } from 'vitest';
import { rulesetsFor } from '../../src/games/rulesets.ts';
import { nodeHost } from '../../src/hosts/node/host.ts';
import { serverOwnerToken } from '../../src/http/tokens.ts';
import { verifyRecord } from '../../src/rules/core/verify.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { signedRequest, staffRequest } from './client.ts';
import { avatarKeys, seeds } from './luck.ts';

export const SECRET = 'a root secret that only tests use';
export const START = Date.parse('2026-03-02T20:00:00Z');

/** A HUD or a Stone. `told` gathers what it was told; `hover`, `title` and `dialog` are the latest. */
export class Device {
  told = [];
  replies = [];
  region = 'Mhirdrun';

  constructor(sim, avatar, at) {
    Object.assign(this, { sim, avatar, at });
  }

  /** One signed request, as it is. `options` go to `signedRequest`. */
  async raw(body, options = {}) {
    const { sim, key, avatar: owner, at, region, username: name } = this;
    const response = await sim.fetch(
      signedRequest({ sim: sim.id, key, owner, at, region, name, body, now: sim.tick(), ...options }),
    );
    const text = await response.text();
    expect(Buffer.byteLength(text), text).toBeLessThanOrEqual(2048);
    expect(response.status, text).toBeLessThan(500);
    return { status: response.status, ...JSON.parse(text) };
  }

  async enroll(kind) {
    const { key, secret, message } = await this.raw({ kind }, { route: 'enroll', key: this.sim.enrollKey });
    expect(key, message).toBeTypeOf('string');
    this.key = { key, secret };
    return this;
  }

  /**
   * Sends a command, shows the reply, fetches what did not fit, and lets those it pokes sync. Returns the first reply.
   */
  async send(command, fields = {}) {
    const reply = await this.raw({ command, cursor: this.cursor ?? '0', ...fields });
    this.replies.push(reply);
    this.cursor = reply.cursor ?? this.cursor;
    this.hover = reply.hover ?? this.hover;
    this.title = reply.title ?? this.title;
    if (reply.token)
      this.dialog = {
        ...reply,
        text: reply.dialog ?? reply.textbox,
        buttons: reply.buttons?.split('\n') ?? [],
        picks: reply.picks?.split('\n'),
      };
    const lines = (text) => text?.split('\n').map((line) => line.replace('[Practice] ', '')) ?? [];
    this.sim.chat.push(...lines(reply.say), ...lines(reply.shout).map((line) => `(shout) ${line}`));
    this.told.push(...lines(reply.message), ...lines(reply.tell));
    if (reply.more) await this.send('sync');
    for (const poked of reply.poke?.split('\n') ?? []) {
      for (const device of this.sim.devices.filter((one) => one.pokedAs === poked && !one.away))
        await device.send('sync');
    }
    return reply;
  }

  /** As `send`, and it must be accepted. */
  async do(command, fields) {
    const reply = await this.send(command, fields);
    expect(reply.ok, `${command}: ${reply.error}: ${reply.message}`).toBe(true);
    return reply;
  }

  /** As `send`, and it must be refused. Returns the code. */
  async refused(command, fields) {
    const reply = await this.send(command, fields);
    expect(reply.ok, `${command} was accepted`).toBe(false);
    return reply.error;
  }

  /** Touches it, and returns the buttons. */
  async menu(fields) {
    await this.do('menu', fields);
    return this.dialog.buttons;
  }

  /** Clicks a button of the latest dialog, or of an older one. */
  click(label, dialog = this.dialog, fields = {}) {
    const at = dialog.buttons.indexOf(label instanceof RegExp ? dialog.buttons.find((one) => label.test(one)) : label);
    expect(at, `no "${label}" among ${dialog.buttons.join(' | ')}`).toBeGreaterThanOrEqual(0);
    return this.send('click', { token: dialog.token, pick: dialog.picks[at], ...fields });
  }

  /** Fills in the latest text box. */
  answer(text) {
    return this.send('click', { token: this.dialog.token, text });
  }

  type(text) {
    return this.send('type', { text });
  }
}

export class Player extends Device {
  /** With `away` set, the HUD is not worn: it neither polls nor hears pokes. */
  away = false;

  get pokedAs() {
    return this.avatar;
  }

  sheet() {
    return this.sim.get(`/characters/${this.id}`);
  }

  /** Staff change the sheet. */
  async set(fields) {
    const reply = await this.sim.staff('PATCH', `/characters/${this.id}`, fields);
    expect(reply.status, reply.body.message).toBe(200);
  }

  /** Their newest open prompt. */
  async prompt() {
    return (await this.sim.prompts()).find(({ character }) => character === this.id);
  }

  async choose(...picks) {
    const prompt = await this.prompt();
    expect(prompt, `${this.name} has no open prompt`).toBeDefined();
    return this.do('choose', { prompt: prompt.id, picks });
  }

  /** Answers a prompt that asks for words. */
  async write(text) {
    return this.do('choose', { prompt: (await this.prompt()).id, picks: [], text });
  }

  post() {
    return this.do('sync', { posted: true });
  }

  moveTo(at, region = this.region) {
    Object.assign(this, { at, region });
    return this.do('sync');
  }

  /** Enrolls a Stone of theirs. It has yet to send `place-stone`. */
  async stone() {
    const stone = await new Device(this.sim, this.avatar, this.at).enroll('stone');
    stone.pokedAs = this.avatar.replace(/^.{8}/, stone.key.key.slice(-8));
    this.sim.devices.push(stone);
    return stone;
  }

  /** Gives this HUD the powers of the server's owner. */
  async pair() {
    await this.do('pair', { code: (await this.sim.staff('POST', '/pairing')).body.code });
  }
}

export class TestSim {
  /** Every public line, without its practice mark. */
  chat = [];
  devices = [];

  /** `server` has `fetch`, `token` and `clock`; several sims may share one. */
  constructor(server, id) {
    Object.assign(this, { server, id, newAvatar: avatarKeys(id) });
  }

  fetch(request) {
    return this.server.fetch(request);
  }

  /** No two requests come at one instant. */
  tick() {
    return this.server.clock ? ++this.server.clock.now : Date.now();
  }

  /** A staff route under this sim; `body` is the parsed reply. */
  async staff(method, path, body, token = this.server.token) {
    this.tick();
    const response = await this.fetch(staffRequest(token, method, `/api/sims/${this.id}${path}`, body));
    const text = await response.text();
    expect(response.status, text).toBeLessThan(500);
    return {
      status: response.status,
      body: response.headers.get('content-type')?.startsWith('application/json') ? JSON.parse(text) : text,
    };
  }

  async get(path) {
    const { status, body } = await this.staff('GET', path);
    expect(status, body.message).toBe(200);
    return body;
  }

  /** A staff route that must succeed, after which everyone syncs. */
  async must(method, path, body) {
    const reply = await this.staff(method, path, body);
    expect(reply.status, reply.body.message).toBeLessThan(300);
    await this.sync();
    return reply.body;
  }

  /** Someone wearing a HUD, who has no character yet. */
  async avatar(at = [128, 128, 20], username = undefined) {
    const player = new Player(this, this.newAvatar(), at);
    player.username = username ?? `player${this.devices.length} Resident`;
    this.devices.push(await player.enroll('hud'));
    return player;
  }

  /** Someone with a character, who has posted unless `posted` is false. */
  async player(name, { posted = true, ...fields } = {}, at = undefined) {
    const player = await this.avatar(at);
    const { status, body } = await this.staff('POST', '/characters', { avatar: player.avatar, name, ...fields });
    expect(status, body.message).toBe(201);
    Object.assign(player, { id: body.id, name });
    await player.do('sync', { posted });
    return player;
  }

  async dice(...faces) {
    expect((await this.staff('POST', '/practice/dice', { faces })).status).toBe(200);
  }

  async prompts() {
    return (await this.get('/prompts')).items;
  }

  /** The newest fight, or table. */
  async fight() {
    return (await this.get('/fights')).items[0];
  }

  async table() {
    return (await this.get('/tables')).items[0];
  }

  async sync() {
    for (const device of this.devices) if (!device.away) await device.send('sync');
  }

  /** Time passes with no request at all. */
  skip(seconds) {
    this.server.clock.now += seconds * 1000;
  }

  /** Time passes while the HUDs poll, every five minutes and at the end. */
  async wait(seconds) {
    for (let left = seconds; left > 0; left -= 300) {
      this.skip(Math.min(left, 300));
      await this.sync();
    }
  }

  /** The verdict on a finished scene; `kind` is `fights` or `tables`. */
  async verify(kind, id) {
    const record = await this.get(`/${kind}/${id}/record`);
    return verifyRecord(record, rulesetsFor(record), hashes);
  }
}

/** A server in memory, or in the folder `data`. A fault of the server's fails the test. */
export async function testServer({ data = undefined, clock = { now: START }, newSeed = seeds(), ...options } = {}) {
  const report = (error) => {
    throw error;
  };
  const host = nodeHost({ data, secret: SECRET, now: () => clock.now, report, newSeed, ...options });
  return { host, clock, fetch: host.fetch, token: await serverOwnerToken(SECRET, undefined, clock.now) };
}

export async function simOn(server, { id = 'test', practice = true, settings = {} } = {}) {
  const sim = new TestSim(server, id);
  const response = await server.fetch(staffRequest(server.token, 'POST', '/api/sims', { id, name: 'Test', practice }));
  expect(response.status).toBe(201);
  sim.enrollKey = (await response.json()).enrollKey;
  await sim.must('PATCH', '/settings', { requestsPerMinute: 0, ...settings });
  return sim;
}

export async function practiceSim(settings = {}) {
  return simOn(await testServer(), { settings });
}
