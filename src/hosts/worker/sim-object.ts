import { DurableObject } from 'cloudflare:workers';
import { BUILT_IN } from '../../app/built-in.ts';
import { simApp } from '../../app/sim-app.ts';
import { type Deployment, noSuchSim, simExists } from '../../http/host.ts';
import { json } from '../../http/json.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { type Credentials, foundSim } from '../../sim/devices/keys.ts';
import { type Standing, standingOf } from '../../sim/restore/standing.ts';
import { type Imported, type Provenance, takeIn } from '../../sim/restore/take-in.ts';
import { type About, Sim } from '../../sim/sim.ts';
import { discardRest } from '../../store/export-file.ts';
import { importSim } from '../../store/import.ts';
import { migrate, schemaVersion } from '../../store/migrate.ts';
import type { Sql } from '../../store/sql.ts';
import { Alarm } from './alarm.ts';
import { type Env, report } from './env.ts';
import { asksForSocket, HibernatingPages } from './live.ts';
import { SCRIPTS } from './scripts.ts';

/** Requests from outside are passed on only under /v1 and /api, so none can have this path. */
export const IMPORT_PATH = '/import/';

/** One sim. Anyone can name one, so it writes nothing until it is founded or imported. */
export class SimObject extends DurableObject<Env> {
  readonly #sql = durableSql(this.ctx.storage);
  readonly #live = new HibernatingPages(this.ctx, (request) => this.fetch(request));
  readonly #alarm = new Alarm(this.ctx.storage);
  #sim: Sim | undefined;
  #importing = false;
  /** The imports whose files are on their way, by ticket. */
  readonly #expected = new Map<string, Provenance>();

  #blank(): Sim {
    const publish = (sim: Sim): void => {
      this.#live.changed();
      this.#alarm.bringForward(sim).catch(report);
    };
    return new Sim(this.#sql, { ...BUILT_IN, now: () => Date.now(), report, publish });
  }

  get #deployment(): Deployment {
    const {
      OBELISK_SECRET: secret = '',
      OBELISK_PUBLIC_URL: publicUrl,
      OBELISK_DISCORD_ORIGIN: discordOrigin,
    } = this.env;
    return { secret, publicUrl: publicUrl || undefined, discordOrigin, callsOut: true };
  }

  #open(): Sim | undefined {
    if (this.#sim || this.#importing || schemaVersion(this.#sql) === 0) return this.#sim;
    migrate(this.#sql);
    const sim = this.#blank();
    this.#sim = sim.meta('about') && sim;
    return this.#sim;
  }

  override async fetch(request: Request): Promise<Response> {
    const { pathname, search } = new URL(request.url);
    if (pathname.startsWith(IMPORT_PATH) && request.body) {
      const outcome = await this.#import(pathname.slice(IMPORT_PATH.length), search.slice(1), request.body);
      await discardRest(request.body);
      return Response.json(outcome);
    }
    const sim = this.#open();

    const env = sim && { ...this.#deployment, sim, scripts: () => SCRIPTS };
    if (env && asksForSocket(request)) return this.#live.open(env, request);
    const response = env
      ? await simApp.fetch(request, env)
      : json(noSuchSim(/^\/(?:v1|api\/sims)\/([^/]*)/.exec(pathname)?.[1] ?? ''));
    // The runtime fails a request whose body is still being passed on when its answer has gone.
    if (request.body && !request.body.locked) await discardRest(request.body);
    return response;
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): void {
    this.#live.receive(socket, String(message));
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }

  about(): About | undefined {
    return this.#open()?.about;
  }

  async found(about: About): Promise<Credentials | undefined> {
    if (this.#importing || this.#open()) return undefined;
    await this.#clear();
    migrate(this.#sql);
    const enrollKey = foundSim(this.#blank(), about);
    await this.#alarm.setForTomorrow();
    return enrollKey;
  }

  standing(): Standing | undefined {
    const sim = this.#open();
    return sim && standingOf(sim);
  }

  /** The file follows as a request's body, and this is too large for its headers. Returns what ties the two together. */
  expectImport(provenance: Provenance): string {
    const ticket = crypto.randomUUID();
    this.#expected.set(ticket, provenance);
    return ticket;
  }

  async #import(id: string, ticket: string, file: ReadableStream<Uint8Array>): Promise<Imported | Refusal> {
    const provenance = this.#expected.get(ticket);
    this.#expected.delete(ticket);
    if (this.#importing || this.#open()) return simExists(id);
    if (!provenance) return refuse('too-fast', 'The server was restarted as the import began. Try again.');
    this.#importing = true;
    let whole = false;
    try {
      await this.#clear();
      await this.#alarm.setForTomorrow();
      const outcome = await importSim(this.#sql, file);
      if (isRefusal(outcome)) return outcome;
      const imported = takeIn(this.#blank(), provenance);
      whole = true;
      return imported;
    } finally {
      if (!whole) await this.#clear();
      this.#importing = false;
    }
  }

  async erase(): Promise<boolean> {
    const sim = this.#open();
    if (!sim) return false;
    sim.deleted = true;
    this.#sim = undefined;
    this.#live.changed();
    await this.#clear();
    return true;
  }

  /** With no sim, it clears away an import that a restart cut short. */
  override alarm(): Promise<void> {
    const sim = this.#open();
    if (sim) return this.#alarm.ring({ ...this.#deployment, sim });
    return this.#importing ? this.#alarm.setForTomorrow() : this.#clear();
  }

  #clear(): Promise<void> {
    return this.ctx.storage.deleteAll();
  }
}

function durableSql(storage: DurableObjectStorage): Sql {
  const all: Sql['all'] = (query, parameters = []) => storage.sql.exec(query, ...parameters).toArray();
  return { all, run: all, transaction: (work) => storage.transactionSync(work) };
}
