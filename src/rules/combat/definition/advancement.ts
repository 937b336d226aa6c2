/** The part of a definition that says what earns XP, and what XP buys. */

import { z } from 'zod';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import type { Names } from './names.ts';
import type { SheetParts } from './sheet.ts';

const xp = z.int().min(0).max(1000);
const cap = (period: string) =>
  z
    .int()
    .min(0)
    .max(10_000)
    .default(0)
    .describe(`The most XP from this that a person gets in a ${period}; 0 for no cap`);

const caps = { perDay: cap('day'), perWeek: cap('week') };

export const advancementIn = ({ figure, stepCost, pool }: Names) =>
  z
    .strictObject({
      daily: z
        .strictObject({ xp: xp.meta({ title: 'XP' }).describe('For each character; 0 for none'), ...caps })
        .optional()
        .meta({ title: 'Daily claim' })
        .describe("Players claim it with Gain XP. Left out, the sim's settings give the rate"),
      time: z
        .strictObject({
          minutes: z.int().min(0).max(10_080).describe('The minutes that earn 1 XP; 0 for none'),
          ...caps,
        })
        .optional()
        .meta({ title: 'Time in play' })
        .describe("In character, near another person, and posting. Left out, the sim's settings give the rate"),
      events: z
        .strictObject({
          percent: z.int().min(0).max(1000).describe('Of the XP that an event names; 0 for none'),
          ...caps,
        })
        .optional()
        .describe('Left out, an event pays the XP that it names'),
      fights: z
        .strictObject({
          xp: xp.meta({ title: 'XP' }).describe('For each who makes a move and stays to the end'),
          win: xp.default(0).meta({ title: 'More for a win' }),
          ...caps,
        })
        .optional()
        .describe('Against other players, once a day for any two people. Left out, fights earn none'),
      stipend: z
        .strictObject({
          coins: figure.default('10').describe('Such as 100 * (1 + wealth)'),
          every: z.enum(['day', 'week']).default('day'),
        })
        .optional()
        .describe("Coins that come with Gain XP. Left out, the sim's settings give them"),
      levels: z
        .strictObject({
          cost: figure.default('level + 1').describe('The XP for the next level, where "level" is the present one'),
          top: z.int().min(2).max(1000).default(10).meta({ title: 'Top level' }),
          points: z.int().min(0).max(100).default(0).describe('What each level after the first gives to spend'),
          pool: pool.default('points').describe('Which points those are'),
        })
        .optional()
        .describe('Left out, only staff give levels'),
      points: z
        .strictObject({
          xp: xp.min(1).default(10).meta({ title: 'XP for a point' }),
          most: z.int().min(1).max(1000).default(100).describe('How many a character may buy'),
          pool: pool.default('points').describe('Which points those are'),
        })
        .optional()
        .meta({ title: 'Points for sale' }),
      step: stepCost
        .optional()
        .meta({ title: 'XP for a step of a stat' })
        .describe('Such as 10, or 5 * step, where "step" is the new value. Not for stats that staff set'),
    })
    .prefault({})
    .meta({ title: 'Growing' });

export type Advancement = z.output<ReturnType<typeof advancementIn>>;

/** Points are of no use where nothing is paid for from their pool. */
export function checkAdvancement({
  advancement,
  stats,
  picks,
}: SheetParts & { advancement: Advancement }): Refusal | undefined {
  const { levels, points } = advancement;
  const given = Object.entries({ levels: levels?.points ? levels.pool : undefined, points: points?.pool });
  const [part] =
    given.find(([, pool]) => pool && !Object.values({ ...stats, ...picks }).some(({ from }) => from === pool)) ?? [];
  return part ? invalid(`advancement.${part}.pool`, 'no stat or list is paid for with those points') : undefined;
}
