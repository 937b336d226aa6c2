/** What a fight's public record leaves out, besides every line that was not said aloud. */
import { secrets, sheetSecrets } from '../core/secrets.ts';
import type { Sheet } from './character/sheet.ts';

/** No part of a fighter's figures, and nothing that a bystander could see. */
const ON_A_SHEET = {
  faction: null,
  guardOf: null,
  rulerOf: null,
  xp: 0,
  xpDay: null,
  namedMoves: [],
} satisfies Partial<Sheet>;

export const SECRETS = secrets({
  ...sheetSecrets(ON_A_SHEET),
  'args.six-questions': {},
  'args.choose.text': undefined,
  'scene.state.fates.*.answers': null,
  'scene.state.fates.*.note': '',
});
