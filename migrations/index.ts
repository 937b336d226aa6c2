import { firstRelease } from './0001-first-release.ts';
import { oneLedger } from './0002-one-ledger.ts';
import { textBoxes } from './0003-text-boxes.ts';
import { fairPlay } from './0004-fair-play.ts';
import { journal } from './0005-journal.ts';
import { personalBars } from './0006-personal-bars.ts';
import { references } from './0007-references.ts';
import { joinedStaff } from './0008-joined-staff.ts';
import { placeholdersAndRolls } from './0009-placeholders-and-rolls.ts';
import { titlesAndClaims } from './0010-titles-and-claims.ts';
import { community } from './0011-community.ts';
import { spoils } from './0012-spoils.ts';
import { newestFirst } from './0013-newest-first.ts';
import { noStoneClaims } from './0014-no-stone-claims.ts';
import { decisions } from './0015-decisions.ts';
import { vouchedKeys } from './0016-vouched-keys.ts';
import { channelNames } from './0017-channel-names.ts';
import { journalLimits } from './0018-journal-limits.ts';
import { ownGames } from './0019-own-games.ts';
import { faceSizes } from './0020-face-sizes.ts';
import { answersAndOnlookers } from './0021-answers-and-onlookers.ts';
import { monsters } from './0022-monsters.ts';
import { recipes } from './0023-recipes.ts';
import { builds } from './0024-builds.ts';
import { gathered } from './0025-gathered.ts';
import type { Migration } from './migration.ts';

/**
 * A sim's schema, oldest change first; its version is how many have run. Add to the end, and never edit a released one.
 */
export const MIGRATIONS: readonly Migration[] = [
  firstRelease,
  oneLedger,
  textBoxes,
  fairPlay,
  journal,
  personalBars,
  references,
  joinedStaff,
  placeholdersAndRolls,
  titlesAndClaims,
  community,
  spoils,
  newestFirst,
  noStoneClaims,
  decisions,
  vouchedKeys,
  channelNames,
  journalLimits,
  ownGames,
  faceSizes,
  answersAndOnlookers,
  monsters,
  recipes,
  builds,
  gathered,
];
