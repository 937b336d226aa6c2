/** An evening as it really goes: one of four fighters logs off in the middle of it. */
import { expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { fighter, fightIn, heard, open, startFight, turnOf } from './scene.ts';

const STEP_SECONDS = 10;

test.each(MODES)('in %s, a 2 v 2 loses under ten minutes to one who logs off, and misses nothing', async (mode) => {
  const venue = await open(mode);
  const cast = [];
  for (const name of ['Ann', 'Abe', 'Bob', 'Bea']) cast.push(await fighter(venue, name, { maxHp: 40 }));
  const [ann, abe, bob, bea] = cast;
  await startFight(venue, [ann, abe], [bob, bea]);
  await ann.type('place stone');
  await turnOf(venue, ann);
  await venue.region.run(30);
  for (const player of cast) heard(player);

  // The worst moment: Ann's blow is about to be offered to Bea to Defend.
  const hud = await bea.avatar.take();
  let lost = 0;
  const { round } = await fightIn(venue);
  for (let fight = await fightIn(venue); fight.round < round + 4; fight = await fightIn(venue)) {
    const player = cast.find(({ id }) => id === fight.turn);
    if (player === bea || fight.prompts.length > 0) {
      await venue.region.run(STEP_SECONDS);
      lost += STEP_SECONDS;
      expect(lost).toBeLessThanOrEqual(600);
    } else if (player === bob) await bob.type('pass');
    else {
      await venue.loadDice(5, 5, 2);
      await player.type(`hack ${bob.id}`);
      await player.click('Deal damage', 'Keep guard');
    }
  }
  await venue.region.run(30);
  const said = heard(bob);
  expect(said.filter((line) => line.includes('may Defend'))).toHaveLength(1);
  expect(said.filter((line) => line.includes('Bea is absent, and passes.')).length).toBeGreaterThanOrEqual(3);
  expect((await venue.staff('GET', '/queue')).items).toMatchObject([{ kind: 'absent', character: bea.id }]);

  // The region let her hear all that, which someone who is logged off would not.
  heard(bea);
  await bea.avatar.wear(hud);
  await venue.region.run(70);
  const caughtUp = heard(bea);
  expect(caughtUp).toEqual([...said, 'Bea is back.']);
  await turnOf(venue, bea);
  await venue.region.run(400);
  expect((await fightIn(venue)).turn).toBe(bea.id);
});
