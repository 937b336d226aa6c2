/** `SCENES=4500 SEED=7 npm run test:play` plays more, and other, evenings. */
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { RULESETS } from '../../src/games/rulesets.ts';
import { commandsOf } from '../../src/rules/core/referee.ts';
import { seeds } from '../support/luck.ts';
import { playHostile } from './play/hostile.ts';
import { CONSENT_STEPS, evenings, newTally, playEvening } from './play/random-play.ts';

vi.mock('../../src/store/lines.ts', async (original) =>
  (await import('./play/numbered-lines.ts')).numbered(await original()),
);

const SCENES = Math.ceil(Number(process.env.SCENES ?? 150) / RULESETS.length);
const SEED = Number(process.env.SEED ?? `0x${seeds('evenings')().slice(0, 4)}`);
/** Short evenings try more settings and casts in the same time; long ones get further into each. */
const EVENINGS = evenings({ maxLength: process.env.SCENES ? 1200 : 400 });
/** Play goes on past `SCENES` until everything has been reached, but not past this. */
const MOST_EVENINGS = 400;

test.for(RULESETS)('random play of $name keeps every promise', { timeout: 0 }, async (ruleset) => {
  const tally = newTally();
  const commands = commandsOf(ruleset).map(({ id }) => id);
  const everything = [
    ...commands.map((id) => `command ${id}`),
    ...[...ruleset.steps.keys()].filter((kind) => !CONSENT_STEPS.includes(kind)).map((kind) => `step ${kind}`),
  ];
  const missed = () => everything.filter((one) => !tally.reached.has(one));
  for (let count = 0; tally.scenes < SCENES || (missed().length > 0 && count < MOST_EVENINGS); count++) {
    const wanted = commands.filter((id) => !tally.reached.has(`command ${id}`));
    const play = async (evening) => void (await playEvening(ruleset.id, evening, tally, wanted));
    // The time limit only cuts short the shrinking of an evening that has failed.
    const options = { seed: SEED * 1_000_000 + count, numRuns: 1, skipAllAfterTimeLimit: 60_000 };
    await fc.assert(fc.asyncProperty(EVENINGS, play), options);
  }

  const { scenes, asides, entries, requests, deliveries } = tally;
  if (process.env.SCENES) console.log(ruleset.name, { scenes, asides, entries, requests, deliveries });
  expect(missed()).toEqual([]);
  expect(deliveries).toBeGreaterThan(entries / 2);
});

test('an evening plays the same again from its seed', async () => {
  const [evening] = fc.sample(evenings({ minLength: 120, maxLength: 120 }), { seed: SEED, numRuns: 1 });
  const first = await playEvening('mhirdrun', evening, newTally());
  expect(first.length).toBeGreaterThan(5);
  expect(await playEvening('mhirdrun', evening, newTally())).toEqual(first);
});

test('hostile players keep nobody waiting for longer than the manual says', { timeout: 0 }, async () => {
  const longest = [];
  for (let count = 0; count < SCENES / 10; count++) longest.push(await playHostile(SEED * 1000 + count));
  const minutes = (kind) => Math.round(Math.max(...longest.map((waits) => waits[kind])) / 60_000);
  // They did get all that the rules allow, so the bounds were put to the test.
  expect(['gathering', 'turn', 'question'].map(minutes)).toEqual([20, 30, 3]);
});
