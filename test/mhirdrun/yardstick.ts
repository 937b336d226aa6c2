/** The mechanics of twenty moves from Dungeon World, by Sage LaTorra and Adam Koebel, written as house moves. */
const HARDER_TO_CAST = { modifiers: [{ on: 'spell', amount: '-1' }] };
const HACKED = [{ type: 'move', which: ['hack-and-slash'] }];
const OPEN = { type: 'vulnerable', to: 'self' };

const spell = (name, target, effects, fields = {}) => ({
  name,
  target,
  stat: 'int',
  spell: true,
  hit: { effects },
  partial: { effects: [...effects, OPEN] },
  ...fields,
});
const passive = (name, fields) => ({ name, kind: 'passive', ...fields });
const option = (id, effect) => ({ id, label: id, effects: [effect] });

const touch = (transfer) => ({
  pick: 1,
  options: [
    option('heal', { type: 'heal', dice: '1d8', transfer }),
    option('cure', { type: 'cure', name: 'disease', transfer }),
  ],
});

const arts = (to) => [
  { type: 'heal', to, dice: '1d8' },
  { type: 'bonus', to, on: 'damage', dice: '1d4' },
  { type: 'cure', to, name: 'enchantment' },
  // Mhirdrun has no Aid, so the help that it would improve is given at once.
  { type: 'bonus', to, value: 1 },
];
const ART_IDS = ['heal', 'damage', 'clear', 'aid'];

const MOVES = [
  spell('Bless', 'anyone', [
    {
      type: 'lasting',
      name: 'blessed',
      modifiers: [{ on: 'any', amount: '1' }],
      until: ['fight-ends'],
      upkeep: HARDER_TO_CAST,
    },
  ]),
  spell('Magic Weapon', 'self', [
    {
      type: 'lasting',
      name: 'armed with magic',
      modifiers: [{ on: 'damage', amount: '1d4', if: [{ type: 'move', which: ['hack-and-slash', 'volley'] }] }],
      upkeep: HARDER_TO_CAST,
    },
  ]),
  spell('Hold Person', 'enemy', [
    {
      type: 'lasting',
      name: 'held',
      tag: 'enchantment',
      prevents: ['moves'],
      until: ['takes-damage', 'caster-casts', 'caster-leaves'],
    },
  ]),
  spell('Cure Light Wounds', 'ally', [{ type: 'heal', dice: '1d8' }]),
  spell('Fireball', 'enemy', [{ type: 'damage', dice: '2d6', ignoresArmor: true }], { spread: { among: 'side' } }),
  spell(
    'Sleep',
    'enemy',
    [{ type: 'lasting', name: 'asleep', tag: 'enchantment', prevents: ['moves'], until: ['takes-damage'] }],
    {
      spread: { most: '1d4', byLot: true },
    },
  ),
  spell('Mirror Image', 'self', [
    {
      type: 'lasting',
      name: 'doubled',
      charges: '1',
      triggers: [{ when: 'attacked', chance: 4, effects: [{ type: 'cancel' }] }],
    },
  ]),
  spell('Invisibility', 'ally', [
    {
      type: 'lasting',
      name: 'invisible',
      prevents: ['being-targeted'],
      until: ['attacks'],
      upkeep: { prevents: ['spells'] },
    },
  ]),
  spell('Dispel Magic', 'anyone', [{ type: 'cure', what: 'spell' }]),
  {
    name: 'Summon Monster',
    target: 'self',
    stat: 'int',
    spell: true,
    pickDice: '1d6',
    hit: {
      effects: [{ type: 'summon', name: 'Monster', upkeep: HARDER_TO_CAST }],
      pick: 1,
      options: [
        option('skilled', { type: 'empower', skill: 1 }),
        option('careful', { type: 'empower', armor: 1 }),
        option('fierce', { type: 'empower', dice: '1d8' }),
        option('bonded', { type: 'empower', hp: '2*level' }),
        { id: 'adapted', label: 'adapted' },
      ],
    },
  },
  spell('Magic Missile', 'enemy', [{ type: 'damage', dice: '2d4' }]),
  passive('Merciless', { modifiers: [{ on: 'damage', amount: '1d4' }] }),
  passive('Bloodthirsty', { replaces: 'merciless', modifiers: [{ on: 'damage', amount: '1d8' }] }),
  passive('Iron Hide', { modifiers: [{ on: 'armor', amount: '1' }] }),
  passive('Scent of Blood', {
    triggers: [
      {
        when: 'rolls',
        if: HACKED,
        effects: [{ type: 'bonus', to: 'self', on: 'damage', dice: '1d4', againstTarget: true }],
      },
    ],
  }),
  { name: 'Lay on Hands', target: 'ally', stat: 'cha', hit: touch(false), partial: touch(true) },
  passive('Setup Strike', {
    triggers: [
      {
        when: 'rolls',
        if: HACKED,
        effects: [{ type: 'bonus', to: 'ally', on: 'damage', dice: '1d4', againstTarget: true }],
      },
    ],
  }),
  passive('Charge!', {
    triggers: [
      {
        when: 'fight-starts',
        if: [{ type: 'state', is: 'leader' }],
        effects: [{ type: 'bonus', to: 'allies', value: 1 }],
      },
    ],
  }),
  passive('Underdog', { modifiers: [{ on: 'armor', amount: '1', if: [{ type: 'state', is: 'outnumbered' }] }] }),
  {
    name: 'Arcane Art',
    target: 'ally',
    stat: 'cha',
    hit: { pick: 1, options: arts('target').map((effect, at) => option(ART_IDS[at], effect)) },
    partial: {
      pick: 1,
      options: arts('target').map((effect, at) => ({ ...option(ART_IDS[at]), effects: [effect, arts('random')[at]] })),
    },
  },
];

export const YARDSTICK = Object.fromEntries(
  MOVES.map((move) => [move.name.toLowerCase().replace('!', '').replaceAll(' ', '-'), { ...move, gained: 'level-up' }]),
);
