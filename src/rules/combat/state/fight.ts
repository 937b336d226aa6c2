/** A fight as it is stored, and the questions that every move asks of it. */

import { z } from 'zod';
import { storedWording } from '../../core/shape.ts';
import { byId, count, flag, textOrNull, texts } from '../../core/stored-fields.ts';
import { definitionOf, type View } from './game.ts';
import { status } from './sheet.ts';

export const SIDES = ['attackers', 'defenders'] as const;
export type Side = (typeof SIDES)[number];
export const side = z.enum(SIDES);

const out = z.enum(['fled', 'yielded', 'fallen', 'removed']);
const exception = z.enum(['guard', 'ruler', 'holder', 'holding-faction', 'resident', 'defending-faction']);

/** How someone came to 0 HP. */
const fall = z.object({
  /** Whoever dealt the blow; null with no one to blame. */
  storyteller: textOrNull,
  lethal: z.boolean(),
});

const storedFighter = z.object({
  character: z.string(),
  side,
  came: z.enum(['founder', 'gathering', 'fray']),
  exception: exception.nullable().default(null),
  out: out.nullable().default(null),
  /** When they fell or yielded, and whether they have since been let go to rest or play another character. */
  outAt: z.number().optional(),
  released: z.boolean().optional(),
  ready: flag,
  /** The last rounds in which they had their turn, and used their Interrupt. */
  turnRound: count,
  interruptRound: count,
  hasMoved: flag,
  hasRolled: flag,
  lastAttack: z.object({ move: z.string(), target: z.string() }).optional(),
  /** What works only so often in a fight, once for each time that it has been used. */
  spent: texts,
  /** The first round in which each move that has a cooldown may next be used. */
  readyIn: z.record(z.string(), z.number()).optional(),
  /** The move on which they have spent their last turns. */
  charged: z.object({ move: z.string(), turns: z.number() }).optional(),
  /** Rolled once, so that an unlock is no way to a better one. */
  initiative: z.number().optional(),
  /** A fall that an extension has put off. Any move of theirs ends it. */
  clinging: fall.nullable().default(null),
  /** A fall that waits until they have had this round's turn, and the bar that is empty. */
  finishing: fall.extend({ bar: z.string() }).optional(),
  /** At 0 HP, while an extension settles what becomes of them. */
  dying: fall.nullable().default(null),
  /** They may get away with no roll, until they have finished a turn. */
  freeRun: flag,
  /** These three end, or take effect, when their next turn starts. */
  outOfReach: flag,
  briefStatuses: texts,
  switching: z.object({ weapon: textOrNull }).nullable().default(null),
  yieldAccepted: flag,
  /** A turn of theirs has begun since they became helpless. */
  hadTurnToFlee: z.boolean().optional(),
  /** An NPC whose turns the server takes. */
  auto: z.boolean().optional(),
  /** Staff unlocked the sides during their turn, so what comes with its start has come already. */
  turnCutShort: z.boolean().optional(),
  /** The bars that were not full, and the keys of their statuses, as they came. Missing where there were none. */
  cameWith: z.object({ bars: byId(z.number()), statuses: texts }).optional(),
  /** The help that players have given them by hand: how much of each bar, the statuses ended, and those given. */
  lent: z.object({ bars: byId(z.number()), statuses: byId(status), given: z.array(z.string()).optional() }).optional(),
  wantsPause: flag,
  wantsEnd: flag,
});

const turn = z.object({
  of: z.string(),
  /** `closing` is after the move, while Saving Throws are retaken. */
  stage: z.enum(['open', 'moved', 'passed', 'closing']),
  extended: flag,
  /** The Standard Moves made so far, where a turn holds several. */
  moves: z.number().optional(),
  /** Lasting effects that were on them when the turn began. */
  retakes: texts,
  /** Missing from turns that the first release began. */
  startedAt: z.number().optional(),
  /** While someone else's question holds the turn up: how long each of its clocks had left, in milliseconds. */
  heldUp: z.record(z.string(), z.number()).optional(),
});

const fate = z.object({
  storyteller: textOrNull,
  fate: z.enum(['undecided', 'unconscious', 'unconfirmed', 'dead', 'voided']),
  /** The storyteller's reasons, by question. */
  answers: z.record(z.string(), z.boolean()).nullable().default(null),
  note: z.string().default(''),
});

