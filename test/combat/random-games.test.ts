/** Random clicks in games that are made up from every part. RANDOM_GAMES=200 plays more of them. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesetFrom } from '../../src/games/own-games.ts';
import { chaptersOf } from '../../src/rules/combat/definition/chapters.ts';
import { duel, seededDice } from '../../src/rules/combat/npcs/sparring.ts';
import { storedSheet } from '../../src/rules/combat/state/sheet.ts';
import { madeUpGame } from './made-up-game.ts';
import { tableFor } from './table.ts';

const SEEDS = Array.from({ length: Number(process.env.RANDOM_GAMES ?? 4) }, (_, at) => at + 1);

function picker(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10_000 });
  return (items) => items[numbers.pop() % items.length];
}

const CAST = {
  Ada: { kin: 'elf', stats: { might: 2, wits: 1 } },
  Bo: { kin: 'ghoul', stats: { might: 1, wits: 3 } },
  Cy: { kin: 'ghoul', stats: { might: 4 } },
  Di: { kin: 'elf' },
};

/** A sheet without what time alone changes. */
const figuresOf = async (player) => {
  const { hp, mana, breath, tempHp, condition, lasting, bonuses, statuses } = await player.sheet();
  return { hp, mana, breath, tempHp, condition, lasting: lasting.filter(({ endsAt }) => !endsAt), bonuses, statuses };
};

test.each(SEEDS)('game %i: no fight sticks, and undo and replay hold', async (seed) => {
  const pick = picker(seed);
  const definition = madeUpGame(pick);
  const { sim, ada, bo, cy, di, attack, replays } = await tableFor(definition, CAST);
  const players = [ada, bo, cy, di];
  const moves = Object.keys(definition.moves);
  async function answerAll() {
    for (let asked = 0; ; asked++) {
      const [prompt] = (await sim.prompts()).filter(({ character }) => players.some(({ id }) => id === character));
      if (!prompt) return;
      expect(asked, 'the questions never end').toBeLessThan(100);
      const from = prompt.options.includes('accept') ? 0 : pick([...prompt.options.keys()]);
      const picks = [...prompt.options.slice(from), ...prompt.options.slice(0, from)].slice(0, prompt.pick);
      const player = players.find(({ id }) => id === prompt.character);
      await player.do('choose', { prompt: prompt.id, picks, ...(picks.length === 0 && { text: 'So be it' }) });
    }
  }

  if (definition.extensions.gear) await ada.set({ weapon: 'spear', shield: true });
  await attack(ada, bo);
  await answerAll();
  await cy.send('join', { side: 'defenders' });
  await ada.send('start');
  await answerAll();
  await di.send('join', { side: 'attackers' });
  await answerAll();
  const { id } = await sim.fight();

  for (let step = 0; step < 25; step++) {
    const { phase, turn } = await sim.get(`/fights/${id}`);
    if (phase !== 'running') break;
    const player = players.find((one) => one.id === turn);
    const before = await Promise.all(players.map(figuresOf));
    const tries = Array.from({ length: 6 }, () => ['house-move', { move: pick(moves), target: pick(players).id }]);
    if (step % 8 === 0) for (const text of ['odds', 'sheet']) await player.type(text);
    let made = false;
    for (const [command, fields] of tries) made ||= (await player.send(command, fields)).ok;
    // With no question open, whoever has the turn can always pass.
    if (!made) await player.do('pass');
    if (pick([0, 1, 2, 3, 4, 5]) === 0) {
      await sim.wait(400);
      await answerAll();
      continue;
    }
    await answerAll();
    if (pick([0, 1, 2, 3]) > 0) continue;
    await sim.must('POST', `/fights/${id}/undo`, { reason: 'A slip' });
    expect(await Promise.all(players.map(figuresOf))).toEqual(before);
    expect((await sim.get(`/fights/${id}`)).turn).toBe(turn);
  }

  expect(sim.chat.join('\n')).not.toMatch(/undefined|\[object|NaN/);
  for (const hours of [2, 2]) {
    sim.skip(hours * 3600);
    await sim.sync();
  }
  expect((await sim.get(`/fights/${id}`)).phase).toBe('ended');
  await replays();
});

test.each(SEEDS)('game %i: it reads back in words, and the server can play both sides', (seed) => {
  const ruleset = rulesetFrom('own', madeUpGame(picker(seed)));
  expect(JSON.stringify(chaptersOf(ruleset.game.definition))).not.toMatch(/undefined|\[object|NaN/);
  const bars = { maxHp: 8, mana: 3, maxMana: 3, bars: { breath: { value: 3, max: 3 } } };
  for (let round = 0; round < 3; round++) {
    const [us, them] = ['elf', 'ghoul'].map((kin) =>
      storedSheet.parse({ ...bars, stats: { might: 2 }, picks: { kin: [kin] } }),
    );
    expect([0, 0.5, 1]).toContain(
      duel({ ruleset, catalog: {}, us, them, weGoFirst: round === 0, dice: seededDice(seed + round) }).won,
    );
  }
});
