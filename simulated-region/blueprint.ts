import type { Thing } from './thing.ts';

/** An object as a builder would put it together. Its scripts start when it is first rezzed or worn. */
export type Blueprint = {
  name: string;
  description?: string;
  /** Sources by file name. They all go in the root prim. */
  scripts: Record<string, string>;
  /** The names of the child prims, which are links 2 and up. */
  prims?: string[];
  /** A Thing here is one that was assembled and taken, scripts' state and all. */
  inventory?: (Blueprint | Thing)[];
  noCopy?: boolean;
};

export type Blueprints = Record<'hud' | 'stone' | 'guard' | 'titler' | 'giver', Blueprint>;

/** Obelisk's objects, built as docs/in-world.md says, from the files in lsl/ with their four lines filled in. */
export function blueprints(sources: Record<string, string>): Blueprints {
  const build = (name: string, jobs: string[], inventory: Blueprint[] = []): Blueprint => {
    const scripts = jobs.map((job) => {
      const file = `obelisk-${job}.lsl`;
      if (sources[file] === undefined) throw new Error(`${name} needs ${file}, which is not among the sources`);
      return [file, sources[file]];
    });
    return { name, scripts: Object.fromEntries(scripts), inventory };
  };
  const stone = build('Obelisk Stone', ['link', 'show', 'stone']);
  const hud = build('Obelisk HUD', ['link', 'show', 'hud'], [stone]);
  const titler = build('Obelisk Titler', ['titler']);
  const guard = build('Guard', ['link', 'show', 'guard']);
  return { hud, stone, guard, titler, giver: build('Obelisk Giver', ['giver'], [hud, titler]) };
}
