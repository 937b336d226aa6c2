/** The starter pack's moves that no class has: those of items and of monsters. */
export const GRANTED_MOVES = {
  'healing-draught': {
    name: 'Healing Draught',
    text: 'A swallow heals 2d4.',
    gained: 'staff',
    target: 'self',
    healsSelf: true,
    hit: { effects: [{ type: 'heal', dice: '2d4', to: 'self' }] },
  },
  'fire-flask': {
    name: 'Fire Flask',
    text: 'Thrown: 1d6 damage, and 1d4 a turn for 2 rounds.',
    gained: 'staff',
    stat: 'dex',
    hit: {
      effects: [
        { type: 'damage', dice: '1d6' },
        {
          type: 'lasting',
          name: 'burning',
          rounds: 2,
          triggers: [
            { when: 'turn-starts', effects: [{ type: 'damage', dice: '1d4', ignoresArmor: true, to: 'self' }] },
          ],
        },
      ],
    },
    partial: {
      effects: [
        { type: 'damage', dice: '1d6' },
        {
          type: 'lasting',
          name: 'burning',
          rounds: 2,
          triggers: [
            { when: 'turn-starts', effects: [{ type: 'damage', dice: '1d4', ignoresArmor: true, to: 'self' }] },
          ],
        },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  antidote: {
    name: 'Antidote',
    text: 'Ends any poison.',
    gained: 'staff',
    target: 'ally',
    hit: { effects: [{ type: 'cure', what: 'affliction', name: 'poison', all: true }] },
  },
  'pack-hunter': {
    name: 'Pack Hunter',
    text: '+1 to attack an outnumbered enemy.',
    gained: 'staff',
    kind: 'passive',
    modifiers: [{ on: 'attack', amount: '1', if: [{ type: 'state', is: 'outnumbered', of: 'target' }] }],
  },
  venom: {
    name: 'Venom',
    text: 'Its damage poisons: 1d4 a turn for 2 rounds.',
    gained: 'staff',
    kind: 'passive',
    triggers: [
      {
        when: 'deals-damage',
        effects: [
          {
            type: 'lasting',
            name: 'poisoned',
            rounds: 2,
            triggers: [
              { when: 'turn-starts', effects: [{ type: 'damage', dice: '1d4', ignoresArmor: true, to: 'self' }] },
            ],
            tag: 'poison',
          },
        ],
      },
    ],
  },
  'knitting-flesh': {
    name: 'Knitting Flesh',
    text: 'Regains 2 HP a turn.',
    gained: 'staff',
    kind: 'passive',
    triggers: [
      {
        when: 'turn-starts',
        if: [{ type: 'state', is: 'unhurt', not: true }],
        effects: [{ type: 'heal', dice: '2', to: 'self' }],
      },
    ],
  },
  'grave-chill': {
    name: 'Grave Chill',
    text: 'Its grit through armor, and leaves them weak.',
    gained: 'staff',
    stat: 'cha',
    spell: true,
    hit: {
      effects: [
        { type: 'damage', dice: 'grit', ignoresArmor: true },
        { type: 'debility', debility: 'weak' },
      ],
    },
    partial: {
      effects: [
        { type: 'damage', dice: 'grit', ignoresArmor: true },
        { type: 'debility', debility: 'weak' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'flame-breath': {
    name: 'Flame Breath',
    text: '2d8 to every enemy, twice a rest.',
    gained: 'staff',
    stat: 'con',
    spread: { among: 'side' },
    uses: 2,
    hit: { effects: [{ type: 'damage', dice: '2d8' }] },
    partial: {
      effects: [
        { type: 'damage', dice: '2d8' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
};
