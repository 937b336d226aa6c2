/** What the routes need of whichever host they run on. */
import { type Refusal, refuse } from '../shared/refusal.ts';
import type { Credentials } from '../sim/devices/keys.ts';
import type { About, Sim } from '../sim/sim.ts';

export interface Deployment {
  /** Signs staff tokens, and nothing else. */
  secret: string;
  /** Where the grid reaches the server. It overrides each sim's setting of that name. */
  publicUrl?: string | undefined;
}

/** For the routes of one sim. */
export interface SimEnv extends Deployment {
  sim: Sim;
  /** The LSL sources, by file name. */
  scripts(): Record<string, string>;
}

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
    import(id: string, file: ReadableStream<Uint8Array>): Promise<About | Refusal>;
    /** False where there is none. */
    delete(id: string): Promise<boolean>;
  };
  /** Whether the code shows that its bearer runs this server. */
  admits(code: string): boolean | Promise<boolean>;
  now(): number;
  report(error: unknown): void;
}

export const noSuchSim = (name: string): Refusal =>
  refuse('not-found', `There is no sim "${name.slice(0, 64)}" on this server.`);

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
