/** Moves, with their conditions, modifiers, triggers and effects, read back as English. */

import { signed } from '../../../dice/roll.ts';
import type { Tier } from '../../core/move-roll.ts';
import { capitalized, counted, listed } from '../../core/text.ts';
import { type Check, rangeOf } from './checks.ts';
import { type Condition, STATES } from './condition.ts';
import {
  BARS,
  type Bar,
  type Effect,
  type EffectOf,
  ENDINGS,
  isCost,
  type LastingRules,
  MOMENTS,
  RECIPIENTS,
  recipientOf,
  type Trigger,
} from './effect.ts';
import { edgeInWords, MODIFIED_IN_WORDS, type StandingModifier, sizeOf } from './modifier.ts';
import { effectsIn, type Move, type Outcome, type Spread } from './move.ts';
import { takesAway } from './names.ts';

/** Gives the name of a move. */
export type MoveNamer = (id: string) => string;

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

export function moveInWords(id: string, nameOf: MoveNamer): string {
  const kinds: Record<string, string> = {
    attack: 'an attack',
    spell: 'a spell',
    standard: 'a Standard Move',
    interrupt: 'an Interrupt',
  };
  return Object.hasOwn(kinds, id) ? `${kinds[id]}` : nameOf(id);
}

export function conditionInWords(condition: Condition, nameOf: MoveNamer, bearer = false): string {
  const not = condition.not ? ' not' : '';
  if (condition.type === 'move')
    return `the move is${not} ${listed(
      condition.which.map((id) => moveInWords(id, nameOf)),
      'or',
    )}`;
  if (condition.type === 'result') return `the roll is${not} ${listed(condition.results, 'or')}`;
  const subject = condition.of === 'self' ? `${bearer ? 'they' : 'you'} are` : 'the target is';
  if (condition.type === 'status')
    return `${subject}${not} ${condition.name ?? `suffering a ${condition.tag ?? 'status'}`}`;
  return `${subject}${not} ${condition.type === 'state' ? STATES[condition.is] : `"${condition.name}"`}`;
}

export const ifInWords = (conditions: Condition[] | undefined, { nameOf, bearer }: Voice): string =>
  conditions?.length ? ` if ${listed(conditions.map((one) => conditionInWords(one, nameOf, bearer)))}` : '';

const plus = (amount: string): string => (takesAway(amount) ? amount : `+${amount.replace(/^\+/, '')}`);

export function modifierInWords(modifier: StandingModifier, voice: Voice): string {
  const { on, amount, edge, stat, insteadOf, if: conditions } = modifier;
  const swap = stat && `${statName(stat)} in place of a lower ${insteadOf ? statName(insteadOf) : 'stat'}`;
  const size = listed([amount && plus(amount), edge && edgeInWords(edge), swap].flatMap((one) => one ?? []));
  const what = MODIFIED_IN_WORDS[on] || (amount ? ' to every roll' : ' on every roll');
  return `${size}${voice.bearer ? what : what.replace('them', 'you')}${ifInWords(conditions, voice)}`;
}

