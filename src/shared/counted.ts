/** The things that are counted, and those who hold them. */
import type { CharacterId } from './ids.ts';

export type Thing = 'xp' | 'coins' | `item:${string}`;

/** The id of the item that a thing is. Only for one that is an item. */
export const itemIdOf = (thing: Thing): string => thing.slice('item:'.length);

/** A character's id, or a kind and an id such as `place:inn` for that place's strongbox. Only characters hold XP. */
export type Holder = CharacterId | `${string}:${string}`;

/** One holder's gain or loss. A gift is two legs that add up to nothing; an award is a leg for each who gets it. */
export interface Leg {
  holder: Holder;
  thing: Thing;
  amount: number;
}

/** The most that one holder may have of one thing. */
export const MOST_HELD = 1_000_000;

/** A leg that a rule may make. XP is on the sheet, and a rule changes it there. */
export type PurseLeg = Leg & { thing: Exclude<Thing, 'xp'> };

export interface Purse {
  coins: number;
  items: Record<string, { count: number; name: string; keepsake: boolean }>;
}
