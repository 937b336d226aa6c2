/** Moves, with their conditions, modifiers, triggers and effects, read back as English. */

import { namesIn } from '../../../dice/formula.ts';
import { parseFormula } from '../../../dice/read.ts';
import { signed } from '../../../dice/roll.ts';
import { inWords, type Naming } from '../../../dice/words.ts';
import type { Tier } from '../../core/move-roll.ts';
import { capitalized, counted, duration, listed, spaced } from '../../core/text.ts';
import { type Check, rangeOf } from './checks.ts';
import { type Condition, STATES, type WhichMoves } from './condition.ts';
import {
  AMPLIFIED,
  BARS,
  type Bar,
  type Effect,
  type EffectOf,
  ENDINGS,
  isCost,
  type LastingRules,
  MOMENTS,
  RECIPIENTS,
  REDIRECTS,
  recipientOf,
  type Trigger,
} from './effect.ts';
import { AFTERWARDS, FIGHT_RULES, type FightRules } from './fight.ts';
import { edgeInWords, MODIFIED_IN_WORDS, type StandingModifier, sizeOf } from './modifier.ts';
import { type Change, costsOf, effectsIn, type Move, type Option, type Outcome, type Spread } from './move.ts';
import { takesAway } from './names.ts';

/** Gives the name of a move. `names` gives those of the game's stats, bars and picks, which are otherwise called by id. */
export type MoveNamer = ((id: string) => string) & { names?: Naming };

const statCalled = (key: string, { names = statName }: MoveNamer): string => names(key);

const barCalled = (key: string, { names }: MoveNamer): string => names?.(key) ?? (key === 'hp' ? 'HP' : spaced(key));

/** As it was written, unless it has a name that players know as another. */
function amountInWords(amount: string, { names }: MoveNamer): string {
  const isPlain = !names || namesIn(parseFormula(amount)).every((name) => names(name).toLowerCase() === name);
  return isPlain ? amount : `(${inWords(amount, names)})`;
}

/** Whom a sentence is about. Inside a lasting effect, "self" is whoever bears it. */
interface Voice {
  nameOf: MoveNamer;
  bearer?: boolean;
}

const asBearer = (text: string): string =>
  text
    .replace(/\byour\b/g, 'their')
    .replace(/\byou\b(?= \w)/g, 'they')
    .replace(/\byou\b/g, 'them');

function moveInWords(id: string, nameOf: MoveNamer): string {
  const kinds: Record<string, string> = {
    attack: 'an attack',
    spell: 'a spell',
    standard: 'a Standard Move',
    interrupt: 'an Interrupt',
  };
  return Object.hasOwn(kinds, id) ? `${kinds[id]}` : nameOf(id);
}

const movesInWords = ({ which = [], tags = [] }: WhichMoves, nameOf: MoveNamer): string =>
  listed([...which.map((id) => moveInWords(id, nameOf)), ...tags.map((tag) => `any "${tag}" move`)], 'or') ||
  'any move';

export function conditionInWords(condition: Condition, nameOf: MoveNamer, bearer = false): string {
  const not = condition.not ? ' not' : '';
  if (condition.type === 'move') return `the move is${not} ${movesInWords(condition, nameOf)}`;
  if (condition.type === 'formula') return `${not && 'it is not so that '}${inWords(condition.formula, nameOf.names)}`;
  if (condition.type === 'any') {
    const each = condition.of.map((one) => conditionInWords(one, nameOf, bearer));
    return not ? `it is not so that ${each.join(', nor that ')}` : `either ${each.join(' or ')}`;
  }
  if (condition.type === 'result') return `the roll is${not} ${listed(condition.results, 'or')}`;
  const subject = condition.of === 'self' ? `${bearer ? 'they' : 'you'} are` : 'the target is';
  if (condition.type === 'status')
    return `${subject}${not} ${spaced(condition.name ?? `suffering a ${condition.tag ?? 'status'}`)}`;
  if (condition.type === 'state') return `${subject}${not} ${STATES[condition.is]}`;
  if (condition.type === 'knows') return `${subject}${not} one who has ${movesInWords(condition, nameOf)}`;
  if (condition.type === 'tag') return `${subject}${not} tagged "${condition.name}"`;
  return `${subject}${not} "${condition.name}"${condition.least ? ` with ${condition.least} or more stacks` : ''}`;
}

