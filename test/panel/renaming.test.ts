import { expect, test } from 'vitest';
import { merged } from '../../panel/src/games/merging.ts';
import { copied, removed, usersOf } from '../../panel/src/games/part-edits.ts';
import { renamed, renamesSince } from '../../panel/src/games/renaming.ts';
import { rulesetFrom, TEMPLATES } from '../../src/games/own-games.ts';
import { asExchange } from '../../src/rules/combat/definition/renames.ts';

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

const draftOf = (changed = {}) => ({ game: { ...game, ...changed }, renames: {} });
const faultOf = (one) => rulesetFrom('own', one).message;

test('an Interrupt follows the move that it answers, and a cure the status that it names', () => {
  const parry = {
    name: 'Parry',
    kind: 'interrupt',
    answers: ['strike'],
    hit: { effects: [{ type: 'cure', what: 'status', name: 'spent' }] },
  };
  const draft = renamed(draftOf({ moves: { ...game.moves, parry } }), ['moves', 'strike'], 'Slash');
  const now = renamed(draft, ['statuses', 'spent'], 'Worn out').game;
  expect(now.moves.parry).toMatchObject({ answers: ['slash'], hit: { effects: [{ name: 'worn-out' }] } });
  expect(faultOf(now)).toBeUndefined();
});

test("two admins' changes meet in a stat that either has renamed", () => {
  const renaming = renamed(draftOf(), ['stats', 'might'], 'Brawn');
  const using = draftOf({
    stats: { ...game.stats, might: { ...game.stats.might, most: 9 } },
    bars: { ...game.bars, breath: { max: '3+might' } },
  });
  const asSaved = ({ game, renames }) => ({ game, renames: asExchange(renames) });
  for (const [mine, theirs, renames] of [
    [renaming, using, { stats: { might: 'brawn' } }],
    [using, asSaved(renaming), {}],
  ]) {
    const both = merged(game, mine, theirs);
    expect(Object.keys(both.game.stats)).toEqual(['brawn', 'agility']);
    expect(both.game).toMatchObject({
      stats: { brawn: { name: 'Brawn', most: 9 } },
      bars: { breath: { max: '3+brawn' } },
    });
    expect(faultOf(both.game)).toBeUndefined();
    expect(renamesSince(theirs.game, both)).toEqual(renames);
  }
  const twice = merged(game, renamed(draftOf(), ['stats', 'might'], 'Power'), asSaved(renaming));
  expect(Object.keys(twice.game.stats)).toEqual(['power', 'agility']);
  expect(twice.renames).toEqual({ stats: { brawn: 'power' } });
});

test('a stat that is removed takes its bonuses with it, and another takes its place in the rules', () => {
  expect(usersOf(game, ['stats', 'might'])).toEqual(expect.arrayContaining(['Strike', 'HP', 'Reach', 'Spent', 'Race']));
  expect(usersOf(game, ['moves', 'flee'])).toEqual([]);
  const left = removed(game, ['stats', 'might'], 'agility');
  expect(left.picks.race.entries.orc.adds).toEqual({});
  expect(left.bars.hp.max).toBe('10+2*agility');
  expect(faultOf(left)).toBeUndefined();
  expect(faultOf(removed(game, ['moves', 'heal']))).toBeUndefined();
});

test("a race's move does not become everyone's when the race is removed, or the move is copied", () => {
  expect(removed(game, ['picks', 'race']).withheld).toEqual(['heal']);
  expect(removed(game, ['picks', 'race', 'entries', 'orc']).withheld).toEqual(['heal']);
  const more = copied(copied(game, ['moves', 'heal'], 'Mend'), ['moves', 'flee'], 'Bolt');
  expect(more.picks.race.entries.orc.moves).toEqual(['heal', 'mend']);
  expect(game.picks.race.entries.orc.moves).toEqual(['heal']);
  expect(more.moves.mend).toMatchObject({ name: 'Mend', hit: game.moves.heal.hit });
  expect(faultOf(more)).toBeUndefined();
});
