/** The random play of the built-in games, for games that are only a definition. */
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { evenings, newTally, playEvening } from './play/random-play.ts';

vi.mock('../../src/store/lines.ts', async (original) =>
  (await import('./play/numbered-lines.ts')).numbered(await original()),
);

vi.mock('../../src/games/rulesets.ts', async (original) => {
  const { rulesetFrom, TEMPLATES } = await import('../../src/games/own-games.ts');
  const { FOR_ANY_GAME } = await import('../../src/games/mhirdrun/extensions.ts');
  const extensions = Object.fromEntries(Object.keys(FOR_ANY_GAME).map((name) => [name, { stat: 'defense' }]));
  const advancement = {
    daily: { xp: 2, perWeek: 3 },
    fights: { xp: 2, win: 1, perDay: 5 },
    stipend: { coins: '1 + attack', every: 'week' },
    levels: { top: 3, points: 1 },
    points: { xp: 3, most: 2 },
    step: '2 * step',
  };
  const extended = rulesetFrom('extended', { ...TEMPLATES.opposed, name: 'Extended', extensions, advancement });
  return { RULESETS: [...(await original()).RULESETS, rulesetFrom('opposed', TEMPLATES.opposed), extended] };
});

const MOST_EVENINGS = 60;

test.for([
  ['opposed', ['attack', 'start', 'heal', 'flee', 'pass', 'undo', 'yield']],
  ['extended', ['attack', 'defend', 'last-gasp', 'run-away', 'level-up', 'raise', 'buy-point']],
])('random play of %s keeps every promise', { timeout: 0 }, async ([game, commands]) => {
  const tally = newTally();
  const missed = () => commands.filter((id) => !tally.reached.has(`command ${id}`));
  for (let seed = 1; seed <= 6 || (missed().length > 0 && seed < MOST_EVENINGS); seed++) {
    const [evening] = fc.sample(evenings({ minLength: 200, maxLength: 400 }), { seed, numRuns: 1 });
    await playEvening(game, evening, tally, missed());
  }
  expect(missed()).toEqual([]);
});
