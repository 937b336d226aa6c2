import { fileOf, KIT, type KitObject } from '../src/kit/objects.ts';
import { channelsOf, type Part } from '../src/kit/part.ts';
import type { Vector } from './lsl/values.ts';
import type { Prim } from './prim.ts';
import type { Thing } from './thing.ts';

/** An object as a builder would put it together. Its scripts start when it is first rezzed or worn. */
export type Blueprint = {
  name: string;
  description?: string;
  /** Sources by file name. They all go in the root prim. */
  scripts: Record<string, string>;
  root?: Partial<Prim>;
  /** The child prims, which are links 2 and up. A name alone is a plain box. */
  prims?: (string | Partial<Prim>)[];
  /** A Thing here is one that was assembled and taken, scripts' state and all. */
  inventory?: (Blueprint | Thing)[];
  noCopy?: boolean;
  /** Where it is worn. By default, in the middle of the screen. */
  attachment?: number;
};

export type Blueprints = Record<keyof typeof KIT, Blueprint>;

const primOf = ({ colour, ...part }: Part): Partial<Prim> => ({
  ...part,
  colour: channelsOf(colour).map((channel) => channel / 255) as unknown as Vector,
});

/**
 * Obelisk's objects as its archive holds them, from the files in lsl/ with their lines filled in. Scripts that came
 * with no builder get one plain prim each, as they did then.
 */
export function blueprints(sources: Record<string, string>, shaped = fileOf('builder') in sources): Blueprints {
  const build = ({ name, jobs, parts, holds, attachment }: KitObject): Blueprint => {
    const scripts = jobs.map(fileOf).map((file) => {
      if (sources[file] === undefined) throw new Error(`${name} needs ${file}, which is not among the sources`);
      return [file, sources[file]];
    });
    const [root, ...prims] = parts.map(primOf);
    const plain = { name, scripts: Object.fromEntries(scripts), inventory: holds.map(build) };
    return shaped ? { ...plain, root, prims, attachment } : plain;
  };
  return Object.fromEntries(Object.entries(KIT).map(([kind, object]) => [kind, build(object)])) as Blueprints;
}
