/** `SCENES=100000 SEED=7 npm run test:play` plays more, and other, evenings. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandsOf } from '../../src/rules/core/referee.ts';
import { RULESETS } from '../../src/rules/rulesets.ts';
import { evenings, newTally, playEvening } from './play/random-play.ts';

const SCENES = Math.ceil(Number(process.env.SCENES ?? 150) / RULESETS.length);
const SEED = Number(process.env.SEED ?? 1);
/** Play goes on past `SCENES` until everything has been reached, but not past this. */
const MOST_EVENINGS = 400;

test.for(RULESETS)('random play of $name keeps every promise', { timeout: 0 }, async (ruleset) => {
  const tally = newTally();
  const everything = [
    ...commandsOf(ruleset).map(({ id }) => `command ${id}`),
    ...[...ruleset.steps.keys()].map((kind) => `step ${kind}`),
  ];
  const missed = () => everything.filter((one) => !tally.reached.has(one));
  const property = fc.asyncProperty(evenings, async (evening) => void (await playEvening(ruleset.id, evening, tally)));
  for (let count = 0; tally.scenes < SCENES || (missed().length > 0 && count < MOST_EVENINGS); count++)
    await fc.assert(property, {
      seed: SEED * 1_000_000 + count,
      numRuns: 1,
      interruptAfterTimeLimit: 60_000,
      markInterruptAsFailure: true,
    });

  const { scenes, asides, entries, requests } = tally;
  if (process.env.SCENES) console.log(ruleset.name, { scenes, asides, entries, requests });
  expect(missed()).toEqual([]);
});

test('an evening plays the same again from its seed', async () => {
  const evening = fc.sample(evenings, { seed: SEED, numRuns: 5 }).find(({ happenings }) => happenings.length > 200);
  evening.happenings.length = 200;
  const first = await playEvening('mhirdrun', evening, newTally());
  expect(first.length).toBeGreaterThan(5);
  expect(await playEvening('mhirdrun', evening, newTally())).toEqual(first);
});
