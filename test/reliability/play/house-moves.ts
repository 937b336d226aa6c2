/** House moves for random play, made up from every part of the language. */
import { houseMove, houseMoves } from '../../../src/games/mhirdrun/character/house-moves.ts';
import { plausible, shapeOfSchema } from '../plausible.ts';

const AMOUNTS = ['1', '2', '-1', '1d4', 'grit', 'weapon+1', 'half-level', '1d4+wis', '2*level', 'half-amount'];
const NAMES = {
  ...Object.fromEntries(['dice', 'amount', 'hp', 'most', 'charges', 'pickDice'].map((field) => [field, AMOUNTS])),
  name: ['hexed', 'warded', 'burning'],
  tag: ['hexed', 'poison'],
  which: ['attack', 'spell', 'hack-and-slash', 'defend'],
};

function isPlayable(move) {
  const { data } = houseMove.safeParse(move);
  return data !== undefined && !houseMoves.check(data, () => ({}));
}

/** Few whole made-up moves would pass the checks, so parts are tried one at a time, and kept if the move still does. */
export function madeUpMove(whim) {
  const { properties } = shapeOfSchema(houseMove);
  const part = (shape, field) => plausible(whim, shape, NAMES, field);
  const added = (move, field) => ({ [field]: [...(move[field] ?? []), part(properties[field].items)] });
  const effect = (move) => ({
    hit: { effects: [...(move.hit?.effects ?? []), part(properties.hit.properties.effects.items)] },
  });
  const field = (name) => ({ [name]: part(properties[name], name) });
  let move = { name: 'Made up', gained: 'staff', kind: whim.oneOf(['passive', 'standard', 'standard', 'free']) };
  for (let tries = 0; tries < 10; tries++) {
    const active = () =>
      whim.odds(0.6) ? effect(move) : field(whim.oneOf(['stat', 'target', 'spell', 'spread', 'save', 'if']));
    const grown = {
      ...move,
      ...(move.kind === 'passive' ? added(move, whim.oneOf(['modifiers', 'triggers', 'triggers'])) : active()),
    };
    if (isPlayable(grown)) move = grown;
  }
  return move;
}

const showpiece = (name, effects, fields = {}) => ({ name, gained: 'staff', ...fields, hit: { effects } });

/** Between them, these lead to every step of the language. */
export const SHOWPIECES = {
  imp: showpiece('Imp', [{ type: 'summon', name: 'Imp', hp: '6', dice: '1' }]),
  quake: showpiece('Quake', [
    { type: 'damage', to: 'enemies', dice: '1' },
    { type: 'damage', to: 'party', dice: '1' },
  ]),
  rain: showpiece('Rain', [{ type: 'damage', dice: '1' }], { stat: 'dex', spread: { apart: true } }),
  hex: showpiece('Hex', [{ type: 'lasting', name: 'hexed', until: ['caster-casts'] }]),
  sweep: showpiece(
    'Sweep',
    [
      { type: 'damage', dice: '1' },
      { type: 'cure', what: 'lasting' },
    ],
    { spread: { among: 'everyone', most: '2' } },
  ),
  ward: showpiece('Ward', [
    { type: 'lasting', to: 'party', name: 'brief', rounds: 1 },
    { type: 'lasting', to: 'party', name: 'unseen', nature: 'helpful', until: ['attacks'] },
    {
      type: 'lasting',
      to: 'party',
      name: 'warded',
      charges: '1',
      triggers: [{ when: 'attacked', asks: true, effects: [{ type: 'cancel' }] }],
    },
    { type: 'advantage', to: 'ally' },
  ]),
};
