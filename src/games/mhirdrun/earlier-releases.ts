/** What 0.1.0 and 0.2.0 stored: their sheets, fights and steps are brought up to date, and their lines can still be shown. */

import type { Effect } from '../../rules/combat/definition/effect.ts';
import { statName } from '../../rules/combat/definition/in-words.ts';
import type { StandingModifier } from '../../rules/combat/definition/modifier.ts';
import type { Move, Option, Outcome } from '../../rules/combat/definition/move.ts';
import { showParts } from '../../rules/combat/moves/amounts.ts';
import { type Choosing, type Consequences, chosen } from '../../rules/combat/moves/choosing.ts';
import { rollTheMove, type Use } from '../../rules/combat/moves/playing.ts';
import type { BuiltIn } from '../../rules/combat/ruleset.ts';
import type { Declared, MoveInPlay } from '../../rules/combat/state/action.ts';
import { definedStatus, keyOf, type Sheet, type Status } from '../../rules/combat/state/sheet.ts';
import { statusPicked, takeStatus } from '../../rules/combat/state/troubles.ts';
import { type MoveRoll, showOdds, showTerms } from '../../rules/core/move-roll.ts';
import { copy } from '../../rules/core/patch.ts';
import { type OptionWords, type Phrase, phrases, type Wording, worded } from '../../rules/core/phrase.ts';
import type { Step } from '../../rules/core/scene.ts';
import type { Upgrade } from '../../rules/core/shape.ts';
import { who } from '../../rules/core/text.ts';
import { understood } from './basics/spelling.ts';
import { type Debility, debilityOptions, penaltyOf, STATUSES } from './basics/stats.ts';
import { MOVES } from './definition.ts';
import { BENDING } from './moves/bend-bars.ts';
import { DANGER } from './moves/defy-danger.ts';
import { FAILURE } from './moves/run-away.ts';

/** The first version of the rules that stores today's shapes. */
const VERSION = 3;

interface OldBonus
  extends Pick<Status, 'move' | 'spell' | 'value' | 'lasts' | 'against' | 'versus'>,
    Pick<StandingModifier, 'on' | 'edge'> {
  name: Wording;
  dice?: string;
}

/** The four fields that are now `statuses`. */
interface OldStatuses {
  debilities?: string[];
  vulnerable?: boolean;
  bonuses?: OldBonus[];
  lasting?: Omit<Status, 'at'>[];
}

/** Each is numbered within its own list, so that one field comes out the same alone as with the others. */
function statusesFrom({ debilities, vulnerable, bonuses, lasting }: OldStatuses): Sheet['statuses'] {
  const listOf = <One>(list: One[] | undefined): One[] => (Array.isArray(list) ? list.filter(Boolean) : []);
  const defined = (name: string): Omit<Status, 'at'> => definedStatus(name, STATUSES[name] ?? {});
  const lists = [
    listOf(debilities).map(defined),
    vulnerable ? [defined('vulnerable')] : [],
    listOf(bonuses).map(({ name, on, dice, edge, ...bonus }) => ({
      ...bonus,
      name: bonus.move ?? worded(name),
      source: name,
      rules: { modifiers: [{ on, amount: dice, edge }] },
    })),
    understood(listOf(lasting)),
  ];
  return copy(
    Object.fromEntries(lists.flatMap((list) => list.map((status, at) => [keyOf(status), { ...status, at }]))),
  );
}

const sheet: Upgrade = {
  version: VERSION,
  rewrites: ['debilities', 'vulnerable', 'bonuses', 'lasting'],
  apply: (old: OldStatuses) => ({ statuses: statusesFrom(old), ...old }),
  carry: (field, value) => ({ statuses: statusesFrom({ [field]: value }) }),
};

const state: Upgrade = {
  version: VERSION,
  rewrites: [],
  apply(fight: { fighters: Record<string, { brieflyVulnerable?: boolean }> }) {
    const fighters = Object.entries(fight.fighters).map(([id, one]) => [
      id,
      { ...one, briefStatuses: one.brieflyVulnerable ? ['vulnerable'] : [] },
    ]);
    return { ...fight, fighters: Object.fromEntries(fighters) };
  },
};

const attack =
  (id: string) =>
  (use: Use): Step =>
    rollTheMove({ ...use, id, move: MOVES[id] as Move });

const choice =
  ({ effects, options }: Consequences) =>
  (action: MoveInPlay): Step =>
    chosen({ action, effects, options });

const FORMER_STEPS: Record<string, (data: never) => Step> = {
  'hack-and-slash': attack('hack-and-slash'),
  volley: attack('volley'),
  brawl: attack('brawl'),
  'hack-chosen': choice(MOVES['hack-and-slash']?.hit as Outcome),
  'volley-chosen': choice(MOVES.volley?.partial as Outcome),
  'run-away-chosen': choice(FAILURE),
  'defy-danger-chosen': choice(DANGER),
  'bend-bars-chosen': choice(BENDING),
  'take-debility': (on: string) => takeStatus({ on, tag: 'debility' }),
  'debility-picked': statusPicked,
};

