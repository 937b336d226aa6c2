/** What a fight's public record leaves out, besides every line that was not said aloud. */

import { EMPTY_PURSE } from '../../rules/core/goods/purse.ts';
import { secrets, sheetSecrets } from '../../rules/core/secrets.ts';
import type { Sheet } from './character/sheet.ts';

/** No part of a fighter's figures, and nothing that a bystander could see. */
const ON_A_SHEET = {
  faction: null,
  guardOf: null,
  rulerOf: null,
  xp: 0,
  xpDay: null,
  // One click gives all of an avatar's characters the same time, which would show who is whose.
  xpClaim: null,
  namedMoves: [],
  captives: [],
  sparedBy: { searched: {}, bound: {} },
  worn: {},
} satisfies Partial<Sheet>;

export const SECRETS = secrets({
  ...sheetSecrets(ON_A_SHEET),
  purse: EMPTY_PURSE,
  'args.search.item': undefined,
  'args.six-questions': {},
  'args.choose.text': undefined,
  'scene.state.fates.*.answers': null,
  'scene.state.fates.*.note': '',
});
