import type * as core from '../../rules/core/play.ts';
import { kit } from '../../rules/core/ruleset.ts';
import type { Sheet } from './character/sheet.ts';
import type { Fight } from './fight/fight.ts';
import type { Code } from './refusal-codes.ts';
import type { Settings } from './settings.ts';

declare module '../../shared/refusal-codes.ts' {
  interface GameCodes {
    mhirdrun: Code;
  }
}

export interface Mhirdrun {
  sheet: Sheet;
  state: Fight;
  settings: Settings;
}

export type World = core.World<Mhirdrun>;
export type View = core.View<Mhirdrun>;
export type Play = core.Play<Mhirdrun>;

export const RULESET_ID = 'mhirdrun';

export const tools = kit<Mhirdrun>();
export const { step, declareStep, defineStep, command, ruleset } = tools;
