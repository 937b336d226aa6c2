/** Worked house moves, as staff would write them. No sim has them until its staff add them. */
const LEFT_OPEN = { type: 'vulnerable', to: 'self' };
const HELD = { type: 'lasting', name: 'held', holds: true };

export const EXAMPLES = {
  'mend-wounds': {
    name: 'Mend Wounds',
    text: 'Lay a hand on a wounded ally and pray.',
    classes: ['cleric', 'druid', 'paladin', 'shaman'],
    stat: 'wis',
    mana: 1,
    spell: true,
    target: 'ally',
    hit: { text: 'The wound closes.', effects: [{ type: 'heal', dice: '1d8' }] },
    partial: {
      text: 'The wound closes, but the prayer takes its toll.',
      effects: [{ type: 'heal', dice: '1d8' }],
      pick: 1,
      options: [
        { id: 'vulnerable', label: 'Be vulnerable', effects: [LEFT_OPEN] },
        { id: 'drained', label: '-1 forward', effects: [{ type: 'bonus', to: 'self', value: -1 }] },
      ],
    },
  },
  'binding-word': {
    name: 'Binding Word',
    text: 'Root an enemy to the spot for as long as you do nothing else.',
    classes: ['witch', 'wizard'],
    stat: 'int',
    mana: 2,
    spell: true,
    save: { stat: 'wis' },
    hit: { text: 'Unseen cords draw tight.', effects: [HELD] },
    partial: { text: 'The cords draw tight, but the caster forgets all else.', effects: [HELD, LEFT_OPEN] },
  },
  counterspell: {
    name: 'Counterspell',
    text: "Pick an enemy's spell apart while it is being cast.",
    kind: 'interrupt',
    answers: ['spell'],
    classes: ['witch', 'wizard'],
    stat: 'int',
    mana: 1,
    spell: true,
    hit: { text: 'The spell comes apart.', effects: [{ type: 'cancel' }] },
    partial: {
      text: 'The spell comes apart, with a backlash.',
      effects: [{ type: 'cancel' }, { type: 'debility', to: 'self', debility: 'stunned' }],
    },
  },
  'ancestors-whisper': {
    name: "Ancestor's Whisper",
    text: 'A spirit steadies an ally who is stepping in.',
    kind: 'interrupt',
    answers: ['interrupt'],
    interruptsInterrupts: true,
    classes: ['shaman'],
    mana: 1,
    target: 'ally',
    hit: { text: 'An old voice guides their hand.', effects: [{ type: 'advantage' }] },
  },
  'healing-draught': {
    name: 'Healing Draught',
    text: 'A flask with three swallows in it.',
    gained: 'staff',
    uses: 3,
    refill: 'staff',
    target: 'self',
    healsSelf: true,
    hit: { text: 'It tastes of moss.', effects: [{ type: 'heal', to: 'self', dice: '2d4' }] },
  },
};
