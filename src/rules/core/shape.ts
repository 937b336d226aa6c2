/** Stored documents have a schema and a version, and are brought up to date when they are read. */
import { z } from 'zod';
import { diff, isTree, type Patch } from './patch.ts';

import type { Scene, Step } from './scene.ts';

/** For a change that no default can make, such as a field that is renamed or now means something else. */
export interface Upgrade {
  /** The first version of the rules that stores the new shape. */
  version: number;
  /** The fields that it rewrites. An older change to one of them can be taken back only through `carry`. */
  rewrites: readonly string[];
  apply(stored: never): unknown;
  /** The fields of a sheet that now hold what a rewritten one held. */
  carry?(field: string, value: unknown): object;
}

export interface Shape<Value = unknown> {
  /** A new field has a default, which is all that it needs. */
  schema: z.ZodType<Value>;
  /** Oldest first. */
  upgrades?: readonly Upgrade[] | undefined;
}

const upgradesSince = ({ upgrades = [] }: Shape, version: number): Upgrade[] =>
  upgrades.filter((upgrade) => upgrade.version > version);

const upgraded = (shape: Shape, stored: unknown, version: number): unknown =>
  upgradesSince(shape, version).reduce((value, upgrade) => upgrade.apply(value as never), stored);

/** Whether the field has had another shape since the rules were at `version`. */
export const rewrittenSince = (shape: Shape, version: number, field: string): boolean =>
  upgradesSince(shape, version).some(({ rewrites }) => rewrites.includes(field));

/** A change that rules of `version` made to a sheet, as today's rules would have made it, where an upgrade says how. */
export function carried(shape: Shape, version: number, patch: Patch): Patch[] {
  const [key = '', field = '', inner] = patch.path;
  const upgrade = upgradesSince(shape, version).find(({ rewrites }) => rewrites.includes(field));
  if (!key.startsWith('sheet:') || inner !== undefined || !upgrade?.carry) return [patch];
  return diff({ [key]: upgrade.carry(field, patch.from) }, { [key]: upgrade.carry(field, patch.to) });
}

/** A sheet or a catalog item carries its own version, once its shape has an upgrade. */
export function stamped<Value extends object>({ upgrades }: Shape, value: Value): Value {
  const version = upgrades?.at(-1)?.version;
  return version === undefined ? value : { ...value, version };
}

/** A stamped document after the upgrades that it has not had, without its stamp. */
export function unstamped(shape: Shape, stored: unknown): Record<string, unknown> {
  const { version = 1, ...fields } = isTree(stored) ? stored : {};
  return upgraded(shape, fields, Number(version)) as Record<string, unknown>;
}

/** Every field of a sheet has a default, which takes the place of a value that is missing or cannot be read. */
export function readSheet<Sheet extends object>(
  shape: Shape<Sheet>,
  stored: unknown,
): { sheet: Sheet; lost: string[] } {
  const fields = unstamped(shape, stored);
  const read = shape.schema.safeParse(fields);
  const lost = [...new Set(read.error?.issues.map(({ path }) => String(path[0])))];
  for (const field of lost) delete fields[field];
  return { sheet: stamped(shape, read.data ?? shape.schema.parse(fields)), lost: isTree(stored) ? lost : ['fields'] };
}

export const storedWording = z.union([z.string(), z.tuple([z.string()], z.unknown()).readonly()]);

const step = z.object({ kind: z.string(), data: z.unknown() });
const deadline = { seconds: z.number().nullable(), at: z.number().nullable(), next: step };
const names = z.array(z.string());

const storedScene = z.looseObject({
  id: z.string(),
  state: z.unknown(),
  moment: z.number(),
  steps: z.array(step),
  prompts: z.array(
    z.looseObject({
      ...deadline,
      id: z.string(),
      kind: z.string(),
      to: names,
      text: storedWording,
      options: z.array(z.looseObject({ id: z.string() })),
      pick: z.int(),
      fallback: names,
      waits: z.boolean(),
    }),
  ),
  clocks: z.record(z.string(), z.looseObject(deadline)),
  pause: z.looseObject({ since: z.number(), until: z.number() }).nullable(),
});

export interface StepUpgrades {
  /** Oldest first. Each is given every step that older rules stored, and may give one of another kind. */
  upgrades: readonly { version: number; apply(stored: Step): Step }[];
  /** The kinds that only older rules stored, which the upgrades replace. */
  former: readonly string[];
}

/** The part of a ruleset that knows its stored scenes. */
interface Reader {
  id: string;
  steps: ReadonlyMap<string, unknown>;
  stored: { state: Shape; steps?: StepUpgrades };
}

const read = (shape: Shape, stored: unknown, version: number): unknown =>
  shape.schema.parse(upgraded(shape, stored, version));

function readStep(ruleset: Reader, stored: Step, version: number): Step {
  const due = ruleset.stored.steps?.upgrades.filter((upgrade) => upgrade.version > version) ?? [];
  const today = due.reduce((older, upgrade) => upgrade.apply(older), stored);
  if (!ruleset.steps.has(today.kind)) throw new Error(`${ruleset.id} has no step "${today.kind}"`);
  return today;
}

/**
 * A scene that rules of `version` stored, as today's rules expect it. After an undo its state may be newer than its
 * steps. Throws if it cannot be read.
 */
export function readScene(ruleset: Reader, stored: unknown, version: number, stateVersion = version): Scene {
  const scene = storedScene.parse(stored) as unknown as Scene;
  scene.state = scene.state === null ? null : read(ruleset.stored.state, scene.state, stateVersion);
  scene.steps = scene.steps.map((one) => readStep(ruleset, one, version));
  for (const waiting of [...scene.prompts, ...Object.values(scene.clocks)])
    waiting.next = readStep(ruleset, waiting.next, version);
  return scene;
}
