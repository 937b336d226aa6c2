/** The starter pack's moves for the Bard. */
export const BARD_MOVES = {
  'barbed-verse': {
    name: 'Barbed Verse',
    text: '1d6+CHA through armor, and -1 to their next attack.',
    classes: ['bard'],
    stat: 'cha',
    spell: true,
    hit: {
      effects: [
        { type: 'damage', dice: '1d6+cha', ignoresArmor: true },
        { type: 'bonus', to: 'target', on: 'attack', value: -1 },
      ],
    },
    partial: {
      effects: [
        { type: 'damage', dice: '1d6+cha', ignoresArmor: true },
        { type: 'bonus', to: 'target', on: 'attack', value: -1 },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'marching-tune': {
    name: 'Marching Tune',
    text: 'Once a fight: your side has +1 to attack for 2 rounds.',
    classes: ['bard'],
    kind: 'free',
    target: 'self',
    mana: 1,
    spell: true,
    hit: {
      effects: [
        { type: 'lasting', name: 'in step', to: 'party', rounds: 2, modifiers: [{ on: 'attack', amount: '1' }] },
      ],
    },
  },
  'soothing-air': {
    name: 'Soothing Air',
    text: 'Heal up to three allies for 1d6+CHA.',
    classes: ['bard'],
    level: 2,
    gained: 'level-up',
    stat: 'cha',
    mana: 1,
    spell: true,
    target: 'ally',
    spread: { most: '3' },
    hit: { effects: [{ type: 'heal', dice: '1d6+cha' }] },
    partial: {
      effects: [
        { type: 'heal', dice: '1d6+cha' },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  heckle: {
    name: 'Heckle',
    text: 'An enemy attacks with disadvantage.',
    classes: ['bard'],
    level: 3,
    gained: 'level-up',
    kind: 'interrupt',
    answers: ['attack'],
    mana: 1,
    hit: { effects: [{ type: 'disadvantage', on: 'attack' }] },
  },
  crescendo: {
    name: 'Crescendo',
    text: '+1 damage with spells, and +1d4 forward after a 12+.',
    classes: ['bard'],
    level: 5,
    gained: 'level-up',
    kind: 'passive',
    modifiers: [{ on: 'damage', amount: '1', if: [{ type: 'move', which: ['spell'] }] }],
    triggers: [
      {
        when: 'rolls',
        if: [{ type: 'result', results: ['12+'] }],
        effects: [{ type: 'bonus', to: 'self', on: 'damage', dice: '1d4' }],
      },
    ],
  },
  'cradle-song': {
    name: 'Cradle Song',
    text: '1d4 enemies doze for 2 rounds or until hurt, unless they save.',
    classes: ['bard'],
    level: 7,
    gained: 'level-up',
    stat: 'cha',
    mana: 3,
    spell: true,
    spread: { most: '1d4' },
    save: { stat: 'wis' },
    hit: { effects: [{ type: 'lasting', name: 'dozing', rounds: 2, prevents: ['moves'], until: ['takes-damage'] }] },
    partial: {
      effects: [
        { type: 'lasting', name: 'dozing', rounds: 2, prevents: ['moves'], until: ['takes-damage'] },
        { type: 'vulnerable', to: 'self' },
      ],
    },
  },
  'the-last-chorus': {
    name: 'The Last Chorus',
    text: 'Once a fight, your side heals 2d6 and deals +1d6 forward.',
    classes: ['bard'],
    level: 10,
    gained: 'level-up',
    kind: 'free',
    target: 'self',
    mana: 3,
    spell: true,
    healsSelf: true,
    hit: {
      effects: [
        { type: 'heal', dice: '2d6', to: 'party' },
        { type: 'bonus', to: 'party', on: 'damage', dice: '1d6' },
      ],
    },
  },
};
