/** Sheets follow the catalog, as HP follows a class, and real time. In a fight they wait: it keeps the catalog that it began with. */

import { same } from '../../rules/core/patch.ts';
import type { BaseSheet } from '../../rules/core/play.ts';
import type { Passing } from '../../rules/core/ruleset.ts';
import { sheetsNaming } from '../../store/characters.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import type { Performed } from '../performed.ts';
import { membersOf } from '../stored.ts';
import type { Character, Person, Work } from '../work.ts';
import { saveSheet } from './ledger.ts';

function bringUpToDate(work: Work, character: Character | undefined): void {
  const follow = character && work.gameOf(character).sheet.follow;
  if (!character || !follow || sceneOfCharacter(work.sim.sql, character.id)) return;
  const before = work.sheet(character);
  const after = follow(work.world, before);
  if (!same(before, after)) saveSheet(work.sim, character.id, before, after, { reason: 'The rules changed' });
}

/** After an item of the catalog has changed. */
export function followCatalog(work: Work, id: string): void {
  for (const one of sheetsNaming.all(work.sim.sql, { quoted: JSON.stringify(id) }))
    if (!one.monster) bringUpToDate(work, work.character(one.id));
}

/** With what real time has done to it since it was stored. */
export function sheetNow(work: Work, character: Character, times: Omit<Passing, 'now'> = {}): BaseSheet {
  const stored = work.sheet(character);
  const sheet = work.gameOf(character).sheet.passTime?.(stored, { now: work.now, ...times }) ?? stored;
  return sheet === stored || sceneOfCharacter(work.sim.sql, character.id) ? stored : sheet;
}

function storeTime(work: Work, character: Character | undefined, times?: Omit<Passing, 'now'>): void {
  if (!character) return;
  const [before, after] = [work.sheet(character), sheetNow(work, character, times)];
  if (after !== before && !same(before, after))
    saveSheet(work.sim, character.id, before, after, { reason: 'Time passed' });
}

/** At each request of a HUD. */
export function followTime(work: Work, { active, zone, since, backAt }: Person): void {
  const inSimSince = zone === null ? undefined : Math.max(since ?? 0, backAt ?? 0);
  if (active) storeTime(work, work.character(active), { inSimSince });
}

/** After a move, for those whom it took out of their fight, and those whose bars it may have set running. */
export function followAfterMove(work: Work, { ruleset, before, after, played }: Performed): void {
  const still = membersOf(ruleset, after.scene);
  for (const [id, engaged] of Object.entries(membersOf(ruleset, before.scene))) {
    if (!engaged || still[id]) continue;
    bringUpToDate(work, work.character(id));
    storeTime(work, work.character(id), { stillSince: before.row.openedAt });
  }
  for (const key of Object.keys(played.changed))
    if (key.startsWith('sheet:')) storeTime(work, work.character(key.slice('sheet:'.length)));
}
