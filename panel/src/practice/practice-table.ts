/** Does for some made-up avatars what their HUDs' scripts would: sends clicks, keeps cursors, and syncs. */

import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import type { Client, Reply } from '../api/client.ts';
import { randomId } from '../api/hashes.ts';
import { type Saved, saved } from '../api/saved.ts';

import {
  type Dialog,
  dialogOf,
  faceOf,
  type HudRequest,
  isAsking,
  isMainMenu,
  linesOf,
  type Painted,
} from './hud-reply.ts';

export interface Seat {
  id: string;
  name: string;
  about: string;
  cursor: string;
  dialog?: Dialog | undefined;
  face?: Painted | undefined;
  /** Names the face, which is then not painted afresh in the middle of a choice. */
  shown?: string | undefined;
  /** The dialog came of a click, and is not the main menu. */
  deep?: boolean;
  url?: string | undefined;
}

/** A seat shows its face or a dialog, never both, so that no button is there twice. */
export function dialogShown({ dialog, face, deep }: Seat): Dialog | undefined {
  return face && (isMainMenu(dialog) || (isAsking(face) && !deep)) ? undefined : dialog;
}

export interface ChatLine {
  n: number;
  text: string;
  /** Whom alone it was told to. */
  to?: string | undefined;
}

export interface Sitting {
  /** The server works out its avatars and their region from this, so it is kept to this tab. */
  id: string;
  /** How far the sim's clock is ahead of this computer's. */
  ahead: number;
  seats: Seat[];
  chat: ChatLine[];
  scene?: ShownScene | undefined;
}

export type Game = Reply<'GET ~/practice/games'>['games'][number];

/** Staff come with their token, and players with a link's code. */
export type Door = '/practice' | '/practice-link';

const SEATS = 4;
/** A fight starts with two a side, so that there is an ally to Defend. */
const FIRST_SEATS = { fight: SEATS, table: 2 };
const MOST_LINES = 200;

const emptySitting = (): Sitting => ({
  id: randomId(),
  ahead: 0,
  seats: [],
  chat: [],
});

export class PracticeTable {
  sitting: Sitting;
  readonly api: Client;
  readonly #door: Door;
  readonly #game: Game;
  readonly #store: Saved<Sitting>;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(api: Client, door: Door, game: Game) {
    this.api = api;
    this.#door = door;
    this.#game = game;
    this.#store = saved(`sitting.${api.sim}.${game.id}`, 'sessionStorage');
    this.sitting = this.#store.read() ?? emptySitting();
  }

  get hasRoom(): boolean {
    return this.sitting.seats.length < SEATS;
  }

  open(): Promise<void> {
    return this.#inTurn(() => this.#seat(FIRST_SEATS[this.#game.sceneKind]));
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
      seat.deep = shown && !heard && !isMainMenu(seat.dialog);
      if (!seat.deep) await this.#catchUp(heard || !shown, shown ? seat : undefined);
    });
  }

  startAgain(): Promise<void> {
    return this.#inTurn(async () => {
      await this.api.call(`DELETE ~${this.#door}/sittings/:sitting`, { sitting: this.sitting.id });
      this.sitting = emptySitting();
      await this.#seat(FIRST_SEATS[this.#game.sceneKind]);
    });
  }

  /** A script has one request under way at a time, and so has the table. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work).finally(() => this.#store.write(this.sitting));
    this.#queue = done.catch(() => {});
    return done;
  }

  async #seat(count: number): Promise<void> {
    const { id: sitting, seats } = this.sitting;
    const body = { game: this.#game.id, seats: count };
    const seated = await this.api.call(`PUT ~${this.#door}/sittings/:sitting`, { sitting, body });
    seats.push(...seated.seats.slice(seats.length).map((one) => ({ ...one, cursor: '0' })));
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
    const { now, scene: latest } = await this.api.call(`GET ~${this.#door}/sittings/:sitting`, {
      sitting: this.sitting.id,
    });
    this.sitting.ahead = now - Date.now();
    for (const seat of happened || latest?.seq !== scene?.seq ? unserved : []) {
      seat.deep = false;
      await this.#exchange(seat, { command: 'menu' });
    }
    this.sitting.scene = latest ?? undefined;
  }

  async #exchange(seat: Seat, request: HudRequest): Promise<{ heard: boolean; shown: boolean }> {
    const { id: sitting, seats, chat } = this.sitting;
    const body = {
      seat: seats.indexOf(seat),
      request: { ...request, cursor: seat.cursor, posted: true, shown: seat.shown ?? '', face: true },
    };
    const { reply } = await this.api.call(`POST ~${this.#door}/sittings/:sitting/hud`, { sitting, body });
    const told = (text: string | undefined) => linesOf(text).map((line) => ({ text: line, to: seat.name }));
    const said = [...linesOf(reply.say), ...linesOf(reply.shout)].map((text) => ({ text }));
    const lines = [...told(reply.message), ...said, ...told(reply.tell)];
    for (const line of lines) chat.push({ ...line, n: (chat.at(-1)?.n ?? 0) + 1 });
    chat.splice(0, chat.length - MOST_LINES);

    const dialog = dialogOf(reply);
    Object.assign(seat, {
      cursor: reply.cursor ?? seat.cursor,
      dialog: dialog ?? seat.dialog,
      face: faceOf(reply) ?? seat.face,
      shown: reply.shown ?? seat.shown,
      url: reply.url ?? seat.url,
    });
    const next = reply.rez ? 'rez-failed' : reply.more && 'sync';
    const rest = next ? await this.#exchange(seat, { command: next }) : undefined;
    return { heard: lines.length > 0 || rest?.heard === true, shown: dialog !== undefined || rest?.shown === true };
  }
}
