/** Plays one evening from what fast-check made up, checking after each happening. */
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Stage } from '../../../src/rules/core/stage.ts';
import { Whim } from '../whim.ts';
import { setScene } from './cast.ts';
import { Evening } from './evening.ts';
import { HAPPENINGS } from './happenings.ts';
import { checkCharacter, checkLedger, checkRecord, checkScene } from './invariants.ts';

/** Happenings are two seconds apart. */
const POLL_EVERY = 15;

const seed = fc.noShrink(fc.noBias(fc.nat()));
const KINDS = Object.entries(HAPPENINGS).flatMap(([kind, [weight]]) => Array(weight).fill(kind));
const happening = fc.tuple(fc.noShrink(fc.noBias(fc.constantFrom(...KINDS))), seed);

export const evenings = (lengths) =>
  fc.record({ seed, happenings: fc.noBias(fc.array(happening, { ...lengths, size: 'max' })) });

/** A scene is a fight, a table, or an aside: one move made outside both. */
export const newTally = () => ({ scenes: 0, asides: 0, entries: 0, requests: 0, deliveries: 0, reached: new Set() });

/** Looks again only at what the last happening wrote. */
function watch(evening) {
  const sheets = new Map();
  let seen = 0;
  return () => {
    const [{ last }] = evening.rows('SELECT coalesce(max(rowid), 0) AS last FROM entries');
    const played = 'SELECT * FROM scenes WHERE n IN (SELECT scene FROM entries WHERE rowid > ?)';
    for (const row of last > seen ? evening.rows(played, seen) : []) checkScene(evening.sim, row);
    seen = last;
    for (const row of evening.rows('SELECT id, sheet FROM characters')) {
      if (sheets.get(row.id) !== row.sheet) checkCharacter(evening.sim, row);
      sheets.set(row.id, row.sheet);
    }
  };
}

/** With everyone gone, the clock alone must bring every fight and table to its end. */
function goHome(evening, check) {
  for (const hud of evening.huds) if (hud.crashed) evening.logIn(hud);
  for (let days = 0; evening.rows('SELECT 1 FROM scenes WHERE dueAt IS NOT NULL').length > 0; days++) {
    assert.ok(days < 12, 'Deadlines run on for ever');
    evening.jumpTo(evening.now + 25 * 3600_000);
    check();
  }
  assert.deepEqual(evening.rows("SELECT id FROM scenes WHERE over = 0 AND kind <> 'aside'"), [], 'A scene is stuck');
}

/** Only a game that asks for consent has these, and no built-in one does. test/combat/play-systems.test.ts plays them. */
export const CONSENT_STEPS = [
  'challenge-answered',
  'ask-of-attack',
  'attack-answered',
  'side-answered',
  'capture-answered',
];

function noteSteps(reached) {
  const { run } = Stage.prototype;
  Stage.prototype.run = function (step, answer) {
    reached.add(`step ${step.kind}`);
    return run.call(this, step, answer);
  };
  return () => Object.assign(Stage.prototype, { run });
}

function retell({ story, asking }) {
  const readable = (text) => text.replace(/"(token|picks|hover|title|poke)":"(\\.|[^"\\])*",?/g, '');
  const lines = story
    .slice(-12)
    .map(([asked, status, reply]) => readable(`${asked}\n  ${status} ${reply}`).slice(0, 700));
  return `${lines.join('\n')}\nThe last in-world request was ${asking}`;
}

export async function playEvening(game, { seed, happenings }, tally, wanted = []) {
  const evening = new Evening(seed, wanted);
  const restore = noteSteps(tally.reached);
  try {
    await setScene(evening, new Whim(seed), game);
    const check = watch(evening);
    for (const [at, [kind, whim]] of happenings.entries()) {
      evening.now += 2000;
      if (at % POLL_EVERY === 0) evening.poll();
      await HAPPENINGS[kind][1](evening, new Whim(whim), game);
      check();
    }
    goHome(evening, check);
    checkLedger(evening.sim);
    evening.catchUp();
    tally.deliveries += evening.hearing.check();
    for (const { ruleset, command } of evening.onlySaid)
      if (ruleset.id === game) tally.reached.add(`command ${command.id}`);
    for (const { id, kind, ruleset } of evening.rows('SELECT id, kind, ruleset FROM scenes WHERE over = 1')) {
      const { entries } = checkRecord(evening.sim, id);
      if (ruleset === game) for (const { command } of entries) tally.reached.add(`command ${command}`);
      tally.scenes++;
      if (kind === 'aside') tally.asides++;
      tally.entries += entries.length;
    }
    tally.requests += evening.requests;
    return evening.rows('SELECT seeds, counter, seq FROM scenes');
  } catch (cause) {
    throw new Error(`${cause.message}\nIt came after:\n${retell(evening)}`, { cause });
  } finally {
    restore();
    evening.file.close();
  }
}
