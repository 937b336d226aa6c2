/** How the editor groups and words the parts of a definition. One that is not named here is still drawn, from its schema. */
import { CHOICES } from '../../../src/games/from-answers.ts';
import { FIGHT_RULES } from '../../../src/rules/combat/definition/fight.ts';
import { doingFirst, isUsualIn, MOVE_WORDING, withChoicesWorded } from '../content/move-form.ts';
import { atPath, type Manner, type Wording, worded } from '../form/manner.ts';
import type { Option, Schema, Values } from '../form/schema.ts';
import { plain } from '../ui/words.ts';
import { DEFINITION, EXTENSIONS, kindOf, namesIn, schemaAt, valueAt, valuesOf } from './definition-schema.ts';
import { idAt } from './renaming.ts';

export interface Tab {
  label: string;
  parts: string[];
  /** How the ids of the chapters that read it back begin. */
  chapters: string[];
}

const PLACED: Tab[] = [
  { label: 'Basics', parts: ['name', 'format'], chapters: ['moves', 'rolling'] },
  { label: 'Stats', parts: ['stats', 'points', 'pools', 'array', 'figures', 'tables', 'texts'], chapters: ['char'] },
  { label: 'Races and classes', parts: ['picks', 'tags'], chapters: ['picks'] },
  { label: 'HP and bars', parts: ['bars'], chapters: ['bars'] },
  { label: 'Moves', parts: ['moves', 'statuses', 'withheld'], chapters: ['moves', 'statuses'] },
  { label: 'Dice', parts: ['checks', 'saves', 'grit'], chapters: ['rolling'] },
  { label: 'The fight', parts: ['fight', 'extensions', 'slipFreeWith'], chapters: ['fight'] },
];

export const TABS = [
  ...PLACED,
  ...Object.entries(DEFINITION.properties ?? {})
    .filter(([part]) => !PLACED.some(({ parts }) => parts.includes(part)))
    .map(([part, { title = plain(part) }]): Tab => ({ label: title, parts: [part], chapters: [part] })),
];

const WORDING: Wording = {
  ...MOVE_WORDING,
  '^.name': ["The game's name"],
  '^.points': ['Points to share out'],
  '^.pools': ['Point pools'],
  '^.array': ['Array numbers'],
  '^.figures': ['Derived figures'],
  '^.tables': ['Look-up tables'],
  '^.texts': ['Text fields'],
  '^.picks': ['Lists', 'What a player picks from. Add a list, such as Race, and then its entries.'],
  '^.bars': ['Bars', 'Damage and healing act on HP. Add Mana for spells, or any other, such as Hunger.'],
  '^.withheld': ['Not for everyone'],
  '^.checks': ['Rolls', 'Each move makes one of these rolls: the first, unless it names another.'],
  '^.saves': ['Saving Throws'],
  '^.fight': ['How a fight goes'],
  '^.extensions': ['Extra rules', 'Ready-made rules that any game can turn on.'],
  '^.slipFreeWith': ['Stats to slip free'],
  'stats.*.least': ['Lowest'],
  'stats.*.most': ['Highest'],
  'stats.*.from': ['It comes from', ''],
  'picks.*.least': ['Fewest'],
  'picks.*.from': ['Paid from'],
  'entries.*.text': ['Description'],
  'entries.*.by': ['Who may take it'],
  'entries.*.adds': ['Stat bonuses', 'A number below 0 takes away'],
  'entries.*.sets': ['Fixed stats'],
  'entries.*.moves': ['Moves that it grants', 'A move that is ticked here is no longer for everyone'],
  'moves.*.text': ['Description', 'It need not repeat the rules, which are told beside it'],
  'moves.*.stat': ['Rolled with', '', 'No roll'],
  'moves.*.against': ['The target defends with', '', 'Nothing'],
  'moves.*.check': ['Which roll', '', 'The first'],
  '^.moves': ['Moves', 'Everyone has each of these, unless a race or a class grants it.'],
  '^.statuses': ['Statuses', 'What a move can leave on someone, such as Stunned or Poisoned.'],
  'moves.*.hit': ['On a hit', 'Or always, where there is no roll'],
  'moves.*.partial': ['On a partial hit'],
  'moves.*.miss': ['On a miss'],
  'moves.*.target': ['Aimed at', ''],
  'moves.*.button': ['Its own button', 'On the HUD, with a typed command too'],
  'statuses.*.stats': ['Stat changes', 'While someone has it. A number below 0 takes away'],
  'checks.*.roll': ['Roll'],
  'checks.*.against': ['Against', 'With dice, the target rolls them'],
  'checks.*.under': ['Low rolls win'],
  'checks.*.tie': ['A tie', '', 'As the outcomes say'],
  'checks.*.naturals': ['Natural faces', 'Faces that force an outcome, such as a natural 20'],
  'checks.*.outcomes': ['Outcomes', 'The best first. The last takes every roll that is left'],
  'outcomes.*.id': ['Name'],
  'outcomes.*.from': ['From', 'The least total, or the least lead'],
  'outcomes.*.as': ['Counts as', ''],
  'fight.order': ['Order', ''],
  'fight.opening': ['The first attack', ''],
  'fight.consent': ['Consent', ''],
  'fight.latecomers': ['Latecomers', ''],
  'fight.capture': ['Capture', ''],
  'fight.attacks': ['Attack moves'],
  'extensions.*.stat': ['Its stat, if it rolls', '', 'None'],
  'bars.*.rests': ['A rest restores it', ''],
  'bars.*.restore': ['Players may restore it', 'Their own, outside a fight'],
  'bars.*.max': ['Maximum'],
  perDay: ['Most in a day', 'For one person; 0 for no cap'],
  perWeek: ['Most in a week', 'For one person; 0 for no cap'],
  'fight.maxSide': ['Largest side'],
};

