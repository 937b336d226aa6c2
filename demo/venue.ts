/** The real server and the real scripts, joined by a simulated region. */

import { type Blueprints, blueprints, type Mode, Region, type Thing, type Vector } from '../simulated-region/index.ts';
import { type NodeHost, nodeHost } from '../src/hosts/node/host.ts';
import { serverOwnerToken } from '../src/http/tokens.ts';
import { STONE_NAME } from '../src/kit/scripts.ts';
import { randomHex } from '../src/sim/crypto.ts';
import type { ShownCharacter } from '../src/sim/people/characters.ts';
import { putOnHud, setOutGiver } from './giver.ts';
import { Player } from './player.ts';

const ADDRESS = 'https://obelisk.example';
const SIM = 'vale';
/** Noon in Second Life. By the real clock, a scene would now and then cross into a new day of XP. */
const START = Date.parse('2030-01-01T20:00:00Z');

export interface VenueOptions {
  mode?: Mode;
  /** A folder for the server's files. With none it keeps them in memory. */
  data?: string;
  /** Only a practice sim takes loaded dice. */
  practice?: boolean;
  /** Makes the dice the same in every run. */
  newSeed?(): string;
  /** Decides the keys of avatars and objects. */
  regionSeed?: string;
}

export class Venue {
  readonly region: Region;
  readonly players: Player[] = [];
  /** What the server reported as its own faults. */
  readonly faults: unknown[] = [];
  readonly #secret = randomHex(32);
  readonly #kept: Pick<VenueOptions, 'data' | 'newSeed'>;
  #giver: Thing | undefined;
  #host: NodeHost | undefined;
  #objects: Blueprints | undefined;

  private constructor({ mode = 'second-life', data, newSeed, regionSeed: seed }: VenueOptions) {
    this.#kept = { data, newSeed };
    this.region = new Region({ mode, seed, start: START, name: 'The Vale', fetch: (request) => this.fetch(request) });
    this.startServer();
  }

  static async open(options: VenueOptions = {}): Promise<Venue> {
    const venue = new Venue(options);
    await venue.#call('POST', '/api/sims', { id: SIM, name: 'The Vale', practice: options.practice ?? true });
    await venue.build();
    return venue;
  }

  startServer(): void {
    const report = (error: unknown): void => void this.faults.push(error);
    this.#host = nodeHost({ ...this.#kept, secret: this.#secret, now: this.region.now, report });
  }

  stopServer(): void {
    this.#host?.close();
    this.#host = undefined;
  }

  /** The HUD, the Stone and the rest, as last built. */
  get objects(): Blueprints {
    if (!this.#objects) throw new Error('Nothing has been built yet');
    return this.#objects;
  }

  get giver(): Thing {
    if (!this.#giver) throw new Error('Nothing has been built yet');
    return this.#giver;
  }

  /** Builds the objects from the scripts that the server hands out now, and sets out the giver. */
  async build(): Promise<void> {
    const { scripts } = await this.staff<{ scripts: Record<string, string> }>('GET', '/scripts');
    this.#objects = blueprints(scripts);
    if (this.#giver?.inWorld) await this.#giver.owner.take(this.#giver);
    this.#giver = await setOutGiver(this.region, this.#objects.giver);
  }

  /** One of the sim's staff routes, as the server's owner. It throws if it is refused. */
  staff<Reply>(method: string, path: string, body?: object | string): Promise<Reply> {
    return this.#call(method, `/api/sims/${SIM}${path}`, body);
  }

  async exported(): Promise<string> {
    return (await this.#send('GET', `/api/sims/${SIM}/export`)).text();
  }

  async restore(exported: string): Promise<void> {
    await this.staff('DELETE', `?confirm=${SIM}`);
    await this.#call('POST', '/api/sims/import', exported);
  }

  async loadDice(...faces: number[]): Promise<void> {
    await this.staff('POST', '/practice/dice', { faces });
  }

  /** Someone comes into the region and puts on the HUD. */
  async arrive(name: string, position: Vector = [128, 128, 22]): Promise<Player> {
    const player = new Player(name, this.region.addAvatar(name, position));
    this.players.push(player);
    await putOnHud(player.avatar, this.objects.hud);
    return player;
  }

  /** The id of the character that they are playing. */
  async characterOf({ avatar }: Player): Promise<string> {
    const { items } = await this.staff<{ items: ShownCharacter[] }>('GET', `/characters?q=${avatar.key}`);
    const character = items.find((one) => one.avatar === avatar.key && one.active);
    if (!character) throw new Error(`${avatar.name} has no character`);
    return character.id;
  }

  /** The newest one on the ground. */
  stone(): Thing {
    const stone = this.region.find(STONE_NAME);
    if (!stone) throw new Error('No Stone has been placed');
    return stone;
  }

  /** The server's own view of the sim. */
  sim(): ReturnType<NodeHost['sim']> | undefined {
    return this.#host?.sim(SIM);
  }

  fetch(request: Request): Promise<Response> {
    return this.#host ? this.#host.fetch(request) : Promise.reject(new Error('The server is not running'));
  }

  async #call<Reply>(method: string, path: string, body?: object | string): Promise<Reply> {
    return (await (await this.#send(method, path, body)).json()) as Reply;
  }

  async #send(method: string, path: string, body?: object | string): Promise<Response> {
    const headers = { authorization: `Bearer ${await serverOwnerToken(this.#secret, undefined, this.region.now())}` };
    const sent = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await this.fetch(new Request(ADDRESS + path, { method, headers, body: sent }));
    if (!response.ok) throw new Error(`${method} ${path} was refused: ${await response.text()}`);
    return response;
  }
}
