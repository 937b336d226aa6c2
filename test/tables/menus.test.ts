/** Three people click at random through a whole evening. Whatever a menu offers must be accepted. */
import { expect, test } from 'vitest';
import { Whim } from '../reliability/whim.ts';
import { seeds } from '../support/luck.ts';
import { evening, GAMES } from './evening.ts';

const CLICKS = 500;

test.each(GAMES)('%s: every button works, and the record verifies', async (ruleset) => {
  const { sim, gm, ann, bo, verdict } = await evening(ruleset, { ann: { xp: 20 } });
  const whim = new Whim(Number.parseInt(seeds('clicks')().slice(0, 8), 16));
  const pick = (items) => whim.oneOf(items);
  let typed = 0;
  for (let clicks = 0; clicks < CLICKS; ) {
    const player = pick([gm, gm, ann, bo]);
    await sim.dice(...Array.from({ length: 12 }, () => pick([1, 2, 3, 4, 5, 6])));
    let reply = await player.do('menu');
    while (reply.token && clicks++ < CLICKS) {
      const { buttons, text } = player.dialog;
      // The cog leads out of the game, and leaving would end the walk early.
      const offered = buttons.filter((button) => !/Cog|Leave table|Remove player|page/i.test(button));
      if (buttons.length > 0 && offered.length === 0) break;
      const label = pick(offered);
      const words = /How m|difficulty|maximum HP/.test(text) ? '3' : `Thing ${++typed}`;
      reply = await (label === undefined ? player.answer(words) : player.click(label));
      expect(reply.ok, `${text} > ${label ?? words}: ${reply.message}`).toBe(true);
    }
  }
  expect(sim.chat.length).toBeGreaterThan(30);
  expect([...sim.chat, ...gm.told].join('\n')).not.toMatch(/undefined|null|NaN|⟦|\[object/);
  expect(await verdict()).toMatchObject({ holds: true });
});
