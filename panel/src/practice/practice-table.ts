/** Does for some made-up avatars what their HUDs' scripts would: sends clicks, keeps cursors, and syncs. */
import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import type { Client } from '../api/client.ts';
import { type Saved, saved } from '../api/saved.ts';
import type { Kind } from '../scenes/scene.ts';
import { castOf } from './cast.ts';
import { type Dialog, dialogOf, type HudRequest, linesOf } from './hud-reply.ts';

export interface Seat {
  avatar: string;
  id: string;
  name: string;
  about: string;
  cursor: string;
  dialog?: Dialog | undefined;
  /** The dialog came of a click, and is not the main menu. */
  deep?: boolean;
  url?: string | undefined;
}

export interface ChatLine {
  n: number;
  text: string;
  /** Whom alone it was told to. */
  to?: string | undefined;
}

export interface Sitting {
  /** Its own, so that two people can practise at once without meeting. */
  region: string;
  seats: Seat[];
  chat: ChatLine[];
  scene?: ShownScene | undefined;
}

const FIRST_SEATS = 2;
const MOST_LINES = 200;
const TO_MAIN_MENU = '/';

/** `crypto.randomUUID` exists only on https and localhost. */
function madeUpAvatar(): string {
  const hex = [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');
  return hex.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

const emptySitting = (): Sitting => ({
  region: `Practice yard ${Math.floor(Math.random() * 9000) + 1000}`,
  seats: [],
  chat: [],
});

export class PracticeTable {
  sitting: Sitting;
  readonly api: Client;
  readonly ruleset: string;
  readonly kind: Kind;
  readonly #store: Saved<Sitting>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(api: Client, ruleset: string, kind: Kind) {
    this.api = api;
    this.ruleset = ruleset;
    this.kind = kind;
    this.#store = saved(`practice.${api.sim}.${ruleset}`, 'sessionStorage');
    this.sitting = this.#store.read() ?? emptySitting();
  }

  get hasRoom(): boolean {
    return this.sitting.seats.length < castOf(this.ruleset).length;
  }

  open(): Promise<void> {
    return this.#inTurn(() => this.#seat(FIRST_SEATS));
  }

  addSeat(): Promise<void> {
    return this.#inTurn(() => this.#seat(this.sitting.seats.length + 1));
  }

  /** Keeps everyone present, and fetches what clocks and staff have done meanwhile. */
  poll(): Promise<void> {
    return this.#inTurn(() => this.#catchUp(false));
  }

  send(seat: Seat, request: HudRequest): Promise<void> {
    return this.#inTurn(async () => {
      Object.assign(seat, { url: undefined, deep: false });
      const { heard, shown } = await this.#exchange(seat, request);
      const toMenu = request.command === 'menu' || ('pick' in request && request.pick === TO_MAIN_MENU);
      seat.deep = shown && !heard && !toMenu;
      if (!seat.deep) await this.#catchUp(heard || !shown, shown ? seat : undefined);
    });
  }

  startAgain(): Promise<void> {
    return this.#inTurn(async () => {
      const { scene, seats } = this.sitting;
      const body = { command: 'void', reason: 'The practice was started again' };
      // Tidying up is a courtesy: whatever is refused stays behind in the old region.
      if (scene && !scene.over)
        await Promise.allSettled([this.api.call(`POST ~/${this.kind}/:id/commands`, { id: scene.id, body })]);
      if (!scene?.over)
        await Promise.allSettled(seats.map(({ id }) => this.api.call('DELETE ~/characters/:id', { id })));
      this.sitting = emptySitting();
      await this.#seat(FIRST_SEATS);
    });
  }

  /** A script has one request under way at a time, and so has the table. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).finally(() => this.#store.write(this.sitting));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #seat(count: number): Promise<void> {
    const { seats } = this.sitting;
    for (const { name, about, sheet } of castOf(this.ruleset).slice(seats.length, count)) {
      const body = { avatar: madeUpAvatar(), name, ruleset: this.ruleset };
      // Staff may have removed the class or the weapon from the practice sim.
      const { id } = await this.api
        .call('POST ~/characters', { body: { ...sheet, ...body } })
        .catch(() => this.api.call('POST ~/characters', { body }));
      seats.push({ avatar: body.avatar, id, name, about, cursor: '0' });
    }
    await this.#catchUp(true);
  }

  /** Everyone syncs. If anything has happened, those who were shown nothing new get a fresh menu. */
  async #catchUp(changed: boolean, served?: Seat): Promise<void> {
    const { seats, scene } = this.sitting;
    const unserved: Seat[] = [];
    let happened = changed;
    for (const seat of seats.filter((one) => one !== served)) {
      const { heard, shown } = await this.#exchange(seat, { command: 'sync' });
      happened ||= heard || shown;
      if (shown) seat.deep = false;
      else unserved.push(seat);
    }
    if (!happened && (!scene || scene.over)) return;
    const { items } = await this.api.call(`GET ~/${this.kind}`, { query: { limit: 10 } });
    const latest = items.find(({ names }) => seats.some(({ id }) => id in names)) ?? scene;
    for (const seat of happened || latest?.seq !== scene?.seq ? unserved : []) {
      seat.deep = false;
      await this.#exchange(seat, { command: 'menu' });
    }
    this.sitting.scene = latest;
  }

  async #exchange(seat: Seat, request: HudRequest): Promise<{ heard: boolean; shown: boolean }> {
    const { region, chat } = this.sitting;
    const body = { avatar: seat.avatar, region, request: { ...request, cursor: seat.cursor, posted: true } };
    const { reply } = await this.api.call('POST ~/practice/hud', { body });
    const told = (text: string | undefined) => linesOf(text).map((line) => ({ text: line, to: seat.name }));
    const said = [...linesOf(reply.say), ...linesOf(reply.shout)].map((text) => ({ text }));
    const lines = [...told(reply.message), ...said, ...told(reply.tell)];
    for (const line of lines) chat.push({ ...line, n: (chat.at(-1)?.n ?? 0) + 1 });
    chat.splice(0, chat.length - MOST_LINES);

    const dialog = dialogOf(reply);
    Object.assign(seat, {
      cursor: reply.cursor ?? seat.cursor,
      dialog: dialog ?? seat.dialog,
      url: reply.url ?? seat.url,
    });
    const next = reply.rez ? 'rez-failed' : reply.more && 'sync';
    const rest = next ? await this.#exchange(seat, { command: next }) : undefined;
    return { heard: lines.length > 0 || rest?.heard === true, shown: dialog !== undefined || rest?.shown === true };
  }
}
