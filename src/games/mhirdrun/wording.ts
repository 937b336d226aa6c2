/** The words of the moves that are data, as phrases. So they too can be reworded, and every record still replays. */
import { TIERS } from '../../rules/combat/definition/checks.ts';
import type { Outcome } from '../../rules/combat/definition/move.ts';
import { type Phrase, phrases } from '../../rules/core/phrase.ts';
import { MOVES } from './definition.ts';
import { BENDING } from './moves/bend-bars.ts';
import { DANGER } from './moves/defy-danger.ts';
import { FAILURE } from './moves/run-away.ts';

type Text = [key: string, text: string | undefined];

const inChoice = (move: string, { ask, options }: Pick<Outcome, 'ask' | 'options'>): Text[] => [
  [`${move}.ask`, ask],
  ...options.flatMap(({ id, label, note }): Text[] => [
    [`${move}.${id}`, label],
    [`${move}.${id}.note`, note],
  ]),
];

const ALL: Text[] = [
  ...Object.entries(MOVES).flatMap(([id, move]): Text[] => [
    [id, move.name],
    ...TIERS.map((tier): Text => [`${id}.${tier}`, move[tier]?.verdict]),
    ...inChoice(id, move.partial ?? move.hit),
  ]),
  ...inChoice('run-away', FAILURE),
  ...inChoice('defy-danger', DANGER),
  ...inChoice('bend-bars', BENDING),
];

const TEXTS = ALL.filter((entry): entry is [string, string] => entry[1] !== undefined);
const LINES = phrases('mh', Object.fromEntries(TEXTS));

export const PHRASES = new Map(TEXTS.map(([key, text]) => [text, LINES[key] as Phrase]));
