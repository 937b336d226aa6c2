/** Holds what is on disk against what players were told. */

import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { BUILT_IN } from '../../../src/app/built-in.ts';
import { SqliteFile } from '../../../src/hosts/node/sqlite.ts';
import { setAt } from '../../../src/rules/core/patch.ts';
import { blankScene } from '../../../src/rules/core/scene.ts';
import { history } from '../../../src/sim/play/entries.ts';
import { Sim } from '../../../src/sim/sim.ts';
import { findReply } from '../../../src/store/replies.ts';
import { checkSim } from '../play/invariants.ts';

/** Every scene and sheet is just what its entries add up to. Returns the commands that each character sent. */
function checkNothingHalfThere(sim) {
  const { sql } = sim;
  const sheets = new Map(sql.all('SELECT id, sheet FROM characters').map(({ id, sheet }) => [`sheet:${id}`, sheet]));
  const commands = new Map();
  for (const row of sql.all('SELECT * FROM scenes')) {
    const known = { scene: blankScene(row.id) };
    for (const { seq, actor, command, reads, patches, events } of [...history(sim, row)].reverse()) {
      const legs = events.flatMap((event) => event.legs ?? []);
      expect(sql.all('SELECT holder, thing, amount FROM ledger WHERE scene = ? AND seq = ?', [row.id, seq])).toEqual(
        legs,
      );
      Object.assign(known, reads);
      for (const { path, to } of patches) setAt(known, path, to);
      if (!commands.has(actor.character)) commands.set(actor.character, []);
      commands.get(actor.character).push(command);
    }
    expect(JSON.parse(row.data)).toMatchObject({ pause: known.scene.pause });
    expect(JSON.parse(row.data).state).toEqual(known.scene.state);
    for (const [key, sheet] of sheets) if (known[key]) expect(JSON.parse(sheet)).toEqual(known[key]);
  }
  return commands;
}

function compare(sim, moves) {
  checkSim(sim);
  const journal = checkNothingHalfThere(sim);
  const remembered = new Map(
    moves.flatMap(({ owner, id }) => {
      const reply = findReply(sim.sql, owner, id);
      return reply ? [[id, reply.body]] : [];
    }),
  );
  const lost = moves.filter(({ id, reply }) => reply && remembered.get(id) !== reply.text);
  expect(lost.map(({ command, reply }) => ({ command, reply }))).toEqual([]);

  // A move that was not answered may be there or not. If it is, so is the reply that its resend will get.
  const kept = moves.filter(({ id }) => remembered.has(id));
  for (const { id, avatar } of sim.sql.all('SELECT id, avatar FROM characters')) {
    const sent = kept.filter(({ owner }) => owner === avatar).map(({ command }) => command);
    expect(journal.get(id) ?? []).toEqual(sent);
  }
  const unanswered = moves.filter(({ reply }) => !reply);
  return { unanswered: unanswered.length, keptUnanswered: unanswered.filter(({ id }) => remembered.has(id)).length };
}

/** It reads a copy, so that the server is left to recover the files by itself. */
export function audit(data, moves) {
  const copy = mkdtempSync(join(tmpdir(), 'obelisk-audit-'));
  cpSync(join(data, 'sims'), copy, { recursive: true });
  const file = new SqliteFile(join(copy, 'test.sqlite'));
  try {
    return compare(new Sim(file, { ...BUILT_IN, now: Date.now, report: console.error }), moves);
  } finally {
    file.close();
    rmSync(copy, { recursive: true });
  }
}
