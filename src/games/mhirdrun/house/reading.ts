/** A house move, read back as plain sentences. */

import type { MoveOutcome } from '../../../rules/core/move-data.ts';
import { capitalized, counted, listed } from '../../../rules/core/text.ts';
import { statName } from '../character/stats.ts';
import type { World } from '../game.ts';
import type { Effect } from '../language/effect.ts';
import { isCost } from '../language/harm.ts';
import type { MoveNamer } from '../language/in-words.ts';
import { effectsInWords, ifInWords, modifierInWords, moveInWords, triggerInWords } from '../language/in-words.ts';
import type { Spread } from '../language/spread.ts';
import type { HouseMove } from './catalog.ts';
import { effectsIn, findHouseMove } from './catalog.ts';

const KINDS = { standard: 'A Standard Move', interrupt: 'An Interrupt', free: 'A Free Move', ritual: 'A ritual' };
const TARGETS = { self: 'on yourself', ally: 'for an ally', enemy: 'at an enemy', anyone: 'on anyone' };

const sentence = (text: string): string => `${capitalized(text)}.`;

function outcomeInWords({ effects, options, pick }: MoveOutcome<Effect>, nameOf: MoveNamer, pickDice?: string): string {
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

function useInWords(move: HouseMove, kind: keyof typeof KINDS, nameOf: MoveNamer): string {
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
function doingOf(move: HouseMove, nameOf: MoveNamer): string[] {
  const { kind, modifiers = [], triggers = [], stat, hit, partial, miss, pickDice } = move;
  if (kind === 'passive')
    return [
      ...(modifiers.length > 0 ? [`you have ${listed(modifiers.map((one) => modifierInWords(one, { nameOf })))}`] : []),
      ...triggers.map((one) => triggerInWords(one, { nameOf })),
    ];
  if (stat === null) return [outcomeInWords(hit, nameOf, pickDice)];
  return [
    `roll${stat === 'none' ? '' : ` +${statName(stat)}`}, and on ${partial ? '10+' : '7+'} ${outcomeInWords(hit, nameOf, pickDice)}`,
    ...(partial ? [`on 7-9, ${outcomeInWords(partial, nameOf, pickDice)}`] : []),
    ...(miss ? [`on 6-, ${outcomeInWords(miss, nameOf)}`] : []),
    ...(!miss && effectsIn(partial ?? hit).some(isCost) ? ['on 6-, only the cost'] : []),
  ];
}

export function readingOf(move: HouseMove, nameOf: MoveNamer): string {
  const { kind, save, requires, replaces } = move;
  return [
    kind === 'passive' ? 'always at work' : useInWords(move, kind, nameOf),
    ...doingOf(move, nameOf),
    ...(save ? [`a Saving Throw with ${statName(save.stat)} resists it${save.retake ? '' : ', with no retake'}`] : []),
    ...(requires ? [`it requires ${nameOf(requires)}`] : []),
    ...(replaces ? [`it replaces ${nameOf(replaces)}`] : []),
  ]
    .map(sentence)
    .join(' ');
}

const GIST_LENGTH = 110;

/** For a menu: staff's own words, or else what it does, cut to fit a dialog. Then what it costs. */
export function gistOf(world: World, move: HouseMove): string {
  const nameOf = (id: string): string => findHouseMove(world, id)?.name ?? id;
  const letters = [...(move.text || doingOf(move, nameOf).map(sentence).join(' '))];
  const gist = letters.length > GIST_LENGTH ? `${letters.slice(0, GIST_LENGTH - 1).join('')}…` : letters.join('');
  const costs = [move.kind !== 'standard' && move.kind, move.mana > 0 && `${move.mana} mana`].filter(Boolean);
  return costs.length > 0 ? `${gist} (${costs.join(', ')})` : gist;
}
