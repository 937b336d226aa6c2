/** What the game stores of a character and of a table, and the codes of its refusals. */
import { z } from 'zod';
import { isTree } from '../../rules/core/patch.ts';
import type * as core from '../../rules/core/play.ts';
import { kit } from '../../rules/core/ruleset.ts';
import { byId, count, flag, texts, withinMaxHp } from '../../rules/core/stored-fields.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { storedTable } from '../../rules/table/table.ts';
import type { CustomMove, Visibility } from './custom-move.ts';
import { DEBILITIES, STATS } from './stats.ts';

declare module '../../shared/refusal-codes.ts' {
  interface GameCodes {
    stonetop:
      | 'already-claimed'
      | 'already-ended'
      | 'at-the-door'
      | 'dead'
      | 'dying'
      | 'gm-away'
      | 'no-follower'
      | 'no-move'
      | 'no-notes'
      | 'no-outcome'
      | 'no-players'
      | 'no-tag'
      | 'not-dying'
      | 'not-enough-xp'
      | 'not-present'
      | 'out-of-action'
      | 'outcome-waits'
      | 'session-running'
      | 'top-level'
      | 'unhurt';
  }
}

export const DAMAGE_DICE = ['d4', 'd6', 'd8', 'd10', 'd12'] as const;
export type DamageDie = (typeof DAMAGE_DICE)[number];

export const INSERTS = ['revenant', 'ghost', 'thrall'] as const;

const follower = z.object({ name: z.string(), tags: texts, exceptional: flag });

const sheetFields = z.object({
  stats: z.record(z.enum(keysOf(STATS)), count).prefault({} as never),
  /** Brought down to `maxHp`. */
  hp: z.number().default(Number.MAX_SAFE_INTEGER),
  maxHp: z.number().default(18),
  armor: count,
  damage: z.enum(DAMAGE_DICE).default('d6'),
  level: z.number().default(1),
  xp: count,
  /** Someone `living` at 0 HP is dying. */
  life: z.enum(['living', 'out', 'last-move', 'dead']).default('living'),
  debilities: z.array(z.enum(keysOf(DEBILITIES))).default([]),
  /** Taken on levelling up, in the player's words. */
  moves: texts,
  /** Left by Death's Door, in the player's words. */
  marks: texts,
  inserts: z.array(z.enum(INSERTS)).default([]),
  /** Whom a Thrall called on. */
  patron: z.string().default(''),
  followers: z.array(follower).default([]),
  /** When the last session that paid them was ended. */
  paidSessionAt: z.number().optional(),
});

/** A sheet as it is stored. Every field has a default, which new sheets and older ones both get. */
export const storedSheet = sheetFields.overwrite(withinMaxHp);

const claim = z.enum(['instinct', 'relationship', 'praise', 'wish']);

/** The latest End of Session. */
const ending = z.object({
  evening: z.number(),
  at: z.number(),
  /** The players who were there, and what each has claimed or offered. */
  players: byId(z.partialRecord(claim, z.literal(true))),
  /** For each question, the votes by character; the GM's is under `gm`. `away` is a player who left without voting. */
  votes: byId(byId(z.enum(['yes', 'no', 'away']))),
});

const note = z.object({ kind: z.enum(['praise', 'wish']), from: z.string(), text: z.string() });

export const storedState = storedTable.extend({
  /** The GM's own custom moves. One may be half written, and so is not held to the schema of a finished move. */
  moves: byId(z.custom<CustomMove>(isTree)),
  /** How many have ever been written, so that no id comes twice. */
  written: count,
  /** What the GM has shown of a move, where that differs from how it was written. */
  shown: byId(z.enum(['hidden', 'hinted', 'revealed'] satisfies Visibility[])),
  /** Staff have trusted this GM with those of their moves that are not revealed. */
  lent: flag,
  ending: ending.nullable().default(null),
  notes: z.array(note).default([]),
});

export type Follower = z.output<typeof follower>;
export type Sheet = z.output<typeof sheetFields>;
export type Claim = z.output<typeof claim>;
export type Ending = z.output<typeof ending>;
export type Note = z.output<typeof note>;
export type State = z.output<typeof storedState>;

export interface Stonetop {
  sheet: Sheet;
  state: State;
  settings: { town: string; choiceSeconds: number };
}

export type View = core.View<Stonetop>;
export type Play = core.Play<Stonetop>;

export const tools = kit<Stonetop>();
export const { step, command, ruleset } = tools;