export function triggerInWords(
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

export function rulesInWords(rules: LastingRules, { nameOf }: Voice): string {
  const { rounds, until = [], charges, upkeep, modifiers = [], triggers = [], prevents } = rules;
  const voice = { nameOf, bearer: true };
  const does = [
    ...barsInWords(prevents),
    ...modifiers.map((one) => modifierInWords(one, voice)),
    ...triggers.map((one) => triggerInWords(one, voice)),
  ];
  const ends = [
    ...until.map((ending) => ENDINGS[ending]),
    ...(charges ? [`it has worked ${charges === '1' ? 'once' : `${charges} times`}`] : []),
  ];
  const costs = [
    ...(upkeep?.modifiers ?? []).map((one) => `take ${modifierInWords(one, { nameOf })}`),
    ...barsInWords(upkeep?.prevents),
  ];
  return [
    does.length > 0 && ` (${does.join('; ')})`,
    rounds && ` for ${counted(rounds, 'round')}`,
    ends.length > 0 && `${rounds ? ', or' : ''} until ${listed(ends, 'or')}`,
    costs.length > 0 && `, and meanwhile you ${listed(costs)}`,
  ]
    .filter(Boolean)
    .join('');
}

function creatureInWords({ hp, dice, skill, armor, guards }: EffectOf<'summon' | 'empower'>): string {
  const figures = [
    hp && `${hp} HP`,
    dice && `${dice} damage`,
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
  switch (one.type) {
    case 'damage':
      return `deal ${one.dice}${one.nonLethal ? ' non-lethal' : ''} damage to ${whom}${one.ignoresArmor ? ', ignoring armor' : ''}`;
    case 'heal':
      return `heal ${whom} for ${one.dice}${one.transfer ? ', losing as much HP yourself' : ''}`;
    case 'mana':
      return `give ${whom} ${plus(one.dice)} mana`;
    case 'status':
      return one.name ? `make ${whom} ${one.name}` : `give ${whom} a ${one.tag ?? 'status'}`;
    case 'flee':
      return 'get away from the fight';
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
      return `give ${whom} ${one.type === 'bonus' ? sizeOf(one) : edgeInWords(one.type)} ${one.lasts}${MODIFIED_IN_WORDS[one.on]}${against}${stacks}`;
    }
    case 'cure': {
      const named = one.name ? ` ("${one.name}")` : '';
      const some = `${one.all ? 'every' : 'one'} ${one.tag ?? CURED[one.what]}${named}`;
      const what = one.what === 'status' && one.name && !one.tag ? `being ${one.name}` : some;
      return `rid ${whom} of ${what}${one.transfer ? ', taking it on yourself' : ''}`;
    }
    case 'lasting':
      return `make ${whom} ${one.name}${one.holds ? ', which takes all their moves and yours' : ''}${rulesInWords(one, voice)}`;
    case 'summon':
      return `summon ${one.name} (${creatureInWords(one)})${rulesInWords(one, voice)}`;
    case 'empower':
      return `improve your summoned ally (${creatureInWords(one)})`;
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

function outcomeInWords({ effects, options, pick }: Outcome, nameOf: MoveNamer, pickDice?: string): string {
  const choices = options.map((option) => effectsInWords(option.effects, { nameOf }) || `"${option.label}"`);
  const parts = [
    effectsInWords(effects, { nameOf }),
    choices.length > 0 && `choose ${pickDice ?? pick} of: ${choices.join('; ')}`,
  ];
  return parts.filter(Boolean).join(', then ') || 'nothing but what is told';
}

function spreadInWords({ among, most, byLot }: Spread): string {
  const whom = among === 'side' ? 'their side' : 'everyone else';
  return most
    ? ` and others of ${whom}${byLot ? ' by lot' : ''}, up to ${most} in all`
    : ` and ${among === 'side' ? 'all of ' : ''}${whom}`;
}

function useInWords(move: Move, kind: keyof typeof KINDS, nameOf: MoveNamer): string {
  const { target, spread, answers, mana, uses, refill, spell } = move;
  const answered = listed(
    answers.map((id) => moveInWords(id, nameOf)),
    'or',
  );
  const costs = [
    mana > 0 && `${mana} mana`,
    uses && `${counted(uses, 'use')} ${refill === 'rest' ? 'a rest' : 'in all'}`,
  ];
  return [
    `${KINDS[kind]}${spell ? ' and a spell,' : ''} ${TARGETS[target]}${spread ? spreadInWords(spread) : ''}`,
    answered && `in answer to ${answered}`,
    move.if?.length && `only${ifInWords(move.if, { nameOf })}`,
    ...costs.map((cost) => cost && `for ${cost}`),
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
    ];
  if (stat === null) return [outcomeInWords(hit, nameOf, pickDice)];
  const on = (...tiers: Tier[]): string => `on ${rangeOf(check, tiers)}`;
  return [
    `roll${stat === 'none' ? '' : ` +${statName(stat)}`}, and ${partial ? on('hit') : on('hit', 'partial')} ${outcomeInWords(hit, nameOf, pickDice)}`,
    ...(partial ? [`${on('partial')}, ${outcomeInWords(partial, nameOf, pickDice)}`] : []),
    ...(miss ? [`${on('miss')}, ${outcomeInWords(miss, nameOf)}`] : []),
    ...(!miss && effectsIn(partial ?? hit).some(isCost) ? [`${on('miss')}, only the cost`] : []),
  ];
}

export function readingOf(move: Move, nameOf: MoveNamer, check: Check): string {
  const { kind, save } = move;
  return [
    kind === 'passive' ? 'always at work' : useInWords(move, kind, nameOf),
    ...doingOf(move, nameOf, check),
    ...(save ? [`a Saving Throw with ${statName(save.stat)} resists it${save.retake ? '' : ', with no retake'}`] : []),
  ]
    .map(sentence)
    .join(' ');
}

const GIST_LENGTH = 110;

/** For a menu: staff's own words, or else what it does, cut to fit a dialog. Then what it costs. */
export function gistOf(move: Move, nameOf: MoveNamer, check: Check): string {
  const letters = [...(move.text || doingOf(move, nameOf, check).map(sentence).join(' '))];
  const gist = letters.length > GIST_LENGTH ? `${letters.slice(0, GIST_LENGTH - 1).join('')}…` : letters.join('');
  const costs = [move.kind !== 'standard' && move.kind, move.mana > 0 && `${move.mana} mana`].filter(Boolean);
  return costs.length > 0 ? `${gist} (${costs.join(', ')})` : gist;
}
