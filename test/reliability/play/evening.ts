/** One sim in memory for random play. In-world requests skip the signature check, which is most of their cost. */

import assert from 'node:assert/strict';
import { BUILT_IN } from '../../../src/app/built-in.ts';
import { simApp } from '../../../src/app/sim-app.ts';
import { SqliteFile } from '../../../src/hosts/node/sqlite.ts';
import { serverOwnerToken } from '../../../src/http/tokens.ts';
import { handleSigned } from '../../../src/sim/devices/in-world.ts';
import { foundSim, makeKey } from '../../../src/sim/devices/keys.ts';
import { Sim } from '../../../src/sim/sim.ts';
import { migrate } from '../../../src/store/migrate.ts';
import { find } from '../../../src/store/query.ts';
import { staffRequest } from '../../support/client.ts';
import { watchChanges } from '../changes.ts';
import { Hearing } from './hearing.ts';

const SECRET = 'a root secret for random play';
const START = Date.parse('2026-03-02T20:00:00Z');
const TOKEN = await serverOwnerToken(SECRET, 100 * 365 * 86_400, START);

const blank = new SqliteFile(':memory:');
migrate(blank);
const BLANK = blank.database.serialize();

export class Evening {
  now = START;
  /** Each has an `avatar`, a `key` and a place to stand. */
  huds = [];
  stones = [];
  /** The token of each GM's page that is open, by its table. */
  pages = new Map();
  /** Requests and replies, for the report of a failure. */
  story = [];
  requests = 0;
  hearing = new Hearing(this);
  /** The orders that were played, and that may have left no entry. */
  onlySaid = [];
  #attended = false;
  #seeds = 0;
  #events = [];
  #pressed = new Map();

