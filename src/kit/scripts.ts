/** The LSL scripts, as one sim hands them out. */
import { fileOf, KIT } from './objects.ts';
import { withPlans } from './plans.ts';

/** `VERSION` in obelisk-link.lsl. Wearers of an older HUD are told of the new one. */
export const SCRIPT_VERSION = 3;

export const STONE_NAME = KIT.stone.name;

/** Which scripts go in which object. */
export const OBJECTS: Record<string, string[]> = {
  ...Object.fromEntries([KIT.stone, KIT.hud, KIT.titler, KIT.giver].map(({ name, jobs }) => [name, jobs.map(fileOf)])),
  'A guard': KIT.guard.jobs.map(fileOf),
};

export interface ScriptSettings {
  address: string;
  sim: string;
  key: string;
  secret: string;
}

/** Takes and returns sources by file name. */
export function fillScripts(
  sources: Record<string, string>,
  { address, sim, key, secret }: ScriptSettings,
): Record<string, string> {
  const values: Record<string, string> = {
    ADDRESS: address.replace(/\/+$/, ''),
    SIM: sim,
    ENROLL_KEY: key,
    ENROLL_SECRET: secret,
  };
  const fill = (source: string): string =>
    source.replace(
      /^string (ADDRESS|SIM|ENROLL_KEY|ENROLL_SECRET) = "";/gm,
      (_, name: string) => `string ${name} = ${JSON.stringify(values[name])};`,
    );
  return Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, withPlans(fill(source))]));
}
