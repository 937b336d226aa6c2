/** The starter pack's moves for the Thief. */
export const THIEF_MOVES = {
  'low-blow': {
    name: 'Low Blow',
    text: '+1d6 damage to the unhurt, and +1 with a precise weapon.',
    classes: ['thief'],
    kind: 'passive',
    modifiers: [
      { on: 'damage', amount: '1d6', if: [{ type: 'state', is: 'unhurt', of: 'target' }] },
      { on: 'damage', amount: '1', if: [{ type: 'state', is: 'precise-weapon' }] },
    ],
  },
  sidestep: {
    name: 'Sidestep',
    text: 'Once a fight, on a d6 of 4+, a blow misses you.',
    classes: ['thief'],
    kind: 'passive',
    triggers: [{ when: 'attacked', chance: 4, oncePerFight: true, effects: [{ type: 'cancel' }] }],
  },
  'into-the-shadows': {
    name: 'Into the Shadows',
    text: 'Hide for a round: no enemy can pick you, and you strike for +1d6.',
    classes: ['thief'],
    level: 2,
    gained: 'level-up',
    stat: 'dex',
    target: 'self',
    uses: 2,
    hit: {
      effects: [
        {
          type: 'lasting',
          name: 'hidden',
          to: 'self',
          rounds: 1,
          until: ['attacks'],
          prevents: ['being-targeted'],
          modifiers: [{ on: 'damage', amount: '1d6' }],
        },
      ],
    },
    partial: {
      effects: [
        {
          type: 'lasting',
          name: 'hidden',
          to: 'self',
          rounds: 1,
          until: ['attacks'],
          prevents: ['being-targeted'],
          modifiers: [{ on: 'damage', amount: '1d6' }],
        },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'tainted-blade': {
    name: 'Tainted Blade',
    text: 'On 10+, your Hack and Slash poisons: 2 damage a turn for 2 rounds.',
    classes: ['thief'],
    level: 3,
    gained: 'level-up',
    kind: 'passive',
    triggers: [
      {
        when: 'deals-damage',
        if: [
          { type: 'move', which: ['hack-and-slash'] },
          { type: 'result', results: ['10+'] },
        ],
        effects: [
          {
            type: 'lasting',
            name: 'poisoned',
            rounds: 2,
            triggers: [
              { when: 'turn-starts', effects: [{ type: 'damage', dice: '2', ignoresArmor: true, to: 'self' }] },
            ],
            tag: 'poison',
          },
        ],
      },
    ],
  },
  'stitch-in-the-side': {
    name: 'Stitch in the Side',
    text: '+1 damage to the poisoned, and +1 to attack them.',
    classes: ['thief'],
    level: 5,
    gained: 'level-up',
    kind: 'passive',
    requires: 'tainted-blade',
    modifiers: [
      { on: 'damage', amount: '1', if: [{ type: 'has', name: 'poison', of: 'target' }] },
      { on: 'attack', amount: '1', if: [{ type: 'has', name: 'poison', of: 'target' }] },
    ],
  },
  'ash-in-the-eyes': {
    name: 'Ash in the Eyes',
    text: 'Once a fight, every enemy attacks at -2 for a round.',
    classes: ['thief'],
    level: 7,
    gained: 'level-up',
    kind: 'free',
    target: 'self',
    hit: {
      effects: [
        { type: 'lasting', name: 'half-blind', to: 'enemies', rounds: 1, modifiers: [{ on: 'attack', amount: '-2' }] },
      ],
    },
  },
  'quiet-end': {
    name: 'Quiet End',
    text: '+2d6 damage to anyone at half HP or less.',
    classes: ['thief'],
    level: 10,
    gained: 'level-up',
    kind: 'passive',
    modifiers: [{ on: 'damage', amount: '2d6', if: [{ type: 'state', is: 'wounded', of: 'target' }] }],
  },
};
