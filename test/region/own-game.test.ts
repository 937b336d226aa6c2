import { expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { TEMPLATES } from '../../src/games/own-games.ts';
import { install } from '../combat/own-game.ts';
import { fightIn, open, told } from './scene.ts';

test.for(MODES)('two newcomers make characters of the opposed template and fight, in %s', async (mode) => {
  install(TEMPLATES.opposed);
  const venue = await open(mode);
  await venue.staff('PATCH', '/settings', { games: ['own'] });
  const make = async (name, attack) => {
    const player = await venue.arrive(name);
    await player.menu('Opposed rolls', attack);
    await player.avatar.answer(name);
    await player.post('arrives.');
    return player;
  };
  const [ida, jo] = [await make('Ida', '5'), await make('Jo', '2')];
  const { items } = await venue.staff('GET', '/characters');
  expect(Object.fromEntries(items.map(({ name, stats }) => [name, stats]))).toEqual({
    Ida: { attack: 5, defense: 0 },
    Jo: { attack: 2, defense: 3 },
  });

  await venue.loadDice(10, 10);
  await ida.type('attack jo');
  await jo.type('ready');
  await ida.type('start');
  for (let blows = 0; blows < 9; blows++) {
    await venue.loadDice(1, 20, 10, 10);
    await jo.type('attack ida');
    await (blows === 0 ? ida.menu('Attack') : ida.avatar.press('Attack'));
  }
  expect(await fightIn(venue)).toMatchObject({ phase: 'ended', fighters: [{ hp: 10 }, { hp: 0 }] });
  expect(told(jo)).toContain('Jo is unconscious until rested.');
});