const USUAL = Object.fromEntries(
  [
    ...TABS.map(({ parts }) => `^.${parts[0]}`),
    ...['^.points', '^.statuses', '^.extensions', 'stats.*.least', 'figures.*.formula', 'outcomes.*.from'],
    ...['entries.*.text', 'entries.*.adds', 'checks.*.against', 'statuses.*.stats', 'statuses.*.rounds'],
    ...['fight.order', 'fight.opening', 'fight.consent', 'fight.latecomers'],
    ...['^.advancement.*', 'advancement.*.*'],
  ].map((pattern) => [pattern, true]),
);

const TOLD: Record<string, Record<string, string>> = {
  ...Object.fromEntries(Object.entries(FIGHT_RULES).map(([rule, told]) => [`^.fight.${rule}`, told])),
  '^.fight.order': CHOICES.order,
  '^.fight.opening': { blow: 'Is a free blow', turn: "Is its maker's first turn", none: 'Only opens the fight' },
  'checks.*.tie': { roller: 'Goes to whoever rolls', target: 'Goes to the target', again: 'Is rolled again' },
  'entries.*.by': { player: 'Any player', approval: 'Any player, once staff approve', staff: 'Only staff give it' },
};

/** So that a new part can be played as it is. */
const FRESH: Record<string, Values | unknown[]> = {
  '^.stats': { most: 5 },
  '^.pools': { points: 0 },
  '^.picks': { entries: {} },
  '^.bars': { max: '10' },
  '^.tables': [[0, 0]],
  '^.checks': {
    roll: '1d20+stat',
    outcomes: [
      { id: 'success', from: 11, as: 'hit' },
      { id: 'failure', as: 'miss' },
    ],
  },
};

const attackOf = (game: Values): string[] => ['moves', String(valueAt(game, ['fight', 'attacks', '0']))];

/** It is rolled as the game's attack is. */
function freshMove(game: Values): Values {
  const { stat = null, against, check } = valuesOf(valueAt(game, attackOf(game)));
  const effects = valueAt(game, ['bars', 'hp']) ? [{ type: 'damage', dice: '1' }] : [];
  return { stat, against, check, hit: { effects } };
}

