/** What the game stores of a character and of a table, and the codes of its refusals. */
import { z } from 'zod';
import type { Edge } from '../../dice/roll.ts';
import type * as core from '../../rules/core/play.ts';
import { kit } from '../../rules/core/ruleset.ts';
import { byId, count, flag, withinMaxHp } from '../../rules/core/stored-fields.ts';
import { keysOf } from '../../rules/table/keys.ts';
import { storedTable } from '../../rules/table/table.ts';

declare module '../../shared/refusal-codes.ts' {
  interface GameCodes {
    hopeAndFear:
      | 'already-helping'
      | 'defeated'
      | 'fear-full'
      | 'no-experience'
      | 'no-fear'
      | 'no-feature'
      | 'no-figures'
      | 'no-hope'
      | 'no-threat'
      | 'no-tokens'
      | 'not-adversary'
      | 'not-asked'
      | 'out-of-range'
      | 'same-experience'
      | 'self-target'
      | 'stone-placed'
      | 'tracker-away';
  }
}

export const TRAITS = {
  agility: 'Agility',
  strength: 'Strength',
  finesse: 'Finesse',
  instinct: 'Instinct',
  presence: 'Presence',
  knowledge: 'Knowledge',
};
export type Trait = keyof typeof TRAITS;

const trait = z.enum(keysOf(TRAITS));
const experience = z.object({ name: z.string(), bonus: z.number() });

const sheetFields = z.object({
  stats: z.record(trait, count).prefault({} as never),
  hope: count,
  /** What is left, as in the other games. Brought down to `maxHp`. */
  hp: z.number().default(Number.MAX_SAFE_INTEGER),
  maxHp: z.number().default(6),
  /** What is marked. */
  stress: count,
  maxStress: z.number().default(6),
  evasion: z.number().default(10),
  experiences: z.array(experience).default([]),
  level: z.number().default(1),
  xp: count,
});

/** A sheet as it is stored. Every field has a default, which new sheets and older ones both get. */
export const storedSheet = sheetFields.overwrite(withinMaxHp);

const feature = z.object({ name: z.string(), text: z.string(), fear: z.number() });

/** `now` is the HP that are left, or the Stress that is marked. */
const track = z.object({ now: z.number(), most: z.number() }).optional();

/** An adversary or an environment. Only an adversary has figures. */
const threat = z.object({
  kind: z.enum(['adversary', 'environment']),
  name: z.string(),
  features: z.array(feature),
  hp: track,
  stress: track,
  difficulty: z.number().optional(),
  attack: z.object({ bonus: z.number(), damage: z.string() }).optional(),
});

export const ROLL_KINDS = { action: 'an action roll', reaction: 'a reaction roll' };
export type RollKind = keyof typeof ROLL_KINDS;

/** A roll that the GM has asked a player for. It stands for that evening. */
const request = z.object({
  evening: z.number(),
  kind: z.enum(keysOf(ROLL_KINDS)),
  trait,
  difficulty: z.number().optional(),
  edge: z.enum(['advantage', 'disadvantage', 'none'] satisfies Edge[]),
});

export const storedState = storedTable.extend({
  fear: count,
  tokens: count,
  trackerOut: flag,
  threats: byId(threat),
  /** How many threats have ever been written, so that no id comes twice. */
  written: count,
  /** Who has paid to help each character's next action roll. */
  helpers: byId(z.array(z.string())),
  requests: byId(request),
});

export type Experience = z.output<typeof experience>;
export type Sheet = z.output<typeof sheetFields>;
export type Feature = z.output<typeof feature>;
export type Threat = z.output<typeof threat>;
export type Request = z.output<typeof request>;
export type State = z.output<typeof storedState>;

export interface HopeAndFear {
  sheet: Sheet;
  state: State;
  settings: { maxHope: number; maxFear: number; choiceSeconds: number };
}

export type World = core.World<HopeAndFear>;
export type View = core.View<HopeAndFear>;
export type Play = core.Play<HopeAndFear>;

export const tools = kit<HopeAndFear>();
export const { step, command, ruleset } = tools;
