/** How a game's fights go: who may be drawn in, the order, what a turn holds, and what follows. */

import { z } from 'zod';
import { words } from '../../../shared/input.ts';
import { oneOf } from './condition.ts';
import type { Language } from './effect.ts';
import { namesUsed, OWN_DICE } from './names.ts';

/** Each choice, as the rulebook says it. */
export const FIGHT_RULES = {
  order: {
    arrival: 'Turns go in the order in which people came',
    shuffled: 'The order is shuffled, so that the sides take turns as far as they can',
    rolled: 'Initiative is rolled as the sides are locked, and the highest goes first',
  },
  opening: {
    blow: 'The attack that opens a fight is rolled at once, and takes no turn',
    turn: "The attack that opens a fight is rolled at once, and is its maker's turn in the first round",
    none: 'An attack only opens the fight, and nothing is rolled until the turns begin',
  },
  consent: {
    none: "A fight needs nobody's consent",
    posts: 'Attacker and target must each have posted in the last hour',
    fight: 'A fight opens only if its target accepts',
    'each-attack': 'Each attack is rolled only if its target accepts it',
  },
  latecomers: {
    never: 'Join closes when the sides are locked',
    freely: 'Latecomers may join, last in the order',
    'by-consent': 'Latecomers may join, last in the order, if someone on each side accepts',
  },
  capture: {
    free: 'The winners may bind the losers',
    'by-consent': 'A loser is bound only if they accept',
  },
};

/** Each as it reads after "for". */
export const AFTERWARDS = {
  fallen: 'each who fell',
  losers: 'each loser',
  winners: 'each winner',
  everyone: 'everyone',
};

/** Not even an exception takes a side past this. */
export const LARGEST_SIDE = 10;

export function fightIn({ names, conditions }: Language) {
  const { order, opening, consent, latecomers, capture } = FIGHT_RULES;
  return z.strictObject({
    order: oneOf(order).default('arrival').describe('As people came, shuffled, or by a roll of initiative'),
    initiative: names.amount
      .refine(
        (text) => !namesUsed(text).some((name) => name.startsWith('target.') || OWN_DICE.includes(name)),
        'can name only the figures of whoever rolls it',
      )
      .default('1d20')
      .describe('What each rolls where the order is rolled: 1d20+agility'),
    opening: oneOf(opening)
      .default('blow')
      .describe(
        "The opening attack is a free blow, its maker's first turn, or not rolled. After a free blow they go last, and otherwise first, unless the order is rolled",
      ),
    attacks: z.array(names.move).min(1).max(6).describe('Attack plays the one of these that fits best'),
    movesPerTurn: z.int().min(1).max(3).default(1).describe('The standard moves that a turn holds'),
    consent: oneOf(consent)
      .default('none')
      .describe('Nothing, a post from each of the two, a yes to the fight, or a yes to each attack'),
    latecomers: oneOf(latecomers).default('never').describe('Whether Join works once the turns have begun'),
    maxSide: z
      .int()
      .min(1)
      .max(LARGEST_SIDE)
      .optional()
      .describe("The most fighters on a side; empty for the sim's setting"),
    entry: z
      .array(
        z.strictObject({ if: conditions.unwrap(), otherwise: words(200).describe('What is said if it is not so') }),
      )
      .max(4)
      .default([])
      .describe('What someone must meet to attack, be attacked or join'),
    capture: oneOf(capture).default('free').describe("Whether binding a loser needs the loser's yes"),
    afterwards: z
      .array(z.strictObject({ move: names.ownMove, for: oneOf(AFTERWARDS).default('fallen'), if: conditions }))
      .max(4)
      .default([])
      .describe('Moves that are rolled for people as a fight ends, such as a wound. Nobody else can use them'),
    cry: words(24).optional().describe('Said as a fight opens'),
  });
}

export type FightRules = z.output<ReturnType<typeof fightIn>>;