export function mannerOf(game: Values): Manner {
  const names = namesIn(game);
  const named = (schema: Schema | undefined): Option[] | undefined => names[kindOf(schema) ?? ''];
  function offer(schema: Schema, path: string[]): Schema {
    const told = atPath(TOLD, path);
    const part = path.join('.');
    if (told) return { ...schema, options: Object.entries(told).map(([value, label]) => ({ value, label })) };
    if (/^moves\.[^.]+\.kind$/.test(part)) return { ...schema, enum: schema.enum?.filter((kind) => kind !== 'ritual') };
    if (part === 'fight.attacks') return { ...schema, options: names.ownMove };
    if (part === 'extensions') return { ...schema, keys: EXTENSIONS };
    if (part === 'moves') return { ...schema, additionalProperties: doingFirst(schema.additionalProperties as Schema) };
    const options = named(path.at(-1) === 'name' ? schemaAt(game, path) : schema) ?? named(schema.items);
    const none = schema.oneOf?.some((one) => one.const === 'none') ? [{ value: 'none', label: 'Dice alone' }] : [];
    return { ...schema, options: options ? [...none, ...options] : schema.options, keys: named(schema.propertyNames) };
  }
  const needed = [
    valuesOf(game.fight).order === 'rolled' && 'initiative',
    Boolean(valueAt(game, ['bars', 'mana'])) && 'mana',
  ];
  const isUsual = (path: string[]): boolean =>
    atPath(USUAL, path) ??
    (path[0] === 'moves'
      ? isUsualIn(valuesOf(valueAt(game, path.slice(0, 2))), path.slice(2))
      : path.length > 3 && isUsualIn({}, path));
  return {
    dress: (schema, path) => worded(WORDING, schema, path),
    isUsual: (path) => isUsual(path) || needed.includes(path.at(-1) ?? ''),
    offer: (schema, path) => withChoicesWorded(offer(schema, path), path),
    begin: (path, name) => ({
      id: idAt(game, path, name),
      fresh: path.join('.') === 'moves' ? freshMove(game) : structuredClone(atPath(FRESH, path)),
    }),
  };
}

/** The fields that are changed most often, wherever they are in this game, each with its label. */
export function basicsOf(game: Values): [label: string, path: string[]][] {
  const attack = attackOf(game);
  const move = valuesOf(valueAt(game, attack));
  const check = ['checks', String(move.check ?? Object.keys(valuesOf(game.checks))[0])];
  const effects = [valueAt(move, ['hit', 'effects']) ?? []].flat().map(valuesOf);
  const damages = effects.flatMap(({ type }, at) => (type === 'damage' ? `${at}` : []));
  const all: [string, string[], unknown][] = [
    ["The game's name", ['name'], true],
    ['Points to share out', ['points'], Object.keys(valuesOf(game.stats)).length],
    ['An attacker rolls', [...check, 'roll'], move.stat && valueAt(game, check)],
    ['Against', [...check, 'against'], move.stat && valueAt(game, check)],
    ["The attacker's stat", [...attack, 'stat'], move.name],
    ["The defender's stat", [...attack, 'against'], move.stat],
    ['A tie', [...check, 'tie'], move.stat && valueAt(game, [...check, 'against'])],
    ...damages.map((at, nth): [string, string[], unknown] => [
      nth === 0 ? 'A hit takes' : `A hit takes (${nth + 1})`,
      [...attack, 'hit', 'effects', at, 'dice'],
      true,
    ]),
    ['HP', ['bars', 'hp', 'max'], valueAt(game, ['bars', 'hp'])],
    ['Order', ['fight', 'order'], true],
    // Staff's own words do not follow the rules, so they are kept in sight.
    ["The attack's description", [...attack, 'text'], move.text !== undefined],
  ];
  return all.flatMap(([label, path, isThere]) => (isThere ? [[label, path]] : []));
}