const ifInWords = (conditions: Condition[] | undefined, { nameOf, bearer }: Voice): string =>
  conditions?.length ? ` if ${listed(conditions.map((one) => conditionInWords(one, nameOf, bearer)))}` : '';

const plus = (amount: string): string => (takesAway(amount) ? amount : `+${amount.replace(/^\+/, '')}`);

function modifierInWords(modifier: StandingModifier, voice: Voice): string {
  const { on, amount, edge, stat, insteadOf, if: conditions } = modifier;
  const swap =
    stat &&
    `${statCalled(stat, voice.nameOf)} in place of a lower ${insteadOf ? statCalled(insteadOf, voice.nameOf) : 'stat'}`;
  const size = listed(
    [amount && plus(amountInWords(amount, voice.nameOf)), edge && edgeInWords(edge), swap].flatMap((one) => one ?? []),
  );
  const what = MODIFIED_IN_WORDS[on] || (amount ? ' to every roll' : ' on every roll');
  return `${size}${voice.bearer ? what : what.replace('them', 'you')}${ifInWords(conditions, voice)}`;
}

function triggerInWords(
  { when, tag, chance, asks, oncePerFight, effects, if: conditions }: Trigger,
  voice: Voice,
): string {
  const limits = [chance && `on a d6 of ${chance} or more`, asks && 'by choice', oncePerFight && 'once a fight'];
  const said = MOMENTS[when].replace('status', tag ?? 'status');
  const moment = voice.bearer ? asBearer(said) : said;
  const lead = [`when ${moment}${ifInWords(conditions, voice).replace(' if', ' and')}`, ...limits].filter(Boolean);
  return `${lead.join(', ')}: ${effectsInWords(effects, voice)}`;
}

const barsInWords = (bars: Bar[] = []): string[] =>
  bars.length > 0
    ? [
        `cannot ${listed(
          bars.map((bar) => BARS[bar]),
          'or',
        )}`,
      ]
    : [];

function rulesInWords(rules: LastingRules & { roundsDice?: string | undefined }, { nameOf }: Voice): string {
  const { until = [], charges, upkeep, modifiers = [], triggers = [], prevents, forbids, redirects, stacks } = rules;
  const { rounds, roundsDice, hours, outlastsRest, stats = {} } = rules;
  const voice = { nameOf, bearer: true };
  const does = [
    ...barsInWords(prevents),
    ...(forbids ? [`cannot use ${movesInWords(forbids, nameOf)}`] : []),
    ...(redirects ? [REDIRECTS[redirects]] : []),
    ...Object.entries(stats).map(([stat, by]) => `${signed(by)} ${statCalled(stat, nameOf)}`),
    ...modifiers.map((one) => modifierInWords(one, voice)),
    ...triggers.map((one) => triggerInWords(one, voice)),
    ...(stacks ? [`it stacks to ${stacks}`] : []),
    ...(outlastsRest ? ['no rest ends it'] : []),
  ];
  const spans = [
    roundsDice ? `${amountInWords(roundsDice, nameOf)} rounds` : rounds && counted(rounds, 'round'),
    hours && duration(hours * 3600),
  ];
  const span = spans.filter(Boolean).join(' or ');
  const ends = [
    ...until.map((ending) => ENDINGS[ending]),
    ...(charges ? [`it has worked ${charges === '1' ? 'once' : `${amountInWords(charges, nameOf)} times`}`] : []),
  ];
  const costs = [
    ...(upkeep?.modifiers ?? []).map((one) => `take ${modifierInWords(one, { nameOf })}`),
    ...barsInWords(upkeep?.prevents),
    ...(upkeep?.triggers ?? []).map((one) => `have this: ${triggerInWords(one, { nameOf })}`),
  ];
  return [
    does.length > 0 && ` (${does.join('; ')})`,
    span && ` for ${span}`,
    ends.length > 0 && `${span && ', or'} until ${listed(ends, 'or')}`,
    costs.length > 0 && `, and meanwhile you ${listed(costs)}`,
  ]
    .filter(Boolean)
    .join('');
}

