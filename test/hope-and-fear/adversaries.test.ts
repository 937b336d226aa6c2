import { expect, test } from 'vitest';
import { evening } from '../tables/evening.ts';

async function withOgre() {
  const night = await evening('hope-and-fear', { ann: { evasion: 12 } });
  await night.gm.do('write-adversary', { name: 'Ogre', hp: 3, stress: 2, difficulty: 14, bonus: 2, damage: '1d8+1' });
  return { ...night, attack: { threat: 'ogre', target: night.ann.id } };
}

test("an adversary's attack hits when it meets Evasion, and only then rolls damage", async () => {
  const { sim, gm, ann, attack, verdict } = await withOgre();
  await sim.dice(9, 10, 4);
  await gm.do('adversary-attack', attack);
  expect(sim.chat.at(-1)).toBe('Ogre attacks Ann: 1d20 [9] +2 = 11 against Evasion 12. A miss.');
  await gm.do('adversary-attack', attack);
  expect(sim.chat.at(-1)).toContain('Damage: 1d8 [4] +1 = 5.');
  expect(await ann.refused('adversary-attack', attack)).toBe('not-gm');
  expect(await verdict()).toMatchObject({ holds: true });
});

test('with the tracker out an attack takes a token, unless it is paid for', async () => {
  const { sim, gm, ann, attack, table } = await withOgre();
  await gm.do('tracker', { out: true });
  await sim.dice(9, 2);
  await ann.do('action-roll', { trait: 'agility' });
  await gm.do('adversary-attack', { ...attack, activated: true });
  expect((await table()).tokens).toBe(1);
  await gm.do('adversary-attack', attack);
  expect((await gm.send('adversary-attack', attack)).status).toBe(409);
});

test('HP and Stress stay within their range, and players are not told what is left', async () => {
  const { sim, gm, ann, attack } = await withOgre();
  expect(await gm.refused('mark-adversary', { threat: 'Ogre', counter: 'stress', change: 3 })).toBe('out-of-range');
  await gm.do('mark-adversary', { threat: 'Ogre', counter: 'hp', change: -3 });
  expect(sim.chat.at(-1)).toBe('Ogre loses 3 HP, and is defeated.');
  expect(gm.told.at(-1)).toContain('HP 0/3, Stress 0/2, difficulty 14');
  expect(ann.told.join()).not.toContain('difficulty 14');
  expect(await gm.refused('adversary-attack', attack)).toBe('defeated');
});
