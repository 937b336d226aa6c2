import type { SimList } from './sim-list.ts';
import type { SimObject } from './sim-object.ts';

/** The bindings in wrangler.toml, and what the deployer sets in the dashboard. */
export interface Env {
  SIMS: DurableObjectNamespace<SimObject>;
  SIM_LIST: DurableObjectNamespace<SimList>;

  OBELISK_SECRET?: string;
  OBELISK_PUBLIC_URL?: string;
  OBELISK_DISCORD_ORIGIN?: string;
  /** Where new sims are made: one of Cloudflare's location hints. */
  OBELISK_LOCATION?: string;
}

export function report(error: unknown): void {
  console.error({ level: 'error', event: 'fault', error: error instanceof Error ? error.stack : `${error}` });
}
