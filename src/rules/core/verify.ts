/** Checks a scene's record with nothing but the record. The command line and a reader's browser both run this. */
import { z } from 'zod';
import { faceOf, type Hashes } from '../../dice/stream.ts';
import { problemIn } from '../../shared/input.ts';
import { isRefusal } from '../../shared/refusal.ts';
import type { Entry } from './entry.ts';
import { factsThrough } from './facts.ts';
import { copy, same, setAt, valueAt } from './patch.ts';
import { findCommand, referee, sceneIsOver } from './referee.ts';
import type { Ruleset } from './ruleset.ts';
import { blankScene, type Scene } from './scene.ts';

export interface SceneRecord {
  format: 1;
  scene: string;
  kind: string;
  ruleset: string;
  practice: boolean;
  /** Outside the hashes, so that a person can be erased. */
  names: Record<string, string>;
  seeds: string[];
  entries: Entry[];
  /** The hash of the last entry. */
  head: string;
}

export interface Verdict {
  holds: boolean;
  /** Why it does not hold. */
  problem?: string;
  entries: number;
  /** How many were played again. The rest are from another version of the rules. */
  replayed: number;
  dice: number;
  loadedDice: number;
  /** The hash of each seed, whose start was said in chat before its first die. */
  seals: string[];
}

const outline = z.object({
  format: z.literal(1),
  scene: z.string(),
  ruleset: z.string(),
  practice: z.boolean(),
  seeds: z.array(z.string()),
  head: z.string(),
  entries: z
    .array(
      z.object({
        reads: z.record(z.string(), z.unknown()),
        dice: z.array(
          z.object({
            sides: z
              .int()
              .min(1)
              .max(2 ** 32),
            face: z.int().min(1),
          }),
        ),
        patches: z.array(z.object({ path: z.array(z.string()).min(1) })),
      }),
    )
    .min(1),
});

/** The scene, and every sheet and fact, as the entries so far have left them. */
type Known = { scene: Scene } & Record<string, unknown>;

function replay(ruleset: Ruleset, entry: Entry, known: Known, earlier: Entry[]): string | undefined {
  const command = findCommand(ruleset, entry.command);
  if (!command) return `the rules have no command "${entry.command}"`;
  const read = (key: string): unknown => {
    if (!Object.hasOwn(known, key)) throw new Error(`the record lacks "${key}"`);
    return known[key];
  };
  const dice = [...entry.dice];
  const take = (sides: number): number => {
    const die = dice.shift();
    if (die?.sides !== sides) throw new Error('the rules roll other dice than those recorded');
    return die.face;
  };
  const source = {
    document: read,
    facts: factsThrough({}, read),
    history: () => earlier.toReversed(),
  };
  const staging = {
    ruleset,
    scene: known.scene,
    seq: entry.seq,
    now: entry.at,
    actor: entry.actor,
    source,
    dice: { roll: take, draw: take },
  };
  const played = referee(staging, command, entry.args, entry.reason);
  if (isRefusal(played)) return `the rules refuse it (${played.error})`;
  if (dice.length > 0) return 'it holds dice that the rules did not roll';
  if (!same(played.patches, entry.patches) || !same(played.undoes, entry.undoes))
    return 'the rules give another result';
  return same(played.events, entry.events) ? undefined : 'the rules say something else';
}

function applyPatches(entry: Entry, known: Known): string | undefined {
  for (const { path, from, to } of entry.patches) {
    if (!same(valueAt(known, path), from) || !setAt(known, path, to))
      return `its change to ${path.join('.')} does not fit what came before`;
  }
  return undefined;
}

function firstProblem(
  record: SceneRecord,
  rulesets: readonly Ruleset[],
  hashes: Hashes,
  verdict: Verdict,
): string | undefined {
  const ruleset = rulesets.find(({ id }) => id === record.ruleset);
  const seeds = new Map(record.seeds.map((seed) => [hashes.sha256(seed), seed]));
  const known: Known = { scene: blankScene(record.scene) };
  const earlier: Entry[] = [];
  let prev = '';
  verdict.seals = [...seeds.keys()];

  const checkDice = ({ dice, seal }: Entry): string | undefined => {
    const seed = seeds.get(seal);
    if (seed === undefined) return 'no published seed has its seal';
    for (const die of dice) {
      const n = verdict.dice++ - verdict.loadedDice;
      if ('loaded' in die) verdict.loadedDice++;
      if ('loaded' in die && !record.practice) return 'it has loaded dice, and this is not a practice sim';
      if (!('loaded' in die) && (die.n !== n || die.face !== faceOf(hashes, seed, n, die.sides)))
        return `die ${n} is not what the seed gives`;
    }
    return undefined;
  };
  const check = (entry: Entry): string | undefined => {
    if (entry.seq !== earlier.length + 1 || entry.prev !== prev)
      return 'it does not follow from the entry before: one was changed or removed';
    if (entry.scene !== record.scene || entry.ruleset !== record.ruleset || Boolean(entry.practice) !== record.practice)
      return 'it belongs to another scene';
    for (const [key, value] of Object.entries(entry.reads)) setAt(known, [key], copy(value));
    const replayable = ruleset?.version === entry.version ? ruleset : undefined;
    if (replayable) verdict.replayed++;
    return checkDice(entry) ?? (replayable && replay(replayable, entry, known, earlier)) ?? applyPatches(entry, known);
  };

  for (const entry of record.entries) {
    let problem: string | undefined;
    try {
      problem = check(entry);
    } catch (error) {
      // A forged entry can hand the rules anything at all.
      problem = `it cannot be replayed: ${(error as Error).message}`;
    }
    if (problem) return `Entry ${earlier.length + 1}: ${problem}.`;
    verdict.entries++;
    earlier.push(entry);
    prev = hashes.sha256(JSON.stringify(entry));
  }
  if (prev !== record.head)
    return 'The last entry is not the one that the record names: it was changed, or some are missing.';
  const current = ruleset?.version === earlier.at(-1)?.version ? ruleset : undefined;
  return current && !sceneIsOver(current, known.scene) ? 'The record stops before the scene does.' : undefined;
}

export function verifyRecord(input: unknown, rulesets: readonly Ruleset[], hashes: Hashes): Verdict {
  const verdict: Verdict = { holds: false, entries: 0, replayed: 0, dice: 0, loadedDice: 0, seals: [] };
  const shape = outline.safeParse(input);
  const problem = shape.success
    ? firstProblem(input as SceneRecord, rulesets, hashes, verdict)
    : `This is not an Obelisk record (${problemIn(shape.error).message}).`;
  return problem ? { ...verdict, problem } : { ...verdict, holds: true };
}