/** A new field needs a default, which new fights and those under way both get. */
export const storedFight = z
  .object({
    phase: z.enum(['gathering', 'running', 'ended']),
    /** By consent, and for nothing. */
    bout: z.boolean().optional(),
    /** Staff opened it, and the side that goes first is the attackers. */
    encounter: z.boolean().optional(),
    openedAt: z.number(),
    zone: z.string(),
    domain: textOrNull,
    /** The places within 10 m of where it opened, and those that it opened in. */
    near: texts,
    inside: texts,
    catalogVersion: z.number(),
    initiator: z.string(),
    controller: z.string(),
    stonePlaced: flag,
    locked: flag,
    hasShuffled: flag,
    hasRun: flag,
    /** By character, in the order they came. */
    fighters: z.record(z.string(), storedFighter),
    order: z.array(z.string()),
    round: z.number().default(1),
    turn: turn.nullable(),
    /** This turn's Standard Move has had its one interruption. */
    interrupted: flag,
    /** Those who were offered the last interruption that someone else took. */
    beaten: texts,
    fates: byId(fate),
    /** With the time of their last request, and whether a turn has waited for them since. */
    absent: byId(z.object({ since: z.number(), waited: flag })),
    /** Only NPCs are left to play, since every player is absent. */
    deserted: z.boolean().optional(),
    /** Barred from the sim, or bound by the winner of another fight. They are taken out as soon as no move is under way. */
    expelled: texts,
    /** Latecomers who have asked to join. Each may ask once. */
    asked: z.array(z.string()).optional(),
    /** Why it ended, or is about to. */
    ending: storedWording.nullable().default(null),
  })
  .refine(({ turn, fighters }) => !turn || turn.of in fighters, 'The turn is of someone who is not in the fight');

export type Out = z.output<typeof out>;
export type Exception = z.output<typeof exception>;
export type Fall = z.output<typeof fall>;
export type Fighter = z.output<typeof storedFighter>;
export type Turn = z.output<typeof turn>;
export type Fate = z.output<typeof fate>;
export type Fight = z.output<typeof storedFight>;

/** Null outside a fight, and once it is over. */
export function fightOf({ scene }: View): Fight | null {
  return scene.state?.phase === 'ended' ? null : scene.state;
}

export function fighterOf(view: View, character: string): Fighter | undefined {
  const fighters = fightOf(view)?.fighters;
  return fighters && Object.hasOwn(fighters, character) ? fighters[character] : undefined;
}

export const otherSide = (of: Side): Side => (of === 'attackers' ? 'defenders' : 'attackers');

/** Everyone who has been on a side, or on either: those who are out too. */
export const everyone = (fight: Fight, of?: Side): Fighter[] =>
  Object.values(fight.fighters).filter((fighter) => !of || fighter.side === of);

export const standing = (fight: Fight, of?: Side): Fighter[] => everyone(fight, of).filter(({ out }) => !out);

export const idsOf = (fighters: readonly Fighter[]): string[] => fighters.map(({ character }) => character);

export const founderOf = (fight: Fight, of: Side): Fighter | undefined =>
  everyone(fight, of).find(({ came }) => came === 'founder');

/** The fallen and those who yielded are still there, and cannot rest or recover, until it is over or they are released. */
export const isPresent = ({ out, released }: Fighter): boolean =>
  !out || (out !== 'fled' && out !== 'removed' && !released);

export const isAbsent = (fight: Fight, character: string): boolean =>
  character in fight.absent || fight.expelled.includes(character);

/** Whether an absent fighter's time is cut short. It is not in a pause, nor while all the others are absent too. */
export function isHurried(view: View, character: string): boolean {
  const fight = fightOf(view);
  if (!fight || !isAbsent(fight, character)) return false;
  const someoneWaits = !view.scene.pause && standing(fight).some((other) => !isAbsent(fight, other.character));
  return someoneWaits || fight.expelled.includes(character);
}

/** The attack that opens a fight comes before the first round, unless it is its maker's turn in it. */
export function roundOf(view: View): number {
  const fight = fightOf(view);
  return fight?.hasRun ? fight.round : Number(definitionOf(view).fight.opening === 'turn');
}

export const isNpc = (view: View, character: string): boolean => view.facts.isNpc(character);

export function enlist(fight: Fight, character: string, on: Side, came: Fighter['came']): Fighter {
  const fighter = storedFighter.parse({ character, side: on, came });
  fight.fighters[character] = fighter;
  return fighter;
}