/** As `rulesInWords`, where they do not follow a name. */
export const rulesAlone = (rules: LastingRules, nameOf: MoveNamer): string =>
  rulesInWords(rules, { nameOf })
    .trim()
    .replace(/^\((.*?)\)(?=$| for | until |, )/, '$1');

function creatureInWords(
  { hp, dice, skill, armor, guards }: EffectOf<'summon' | 'empower'>,
  nameOf: MoveNamer,
): string {
  const figures = [
    hp && `${hp} HP`,
    dice && `${amountInWords(dice, nameOf)} damage`,
    skill && `${signed(skill)} to rolls`,
    armor && `${armor} armor`,
  ];
  return [...figures, guards && 'guards you'].filter(Boolean).join(', ');
}

const CURED = {
  affliction: 'harmful lasting effect',
  status: 'status',
  spell: 'spell',
  lasting: 'lasting effect',
};

const LOSSES = {
  'drop-weapon': 'disarm',
  'drop-shield': 'knock the shield from',
  'spend-ammo': 'take 1 ammo from',
};

function effectInWords(one: Effect, voice: Voice): string {
  const to = recipientOf(one);
  const self = voice.bearer ? 'them' : 'yourself';
  const whom = to === 'self' ? self : RECIPIENTS[to];
  const { nameOf } = voice;
  const amount = (text: string): string => amountInWords(text, nameOf);
  switch (one.type) {
    case 'damage':
      return `deal ${amount(one.dice)}${one.nonLethal ? ' non-lethal' : ''} damage to ${whom}${one.ignoresArmor ? ', ignoring armor' : ''}`;
    case 'heal':
      return `heal ${whom} for ${amount(one.dice)}${one.transfer ? ', losing as much HP yourself' : ''}`;
    case 'mana':
      return `give ${whom} ${plus(amount(one.dice))} ${barCalled('mana', nameOf)}`;
    case 'bar':
      return `give ${whom} ${plus(amount(one.dice))} ${barCalled(one.bar, nameOf)}`;
    case 'temp-hp':
      return `give ${whom} ${amount(one.dice)} temporary HP`;
    case 'spend':
      return `take ${amount(one.count)} "${one.name}" from ${whom}`;
    case 'pay':
      return "pay the move's cost";
    case 'amplify':
      return AMPLIFIED[one.what];
    case 'say':
      return `say "${one.text}"${one.dice ? ` with ${inWords(one.dice, nameOf.names)}` : ''}`;
    case 'status':
      return one.name ? `make ${whom} ${spaced(one.name)}` : `give ${whom} a ${one.tag ?? 'status'}`;
    case 'flee':
      return to === 'self' ? 'get away from the fight' : `send ${whom} out of the fight`;
    case 'let-go':
      return 'let go of it';
    case 'forced-roll':
      return `give a ${one.roll} to ${whom}`;
    case 'bonus':
    case 'advantage':
    case 'disadvantage':
    case 'reroll': {
      const against = one.againstTarget
        ? ' against the target'
        : 'againstMover' in one && one.againstMover
          ? ' against you'
          : '';
      const stacks = one.type === 'bonus' && one.stacks ? ' (it adds up)' : '';
      return `give ${whom} ${one.type === 'bonus' ? sizeOf({ ...one, dice: one.dice && amount(one.dice) }) : edgeInWords(one.type)} ${one.lasts}${MODIFIED_IN_WORDS[one.on]}${against}${stacks}`;
    }
    case 'cure': {
      const named = one.name ? ` ("${one.name}")` : '';
      const some = `${one.all ? 'every' : 'one'} ${one.tag ?? CURED[one.what]}${named}`;
      const what = one.what === 'status' && one.name && !one.tag ? `being ${spaced(one.name)}` : some;
      return `rid ${whom} of ${what}${one.transfer ? ', taking it on yourself' : ''}`;
    }
    case 'lasting':
      return `make ${whom} ${one.name}${one.count ? ` ${amount(one.count)} times over` : ''}${one.holds ? ', which takes all their moves and yours' : ''}${rulesInWords(one, voice)}`;
    case 'summon':
      return `summon ${one.name} (${creatureInWords(one, nameOf)})${rulesInWords(one, voice)}`;
    case 'empower':
      return `improve your summoned ally (${creatureInWords(one, nameOf)})`;
    case 'cancel':
      return 'cancel it';
    case 'noise':
      return 'make a great noise';
    default:
      return `${LOSSES[one.type]} ${whom}`;
  }
}

