/** The starter pack's moves for the Fighter. */
export const FIGHTER_MOVES = {
  'measured-guard': {
    name: 'Measured Guard',
    text: 'After a 10+ on Hack and Slash, +1 armor forward.',
    classes: ['fighter'],
    kind: 'passive',
    triggers: [
      {
        when: 'rolls',
        if: [
          { type: 'move', which: ['hack-and-slash'] },
          { type: 'result', results: ['10+'] },
        ],
        effects: [{ type: 'bonus', to: 'self', on: 'armor', value: 1 }],
      },
    ],
  },
  'bind-and-twist': {
    name: 'Bind and Twist',
    text: 'Half your grit, and on 10+ they drop their weapon.',
    classes: ['fighter'],
    stat: 'str',
    melee: true,
    if: [{ type: 'state', is: 'melee-weapon' }],
    hit: { effects: [{ type: 'damage', dice: 'half-grit' }, { type: 'drop-weapon' }] },
    partial: {
      effects: [
        { type: 'damage', dice: 'half-grit' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'drilled-edge': {
    name: 'Drilled Edge',
    text: '+2 damage with Hack and Slash and Volley.',
    classes: ['fighter'],
    level: 2,
    gained: 'level-up',
    kind: 'passive',
    modifiers: [{ on: 'damage', amount: '2', if: [{ type: 'move', which: ['hack-and-slash', 'volley'] }] }],
  },
  'hold-the-line': {
    name: 'Hold the Line',
    text: '+1 to Defend, and +1 armor when outnumbered.',
    classes: ['fighter'],
    level: 3,
    gained: 'level-up',
    kind: 'passive',
    modifiers: [
      { on: 'any', amount: '1', if: [{ type: 'move', which: ['defend'] }] },
      { on: 'armor', amount: '1', if: [{ type: 'state', is: 'outnumbered' }] },
    ],
  },
  'answering-cut': {
    name: 'Answering Cut',
    text: 'When a melee attack damages you, on a d6 of 4+ deal 1d6 back.',
    classes: ['fighter'],
    level: 5,
    gained: 'level-up',
    kind: 'passive',
    triggers: [
      {
        when: 'takes-damage',
        if: [
          { type: 'move', which: ['attack'] },
          { type: 'state', is: 'enemy', of: 'target' },
          { type: 'state', is: 'ranged-weapon', of: 'target', not: true },
          { type: 'move', which: ['spell'], not: true },
        ],
        chance: 4,
        effects: [{ type: 'damage', dice: '1d6' }],
      },
    ],
  },
  'masters-edge': {
    name: "Master's Edge",
    text: '+1d8 damage and 1 piercing with Hack and Slash and Volley.',
    classes: ['fighter'],
    level: 7,
    gained: 'level-up',
    kind: 'passive',
    replaces: 'drilled-edge',
    modifiers: [
      { on: 'damage', amount: '1d8', if: [{ type: 'move', which: ['hack-and-slash', 'volley'] }] },
      { on: 'piercing', amount: '1', if: [{ type: 'move', which: ['hack-and-slash', 'volley'] }] },
    ],
  },
  'between-heartbeats': {
    name: 'Between Heartbeats',
    text: 'Once a fight, a free attack for your weapon damage.',
    classes: ['fighter'],
    level: 10,
    gained: 'level-up',
    stat: 'str',
    melee: true,
    if: [{ type: 'state', is: 'melee-weapon' }],
    hit: { effects: [{ type: 'damage', dice: 'weapon' }] },
    partial: {
      effects: [
        { type: 'damage', dice: 'weapon' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
    kind: 'free',
  },
};
