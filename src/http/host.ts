/** What the routes need of whichever host they run on. */
import { type Refusal, refuse } from '../shared/refusal.ts';
import type { Credentials } from '../sim/devices/keys.ts';
import type { About, Sim } from '../sim/sim.ts';

export interface Deployment {
  /** Signs staff tokens, and nothing else. */
  secret: string;
  /** Where the grid reaches the server, if that is not the address a request came to. */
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

export function addressOf({ publicUrl }: Deployment, request: Request): string {
  return publicUrl?.replace(/\/+$/, '') ?? request.url.slice(0, request.url.indexOf('/', 8));
}
