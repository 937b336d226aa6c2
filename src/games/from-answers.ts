/** The game that follows from six plain answers about how a sim settles a fight. */

import { nameOf } from '../dice/formula.ts';
import type { WrittenDefinition } from '../rules/combat/definition/definition.ts';
import { freeId } from '../rules/combat/definition/sheet-faults.ts';

/** Each choice, as it is offered. */
export const CHOICES = {
  dice: {
    '1d20': 'A d20',
    '1d100': 'A d100',
    '1d10': 'A d10',
    '2d6': 'Two d6',
    '3d6': 'Three d6',
    pool: 'A pool of d6, where each 4 or more counts',
  },
  against: {
    roll: "The defender's own roll",
    number: 'A number to reach',
  },
  damage: {
    one: '1 HP',
    two: '2 HP',
    die: 'A d6',
    'die-and-stat': "A d6, plus the attacker's stat",
    margin: 'As much as the roll won by',
    none: 'None: the dice only say who won',
  },
  order: {
    arrival: 'In the order in which people came',
    rolled: 'By a roll of initiative',
    shuffled: 'Shuffled, so that the sides alternate',
  },
};

type Chosen = { [Question in keyof typeof CHOICES]: keyof (typeof CHOICES)[Question] };

export interface Answers extends Chosen {
  /** Their names. There may be none. */
  stats: string[];
  /** Each is the place of a stat in the list, or null for none. */
  attackWith: number | null;
  defendWith: number | null;
  hpFrom: number | null;
  hp: number;
  /** The number to reach. Left out, it is one that about half of the rolls do. */
  reach?: number | undefined;
}

const HIGHEST = 5;
/** What about half of the rolls reach. */
export const EVEN: Record<Chosen['dice'], number> = {
  '1d20': 11,
  '1d100': 51,
  '1d10': 6,
  '2d6': 7,
  '3d6': 11,
  pool: 1,
};

const outcomes = (won: string, lost: string, from: number) => [
  { id: won, from, as: 'hit' as const },
  { id: lost, as: 'miss' as const },
];

function checksFrom(
  { dice, against, reach = EVEN[dice] }: Answers,
  attacks: boolean,
  defends: boolean,
): WrittenDefinition['checks'] {
  const isPool = dice === 'pool';
  function rolled(stat: string | false): string {
    if (isPool) return stat ? `(1+${stat})d6>=4` : '3d6>=4';
    // A point or two would be lost in a d100.
    return stat ? `${dice}+${dice === '1d100' ? '5*' : ''}${stat}` : dice;
  }
  const theirs = { pool: 'half target.stat', '1d100': '5*target.stat' }[dice as string] ?? 'target.stat';
  const opposed = { against: rolled(defends && 'target.stat'), tie: 'again' as const };
  const fixed = { against: `${reach}${defends ? `+${theirs}` : ''}` };
  return {
    attack: {
      roll: rolled(attacks && 'stat'),
      ...(against === 'roll' ? opposed : fixed),
      outcomes: outcomes('hit', 'miss', 0),
    },
    test: { roll: rolled(false), outcomes: outcomes('success', 'failure', isPool ? 2 : EVEN[dice]) },
  };
}

export function gameFrom(name: string, answers: Answers): WrittenDefinition {
  const ids: string[] = [];
  for (const stat of answers.stats) ids.push(freeId(stat, ids));
  const [attack, defence, hardy] = [answers.attackWith, answers.defendWith, answers.hpFrom].map((at) => ids[at ?? -1]);
  const damage = {
    one: '1',
    two: '2',
    die: '1d6',
    'die-and-stat': attack ? `1d6+${nameOf(attack)}` : '1d6',
    margin: 'max(1, margin)',
    none: undefined,
  }[answers.damage];
  const tested = { check: 'test', stat: 'none' };
  return {
    name,
    stats: Object.fromEntries(ids.map((id, at) => [id, { name: answers.stats[at] ?? id, most: HIGHEST }])),
    points: Math.ceil((ids.length * HIGHEST) / 2),
    bars: { hp: { max: hardy ? `${answers.hp}+${nameOf(hardy)}` : `${answers.hp}` } },
    checks: checksFrom(answers, Boolean(attack), Boolean(defence)),
    moves: {
      strike: {
        name: 'Strike',
        stat: attack ?? 'none',
        ...(defence && { against: defence }),
        ...(damage
          ? { hit: { verdict: 'A hit!', effects: [{ type: 'damage', dice: damage }] } }
          : { hit: { verdict: 'The attacker wins.' }, miss: { verdict: 'The defender wins.' } }),
      },
      heal: {
        name: 'Heal',
        button: {},
        ...tested,
        target: 'ally',
        healsSelf: true,
        uses: 3,
        hit: { effects: [{ type: 'heal', dice: `${Math.ceil(answers.hp / 5)}` }] },
      },
      flee: {
        name: 'Flee',
        button: { aliases: ['run'] },
        ...tested,
        target: 'self',
        hit: { verdict: 'They escape!', effects: [{ type: 'flee' }] },
        miss: { verdict: 'They fail to get away.' },
      },
    },
    fight: { order: answers.order, attacks: ['strike'] },
  };
}
