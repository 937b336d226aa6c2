/** The parts of a definition that say what is on a character's sheet. */

import { z } from 'zod';
import { notation } from '../../../shared/formula.ts';
import { id, recordOf, words } from '../../../shared/input.ts';
import { hidden } from '../../core/hidden.ts';
import { spaced } from '../../core/text.ts';
import type { Names } from './names.ts';

export const MOST_IN_A_BAR = 10_000;

/** Where a stat's value comes from, if not from a pool. */
export const UNBOUGHT = ['array', 'player', 'staff'];

const number = z.int().min(-1000).max(1000);
const points = z.int().min(0).max(1000);

const statIn = ({ source, stepCost }: Names) =>
  z
    .strictObject({
      name: words(20),
      least: number.default(0),
      most: number,
      from: source
        .default('points')
        .describe('"points", the id of another pool, "array", "player" (who enters it) or "staff" (who set it)'),
      price: z.int().min(1).max(100).default(1).describe('The points that each step over the least costs'),
      xp: stepCost.optional().meta({ title: 'XP for a step' }).describe('In place of what Growing says for all stats'),
    })
    .refine(({ least, most }) => least <= most, { path: ['most'], message: 'may not be less than "least"' });

const table = z
  .array(z.tuple([number.describe('From'), z.int().min(-100_000).max(100_000).describe('Value')]))
  .min(1)
  .max(50)
  .refine((rows) => rows.every(([from], at) => from > (rows[at - 1]?.[0] ?? -Infinity)), 'must rise from row to row');

const text = z
  .strictObject({
    name: words(24),
    most: z.int().min(1).max(500).default(60).describe('How many characters long it may be'),
    asked: z
      .boolean()
      .default(false)
      .describe('A new character is asked for it. Others are written later, from the cog'),
    public: z.boolean().default(false).describe('The titler shows it. Otherwise it is for its player and staff'),
  })
  .refine(({ most, asked, public: shown }) => most <= 60 || !(asked || shown), {
    path: ['most'],
    message: 'may be 60 at most, for a text that is asked for or public',
  });

const entryIn = ({ stat, figure, ownMove, trait }: Names) =>
  z.strictObject({
    name: words(24),
    text: words(200, 0).default('').describe('What a newcomer is told of it'),
    hidden,
    price: points.default(0).describe("In points of the list's pool"),
    xp: z
      .int()
      .min(1)
      .max(10_000)
      .optional()
      .meta({ title: 'Price in XP' })
      .describe('To learn it later. A new character can then take it only if it has a price in points too'),
    needs: figure.optional().describe('What a character must meet to take it, such as: strength >= 3 and race.elf'),
    by: z
      .enum(['player', 'approval', 'staff'])
      .default('player')
      .describe('Any player may take it, a character who takes it waits for approval, or only staff give it'),
    sets: recordOf(number, 80, stat).default({}).describe('Stats or figures that it fixes'),
    adds: recordOf(number, 80, stat).default({}).describe('What it adds to stats or figures'),
    moves: z.array(ownMove).max(20).default([]).describe('A move that any entry grants is not for everyone'),
    tags: z.array(trait).max(8).default([]).describe('Whoever has it has these tags'),
  });

const listIn = (names: Names) =>
  z
    .strictObject({
      name: words(20).describe('What one of them is called, such as Race'),
      least: z.int().min(0).max(6).default(1).describe('How many a new character must take'),
      most: z.int().min(1).max(6).default(1).describe('How many a character may have'),
      from: names.pool.default('points').describe('The pool that pays for them'),
      entries: recordOf(entryIn(names), 60),
    })
    .refine(({ least, most }) => least <= most, { path: ['most'], message: 'may not be less than "least"' });

const barIn = ({ figure, status }: Names) =>
  z.strictObject({
    name: words(12).optional().describe('Left out, it is called by its id'),
    max: figure.describe('Its maximum, such as 10+2*might'),
    starts: z.enum(['full', 'empty']).default('full').describe('How it starts, and how a rest leaves it'),
    rests: z.boolean().default(true).describe('A rest restores it'),
    restore: z.boolean().default(false).describe('Players may restore their own, outside a fight'),
    public: z.boolean().default(false).describe('The titler shows its figures'),
    overTime: z
      .strictObject({
        by: number.refine((by) => by !== 0, 'may not be 0').describe('Below 0 it is a loss'),
        minutes: z.int().min(1).max(43_200).describe('How often'),
      })
      .optional()
      .describe('A gain or a loss by real time, outside fights. A loss runs only while the player is in the sim'),
    atZero: z
      .enum(['out', 'finishes-round', 'plays-on'])
      .optional()
      .describe('When a move empties it. Left out, "out" for HP and "plays-on" for any other bar'),
    statusAtZero: status.optional().describe('They have this status for as long as it is empty'),
  });

export function sheetPartsIn(names: Names) {
  return {
    stats: recordOf(statIn(names), 40).default({}).describe('Stats and skills. A game may have none'),
    points: points.default(0).describe('What a new character shares out, over the least of each stat'),
    pools: recordOf(z.strictObject({ name: words(20).describe('Such as "skill points"'), points }), 4)
      .default({})
      .describe('More points, each shared out by itself'),
    array: z.array(number).max(12).default([]).describe('One number for each stat that is from the array'),
    figures: recordOf(z.strictObject({ name: words(20), formula: names.figure.default('0') }), 40)
      .default({})
      .describe('Numbers that follow from others, or that picks set'),
    tables: recordOf(table, 12)
      .default({})
      .describe('A formula looks a number up as modifier(strength), and takes the last row that it reaches'),
    texts: recordOf(text, 12).default({}).describe("A player's own words about their character"),
    picks: recordOf(listIn(names), 8).default({}).describe('Lists to pick from, such as race, class, rank or power'),
    bars: recordOf(barIn(names), 6)
      .default({})
      .describe('Damage and healing act on "hp", and a move\'s mana comes from "mana". A game may have none'),
    tags: z.array(id).max(40).default([]).describe('What a creature or a weapon can be, such as undead or silver'),
    withheld: z.array(names.ownMove).max(60).default([]).describe('Moves that only a pick, an item or staff give'),
    grit: notation.default('1d6').describe('What "grit" stands for, and "weapon" with no dice of its own'),
  };
}

type Parts = ReturnType<typeof sheetPartsIn>;
export type SheetParts = { [Part in keyof Parts]: z.output<Parts[Part]> };
export type Stat = SheetParts['stats'][string];
export type PickList = SheetParts['picks'][string];
export type Entry = PickList['entries'][string];
export type SheetBar = SheetParts['bars'][string];

/** One that has a price in XP alone is for later. */
export const isForNewcomers = ({ by, xp, price }: Entry): boolean => by !== 'staff' && (xp === undefined || price > 0);

export const barName = (key: string, { name }: SheetBar): string => name ?? (key === 'hp' ? 'HP' : spaced(key));

export const whenEmpty = (key: string, bar: SheetBar | undefined): NonNullable<SheetBar['atZero']> =>
  bar?.atZero ?? (key === 'hp' ? 'out' : 'plays-on');
