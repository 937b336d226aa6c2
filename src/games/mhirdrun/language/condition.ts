/** What a move, an effect, a modifier or a trigger can be made to depend on. */
import { z } from 'zod';
import { words } from '../../../shared/input.ts';
import { reference } from '../../../shared/references.ts';

/** Each as it reads after "is". */
export const STATES = {
  outnumbered: 'outnumbered',
  alone: 'without allies',
  leader: 'the one who started their side',
  attacker: 'among the attackers',
  unmoved: 'yet to make a move',
  unhurt: 'unhurt',
  wounded: 'at half HP or less',
  vulnerable: 'vulnerable',
  debilitated: 'suffering a debility',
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

export const BASIC_MOVES = [
  'attack',
  'spell',
  'hack-and-slash',
  'volley',
  'brawl',
  'defend',
  'run-away',
  'saving-throw',
  'last-gasp',
  'defy-danger',
  'bend-bars',
  'long-drop',
];

const RESULTS = ['12+', '10+', '7-9', '6-'] as const;
export type RollResult = (typeof RESULTS)[number];

const of = z.enum(['self', 'target']).default('self').describe('The target is the other party, whoever began it');
const not = z.boolean().optional().describe('It must not be so');

const condition = z.discriminatedUnion('type', [
  z
    .strictObject({ type: z.literal('state'), of, is: z.enum(Object.keys(STATES) as [State, ...State[]]), not })
    .describe('How someone stands now'),
  z
    .strictObject({ type: z.literal('has'), of, name: words(30).describe('Its name or its tag'), not })
    .describe('Someone has a lasting effect or a summoned ally'),
  z
    .strictObject({
      type: z.literal('move'),
      which: z.array(reference('house-moves', BASIC_MOVES)).min(1).max(8).meta({ title: 'Moves' }),
      not,
    })
    .describe('The move being made is one of these'),
  z
    .strictObject({ type: z.literal('result'), results: z.array(z.enum(RESULTS)).min(1).max(4), not })
    .describe("The move's roll is one of these"),
]);

export type Condition = z.output<typeof condition>;

export const conditions = z.array(condition).max(4).optional().meta({ title: 'Conditions' });
