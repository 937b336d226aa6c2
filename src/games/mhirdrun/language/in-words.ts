/** Conditions, modifiers, triggers and effects, read back as English. */

import { signed } from '../../../dice/roll.ts';
import { capitalized, counted, listed } from '../../../rules/core/text.ts';
import { statName } from '../character/stats.ts';
import { takesAway } from './amount.ts';
import type { Condition } from './condition.ts';
import { BASIC_MOVES, STATES } from './condition.ts';
import type { Bar, Effect, EffectOf, LastingRules, Trigger } from './effect.ts';
import { BARS, ENDINGS, MOMENTS, RECIPIENTS } from './effect.ts';
import { recipientOf } from './harm.ts';
import type { StandingModifier } from './modifier.ts';
import { edgeInWords, MODIFIED_IN_WORDS, sizeOf } from './modifier.ts';

/** Gives the name of a house move. */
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
  const basic =
    [...BASIC_MOVES, 'call-guard'].includes(id) && id.split('-').map(capitalized).join(' ').replace('And', 'and');
  return Object.hasOwn(kinds, id) ? `${kinds[id]}` : basic || nameOf(id);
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
  { when, chance, asks, oncePerFight, effects, if: conditions }: Trigger,
  voice: Voice,
): string {
  const limits = [chance && `on a d6 of ${chance} or more`, asks && 'by choice', oncePerFight && 'once a fight'];
  const moment = voice.bearer ? asBearer(MOMENTS[when]) : MOMENTS[when];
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

function rulesInWords(rules: LastingRules, { nameOf }: Voice): string {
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
  debility: 'debility',
  vulnerable: 'vulnerability',
  spell: 'spell',
  lasting: 'lasting effect',
};

const LOSSES = {
  'drop-weapon': 'disarm',
  'drop-shield': 'knock the shield from',
  'spend-ammo': 'take 1 ammo from',
  'long-drop': 'give a Long Drop to',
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
    case 'debility':
      return one.debility ? `make ${whom} ${one.debility}` : `give ${whom} a debility`;
    case 'vulnerable':
      return `make ${whom} vulnerable`;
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
      const what = `${one.all ? 'every' : 'one'} ${CURED[one.what]}${one.name ? ` ("${one.name}")` : ''}`;
      return `rid ${whom} of ${one.what === 'vulnerable' ? CURED.vulnerable : what}${one.transfer ? ', taking it on yourself' : ''}`;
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
