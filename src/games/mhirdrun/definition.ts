/** Mhirdrun as a definition. docs/mhirdrun.md has the rulings in full. */

import { definitionSchema, type WrittenDefinition } from '../../rules/combat/definition/definition.ts';
import { statName } from '../../rules/combat/definition/in-words.ts';
import { CHECKS, STATS, STATUSES, vulnerable } from './basics/stats.ts';
import { brawl } from './moves/brawl.ts';
import { hackAndSlash } from './moves/hack-and-slash.ts';
import { volley } from './moves/volley.ts';

export const DEFINITION: WrittenDefinition = {
  name: 'Mhirdrun',
  stats: Object.fromEntries(STATS.map((key) => [key, { name: statName(key), least: -20, most: 20 }])),
  bars: { hp: { max: 'class_hp + 2*con' }, mana: { max: 'class_mana + level - 1' } },
  statuses: STATUSES,
  checks: CHECKS,
  moves: { 'hack-and-slash': hackAndSlash, volley, brawl },
  fight: { order: 'shuffled', attacks: ['hack-and-slash', 'volley', 'brawl'], cry: 'ATTAAAAACK!' },
  saves: { check: 'save', stat: 'wis', partial: [vulnerable('target')] },
  slipFreeWith: ['dex', 'str'],
  // In the order of their buttons.
  extensions: {
    characters: {},
    'two-to-one': {},
    'join-the-fray': {},
    'strike-summons': {},
    'call-guard': {},
    'run-away': {},
    'switch-it-up': {},
    'last-gasp': { stat: 'con' },
    'defy-danger': {},
    'long-drop': {},
    'bend-bars': {},
    defend: { stat: 'con' },
    raids: {},
    ritual: {},
    'level-up': {},
    gear: {},
  },
};

export const MOVES = definitionSchema.parse(DEFINITION).moves;
