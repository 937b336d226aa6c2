/** The starter pack's moves for the Barbarian. */
export const BARBARIAN_MOVES = {
  'red-mist': {
    name: 'Red Mist',
    text: 'Once a fight, for 3 rounds: +2 damage dealt, +1 taken.',
    classes: ['barbarian'],
    kind: 'free',
    target: 'self',
    hit: {
      effects: [
        {
          type: 'lasting',
          name: 'raging',
          to: 'self',
          nature: 'helpful',
          rounds: 3,
          modifiers: [
            { on: 'damage', amount: '2' },
            { on: 'damage-taken', amount: '1' },
          ],
        },
      ],
    },
  },
  'wide-arc': {
    name: 'Wide Arc',
    text: 'Swing at two enemies at once, and be left open.',
    classes: ['barbarian'],
    stat: 'str',
    melee: true,
    spread: { most: '2' },
    if: [{ type: 'state', is: 'melee-weapon' }],
    hit: {
      effects: [
        { type: 'damage', dice: 'weapon' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
    partial: {
      effects: [
        { type: 'damage', dice: 'weapon' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'pain-is-fuel': {
    name: 'Pain Is Fuel',
    text: '+2 damage at half HP or less.',
    classes: ['barbarian'],
    level: 2,
    gained: 'level-up',
    kind: 'passive',
    modifiers: [{ on: 'damage', amount: '2', if: [{ type: 'state', is: 'wounded' }] }],
  },
  'war-howl': {
    name: 'War Howl',
    text: 'Once a fight, every enemy takes -1 to their next attack.',
    classes: ['barbarian'],
    level: 3,
    gained: 'level-up',
    kind: 'free',
    target: 'self',
    hit: { effects: [{ type: 'bonus', to: 'enemies', on: 'attack', value: -1 }, { type: 'noise' }] },
  },
  'too-angry-to-fall': {
    name: 'Too Angry to Fall',
    text: 'Once a fight, when hit at half HP or less, regain 1d6+CON.',
    classes: ['barbarian'],
    level: 5,
    gained: 'level-up',
    kind: 'passive',
    triggers: [
      {
        when: 'takes-damage',
        if: [{ type: 'state', is: 'wounded' }],
        oncePerFight: true,
        effects: [{ type: 'heal', dice: '1d6+con', to: 'self' }],
      },
    ],
  },
  'trail-of-ruin': {
    name: 'Trail of Ruin',
    text: 'When you fell someone, gain advantage and +1d8 damage forward.',
    classes: ['barbarian'],
    level: 7,
    gained: 'level-up',
    kind: 'passive',
    triggers: [
      {
        when: 'fells',
        effects: [
          { type: 'advantage', to: 'self', on: 'attack' },
          { type: 'bonus', to: 'self', on: 'damage', dice: '1d8' },
        ],
      },
    ],
  },
  'pain-is-a-furnace': {
    name: 'Pain Is a Furnace',
    text: '+1d10 damage at half HP or less.',
    classes: ['barbarian'],
    level: 10,
    gained: 'level-up',
    kind: 'passive',
    replaces: 'pain-is-fuel',
    modifiers: [{ on: 'damage', amount: '1d10', if: [{ type: 'state', is: 'wounded' }] }],
  },
};
