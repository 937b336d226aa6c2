/**
 * House moves are written with Mhirdrun's own words, such as `debility` and `vulnerable`, and are stored as they were
 * written. `understood` gives the same move in the engine's words.
 */

import { z } from 'zod';
import { conditionsIn, STATES, type State } from '../../../rules/combat/definition/condition.ts';
import { kindsWith, languageOf, MOMENTS, recipient, type Words } from '../../../rules/combat/definition/effect.ts';
import { ANY_NAMES, amountOver, type Names, sheetWords } from '../../../rules/combat/definition/names.ts';
import type { Args } from '../../../rules/core/form.ts';
import { isTree } from '../../../rules/core/patch.ts';
import { reference } from '../../../shared/references.ts';
import { DEBILITIES, STATS, stat } from './stats.ts';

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

const NAMES: Names = {
  ...ANY_NAMES,
  stat,
  amount: amountOver(
    sheetWords({ stats: Object.fromEntries(STATS.map((key) => [key, {}])), bars: { hp: {}, mana: {} } }),
  ),
  bar: z.enum(['hp', 'mana']),
  move: reference('house-moves', BASIC_MOVES),
  result: z.enum(['12+', '10+', '7-9', '6-']),
};

const conditions = conditionsIn(NAMES, z.enum([...Object.keys(STATES), 'vulnerable', 'debilitated'] as State[]), []);
const kind = kindsWith(conditions);

/** Its types are those of what it means, so only `understood` may read what it gives. */
export const HOUSE_LANGUAGE = languageOf(NAMES, {
  conditions,
  moment: { when: z.enum(Object.keys(MOMENTS).map((one) => one.replace('status', 'debility'))) },
  cured: z.enum(['affliction', 'debility', 'vulnerable', 'spell', 'lasting']),
  effects: [
    kind(z.literal('debility'), '-1 to one stat', {
      to: recipient,
      debility: z.enum(DEBILITIES).optional().describe('Left out, the sufferer picks'),
    }),
    kind(z.literal('vulnerable'), 'The next attack on them gets +1 and ignores armor', { to: recipient }),
    kind(z.literal('long-drop'), 'They roll Long Drop', { to: recipient }),
  ],
} as unknown as Words);

function meaningOf(part: Args): Args {
  const { type, is, debility, ...rest } = part;
  if (type === 'debility') return { ...rest, type: 'status', ...(debility ? { name: debility } : { tag: type }) };
  if (type === 'vulnerable') return { ...rest, type: 'status', name: type };
  if (type === 'long-drop') return { ...rest, type: 'forced-roll', roll: 'Long Drop' };
  if (type === 'state' && is === 'vulnerable') return { ...rest, type: 'status', name: is };
  if (type === 'state' && is === 'debilitated') return { ...rest, type: 'status', tag: 'debility' };
  if (type === 'cure' && part.what === 'vulnerable') return { ...part, what: 'status', name: part.what };
  if (type === 'cure' && part.what === 'debility') return { ...part, what: 'status', tag: part.what };
  return part.when === 'takes-debility' ? { ...part, when: 'takes-status', tag: 'debility' } : part;
}

/** Anything that holds effects, conditions or triggers. What is in the engine's words already stays as it is. */
export function understood<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(understood) as Value;
  if (!isTree(value)) return value;
  return meaningOf(Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, understood(inner)]))) as Value;
}
