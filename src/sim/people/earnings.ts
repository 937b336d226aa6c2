/** What each person has earned lately outside the rules' own commands. Their characters and linked alts share it. */

import { type Caps, type Earning, roomUnder, withEarning } from '../../rules/core/earnings.ts';
import { personalKey } from '../../rules/core/stand-ins.ts';
import type { Dated } from '../../shared/calendar.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { readShared, writeShared } from '../../store/scenes.ts';
import type { Work } from '../work.ts';

/** Where a document about the character's player is kept. */
export const personalDocument = ({ facts }: Work, character: CharacterId, name: string): string =>
  facts.storedKey(`shared:${personalKey(character, name)}`);

export const dated = ({ now, sim }: Work): Dated => ({ at: now, timeZone: String(sim.settings.timeZone ?? 'UTC') });

export const earningsOf = (work: Work, character: CharacterId): Earning[] =>
  (readShared(work.sim.sql, personalDocument(work, character, 'earned')) as { earnings?: Earning[] }).earnings ?? [];

export const saveEarnings = (work: Work, character: CharacterId, earnings: Earning[]): void =>
  writeShared(work.sim.sql, personalDocument(work, character, 'earned'), { earnings });

/** How much more XP that source may pay the character's player now. */
export const roomFor = (work: Work, character: CharacterId, source: Earning['source'], caps: Caps): number =>
  roomUnder(caps, earningsOf(work, character), source, dated(work));

export const noteEarning = (work: Work, character: CharacterId, earning: Omit<Earning, keyof Dated>): void =>
  saveEarnings(work, character, withEarning(earningsOf(work, character), { ...earning, ...dated(work) }));
