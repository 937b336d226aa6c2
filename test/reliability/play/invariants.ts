/** What must hold of a sim, whatever was played in it. */

import assert from 'node:assert/strict';
import { RULESETS } from '../../../src/games/rulesets.ts';
import { dueAt, midMove, STAFF } from '../../../src/rules/core/scene.ts';
import { verifyRecord } from '../../../src/rules/core/verify.ts';
import { isEarlierWeek } from '../../../src/shared/calendar.ts';
import { hashes } from '../../../src/sim/crypto.ts';
import { publicRecordOf, recordOf } from '../../../src/sim/play/record.ts';
import { membersOf } from '../../../src/sim/stored.ts';
import { lookAt } from '../../../src/sim/unit/unit-of-work.ts';

function inRange(name, value, most = Number.MAX_SAFE_INTEGER) {
  if (value !== undefined) assert.ok(Number.isInteger(value) && value >= 0 && value <= most, `${name} is ${value}`);
}

export function checkCharacter({ sql, settings }, { id, sheet: text }) {
  const sheet = JSON.parse(text);
  const most = { hp: sheet.maxHp, mana: sheet.maxMana, stress: sheet.maxStress, hope: settings.maxHope };
  for (const name of ['hp', 'mana', 'stress', 'hope', 'ammo', 'xp', 'level', 'armor'])
    inRange(`${id}'s ${name}`, sheet[name], most[name]);
  assert.equal(new Set(sheet.debilities).size, sheet.debilities?.length ?? 0, `${id} has a debility twice`);
  const [{ total }] = sql.all("SELECT total(amount) AS total FROM ledger WHERE holder = ? AND thing = 'xp'", [id]);
  assert.equal(sheet.xp, total, `${id}'s XP is not the sum of its ledger`);
}

/** Each balance is the sum of its rows, and what one holder gives in a transfer is what another gets. */
export function checkLedger({ sql }) {
  const sums = `SELECT holder, thing, sum(amount) AS amount FROM ledger WHERE thing <> 'xp'
    GROUP BY 1, 2 HAVING sum(amount) <> 0 ORDER BY 1, 2`;
  assert.deepEqual(sql.all('SELECT * FROM balances ORDER BY 1, 2'), sql.all(sums), 'A balance is not its ledger');
  const leaks = `SELECT transfer FROM ledger WHERE thing <> 'xp' GROUP BY transfer, thing
    HAVING min(amount) < 0 AND max(amount) > 0 AND sum(amount) <> 0`;
  assert.deepEqual(sql.all(leaks), [], 'A transfer made or lost something');
}

/** By the ledger, which knows nothing of the tallies that the caps are kept by. */
export function checkCaps({ sql, settings }) {
  const rows = sql.all(`SELECT person, at, amount FROM ledger JOIN characters ON characters.id = holder
    JOIN people USING (avatar) WHERE reason = 'Time in play'`);
  const week = (at) => ({ at, timeZone: settings.timeZone });
  for (const { person, at } of settings.xpPerWeek > 0 ? rows : []) {
    const same = rows.filter((one) => one.person === person && !isEarlierWeek(week(one.at), week(at)));
    assert.ok(same.reduce((sum, one) => sum + one.amount, 0) <= settings.xpPerWeek, 'Time paid more than its cap');
  }
}

function checkFight(row, scene) {
  const { phase, turn, order, fighters } = scene.state;
  assert.equal(new Set(order).size, order.length, 'Someone is in the order twice');
  if (phase !== 'running' || midMove(scene)) return;
  assert.ok(turn?.stage === 'open' && fighters[turn.of].out === null, `${row.id} is running, and nobody has the turn`);
  for (const { character, out, dying } of Object.values(fighters)) {
    assert.ok(out || order.includes(character), `${character} will never have a turn`);
    assert.ok(!dying, `${character} was left dying`);
  }
}

export function checkScene({ sql, settings, games }, row) {
  const scene = JSON.parse(row.data);
  assert.equal(row.dueAt, dueAt(scene), `${row.id} will not be settled when it is due`);
  if (scene.steps.length > 0)
    assert.ok(midMove({ ...scene, steps: [] }), `${row.id} has steps left, and waits for nobody`);
  for (const { id, kind, to, waits, at, pick, options } of scene.prompts) {
    assert.ok(to.length > 0 && (pick === 0 || options.length > 0), `Nobody can answer ${id} (${kind})`);
    assert.ok(!waits || at !== null, `Play waits for ${id} (${kind}) for ever`);
  }
  // Play never waits for a prompt that has no deadline: Death's Door's, and what is put to staff.
  const lingers = scene.state === null && !midMove(scene) && scene.prompts.length > 0;
  assert.ok(row.over || row.dueAt !== null || lingers, `${row.id} is not over, and no deadline is running`);
  assert.ok(!row.over || !midMove(scene), `${row.id} ended in the middle of a move`);
  if (row.kind === 'fight') checkFight(row, scene);
  inRange('Fear', scene.state?.fear, settings.maxFear);
  inRange('The number of tokens', scene.state?.tokens);
  for (const { name, hp, stress } of Object.values(scene.state?.threats ?? {}))
    for (const track of [hp, stress]) if (track) inRange(`${name}'s mark`, track.now, track.most ?? -1);

  const indexed = (table, where = '') =>
    sql.all(`SELECT character FROM ${table} WHERE scene = ? ${where} ORDER BY 1`, [row.n]).map((one) => one.character);
  const members = membersOf(games.of(row), scene);
  const engaged = Object.keys(members).filter((one) => members[one]);
  assert.deepEqual(indexed('members', 'AND engaged = 1'), engaged.sort(), `The index of ${row.id}'s members is wrong`);
  const asked = new Set(scene.prompts.flatMap(({ to }) => to));
  // One who takes part may keep their row between two prompts.
  const needed = indexed('asked').filter((one) => asked.has(one) || !members[one]);
  assert.deepEqual(needed, [...asked].sort(), `The index of ${row.id}'s prompts is wrong`);
  for (const one of engaged.filter((character) => character !== STAFF)) {
    const places = sql.all('SELECT scene FROM members WHERE character = ? AND engaged = 1', [one]);
    assert.equal(places.length, 1, `${one} is in two scenes at once`);
  }
}

/** Returns the record, which holds, as does what the public sees of a fight. */
export function checkRecord(sim, id) {
  const { row } = lookAt(sim).scene(id);
  const record = JSON.parse([...recordOf(sim, row)].join(''));
  const verdict = verifyRecord(record, RULESETS, hashes);
  const entry = record.entries[/^Entry (\d+)/.exec(verdict.problem ?? '')?.[1] - 1];
  assert.ok(verdict.holds, `${id}: ${verdict.problem} ${entry && JSON.stringify([entry.command, entry.events])}`);
  if (record.kind === 'fight') {
    const shown = verifyRecord(JSON.parse([...publicRecordOf(sim, row)].join('')), RULESETS, hashes);
    assert.ok(shown.holds, `${id}, in public: ${shown.problem}`);
  }
  return record;
}

export function checkSim(sim) {
  assert.deepEqual(sim.sql.all('PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
  checkLedger(sim);
  checkCaps(sim);
  for (const row of sim.sql.all('SELECT id, sheet FROM characters')) checkCharacter(sim, row);
  for (const row of sim.sql.all('SELECT * FROM scenes')) {
    checkScene(sim, row);
    const [{ count }] = sim.sql.all('SELECT count(*) AS count FROM entries WHERE scene = ?', [row.n]);
    assert.equal(count, row.seq, `${row.id} and its journal disagree`);
    if (row.over) checkRecord(sim, row.id);
  }
}
