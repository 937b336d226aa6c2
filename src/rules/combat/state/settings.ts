/** The settings that every fight game reads. They belong to the sim, so they hold for all of its games. */

import { z } from 'zod';
import { choiceSeconds } from '../../core/prompts.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

const seconds = (least: number, usual: number) => z.int().min(least).max(86_400).default(usual);

export const settings = {
  turnSeconds: seconds(0, 1200).describe('Seconds before a turn is passed; 0 for never'),
  choiceSeconds,
  defendSeconds: seconds(1, 180).describe('Seconds that an offer to step in or interrupt stays open'),
  gatherSeconds: seconds(0, 180).describe(
    'Seconds after an attack before the sides may be locked on someone not ready',
  ),
  absentSeconds: seconds(0, 300).describe('Seconds that the first turn of a fighter who has crashed waits for them'),
  requirePost: z.boolean().default(true).describe('An attacker must have posted in the zone in the last hour'),
  reachMetres: z
    .number()
    .positive()
    .max(10_000)
    .default(30)
    .describe('How near you must be to open or join a fight, or to move in one; twice this for a ranged move'),
  sceneMetres: z
    .number()
    .min(0)
    .max(10_000)
    .default(100)
    .describe(
      'How near a fight you must have been, when its Stone was thrown or it was locked, to join it later; 0 for anywhere in the zone',
    ),
  maxSide: z.int().min(1).max(10).default(5).describe('The most fighters on a side, without an exception'),
  timeZone: z
    .string()
    .max(64)
    .refine(isTimeZone, 'must be a time zone such as America/Los_Angeles')
    .default('America/Los_Angeles')
    .describe('Where midnight starts a new day of XP'),
  dailyXp: z.int().min(0).max(100).default(1).describe('XP that each living character gains a day; 0 for none'),
  xpMinutes: z.int().min(0).max(10_080).default(0).describe('Minutes of play that earn 1 XP; 0 for none'),
  xpPerWeek: z.int().min(0).max(10_000).default(0).describe('The most XP a week from time in play; 0 for no cap'),
  restHours: z.number().min(0).max(168).default(3).describe('Hours of unbroken rest that restore a character'),
  dailyCoins: z.int().min(0).max(10_000).default(0).describe('Coins that each living character gets with Gain XP'),
  searching: z.boolean().default(true).describe("A fight's winners may search its losers for coins and an item"),
  lootShare: z
    .number()
    .min(0)
    .max(1)
    .default(0.25)
    .describe("The share of a loser's or a strongbox's coins that is taken"),
  captiveHours: z.number().min(0).max(168).default(24).describe('The longest that a captive is held; 0 for no binding'),
  alarms: z
    .boolean()
    .default(true)
    .describe('Holders and guards are told when outsiders open a fight in their place or domain'),
};

export type SettingsOf<Schemas> = { [Name in keyof Schemas]: z.output<Schemas[Name]> };

/** An extension adds its own settings to this. */
export interface Settings extends SettingsOf<typeof settings> {}