/** The first release kept what follows from not picking an option apart from the options. */
function withOtherwise({
  unless = {},
  options,
  ...choosing
}: Choosing & { unless?: Record<string, Effect[]> }): Choosing {
  return { ...choosing, options: options.map((option) => ({ ...option, otherwise: unless[option.id] })) };
}

/** A step that waits on an Interrupt holds the steps that come after it. */
function stepToday({ kind, data }: Step): Step {
  const former = FORMER_STEPS[kind];
  if (former) return former(understood(data) as never);
  if (kind === chosen.kind) return chosen(withOtherwise(understood(data) as Choosing));
  if (kind !== 'proceed') return { kind, data: understood(data) };
  const { declared, roll, otherwise, ...rest } = data as { declared: Declared; roll: Step; otherwise?: Step };
  const flees = declared.id === 'run-away';
  return {
    kind,
    data: {
      ...rest,
      declared: { ...declared, flees },
      roll: stepToday(roll),
      otherwise: otherwise && stepToday(otherwise),
    },
  };
}

export const EARLIER: BuiltIn = {
  sheet: [sheet],
  state: [state],
  steps: {
    former: Object.keys(FORMER_STEPS),
    upgrades: [{ version: VERSION, apply: (stored) => copy(stepToday(stored)) }],
  },
};

const question = ({ ask, options }: Pick<Outcome, 'ask' | 'options'>) => ({
  ask: (move: Wording) => ({ text: `${worded(move)}: ${ask}`, options: wordsOfOptions(options) }),
});

/** The options' labels and notes, as the phrase of a question gives them. */
function wordsOfOptions(options: Option[]): Record<string, OptionWords> {
  return Object.fromEntries(options.map(({ id, label, note }) => [id, { label, note }]));
}

phrases('hack', question(MOVES['hack-and-slash']?.hit as Outcome));
phrases('hack-and-slash', { name: 'Hack and Slash' });
phrases('volley', { name: 'Volley', ...question(MOVES.volley?.partial as Outcome) });
phrases('brawl', { name: 'Brawl' });
phrases('run-away', question(FAILURE));
phrases('defy-danger', question(DANGER));
phrases('bend-bars', question(BENDING));
phrases('attack', {
  opens: (by: string, target: string) =>
    `ATTAAAAACK! ${who(by)} attacks ${who(target)}. Those already here may join a side until the lock.`,
  hit: 'A strong hit!',
  partial: 'A hit, at a cost.',
  miss: 'A miss.',
});
phrases('move', {
  stat: statName,
  standIn: (stat: string, giver: Wording) => `${statName(stat)} (${worded(giver)})`,
  debility: (debility: string) => debility,
  exposed: 'target vulnerable',
});

phrases('amount', {
  half: (shown: Wording) => `half of ${worded(shown)}`,
  withWeapon: (shown: Phrase, weapon: string, bonus: number) => worded(shown) + showTerms([[weapon, bonus]]),
  figure: (word: string, value: number) =>
    `${value} ${word.length === 3 ? word.toUpperCase() : word.replace('-', ' ')}`,
  sum: showParts,
});

phrases('debility', {
  already: (on: string, debility: Debility) => `${who(on)} is ${debility} already.`,
  taken: (on: string, debility: Debility) => `${who(on)} is ${debility} (${penaltyOf(debility)}).`,
  ask: { text: 'You take a debility. Which one?', options: wordsOfOptions(debilityOptions('self')) },
});

phrases('effect', { vulnerable: (on: string, still: boolean) => `${who(on)} is ${still ? 'still ' : ''}vulnerable.` });
phrases('cure', { lifted: (on: string, what: string) => `${who(on)} is no longer ${what}.` });
phrases('summons', { skill: 'skill' });
phrases('last-gasp', { ask: (roll: MoveRoll) => `You are at 0 HP. Roll Last Gasp: ${showOdds(roll)}.` });
phrases('save', {
  ask: (lasting: string, roll: MoveRoll) => `You are ${lasting}. Retake the Saving Throw? ${showOdds(roll)}.`,
});
phrases('disown', {
  join: (by: string) => `${who(by)} never asked to join, and counts for neither side.`,
  ready: (by: string) => `${who(by)} never pressed Ready.`,
  shuffle: (by: string) => `${who(by)} never asked for the shuffle, so the order will be shuffled anew at the lock.`,
  dismiss: (by: string) => `${who(by)} dismissed nobody. Whoever was sent away may join again.`,
});