  /** `wanted` names the commands that earlier evenings did not reach. */
  constructor(seed, wanted) {
    this.wanted = new Set(wanted);
    this.host = {
      now: () => this.now,
      newSeed: () => `${seed}-${this.#seeds++}`,
      publish: (_, events) => {
        this.#attended ||= events.some(({ performed }) =>
          ['attendance', 'dismissal'].includes(performed?.order.command.id),
        );
        for (const { performed } of events) if (performed?.order.command.onlySays) this.onlySaid.push(performed.order);
        this.#events.push(...events);
      },
      report: (error) => {
        this.fault = error;
      },
    };
    this.#open(BLANK);
    foundSim(this.sim, { id: 'test', name: 'Test', practice: false });
  }

  #counted;

  #open(bytes) {
    this.file = new SqliteFile(bytes);
    this.sim = new Sim(this.file, { ...BUILT_IN, ...this.host });
    this.changes = watchChanges(this.file);
  }

  /** As after a restart: nothing is left but the bytes of the database. */
  reload() {
    const bytes = this.file.database.serialize();
    this.file.close();
    this.#open(bytes);
  }

  press(button) {
    this.wanted.delete(button);
    this.#pressed.set(button, (this.#pressed.get(button) ?? 0) + 1);
  }

  /** Play leans to the buttons that have been pressed least, and most of all to a command that is wanted. */
  freshness(button) {
    return (this.wanted.has(button) ? 10 : 1) / (1 + (this.#pressed.get(button) ?? 0)) ** 2;
  }

  rows(query, ...parameters) {
    return this.file.all(query, parameters);
  }

  device(kind, avatar, at) {
    return { avatar, at, key: makeKey(this.sim, kind, avatar).id, cursor: '0' };
  }

  #timeInPlay() {
    return JSON.stringify(this.rows("SELECT data FROM shared WHERE key LIKE '%:time-in-play'"));
  }

  /** Even a request that is refused settles deadlines, takes attendance and counts time in play, so such a one is excused. */
  #before() {
    this.#counted = this.#timeInPlay();
    this.#attended = false;
    this.requests++;
    const due = 'SELECT 1 FROM scenes WHERE dueAt <= ? UNION SELECT 1 FROM labors WHERE dueAt <= ?';
    return this.rows(due, this.now, this.now).length > 0 ? undefined : this.changes();
  }

  #after(before, asked, status, text) {
    this.story.push([asked, status, text]);
    if (this.fault) throw this.fault;
    assert.ok(status < 500, 'The server failed');
    if (status >= 400 && before !== undefined && !this.#attended && this.#counted === this.#timeInPlay())
      assert.equal(this.changes(), before, 'A refusal changed something');
    if (this.#events.length > 0) this.hearing.noteEvents(this.#events.splice(0));
    return JSON.parse(text);
  }

  online() {
    return this.huds.filter(({ crashed }) => !crashed);
  }

  /** Every HUD that is worn fetches all that waits for it. */
  poll(fields = {}) {
    for (const hud of this.online()) this.send(hud, { command: 'sync', ...fields });
  }

  /**
   * A real HUD polls within seconds of a line. Only its next poll shows that its wearer was there to hear it, so all
   * catch up before anyone walks off or crashes, or the clock jumps. The second round is for lines said in the first.
   */
  catchUp() {
    this.poll();
    this.poll();
  }

  jumpTo(time) {
    this.catchUp();
    this.now = Math.max(time, this.now);
    this.poll({ posted: true });
  }

  moveTo(hud, at) {
    this.catchUp();
    hud.at = at;
    this.send(hud, { command: 'sync', posted: true });
  }

  crash(hud) {
    this.catchUp();
    hud.crashed = true;
  }

  logIn(hud) {
    this.now += 1;
    hud.crashed = false;
    this.send(hud, { command: 'sync', version: 1 });
  }

  send(device, fields) {
    if (device.crashed) return { ok: false };
    const before = this.#before();
    const json = { cursor: device.cursor, ...fields };
    const [x, y, z] = device.at;
    const text = JSON.stringify(json);
    this.asking = text;
    const { status, body } = handleSigned(this.sim, {
      route: 'command',
      key: find(this.file, 'keys', { id: device.key }),
      owner: device.avatar,
      request: `${this.requests}`,
      username: null,
      object: null,
      position: { region: 'Vale', x, y, z },
      address: 'http://localhost',
      text,
      json,
    });
    assert.ok(Buffer.byteLength(body) <= 2048, 'A reply is too long for a script');
    const reply = this.#after(before, `${device.name} ${text}`, status, body);
    assert.doesNotMatch(body, /⟦|undefined|NaN|\[object /, 'A reply is garbled');
    device.cursor = reply.cursor ?? device.cursor;
    this.hearing.noteReply(device, reply);
    if (reply.more) this.send(device, { command: 'sync' });
    return reply;
  }

  async staff(method, path, body, token = TOKEN) {
    const before = this.#before();
    const request = staffRequest(token, method, `/api/sims/test${path}`, body);
    const response = await simApp.fetch(request, { sim: this.sim, secret: SECRET });
    return this.#after(before, `${method} ${path} ${JSON.stringify(body)}`, response.status, await response.text());
  }

  async must(method, path, body) {
    const reply = await this.staff(method, path, body);
    assert.notEqual(reply.ok, false, reply.message);
    return reply;
  }

  /** The scenes that are not over, or still ask something. */
  liveScenes() {
    return this.rows('SELECT id, kind, over, data FROM scenes WHERE over = 0 OR n IN (SELECT scene FROM asked)').map(
      (row) => ({ ...row, ...JSON.parse(row.data) }),
    );
  }

  hudOf(character) {
    const [row] = this.rows('SELECT avatar, playedBy FROM characters WHERE id = ?', character);
    return this.huds.find(({ avatar, key }) => avatar === row?.avatar || key === row?.playedBy);
  }

  /** What a made-up command might name. */
  names() {
    const ids = (query) => this.rows(query).map(({ id }) => id);
    const characters = ids('SELECT id FROM characters');
    const scenes = ids("SELECT id FROM scenes WHERE kind <> 'aside' ORDER BY n DESC LIMIT 4");
    const prompts = this.liveScenes().flatMap((scene) => scene.prompts);
    return {
      target: characters,
      as: characters,
      fight: scenes,
      table: scenes,
      prompt: prompts.map(({ id }) => id),
      picks: prompts.flatMap(({ options }) => options.map(({ id }) => id)),
      moves: ids('SELECT DISTINCT id FROM catalog'),
    };
  }
}
