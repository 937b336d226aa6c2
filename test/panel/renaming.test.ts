import { expect, test } from 'vitest';
import { renamed, renamesSince } from '../../panel/src/games/renaming.ts';
import { rulesetFrom, TEMPLATES } from '../../src/games/own-games.ts';

const game = {
  ...TEMPLATES['target-number'],
  figures: { reach: { name: 'Reach', formula: 'half might + bonus(might)' } },
  tables: { bonus: [[0, 1]] },
  bars: { hp: { max: '10+2*might' }, rage: { name: 'Rage', max: 3, statusAtZero: 'spent' } },
  statuses: { spent: { stats: { might: -1 }, modifiers: [{ amount: 'rage - target.max_rage + reach' }] } },
  picks: { race: { name: 'Race', entries: { orc: { name: 'Orc', adds: { might: 1 }, moves: ['heal'] } } } },
};

test('whatever part is renamed, all that names it follows, and the game can still be played', () => {
  let draft = { game, renames: {} };
  for (const part of ['stats', 'figures', 'tables', 'bars', 'statuses', 'picks', 'moves', 'checks'])
    for (const key of Object.keys(game[part])) {
      draft = renamed(draft, [part, key], `New ${key}`);
      expect(rulesetFrom('own', draft.game).message, `${part}.${key}`).toBeUndefined();
    }
  expect(draft.game.bars.hp).toEqual({ name: 'New hp', max: '10+2*new_might' });
  expect(draft.game.statuses['new-spent'].modifiers[0].amount).toBe('new_rage - target.max_new_rage + new_reach');
  expect(draft.game.moves['new-strike'].text).toBe(game.moves.strike.text);
  expect(renamesSince(game, draft).stats).toEqual({ might: 'new-might', agility: 'new-agility' });
});

test('the server is told only where each saved id has ended up', () => {
  const after = (...steps) =>
    renamesSince(
      game,
      steps.reduce((draft, [key, name]) => renamed(draft, ['stats', key], name), { game, renames: {} }),
    );
  expect(after(['might', 'Brawn'], ['brawn', 'Power'])).toEqual({ stats: { might: 'power' } });
  expect(after(['might', 'Brawn'], ['brawn', 'Might'])).toEqual({});
  expect(after(['might', 'Brawn'], ['agility', 'Might'], ['brawn', 'Agility'])).toEqual({
    stats: { might: 'agility', agility: 'might' },
  });
});