export const effectsInWords = (effects: Effect[], voice: Voice): string =>
  listed(effects.map((one) => effectInWords(one, voice) + ifInWords(one.if, voice)));

/** A stat where only its key is at hand: `STR`, `Attack`. */
export const statName = (key: string): string => (key.length <= 3 ? key.toUpperCase() : capitalized(key));

const KINDS = { standard: 'A Standard Move', interrupt: 'An Interrupt', free: 'A Free Move', ritual: 'A ritual' };
const TARGETS = { self: 'on yourself', ally: 'for an ally', enemy: 'at an enemy', anyone: 'on anyone' };

const sentence = (text: string): string => `${capitalized(text)}.`;

const optionsInWords = (options: Option[], nameOf: MoveNamer): string =>
  options.map((option) => effectsInWords(option.effects, { nameOf }) || `"${option.label}"`).join('; ');

function changeInWords(change: Change, nameOf: MoveNamer, check: Check): string {
  const { on, effects, options, picks, asks } = change;
  const does = [
    asks && `first choose one of: ${optionsInWords(asks.options, nameOf)}`,
    effects.length > 0 && `also ${effectsInWords(effects, { nameOf })}`,
    options.length > 0 && `you may choose to ${optionsInWords(options, nameOf)}`,
    picks && `choose ${picks} more`,
  ];
  const tiers = listed(
    on.map((tier) => rangeOf(check, [tier])),
    'or',
  );
  const when = `with ${movesInWords(change, nameOf)}, on ${tiers}${ifInWords(change.if, { nameOf })}`;
  return `${when}: ${does.filter(Boolean).join(', and ') || 'no change'}`;
}

function outcomeInWords({ effects, options, pick, chooser }: Outcome, nameOf: MoveNamer, pickDice?: string): string {
  const choose = chooser === 'target' ? 'the target chooses' : 'choose';
  const parts = [
    effectsInWords(effects, { nameOf }),
    options.length > 0 &&
      `${choose} ${pickDice ? amountInWords(pickDice, nameOf) : pick} of: ${optionsInWords(options, nameOf)}`,
  ];
  return parts.filter(Boolean).join(', then ') || 'nothing but what is told';
}

function spreadInWords({ among, most, byLot }: Spread, nameOf: MoveNamer): string {
  const whom = among === 'side' ? 'their side' : 'everyone else';
  return most
    ? ` and others of ${whom}${byLot ? ' by lot' : ''}, up to ${amountInWords(most, nameOf)} in all`
    : ` and ${among === 'side' ? 'all of ' : ''}${whom}`;
}

export const costsInWords = (move: Move, nameOf: MoveNamer): string[] =>
  costsOf(move).map(
    ({ bar, stacksOf, amount }) => `${amountInWords(amount, nameOf)} ${bar ? barCalled(bar, nameOf) : stacksOf}`,
  );

function limitsInWords({ usesPerFight, fromRound, cooldown, charging, tags }: Move): string[] {
  const waits = [cooldown?.turns && counted(cooldown.turns, 'turn'), cooldown?.seconds && duration(cooldown.seconds)];
  return [
    usesPerFight && `${counted(usesPerFight, 'use')} a fight`,
    fromRound && `from round ${fromRound}`,
    charging && `after ${counted(charging, 'turn')} of charging`,
    cooldown?.turns === 0 && 'once a round',
    waits.some(Boolean) && `with ${waits.filter(Boolean).join(' and ')} between uses`,
    tags?.length && `tagged ${listed(tags.map((tag) => `"${tag}"`))}`,
  ].flatMap((one) => one || []);
}

