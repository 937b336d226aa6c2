/** What the routes need of whichever host they run on. */
import type { Hono } from 'hono';
import { type Refusal, refuse } from '../shared/refusal.ts';
import type { Credentials } from '../sim/devices/keys.ts';
import type { Standing } from '../sim/restore/standing.ts';
import type { Imported, Provenance } from '../sim/restore/take-in.ts';
import type { About, Sim } from '../sim/sim.ts';
import type { Throttle } from '../sim/throttle.ts';
import type { Snapshot } from '../store/export.ts';
import { json, jsonApp } from './json.ts';

export interface Deployment {
  /** Signs staff tokens, and nothing else. */
  secret: string;
  /** Where the grid reaches the server. It overrides each sim's setting of that name. */
  publicUrl?: string | undefined;
  /** Whether it may call other addresses, as a real server does to test one. A host inside a test or a demo may not. */
  callsOut?: boolean | undefined;
  /** A stand-in for Discord, under which a sim's webhooks may also lie. */
  discordOrigin?: string | undefined;
}

/** For the routes of one sim. */
export interface SimEnv extends Deployment {
  /** Rewrites the sim's file, so that what was deleted is in none of its free space. Only a host with files has it. */
  compact?(): Promise<void>;
  /** The sim as it was last committed. Only a host with files has it. */
  snapshot?(): Snapshot;
  sim: Sim;
  /** The LSL sources, by file name. */
  scripts(): Record<string, string>;
  /** Where sims share a thread, how staff and links are kept from using it up. */
  sharing?: {
    inTurn<Result>(work: () => Result): Promise<Result>;
    /** Serves a request in another thread. */
    apart(request: Request, body: Uint8Array): Promise<Response>;
  };
}

export interface Damage {
  id: string;
  problem: string;
  /** Whether it can still be opened, so that some of its requests are answered. */
  serving: boolean;
  /** The day of its newest backup on this server that is whole. */
  lastBackup: string | null;
}

/** What the server remembers outside any sim. A value is JSON, and is forgotten at `until`. */
export interface Notes {
  get(name: string): unknown | Promise<unknown>;
  set(name: string, value: unknown, until: number): void | Promise<void>;
}

export const standingNote = (sim: string): string => `standing-${sim}`;

/** The standings of the sims that had that id, and were deleted. */
export const deletedNote = (sim: string): string => `deleted-${sim}`;

export interface SimHandle {
  handle(request: Request): Response | Promise<Response>;
}

/** For the routes in front of all sims. */
export interface Host extends Deployment {
  sims: {
    /**
     * By name, with no look-up in the list. A host that cannot tell at once that there is none answers 404 from the
     * handle.
     */
    get(id: string): SimHandle | undefined;
    /** Undefined where the id is taken. */
    create(about: About): Promise<Credentials | undefined>;
    /** Newest first. */
    list(): Promise<About[]>;
    /** Makes the sim from its export, wholly or not at all. */
    import(id: string, file: ReadableStream<Uint8Array>, provenance: Provenance): Promise<Imported | Refusal>;
    /** Undefined where there is no such sim, or it cannot be read. */
    standing(id: string): Promise<Standing | undefined>;
    /** False where there is none. */
    delete(id: string): Promise<boolean>;
  };
  /** Where the host keeps files of its own, which can be damaged. */
  files?:
    | {
        damaged(): Promise<Damage[]>;
        /** Those whose latest daily backup failed. */
        unsaved(): { id: string; reason: string }[];
        /** Reads each through, to find damage that no request has met. */
        check(): Promise<void>;
        backupOf(id: string, day: string): ReadableStream<Uint8Array>;
      }
    | undefined;
  notes: Notes;
  throttle: Throttle;
  /** Where the host's free plan counts the rows written. */
  freeRowsADay?: number;
  /** Whether the code shows that its bearer runs this server. */
  admits(code: string): boolean | Promise<boolean>;
  now(): number;
  report(error: unknown): void;
}

export const noSuchSim = (name: string): Refusal =>
  refuse('not-found', `There is no sim "${name.slice(0, 64)}" on this server.`);

export const simDamaged = (id: string): Refusal =>
  refuse(
    'sim-damaged',
    `The data of "${id}" is damaged. The server's owner can restore its last backup, in the panel or with "obelisk restore ${id}".`,
  );

export const simExists = (id: string): Refusal => refuse('sim-exists', `There is already a sim "${id}".`);

/** The address that a request came to. A proxy that ends HTTPS says so in a header. */
export function originOf({ url, headers }: Request): string {
  const origin = url.slice(0, url.indexOf('/', 8));
  return headers.get('x-forwarded-proto')?.startsWith('https') ? origin.replace('http:', 'https:') : origin;
}

/** The one address that goes into every script and link. */
export function addressOf({ publicUrl, sim }: SimEnv, request: Request): string {
  return publicUrl?.replace(/\/+$/, '') ?? sim.settings.publicUrl ?? originOf(request);
}

export const SIM_NAME = /^[a-z0-9-]{1,64}$/;

export function toSim(host: Host, name: string, request: Request): Response | Promise<Response> {
  return (SIM_NAME.test(name) ? host.sims.get(name)?.handle(request) : undefined) ?? json(noSuchSim(name));
}

export const hostApp = (host: Host): Hono => jsonApp((error) => host.report(error));
