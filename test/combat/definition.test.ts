import { expect, test } from 'vitest';
import { rulesetFrom, TEMPLATES } from '../../src/games/own-games.ts';

const { opposed } = TEMPLATES;
const strike = (changes) => ({ moves: { strike: { ...opposed.moves.strike, ...changes } } });
const hitting = (effect) => strike({ hit: { effects: [effect] } });
const stat = { name: 'Stat', most: 5 };

test.for(Object.keys(TEMPLATES))('the template %s reads the same once its defaults are filled in', (id) => {
  const { definition } = rulesetFrom(id, TEMPLATES[id]).game;
  expect(rulesetFrom(id, JSON.parse(JSON.stringify(definition))).game.definition).toEqual(definition);
});

test.for([
  ['moves.strike.against', 'Did you mean "defense"?', strike({ against: 'defence' })],
  ['moves.strike.stat', 'Did you mean "attack"?', strike({ stat: 'atack' })],
  ['moves.strike.check', 'there is no check "duel"', strike({ check: 'duel' })],
  ['moves.strike.hit.effects.0.dice', 'Did you mean "attack"?', hitting({ type: 'damage', dice: '1+atack' })],
  ['moves.strike.hit.effects.0.name', 'there is no status "dazed"', hitting({ type: 'status', name: 'dazed' })],
  ['moves.strike.hit.effects.0', 'only an Interrupt', hitting({ type: 'cancel' })],
  ['moves.strike.mana', 'no bar of mana', strike({ mana: 1 })],
  ['moves.strike.save', 'no "saves"', strike({ save: { stat: 'defense' } })],
  ['moves.strike.kind', 'a standard move at an enemy', strike({ kind: 'free' })],
  [
    'moves.pass',
    'a command has that id',
    { moves: { ...opposed.moves, pass: { ...opposed.moves.flee, name: 'Skip' } } },
  ],
  ['fight.attacks.0', 'Did you mean "strike"?', { fight: { attacks: ['strik'] } }],
  ['bars.hp.max', 'cannot have dice', { bars: { hp: { max: '2d6' } } }],
  ['stats.level', 'means something else', { stats: { ...opposed.stats, level: stat } }],
  ['stats.d6', 'means something else', { stats: { ...opposed.stats, d6: stat } }],
  ['points', 'room for only 10', { points: 11 }],
  ['extensions.defent', 'Did you mean "defend"?', { extensions: { defent: {} } }],
  ['statuses.dazed.stats.wits', 'there is no stat "wits"', { statuses: { dazed: { stats: { wits: -1 } } } }],
  ['format', 'a later release', { format: 2 }],
])('a fault in %s is named', ([path, words, changes]) => {
  const { message } = rulesetFrom('own', { ...opposed, ...changes });
  expect(message.split(': ')[0]).toBe(path);
  expect(message).toContain(words);
});
