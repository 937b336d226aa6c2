/** Makes up a whole game from every part. `pick` takes one of a list. */
import { STATES } from '../../src/rules/combat/definition/condition.ts';
import { AMPLIFIED, BARS, ENDINGS, MOMENTS, RECIPIENTS, REDIRECTS } from '../../src/rules/combat/definition/effect.ts';
import { AFTERWARDS, FIGHT_RULES } from '../../src/rules/combat/definition/fight.ts';
import { MODIFIED, ROLLS } from '../../src/rules/combat/definition/modifier.ts';

const FIGURES = ['1', '2', '-1', 'might', 'guard', 'grade(wits)', 'target.hp/2', 'max_hp-hp', 'fight.round', 'stacks'];
const AMOUNTS = [...FIGURES, '1d4', '-1d4', 'weapon', 'target.grit', 'margin', 'roll-target.roll', '(1+might)d6>=4'];
const WORDS = ['marked', 'charged', 'warded'];
const WIN = [
  { id: 'win', from: 1, as: 'hit' },
  { id: 'near', from: -2, as: 'partial' },
  { id: 'loss', as: 'miss' },
];

export function madeUpGame(pick) {
  const key = (table) => pick(Object.keys(table));
  const some = (most, make) => Array.from({ length: pick([1, 2, 3, 4].slice(0, most)) }, (_, at) => make(at));
  /** Each of these fields is there about once in so many times. */
  const maybe = (times, fields) =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([name, make]) => (pick([...Array(times).keys()]) ? [] : [[name, make()]])),
    );
  const yes = () => true;
  const [stat, bar] = [() => pick(['might', 'wits', 'guard']), () => pick(['hp', 'mana', 'breath'])];

  const single = () => ({
    ...pick([
      () => ({ type: 'state', of: pick(['self', 'target']), is: key(STATES) }),
      () => ({ type: 'has', name: pick(WORDS), least: pick([1, 2]) }),
      () => ({ type: 'status', of: 'target', name: 'slow' }),
      () => ({ type: 'tag', of: 'target', name: 'undead' }),
      () => ({ type: 'formula', formula: `${pick(FIGURES)} > 0 or kin.elf` }),
    ])(),
    not: pick([true, true, false]),
  });
  const conditions = () => [pick([single, single, () => ({ type: 'any', of: [single(), single()] })])()];
  const modifier = () =>
    pick([
      () => ({ on: pick(MODIFIED), amount: pick(FIGURES) }),
      () => ({ on: pick(ROLLS), edge: pick(['advantage', 'disadvantage', 'reroll']) }),
      () => ({ on: pick(['grit', 'damage']), amount: pick(AMOUNTS) }),
    ])();
  const to = () => pick(['target', 'target', 'self', key(RECIPIENTS)]);
  const instant = (whom = to()) => ({
    ...pick([
      () => ({ type: 'damage', to: whom, dice: pick(AMOUNTS) }),
      () => ({ type: pick(['damage', 'heal', 'temp-hp', 'mana']), to: whom, dice: pick(AMOUNTS) }),
      () => ({ type: 'bar', to: whom, bar: bar(), dice: pick(AMOUNTS) }),
      () => ({ type: 'status', to: whom, ...pick([{ name: 'slow' }, { name: 'burning' }, { tag: 'harm' }]) }),
      () => ({
        type: 'bonus',
        to: whom,
        value: pick([-2, 1]),
        on: pick(MODIFIED),
        lasts: pick(['forward', 'ongoing']),
      }),
      () => ({ type: 'cure', to: whom, what: pick(['affliction', 'status', 'lasting']) }),
      () => ({ type: 'spend', to: whom, name: pick(WORDS) }),
      () =>
        pick([
          { type: 'say', text: 'So', dice: pick(AMOUNTS) },
          { type: 'amplify', what: key(AMPLIFIED) },
          { type: 'flee' },
        ]),
    ])(),
  });
  const trigger = (effect) => ({
    when: key(MOMENTS),
    effects: some(2, () => effect(pick(['self', 'enemies', 'random']))),
    ...maybe(4, { asks: yes, chance: () => 4, oncePerFight: yes, if: conditions }),
  });
  const rules = () =>
    maybe(4, {
      rounds: () => pick([1, 2]),
      hours: () => 0.1,
      stacks: () => 3,
      until: () => [key(ENDINGS)],
      prevents: () => [key(BARS)],
      forbids: () => ({ tags: ['fire'] }),
      stats: () => ({ [stat()]: pick([-3, 2]) }),
      modifiers: () => some(2, modifier),
      triggers: () => [trigger(instant)],
    });
  const lasting = (whom) => ({
    type: 'lasting',
    to: whom,
    name: pick(WORDS),
    ...rules(),
    ...maybe(4, {
      redirects: () => key(REDIRECTS),
      roundsDice: () => pick(AMOUNTS),
      upkeep: () => ({ modifiers: [modifier()] }),
    }),
  });
  const effect = (whom = to()) =>
    pick([
      instant,
      instant,
      instant,
      lasting,
      lasting,
      () => ({ type: 'summon', name: 'imp', guards: pick([true, false]) }),
    ])(whom);
  const effects = () => some(3, () => ({ ...effect(), ...maybe(6, { if: conditions }) }));
  const options = () => ['a', 'b'].map((id) => ({ id, label: id, effects: [effect()] }));
  const outcome = () => ({
    effects: effects(),
    ...pick([{}, {}, { pick: 1, options: options(), chooser: pick(['self', 'target']) }]),
  });

  const active = (kind) => ({
    kind,
    target: pick(['enemy', 'enemy', 'ally', 'self', 'anyone']),
    hit: outcome(),
    ...pick([
      {},
      {
        stat: stat(),
        against: stat(),
        check: pick(['sum', 'pool', 'under']),
        ...maybe(2, { partial: outcome, miss: outcome }),
      },
    ]),
    ...(kind === 'interrupt' && { answers: ['standard'] }),
    ...(kind === 'standard' && maybe(4, { charging: () => 1, button: () => ({}) })),
    ...maybe(6, {
      costs: () => [pick([{ bar: bar(), amount: pick(FIGURES) }, { stacksOf: pick(WORDS) }])],
      cooldown: () => pick([{ turns: 0 }, { turns: 2 }, { seconds: 300 }]),
      usesPerFight: () => 3,
      fromRound: () => 2,
      if: conditions,
      tags: () => ['fire'],
      spell: yes,
      healsSelf: yes,
    }),
    ...maybe(3, { spread: () => maybe(2, { most: () => '1d3', apart: yes, byLot: yes, among: () => 'everyone' }) }),
  });
  const curse = {
    name: 'Curse',
    stat: stat(),
    check: pick(['sum', 'under']),
    costs: [{ bar: bar() }],
    staked: true,
    save: { stat: stat(), retake: pick([true, false]) },
    hit: { effects: [{ type: 'status', name: 'slow' }, effect()] },
    partial: { effects: [{ type: 'pay' }, effect()] },
  };
  const passive = () => ({
    kind: 'passive',
    ...maybe(2, {
      modifiers: () => some(2, modifier),
      triggers: () => some(2, () => trigger(effect)),
      changes: () => [
        maybe(2, {
          tags: () => ['fire'],
          effects,
          options,
          picks: () => 1,
          asks: () => ({ ask: 'how?', options: options() }),
        }),
      ],
    }),
  });
  const kinds = ['standard', 'standard', 'standard', 'standard', 'free', 'interrupt', 'passive', 'passive'];
  const moves = kinds.map((kind, at) => [
    `art-${at}`,
    { name: `Art ${at}`, ...(kind === 'passive' ? passive() : active(kind)) },
  ]);
  const atZero = () => pick(['out', 'finishes-round', 'plays-on']);

  return {
    name: 'Made up',
    stats: { might: { name: 'Might', most: 5 }, wits: { name: 'Wits', most: 5, price: 2 } },
    points: 4,
    figures: { guard: { name: 'Guard', formula: 'grade(wits)+1' } },
    tables: {
      grade: [
        [0, -1],
        [2, 1],
      ],
    },
    tags: ['undead'],
    picks: {
      kin: {
        name: 'Kin',
        entries: {
          elf: { name: 'Elf', adds: { wits: 1 }, moves: ['art-0'] },
          ghoul: { name: 'Ghoul', tags: ['undead'] },
        },
      },
    },
    bars: {
      hp: { max: '6+might', atZero: atZero() },
      mana: { max: '3', starts: pick(['full', 'empty']) },
      breath: {
        max: '3',
        atZero: atZero(),
        ...maybe(2, { statusAtZero: () => 'slow', overTime: () => ({ by: pick([1, -1]), minutes: 2 }) }),
      },
    },
    statuses: { slow: { tag: 'harm', ...rules() }, burning: { tag: 'harm', ...rules() } },
    checks: {
      sum: {
        roll: '1d6+stat',
        against: '1d6+target.stat',
        tie: pick(['roller', 'target', 'again']),
        naturals: [{ faces: [1], outcome: 'loss' }],
        outcomes: WIN,
      },
      under: { roll: '1d6', against: '2+stat', under: true, outcomes: WIN },
      pool: { roll: '(1+stat)d6>=4', against: '(target.stat)d6>=4', outcomes: WIN },
    },
    saves: { check: 'under', stat: 'wits' },
    moves: {
      strike: {
        name: 'Strike',
        stat: 'might',
        against: 'guard',
        tags: ['fire'],
        hit: { effects: [{ type: 'damage', dice: '2' }] },
      },
      wound: { name: 'Wound', target: 'self', stat: 'might', hit: outcome(), miss: outcome() },
      curse,
      ...Object.fromEntries(moves),
    },
    fight: {
      attacks: ['strike'],
      ...Object.fromEntries(Object.entries(FIGHT_RULES).map(([part, choices]) => [part, key(choices)])),
      movesPerTurn: pick([1, 1, 2]),
      afterwards: [{ move: 'wound', for: key(AFTERWARDS) }],
      entry: [{ if: [{ type: 'formula', formula: 'hp >= 2' }], otherwise: 'It takes 2 HP.' }],
      ...maybe(2, { maxSide: () => 3 }),
    },
    extensions: maybe(
      3,
      Object.fromEntries(
        ['defend', 'last-gasp', 'run-away', 'two-to-one', 'join-the-fray', 'gear', 'switch-it-up'].map((name) => [
          name,
          () => ({}),
        ]),
      ),
    ),
  };
}
