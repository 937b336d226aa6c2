/** How a move is written, a house move or a game's own: what it does comes first, and what it does not use is folded away. */
import { optionsOf } from '../form/field-props.ts';
import { atPath, type Manner, type Wording, worded } from '../form/manner.ts';
import type { Schema, Values } from '../form/schema.ts';
import type { Section } from '../form/sections.tsx';

const BASICS = ['name', 'kind', 'text'];
const ACTING = ['target', 'stat', 'against', 'hit', 'partial', 'miss', 'mana', 'uses', 'cooldown', 'check'];
const STANDING = ['modifiers', 'triggers', 'changes'];
const HOLDERS = ['classes', 'races', 'level', 'gained', 'requires', 'replaces'];

export const MOVE_WORDING: Wording = {
  dice: ['Amount'],
  kind: ['Kind', 'A passive move is always at work'],
  aliases: ['Typed words'],
  verdict: ["End of the roll's line"],
  ask: ['Question'],
  chooser: ['Who picks', '', 'Whoever makes the move'],
  nonLethal: ['Cannot kill'],
  to: ['Whom', ''],
  'effects.*.type': ['What happens'],
  'hit.text': ['Line of chat', ''],
  'partial.text': ['Line of chat', ''],
  'miss.text': ['Line of chat', ''],
  pick: ['How many are picked', ''],
  options: ['Options', 'For an outcome that offers a choice'],
  pickDice: ['Roll for how many are picked', 'Such as 1d3. Not on a miss'],
  staked: ['Paid only by an effect'],
  save: ['Saving Throw'],
  or: ['Another stat'],
  of: ['Who'],
  plain: ['No bonus to damage'],
};

/** By the path of a field: its choices in the words of one who has not read the manual. */
const CHOICES: Record<string, Record<string, string>> = {
  'effects.*.type': {
    status: 'Give a status',
    'forced-roll': 'Force a roll',
    bonus: 'A bonus or a penalty',
    reroll: 'Reroll a miss',
    mana: 'Give or take mana',
    bar: 'Add to or take from a bar',
    'temp-hp': 'Temporary HP',
    spend: 'Spend stacks of an effect',
    pay: "Pay the move's cost",
    amplify: 'Strengthen the move',
    say: 'Say a line',
    cancel: 'Cancel a move or a blow',
    'let-go': 'End what is kept up',
    noise: 'Make a noise',
    lasting: 'Leave a lasting effect',
    summon: 'Summon an ally',
    empower: 'Improve a summoned ally',
  },
  'effects.*.to': {
    ally: 'An ally of your choice',
    allies: 'Each ally',
    party: 'You and each ally',
    enemies: 'Each enemy',
    random: 'Someone else, by lot',
    'target-ally': "The target's ally, by lot",
  },
  what: {
    affliction: 'A harmful lasting effect',
    status: 'A status',
    spell: 'What a spell left',
    lasting: 'Any lasting effect',
  },
  lasts: { forward: 'For one use', ongoing: 'For the rest of the fight' },
};

export function withChoicesWorded(schema: Schema, path: string[]): Schema {
  const told = atPath(CHOICES, path);
  const options = told && optionsOf(schema)?.map((one) => ({ ...one, label: told[String(one.value)] ?? one.label }));
  return options ? { ...schema, options } : schema;
}

const INNER = Object.fromEntries(
  ['effects', 'to', 'dice', 'value', 'on', 'amount', 'lasts', 'rounds', 'of', 'what', 'effects.*.name', 'if.*.name']
    .concat('cooldown.*', 'costs.*.bar', 'spread.*', 'modifiers.*.edge')
    .map((pattern) => [pattern, true]),
);

/** `path` starts at the move. */
export function isUsualIn(move: Values, path: string[]): boolean {
  const [name = '', inner] = path;
  if (inner) return atPath(INNER, path) ?? false;
  if (move.kind === 'passive') return [...BASICS, 'modifiers', 'triggers', 'level'].includes(name);
  return [
    ...[...BASICS, 'target', 'stat', 'hit', 'level'],
    ...(move.kind === 'interrupt' ? ['answers'] : []),
    ...(move.stat ? ['against'] : []),
  ].includes(name);
}

export function doingFirst(schema: Schema): Schema {
  const { properties = {} } = schema;
  const names = new Set([...BASICS, ...ACTING, ...STANDING, ...Object.keys(properties)]);
  const ordered = [...names].flatMap((name) => (properties[name] ? [[name, properties[name]]] : []));
  return { ...schema, properties: Object.fromEntries(ordered) };
}

export function moveSections(schema: Schema): Section[] {
  const others = Object.keys(doingFirst(schema).properties ?? {}).filter(
    (name) => !BASICS.includes(name) && !HOLDERS.includes(name),
  );
  return [{ names: BASICS }, { title: 'What it does', names: others }, { title: 'Who has it', names: HOLDERS }];
}

const HOUSE_WORDING: Wording = {
  ...MOVE_WORDING,
  '^.text': ['Description'],
  '^.target': ['Aimed at', ''],
  '^.stat': ['Stat', 'Added to 2d6', 'No roll'],
  '^.level': ['Level', 'The least level. Every class has it, unless you pick some under More'],
  '^.hit': ['Strong hit'],
  '^.partial': ['Weak hit'],
};

export const houseMoveManner = (move: Values): Manner => ({
  dress: (schema, path) => worded(HOUSE_WORDING, schema, path),
  offer: withChoicesWorded,
  isUsual: (path) =>
    isUsualIn(move, path) ||
    (move.kind !== 'passive' && ['mana', ...(move.stat ? ['partial'] : [])].includes(path.join('.'))),
});
