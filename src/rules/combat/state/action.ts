/** A move under way, as its steps store it. */

import type { Wording } from '../../core/phrase.ts';
import type { WhichMoves } from '../definition/condition.ts';
import type { Effect } from '../definition/effect.ts';
import type { Spread } from '../definition/move.ts';
import type { Save, Status } from './sheet.ts';

/** What the player sent with a move. */
export interface Aim {
  target?: string | undefined;
  stat?: string | undefined;
  /** The options that they want, best first. */
  picks?: string[] | undefined;
}

export interface Declared {
  id: string;
  name: Wording;
  by: string;
  target?: string | undefined;
  kind: 'standard' | 'interrupt' | 'free';
  attack?: boolean;
  spell?: boolean;
  /** It is a try at getting away, which even the helpless may make. */
  flees?: boolean | undefined;
}

/** One use of a move. */
export interface MoveInPlay {
  by: string;
  /** The mover, for a move with no other target. */
  target: string;
  /** The move's own target, where `target` is someone else whom it reached. */
  about?: string;
  name: Wording;
  /** Of a move that is data. */
  id?: string | undefined;
  attack?: boolean | undefined;
  spell?: boolean | undefined;
  tags?: string[] | undefined;
  /** The outcome of its check. */
  result?: string | undefined;
  margin?: number | undefined;
  /** The totals of its check: the mover's, and what it was against. */
  totals?: number[] | undefined;
  /** What a `pay` effect does. */
  stake?: Effect[] | undefined;
  /** Its amounts count double, or its dice show their highest. */
  amplified?: 'double' | 'maximum' | undefined;
  /** It reaches a whole side, and so their summoned allies. */
  wide?: boolean | undefined;
  picks?: string[] | undefined;
  /** For what a status does: the figures of whoever cast it. */
  figures?: Record<string, number> | undefined;
  /** The others whom it reaches besides its target. */
  spread?: Spread | undefined;
  /** It used up a status that exposed its target, so it ignores their armor. */
  exposed?: boolean;
  /** No ally can step in against it: a spell, or an Interrupt. */
  undefendable?: boolean;
  /** No bonus adds to its damage. */
  plain?: boolean | undefined;
  /** A trigger or a summoned ally did it, so it sets off no trigger, and nothing can loop. */
  triggered?: boolean;
  /** The damage or healing that set the trigger off. */
  cause?: number | undefined;
  healsSelf?: boolean;
  save?: Save | null;
  /** Who answers for harm that the mover does to themselves. */
  blame?: string | undefined;
}

/** What stays the same when a move is renamed. An extension's is the group of its name's phrase. */
export function moveIdOf({ id, name }: Pick<MoveInPlay, 'id' | 'name'>): string {
  return id ?? (typeof name === 'string' ? name : name[0].slice(0, name[0].indexOf('.')));
}

export interface Blow {
  action: MoveInPlay;
  damage: { total: number; piercing: number; ignoresArmor: boolean; lethal: boolean } | null;
  /** Its other effects. */
  riders: Effect[];
}

export interface Landing {
  blow: Blow;
  on: string;
  /** Their armor does not count. */
  bare: boolean;
  /** Their "attacked" triggers have been set off, and one of those may have cancelled it. */
  faced?: boolean;
  cancelled?: boolean;
}

export interface Occasion {
  /** Whose move, modifier or trigger it is. */
  self: string;
  /** The other party: whom they aim at, or who aims at them. */
  other?: string | undefined;
  /** The move being made: its id, `attack` or `spell` where it is one, and its tags with `#` before each. */
  move?: string[] | undefined;
  result?: string | undefined;
  /** Of the status that a move has just given. */
  tag?: string | undefined;
  /** Whom the lasting effect is about. */
  marked?: string | undefined;
  /** What a formula can name beside the two sheets, and those of a caster's figures that stand in for the bearer's. */
  numbers?: Record<string, number | undefined> | undefined;
}

export const namesOf = (move: Pick<MoveInPlay, 'id' | 'name' | 'attack' | 'spell' | 'tags'>): string[] => [
  moveIdOf(move),
  ...(move.attack ? ['attack'] : []),
  ...(move.spell ? ['spell'] : []),
  ...(move.tags ?? []).map((tag) => `#${tag}`),
];

/** `names` are those of `namesOf`. */
export const isAmong = (names: string[], { which, tags }: WhichMoves): boolean =>
  (!which && !tags) || [...(which ?? []), ...(tags ?? []).map((tag) => `#${tag}`)].some((one) => names.includes(one));

export const numbersOf = (move: Pick<MoveInPlay, 'cause' | 'margin' | 'totals' | 'figures'>): Occasion['numbers'] => ({
  amount: move.cause,
  margin: move.margin,
  roll: move.totals?.[0],
  'target.roll': move.totals?.[1],
  ...move.figures,
});

export const occasionOf = (action: MoveInPlay, self: string, other: string): Occasion => ({
  self,
  other,
  move: namesOf(action),
  result: action.result,
  numbers: numbersOf(action),
});

/** The occasion as the rules of a status see it. */
export const under = (status: Status | undefined, occasion: Occasion): Occasion => ({
  ...occasion,
  marked: status?.about,
  numbers: { ...occasion.numbers, stacks: status?.count ?? 1 },
});
