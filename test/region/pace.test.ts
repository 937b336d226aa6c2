/** What play costs in requests and in time, where a request takes 0.2 s there and back. */
import { describe, expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { fighter, fightIn, open, startFight } from './scene.ts';

/** Between a player's clicks. */
const THINKING_SECONDS = 1;

const isAnsweredClick = ({ json, response }) => response && ['type', 'click'].includes(json.command);

describe.each(MODES)('in %s', (mode) => {
  test("a turn of a 2 v 3 takes ten requests, and the next player's face shows it in 0.6 s", async () => {
    const venue = await open(mode);
    const { region } = venue;
    const players = [];
    for (const name of ['Ann', 'Bob', 'Cid', 'Dee', 'Eve']) players.push(await fighter(venue, name, { maxHp: 200 }));
    const [attackers, defenders] = [players.slice(0, 2), players.slice(2)];
    await startFight(venue, attackers, defenders);
    await players[0].type('place stone');
    const [before, waits, turns] = [region.http.log.length, [], 10];
    const act = async (action) => {
      await region.run(THINKING_SECONDS);
      region.instantly(action);
      const clicked = region.now();
      await region.until(() => region.http.log.some((one) => one.at >= clicked && isAnsweredClick(one)), 5);
      return clicked;
    };
    for (let played = 0; played < turns; played++) {
      const { turn } = await fightIn(venue);
      const player = players.find(({ id }) => id === turn);
      const [foe] = attackers.includes(player) ? defenders : attackers;
      await venue.loadDice(4, 3, 2);
      for (const one of players) one.ignoreDialogs();
      let clicked = await act(() => player.type(`hack ${foe.id}`));
      for (let [prompt] = await promptsIn(venue); prompt; [prompt] = await promptsIn(venue)) {
        const asked = players.find(({ id }) => id === prompt.character);
        await region.until(() => asked.avatar.dialog, 5);
        clicked = await act(() => asked.avatar.click(/^(Decline|Deal damage|Keep guard)$/));
      }
      const now = await fightIn(venue);
      const next = players.find(({ id }) => id === now.turn);
      await region.until(() => /your turn/i.test(next.avatar.hud.hover), 5);
      waits.push(region.now() - clicked);
    }
    await region.run(THINKING_SECONDS);
    const made = region.http.log.slice(before);
    expect(made.length / turns).toBeLessThanOrEqual(10);
    expect(Math.max(...waits)).toBeLessThanOrEqual(600);
  });

  test('Wear now takes three round trips, besides rezzing and attaching', async () => {
    const venue = await open(mode);
    const { region } = venue;
    const ann = region.addAvatar('Ann');
    await ann.touch(venue.giver);
    const start = region.now();
    region.instantly(() => ann.click('Wear now'));
    await region.until(() => ann.questions.length > 0);
    region.instantly(() => ann.permit());
    await region.until(() => ann.attachments[0]?.hover);
    expect(region.now() - start).toBeLessThan(200 + 200 + 3 * 200 + 100);
  });
});

const promptsIn = async (venue) => (await venue.staff('GET', '/prompts')).items;
