/** The settings and the refusals that only Mhirdrun's extensions have. */

import { z } from 'zod';
import type { SettingsOf } from '../../../rules/combat/state/settings.ts';

export const OWN_SETTINGS = {
  levelCostBase: z.int().min(0).max(1000).default(7).describe('A level costs this much XP plus the current level'),
  defyDangerInFights: z.boolean().default(false).describe('Defy Danger may be used in a fight, as an Interrupt'),
  joinTwoToOne: z.boolean().default(false).describe('The smaller side of an exact 2 to 1 fight may be joined'),
  ownedGear: z
    .boolean()
    .default(false)
    .describe('Players may take up only the weapons and shields that they own as items'),
};

declare module '../../../rules/combat/state/settings.ts' {
  interface Settings extends SettingsOf<typeof OWN_SETTINGS> {}
}

declare module '../../../shared/refusal-codes.ts' {
  interface GameCodes {
    mhirdrun:
      | 'already-carried'
      | 'barred'
      | 'cannot-learn'
      | 'enemy-side-full'
      | 'hands-full'
      | 'has-race'
      | 'no-guard'
      | 'no-npcs'
      | 'no-such-class'
      | 'no-such-race'
      | 'no-such-weapon'
      | 'no-summons'
      | 'not-carried'
      | 'not-dead'
      | 'not-dying'
      | 'not-enemy-turn'
      | 'not-outnumbered'
      | 'not-owned'
      | 'not-storyteller'
      | 'not-vulnerable'
      | 'nothing-to-defend'
      | 'own-place'
      | 'someone-home'
      | 'staff-only'
      | 'too-many-rituals'
      | 'two-to-one'
      | 'vulnerable'
      | 'weak';
  }
}
