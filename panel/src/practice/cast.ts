/** The made-up characters of the practice table, and the nudges that lead a newcomer through each game. */
import type { ShownScene } from '../../../src/sim/play/show-scene.ts';
import type { Values } from '../form/schema.ts';
import { isFight } from '../scenes/scene.ts';
import type { Seat } from './practice-table.ts';

export interface Part {
  name: string;
  about: string;
  sheet: Values;
}

const spread = (...stats: number[]): Values =>
  Object.fromEntries(['str', 'dex', 'con', 'int', 'wis', 'cha'].map((stat, at) => [stat, stats[at]]));

/** Few HP, so that a whole fight fits in a minute. */
const FIGHTERS: Part[] = [
  {
    name: 'Brenna',
    about: 'Fighter',
    sheet: { class: 'fighter', weapon: 'sword', maxHp: 12, armor: 1, stats: spread(3, 2, 2, 0, 1, 1) },
  },
  {
    name: 'Corvin',
    about: 'Thief',
    sheet: { class: 'thief', weapon: 'dagger', maxHp: 10, stats: spread(1, 3, 1, 2, 0, 2) },
  },
  {
    name: 'Isolde',
    about: 'Ranger',
    sheet: { class: 'ranger', weapon: 'bow', maxHp: 10, stats: spread(1, 3, 2, 0, 2, 1) },
  },
  {
    name: 'Tormod',
    about: 'Paladin',
    sheet: { class: 'paladin', weapon: 'mace', maxHp: 12, armor: 1, stats: spread(2, 0, 3, 1, 1, 2) },
  },
];

const atTable = (stats: Values): Part[] => [
  { name: 'Maren', about: 'the GM', sheet: {} },
  ...['Wren', 'Osric', 'Sable'].map((name) => ({ name, about: 'a player', sheet: { stats } })),
];

const CASTS: Record<string, Part[]> = {
  mhirdrun: FIGHTERS,
  stonetop: atTable(spread(2, 1, 1, 0, 0, -1)),
  'hope-and-fear': atTable({ agility: 2, strength: 1, finesse: 1, knowledge: -1 }),
};

export const castOf = (ruleset: string): Part[] => CASTS[ruleset] ?? atTable({});

export interface Nudge {
  seat?: Seat;
  /** Empty where any of the seat's buttons will do. */
  button?: string;
  text: string;
}

/** The first of these that anyone has on their screen is pointed out. */
const STEPS: [button: string, say: (name: string) => string][] = [
  ['Join', (name) => `${name} can Join a side before it is locked.`],
  ['Ready', (name) => `The sides are gathering. ${name} presses Ready when nobody else is coming.`],
  ['Shuffle', (name) => `${name} started it, so ${name} presses Shuffle to draw the order of turns.`],
  ['Lock', (name) => `Now ${name} presses Lock, and the first round begins.`],
  ['Hack and Slash', (name) => `It is ${name}'s turn. Try Hack and Slash.`],
  ['Volley', (name) => `It is ${name}'s turn. Try Volley.`],
  ['Pass', (name) => `It is ${name}'s turn.`],
  ['Attack', (name) => `You play everyone. Start with Attack on ${name}'s HUD.`],
  ['Join table', (name) => `${name} sits down with Join table.`],
  ['Open table', (name) => `You play everyone. ${name} is the GM, and starts with Open table.`],
  ['Action roll', (name) => `Try an Action roll for ${name}, then see what the GM can do with it.`],
  ['Roll', (name) => `Try a Roll for ${name}. The GM's own moves are under GM.`],
];

export function nudgeFor(seats: Seat[], scene: ShownScene | undefined): Nudge {
  const asked = seats.find(({ id }) => scene?.prompts.some(({ character }) => character === id));
  if (asked) return { seat: asked, button: '', text: `${asked.name} has a choice to make.` };
  if (scene?.over && isFight(scene))
    return { text: 'The fight is over. See it as staff would, with every roll, or start again.' };
  const midway = seats.find(({ deep }) => deep);
  if (midway) return { seat: midway, button: '', text: `Go on with ${midway.name}'s menu.` };
  // Once a table is open, the rolls are the players' to try.
  const order = scene && !isFight(scene) ? seats.slice(1) : seats;
  for (const [button, say] of STEPS) {
    // Only the defenders' being ready holds the fight up.
    const candidates = button === 'Ready' ? order.slice(1, 2) : order;
    const seat = candidates.find(({ dialog }) => dialog?.buttons.some(({ label }) => label === button));
    if (seat) return { seat, button, text: say(seat.name) };
  }
  return { text: 'Try any button. Nothing here can harm your sim.' };
}
