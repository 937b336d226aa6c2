/** The LSL scripts, as one sim hands them out. */

/** `VERSION` in obelisk-link.lsl. Wearers of an older HUD are told of the new one. */
export const SCRIPT_VERSION = 1;

export const STONE_NAME = 'Obelisk Stone';

/** Which scripts go in which object. */
export const OBJECTS: Record<string, string[]> = {
  [STONE_NAME]: ['obelisk-link.lsl', 'obelisk-show.lsl', 'obelisk-stone.lsl'],
  'Obelisk HUD': ['obelisk-link.lsl', 'obelisk-show.lsl', 'obelisk-hud.lsl'],
  'Obelisk Titler': ['obelisk-titler.lsl'],
  'Obelisk Giver': ['obelisk-giver.lsl'],
  'A guard': ['obelisk-link.lsl', 'obelisk-show.lsl', 'obelisk-guard.lsl'],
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
  return Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, fill(source)]));
}
