/** The starter pack's moves for the Ranger. */
const CAN_SHOOT = [
  { type: 'state', is: 'ranged-weapon' },
  { type: 'state', is: 'with-ammo' },
];

export const RANGER_MOVES = {
  'pinning-shot': {
    name: 'Pinning Shot',
    text: 'Weapon damage +1, and they cannot run for a round.',
    classes: ['ranger'],
    stat: 'dex',
    if: CAN_SHOOT,
    hit: {
      effects: [
        { type: 'damage', dice: 'weapon+1' },
        { type: 'lasting', name: 'pinned', rounds: 1, prevents: ['running'] },
      ],
    },
    partial: {
      effects: [
        { type: 'damage', dice: 'weapon+1' },
        { type: 'lasting', name: 'pinned', rounds: 1, prevents: ['running'] },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'read-the-quarry': {
    name: 'Read the Quarry',
    text: 'Once a fight, +1 damage against one enemy until it ends.',
    classes: ['ranger'],
    kind: 'free',
    target: 'enemy',
    hit: { effects: [{ type: 'bonus', to: 'self', on: 'damage', value: 1, lasts: 'ongoing', againstTarget: true }] },
  },
  'whistle-up-the-hound': {
    name: 'Whistle Up the Hound',
    text: 'Once a fight, your hound fights beside you.',
    classes: ['ranger'],
    level: 2,
    gained: 'level-up',
    kind: 'free',
    target: 'self',
    mana: 1,
    hit: { effects: [{ type: 'summon', name: 'Hound', hp: '2+level', dice: '1d4', skill: 1 }] },
  },
  'two-on-the-string': {
    name: 'Two on the String',
    text: 'Shoot two enemies at once, for 1 ammo.',
    classes: ['ranger'],
    level: 3,
    gained: 'level-up',
    stat: 'dex',
    if: CAN_SHOOT,
    spread: { most: '2' },
    uses: 3,
    hit: {
      effects: [
        { type: 'damage', dice: 'weapon' },
        { type: 'spend-ammo', to: 'self' },
      ],
    },
  },
  'light-feet': {
    name: 'Light Feet',
    text: '+2 to Run Away, and attacks against you take -1.',
    classes: ['ranger'],
    level: 5,
    gained: 'level-up',
    kind: 'passive',
    modifiers: [
      { on: 'any', amount: '2', if: [{ type: 'move', which: ['run-away'] }] },
      { on: 'attacks-against', amount: '-1' },
    ],
  },
  'gap-in-the-plates': {
    name: 'Gap in the Plates',
    text: 'Your attacks with a ranged weapon have 2 piercing and +1d4.',
    classes: ['ranger'],
    level: 7,
    gained: 'level-up',
    kind: 'passive',
    modifiers: [
      { on: 'piercing', amount: '2', if: [{ type: 'state', is: 'ranged-weapon' }] },
      { on: 'damage', amount: '1d4', if: [{ type: 'state', is: 'ranged-weapon' }] },
    ],
  },
  'black-sky': {
    name: 'Black Sky',
    text: 'Once a rest, weapon damage +1d6 to every enemy.',
    classes: ['ranger'],
    level: 10,
    gained: 'level-up',
    stat: 'dex',
    spread: { among: 'side' },
    uses: 1,
    if: CAN_SHOOT,
    hit: { effects: [{ type: 'damage', dice: 'weapon+1d6' }] },
    partial: {
      effects: [
        { type: 'damage', dice: 'weapon+1d6' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
};