function useInWords(move: Move, kind: keyof typeof KINDS, nameOf: MoveNamer): string {
  const { target, spread, answers, staked, uses, refill, spell } = move;
  const answered = listed(
    answers.map((id) => moveInWords(id, nameOf)),
    'or',
  );
  const costs = [
    costsOf(move).length > 0 && `${staked ? 'a stake of ' : ''}${listed(costsInWords(move, nameOf))}`,
    uses && `${counted(uses, 'use')} ${refill === 'rest' ? 'a rest' : 'in all'}`,
  ];
  return [
    `${KINDS[kind]}${spell ? ' and a spell,' : ''} ${TARGETS[target]}${spread ? spreadInWords(spread, nameOf) : ''}`,
    spread?.apart && 'rolled for each',
    answered && `in answer to ${answered}`,
    move.if?.length && `only${ifInWords(move.if, { nameOf })}`,
    ...costs.map((cost) => cost && `for ${cost}`),
    ...limitsInWords(move),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What it does, without what it costs or who has it. */
function doingOf(move: Move, nameOf: MoveNamer, check: Check): string[] {
  const { kind, modifiers = [], triggers = [], stat, hit, partial, miss, pickDice } = move;
  if (kind === 'passive')
    return [
      ...(modifiers.length > 0 ? [`you have ${listed(modifiers.map((one) => modifierInWords(one, { nameOf })))}`] : []),
      ...triggers.map((one) => triggerInWords(one, { nameOf })),
      ...(move.changes ?? []).map((one) => changeInWords(one, nameOf, check)),
    ];
  if (stat === null) return [outcomeInWords(hit, nameOf, pickDice)];
  const alone = /^\d*d\d+$/.test(check.roll) ? ` ${check.roll}` : '';
  const on = (...tiers: Tier[]): string => `on ${rangeOf(check, tiers)}`;
  return [
    `roll${stat === 'none' ? alone : ` +${statCalled(stat, nameOf)}`}, and ${partial ? on('hit') : on('hit', 'partial')} ${outcomeInWords(hit, nameOf, pickDice)}`,
    ...(partial ? [`${on('partial')}, ${outcomeInWords(partial, nameOf, pickDice)}`] : []),
    ...(miss && miss.effects.length + miss.options.length > 0
      ? [`${on('miss')}, ${outcomeInWords(miss, nameOf)}`]
      : []),
    ...(!miss && effectsIn(partial ?? hit).some(isCost) ? [`${on('miss')}, only the cost`] : []),
  ];
}

export function readingOf(move: Move, nameOf: MoveNamer, check: Check): string {
  const { kind, save } = move;
  return [
    kind === 'passive' ? 'always at work' : useInWords(move, kind, nameOf),
    ...doingOf(move, nameOf, check),
    ...(save
      ? [`a Saving Throw with ${statCalled(save.stat, nameOf)} resists it${save.retake ? '' : ', with no retake'}`]
      : []),
  ]
    .map(sentence)
    .join(' ');
}

/** A sentence for each rule of the fight. */
export function fightInWords(fight: FightRules, nameOf: MoveNamer): string[] {
  const { order, initiative, movesPerTurn, maxSide, entry, afterwards } = fight;
  const chosen = Object.entries<Record<string, string>>(FIGHT_RULES).map(
    ([part, texts]) => texts[fight[part as keyof typeof FIGHT_RULES]],
  );
  return [
    ...chosen,
    order === 'rolled' && `initiative is ${inWords(initiative, nameOf.names)}`,
    `a turn holds ${counted(movesPerTurn, 'Standard Move')}`,
    maxSide && `a side has ${counted(maxSide, 'fighter')} at most`,
    ...entry.map((one) => `you can be in a fight only${ifInWords(one.if, { nameOf })}`),
    ...afterwards.map(
      (one) =>
        `after a fight, ${nameOf(one.move)} is rolled for ${AFTERWARDS[one.for]}${ifInWords(one.if, { nameOf, bearer: true })}`,
    ),
  ].flatMap((one) => (one ? sentence(one) : []));
}

const GIST_LENGTH = 110;

/** For a menu: staff's own words, or else what it does, cut to fit a dialog. Then what it costs. */
export function gistOf(move: Move, nameOf: MoveNamer, check: Check): string {
  const letters = [...(move.text || doingOf(move, nameOf, check).map(sentence).join(' '))];
  const gist = letters.length > GIST_LENGTH ? `${letters.slice(0, GIST_LENGTH - 1).join('')}…` : letters.join('');
  const costs = [move.kind !== 'standard' && move.kind, ...costsInWords(move, nameOf)].filter(Boolean);
  return costs.length > 0 ? `${gist} (${costs.join(', ')})` : gist;
}
