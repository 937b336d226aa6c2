/** The starter pack's moves for the Druid. */
export const DRUID_MOVES = {
  'bramble-lash': {
    name: 'Bramble Lash',
    text: '1d6+WIS damage, and they cannot run for a round.',
    classes: ['druid'],
    stat: 'wis',
    spell: true,
    hit: {
      effects: [
        { type: 'damage', dice: '1d6+wis' },
        { type: 'lasting', name: 'snared', rounds: 1, prevents: ['running'] },
      ],
    },
    partial: {
      effects: [
        { type: 'damage', dice: '1d6+wis' },
        { type: 'lasting', name: 'snared', rounds: 1, prevents: ['running'] },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'bear-shape': {
    name: 'Bear Shape',
    text: 'Once a fight: +1 armor and +1 damage for 3 rounds.',
    classes: ['druid'],
    kind: 'free',
    target: 'self',
    mana: 2,
    spell: true,
    hit: {
      effects: [
        {
          type: 'lasting',
          name: 'a bear',
          to: 'self',
          rounds: 3,
          until: ['dismissed'],
          modifiers: [
            { on: 'armor', amount: '1' },
            { on: 'damage', amount: '1' },
          ],
        },
      ],
    },
  },
  'green-sap': {
    name: 'Green Sap',
    text: 'You or an ally regain 1d4 HP a turn for 3 rounds.',
    classes: ['druid'],
    level: 2,
    gained: 'level-up',
    stat: 'wis',
    mana: 1,
    spell: true,
    target: 'ally',
    hit: {
      effects: [
        {
          type: 'lasting',
          name: 'mending',
          rounds: 3,
          triggers: [{ when: 'turn-starts', effects: [{ type: 'heal', dice: '1d4', to: 'self' }] }],
        },
      ],
    },
    partial: {
      effects: [
        {
          type: 'lasting',
          name: 'mending',
          rounds: 3,
          triggers: [{ when: 'turn-starts', effects: [{ type: 'heal', dice: '1d4', to: 'self' }] }],
        },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'coat-of-thorns': {
    name: 'Coat of Thorns',
    text: 'Whoever damages you while you are a bear takes 2.',
    classes: ['druid'],
    level: 3,
    gained: 'level-up',
    kind: 'passive',
    requires: 'bear-shape',
    triggers: [
      {
        when: 'takes-damage',
        if: [
          { type: 'has', name: 'a bear' },
          { type: 'state', is: 'enemy', of: 'target' },
        ],
        effects: [{ type: 'damage', dice: '2', ignoresArmor: true }],
      },
    ],
  },
  'wasp-cloud': {
    name: 'Wasp Cloud',
    text: '1d6 damage, and 1d4 a turn for 3 rounds, to up to three enemies.',
    classes: ['druid'],
    level: 5,
    gained: 'level-up',
    stat: 'wis',
    mana: 2,
    spell: true,
    spread: { most: '3' },
    hit: {
      effects: [
        { type: 'damage', dice: '1d6', ignoresArmor: true },
        {
          type: 'lasting',
          name: 'swarmed',
          rounds: 3,
          triggers: [
            { when: 'turn-starts', effects: [{ type: 'damage', dice: '1d4', ignoresArmor: true, to: 'self' }] },
          ],
        },
      ],
    },
    partial: {
      effects: [
        { type: 'damage', dice: '1d6', ignoresArmor: true },
        {
          type: 'lasting',
          name: 'swarmed',
          rounds: 3,
          triggers: [
            { when: 'turn-starts', effects: [{ type: 'damage', dice: '1d4', ignoresArmor: true, to: 'self' }] },
          ],
        },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'wake-the-oak': {
    name: 'Wake the Oak',
    text: 'A tree walks, fights, and takes the blows meant for you.',
    classes: ['druid'],
    level: 7,
    gained: 'level-up',
    stat: 'wis',
    mana: 4,
    spell: true,
    target: 'self',
    hit: {
      effects: [{ type: 'summon', name: 'Old Oak', hp: '2*level', dice: '1d6', skill: 0, armor: 1, guards: true }],
    },
    partial: {
      effects: [
        { type: 'summon', name: 'Old Oak', hp: '2*level', dice: '1d6', skill: 0, armor: 1, guards: true },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  thunderhead: {
    name: 'Thunderhead',
    text: '3d6 through armor, to every enemy.',
    classes: ['druid'],
    level: 10,
    gained: 'level-up',
    stat: 'wis',
    mana: 5,
    spell: true,
    spread: { among: 'side' },
    hit: { effects: [{ type: 'damage', dice: '3d6', ignoresArmor: true }] },
    partial: {
      effects: [
        { type: 'damage', dice: '3d6', ignoresArmor: true },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
};
