/** The starter pack's moves for the Witch. */
export const WITCH_MOVES = {
  'evil-eye': {
    name: 'Evil Eye',
    text: '1d6+INT damage through armor.',
    classes: ['witch'],
    stat: 'int',
    spell: true,
    hit: { effects: [{ type: 'damage', dice: '1d6+int', ignoresArmor: true }] },
    partial: {
      effects: [
        { type: 'damage', dice: '1d6+int', ignoresArmor: true },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'slow-rot': {
    name: 'Slow Rot',
    text: 'Once a fight, a curse deals 2 a turn for 4 rounds.',
    classes: ['witch'],
    kind: 'free',
    target: 'enemy',
    mana: 2,
    spell: true,
    save: { stat: 'con', retake: false },
    hit: {
      effects: [
        {
          type: 'lasting',
          name: 'rotting',
          rounds: 4,
          triggers: [{ when: 'turn-starts', effects: [{ type: 'damage', dice: '2', ignoresArmor: true, to: 'self' }] }],
          tag: 'curse',
        },
      ],
    },
  },
  'bitter-brew': {
    name: 'Bitter Brew',
    text: 'Heal an ally for 2d6, and leave them sick on 7-9.',
    classes: ['witch'],
    level: 2,
    gained: 'level-up',
    stat: 'int',
    mana: 1,
    target: 'ally',
    hit: { effects: [{ type: 'heal', dice: '2d6' }] },
    partial: {
      effects: [
        { type: 'heal', dice: '2d6' },
        { type: 'debility', debility: 'sick' },
      ],
    },
  },
  leech: {
    name: 'Leech',
    text: 'When you damage someone cursed, regain 2 HP.',
    classes: ['witch'],
    level: 3,
    gained: 'level-up',
    kind: 'passive',
    triggers: [
      {
        when: 'deals-damage',
        if: [{ type: 'has', name: 'curse', of: 'target' }],
        effects: [{ type: 'heal', dice: '2', to: 'self' }],
      },
    ],
  },
  'pins-in-the-poppet': {
    name: 'Pins in the Poppet',
    text: '1d8+INT through armor, and they deal 1 less for 2 rounds.',
    classes: ['witch'],
    level: 5,
    gained: 'level-up',
    stat: 'int',
    mana: 2,
    spell: true,
    hit: {
      effects: [
        { type: 'damage', dice: '1d8+int', ignoresArmor: true },
        { type: 'lasting', name: 'pricked', tag: 'curse', rounds: 2, modifiers: [{ on: 'damage', amount: '-1' }] },
      ],
    },
    partial: {
      effects: [
        { type: 'damage', dice: '1d8+int', ignoresArmor: true },
        { type: 'lasting', name: 'pricked', tag: 'curse', rounds: 2, modifiers: [{ on: 'damage', amount: '-1' }] },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'warts-and-all': {
    name: 'Warts and All',
    text: 'An enemy is a toad for 2 rounds or until hurt, unless they save.',
    classes: ['witch'],
    level: 7,
    gained: 'level-up',
    stat: 'int',
    mana: 3,
    spell: true,
    save: { stat: 'wis' },
    hit: {
      effects: [
        {
          type: 'lasting',
          name: 'a toad',
          tag: 'curse',
          rounds: 2,
          until: ['takes-damage'],
          prevents: ['attacks', 'spells'],
        },
      ],
    },
    partial: {
      effects: [
        {
          type: 'lasting',
          name: 'a toad',
          tag: 'curse',
          rounds: 2,
          until: ['takes-damage'],
          prevents: ['attacks', 'spells'],
        },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'thrice-returned': {
    name: 'Thrice Returned',
    text: 'Whoever damages you takes half as much.',
    classes: ['witch'],
    level: 10,
    gained: 'level-up',
    kind: 'passive',
    triggers: [
      {
        when: 'takes-damage',
        if: [{ type: 'state', is: 'enemy', of: 'target' }],
        effects: [{ type: 'damage', dice: 'half-amount', ignoresArmor: true }],
      },
    ],
  },
};
