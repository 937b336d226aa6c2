/** What a move, an effect, a modifier or a trigger can be made to depend on. */

import { z } from 'zod';
import { words } from '../../../shared/input.ts';
import type { Names } from './names.ts';

/** Each as it reads after "is". */
export const STATES = {
  outnumbered: 'outnumbered',
  alone: 'without allies',
  leader: 'the one who started their side',
  attacker: 'among the attackers',
  unmoved: 'yet to make a move',
  unhurt: 'unhurt',
  wounded: 'at half HP or less',

  'unable-to-move': 'unable to move',
  armored: 'in armor',
  shielded: 'holding a shield',
  unarmed: 'unarmed',
  'melee-weapon': 'holding a melee weapon',
  'ranged-weapon': 'holding a ranged weapon',
  'precise-weapon': 'holding a precise weapon',
  'with-ammo': 'carrying ammo',
  ally: 'an ally',
  enemy: 'an enemy',
  marked: 'the one whom the effect is about',
};
export type State = keyof typeof STATES;

export const oneOf = <Word extends string>(table: Record<Word, string>) =>
  z.enum(Object.keys(table) as [Word, ...Word[]]);

const of = z.enum(['self', 'target']).default('self').describe('The target is the other party, whoever began it');
const not = z.boolean().optional().describe('It must not be so');

/** For an effect or a condition about one of the game's own statuses. */
export const whichStatus = ({ status, tag }: Names) => ({
  name: status.optional().describe("One of the game's statuses"),
  tag: tag.optional().describe('Without a name: any that has this tag'),
});

export const aboutStatus = (names: Names) =>
  z
    .strictObject({ type: z.literal('status'), of, ...whichStatus(names), not })
    .describe("Someone has one of the game's statuses");

export function conditionsIn({ move, result }: Names, state: z.ZodType<State>, more: ReturnType<typeof aboutStatus>[]) {
  const condition = z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('state'), of, is: state, not }).describe('How someone stands now'),
    z
      .strictObject({ type: z.literal('has'), of, name: words(30).describe('Its name or its tag'), not })
      .describe('Someone has a lasting effect or a summoned ally'),
    z
      .strictObject({ type: z.literal('move'), which: z.array(move).min(1).max(8).meta({ title: 'Moves' }), not })
      .describe('The move being made is one of these'),
    z
      .strictObject({ type: z.literal('result'), results: z.array(result).min(1).max(4), not })
      .describe("The move's roll is one of these"),
    ...more,
  ]);
  return z.array(condition).max(4).optional().meta({ title: 'Conditions' });
}

export type Conditions = ReturnType<typeof conditionsIn>;
export type Condition = NonNullable<z.output<Conditions>>[number];
