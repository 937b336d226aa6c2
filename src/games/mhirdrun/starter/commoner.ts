/** The starter pack's moves for the Commoner. */
export const COMMONER_MOVES = {
  'days-work': {
    name: "Day's Work",
    text: 'Put your back into it: roll +CON for weapon damage +3.',
    classes: ['commoner'],
    stat: 'con',
    melee: true,
    if: [{ type: 'state', is: 'melee-weapon' }],
    hit: { effects: [{ type: 'damage', dice: 'weapon+3' }] },
    partial: {
      effects: [
        { type: 'damage', dice: 'weapon+3' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'fistful-of-dirt': {
    name: 'Fistful of Dirt',
    text: 'Once a fight, an enemy makes their next attack with disadvantage.',
    classes: ['commoner'],
    kind: 'free',
    target: 'enemy',
    melee: true,
    hit: { effects: [{ type: 'disadvantage', on: 'attack' }] },
  },
  'needle-and-thread': {
    name: 'Needle and Thread',
    text: 'Patch up an ally or yourself for 1d6+WIS, twice a rest.',
    classes: ['commoner'],
    level: 2,
    gained: 'level-up',
    stat: 'wis',
    target: 'ally',
    uses: 2,
    healsSelf: true,
    hit: { effects: [{ type: 'heal', dice: '1d6+wis' }] },
    partial: {
      effects: [
        { type: 'heal', dice: '1d6+wis' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  calloused: {
    name: 'Calloused',
    text: 'Take 1 less damage at half HP or less.',
    classes: ['commoner'],
    level: 3,
    gained: 'level-up',
    kind: 'passive',
    modifiers: [{ on: 'damage-taken', amount: '-1', if: [{ type: 'state', is: 'wounded' }] }],
  },
  'nothing-left-to-lose': {
    name: 'Nothing Left to Lose',
    text: '+1 damage when outnumbered or without allies.',
    classes: ['commoner'],
    level: 5,
    gained: 'level-up',
    kind: 'passive',
    modifiers: [
      { on: 'damage', amount: '1', if: [{ type: 'state', is: 'alone' }] },
      {
        on: 'damage',
        amount: '1',
        if: [
          { type: 'state', is: 'outnumbered' },
          { type: 'state', is: 'alone', not: true },
        ],
      },
    ],
  },
  'call-the-neighbors': {
    name: 'Call the Neighbors',
    text: 'Once a rest, a neighbor with a pitchfork fights beside you.',
    classes: ['commoner'],
    level: 7,
    gained: 'level-up',
    stat: 'cha',
    target: 'self',
    uses: 1,
    hit: { effects: [{ type: 'summon', name: 'Neighbor', hp: 'level', dice: '1d6' }] },
    partial: {
      effects: [
        { type: 'summon', name: 'Neighbor', hp: 'level', dice: '1d6' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'fools-luck': {
    name: "Fool's Luck",
    text: 'Once a fight, you may have a blow miss you altogether.',
    classes: ['commoner'],
    level: 10,
    gained: 'level-up',
    kind: 'passive',
    triggers: [{ when: 'attacked', asks: true, oncePerFight: true, effects: [{ type: 'cancel' }] }],
  },
};
