/** Checks a scene's record with nothing but the record. The command line and a reader's browser both run this. */
import { z } from 'zod';
import { faceOf, type Hashes } from '../../dice/stream.ts';
import { problemIn } from '../../shared/input.ts';
import { ENTRY_FORM, type Entry, hashOf, type RecordedEntry, withParts } from './entry.ts';
import { copy, same, setAt, valueAt } from './patch.ts';
import type { Excerpt, Heard, SceneRecord } from './record.ts';
import { sceneIsOver } from './referee.ts';
import { type Known, replay } from './replay.ts';
import type { Ruleset } from './ruleset.ts';
import { blankScene, type Scene } from './scene.ts';
import type { Verdict } from './verdict.ts';

const sides = z
  .int()
  .min(1)
  .max(2 ** 32);
const rolled = z.object({ dice: z.array(z.object({ sides, face: z.int().min(1) })) });
const heading = z.object({ scene: z.string(), ruleset: z.string(), practice: z.boolean(), seeds: z.array(z.string()) });
const whole = rolled.extend({
  reads: z.record(z.string(), z.unknown()),
  patches: z.array(z.object({ path: z.array(z.string()).min(1) })),
});
const outline = z.discriminatedUnion('format', [
  heading.extend({ format: z.literal([1, 2]), head: z.string(), entries: z.array(whole).min(1) }),
  heading.extend({ format: z.literal('excerpt'), entries: z.array(rolled).min(1) }),
]);

type Check<Checked> = (entry: Checked) => string | undefined;

function diceCheck({ seeds, practice }: SceneRecord | Excerpt, hashes: Hashes, verdict: Verdict): Check<Heard> {
  const sealed = new Map(seeds.map((seed) => [hashes.sha256(seed), seed]));
  return ({ dice, seal }) => {
    const seed = sealed.get(seal);
    if (seed === undefined) return 'no published seed has its seal';
    // The first release drew seeds that no die came from, and never said their seals.
    if ((dice.length > 0 || verdict.entries === 0) && !verdict.seals.includes(seal)) verdict.seals.push(seal);
    for (const die of dice) {
      const n = verdict.dice++ - verdict.loadedDice;
      if ('loaded' in die) verdict.loadedDice++;
      if ('loaded' in die && !practice) return 'it has loaded dice, and this is not a practice sim';
      if (!('loaded' in die) && (die.n !== n || die.face !== faceOf(hashes, seed, n, die.sides)))
        return `die ${n} is not what the seed gives`;
    }
    return undefined;
  };
}

function checkEach<Checked>(entries: Checked[], check: Check<Checked>, verdict: Verdict): string | undefined {
  for (const entry of entries) {
    let problem: string | undefined;
    try {
      problem = check(entry);
    } catch (error) {
      // A forged entry can hand the rules anything at all.
      problem = `it cannot be replayed: ${(error as Error).message}`;
    }
    if (problem) return `Entry ${verdict.entries + 1}: ${problem}.`;
    verdict.entries++;
  }
  return undefined;
}

function applyPatches(entry: Entry, known: Known): string | undefined {
  for (const { path, from, to } of entry.patches) {
    if (!same(valueAt(known, path), from) || !setAt(known, path, to))
      return `its change to ${path.join('.')} does not fit what came before`;
  }
  return undefined;
}

/** An entry holds the whole scene only where the rules have changed, or to close a scene that could not be read. */
function mayRestate({ reads, version, form, command }: Entry, last: Entry | undefined, blank: Scene): boolean {
  if (!last) return false;
  return last.version !== version || last.form !== form || (command === 'close-unreadable' && same(reads.scene, blank));
}

function checkRecord(
  record: SceneRecord,
  ruleset: Ruleset | undefined,
  hashes: Hashes,
  verdict: Verdict,
): string | undefined {
  const checkDice = diceCheck(record, hashes, verdict);
  const known: Known = { scene: blankScene(record.scene) };
  const earlier: Entry[] = [];
  const inPublic = record.entries.some((entry) => entry.privateHash && !entry.private);
  const rulesOf = (entry?: Entry): Ruleset | undefined =>
    entry?.form === ENTRY_FORM && entry.version === ruleset?.version ? ruleset : undefined;
  let prev = '';

  const check = (recorded: RecordedEntry): string | undefined => {
    if (recorded.seq !== earlier.length + 1 || recorded.prev !== prev)
      return 'it does not follow from the entry before: one was changed or removed';
    const { scene, ruleset: game, practice, privateHash, private: parts } = recorded;
    if (scene !== record.scene || game !== record.ruleset || Boolean(practice) !== record.practice)
      return 'it belongs to another scene';
    if (parts !== undefined && hashes.sha256(JSON.stringify(parts)) !== privateHash)
      return 'its private part is not the one that its hash names';
    if (privateHash && !parts) verdict.withheld++;

    const entry = parts && !inPublic ? withParts(recorded, parts) : recorded;
    if ('scene' in entry.reads && !mayRestate(entry, earlier.at(-1), blankScene(scene)))
      return 'it puts another scene in place of the one that was played';
    for (const [key, value] of Object.entries(entry.reads)) setAt(known, [key], copy(value));
    const rules = rulesOf(entry);
    const problem =
      checkDice(entry) ??
      (rules && replay({ ruleset: rules, known, earlier, inPublic }, entry)) ??
      applyPatches(entry, known);
    if (rules && !problem) verdict.replayed++;
    earlier.push(entry);
    prev = hashOf(hashes, recorded);
    return problem;
  };

  const problem = checkEach(record.entries, check, verdict);
  if (problem) return problem;
  if (prev !== record.head)
    return 'The last entry is not the one that the record names: it was changed, or some are missing.';
  const current = rulesOf(earlier.at(-1));
  return current && !sceneIsOver(current, known.scene) ? 'The record stops before the scene does.' : undefined;
}

export function verifyRecord(input: unknown, rulesets: readonly Ruleset[], hashes: Hashes): Verdict {
  const counts = { entries: 0, replayed: 0, withheld: 0, dice: 0, loadedDice: 0 };
  const verdict: Verdict = { holds: false, excerpt: false, ...counts, seals: [] };
  const shape = outline.safeParse(input);
  if (!shape.success)
    return { ...verdict, problem: `This is not an Obelisk record (${problemIn(shape.error).message}).` };
  const record = input as SceneRecord | Excerpt;
  const ruleset = rulesets.find(({ id }) => id === record.ruleset);
  const problem =
    record.format === 'excerpt'
      ? checkEach(record.entries, diceCheck(record, hashes, verdict), verdict)
      : checkRecord(record, ruleset, hashes, verdict);
  verdict.excerpt = record.format === 'excerpt';
  if (ruleset?.own && verdict.replayed > 0) verdict.ownGame = ruleset.name;
  return problem ? { ...verdict, problem } : { ...verdict, holds: true };
}
