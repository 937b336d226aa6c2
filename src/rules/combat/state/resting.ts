/** A rest: how it starts, what breaks it, and what it restores. */

import { phrases } from '../../core/phrase.ts';
import { duration, listed, who } from '../../core/text.ts';
import { barName } from '../definition/sheet.ts';
import { changeBar, restoreBar } from './bars.ts';
import { findMove, fullAmmo } from './catalog.ts';
import { fightOf } from './fight.ts';
import { definitionOf, type Play, step, type View } from './game.ts';
import { dropStatuses, isLasting, outlastsRest, type Sheet } from './sheet.ts';
import { clearTroubles } from './troubles.ts';

export const restSeconds = ({ settings }: View): number => settings.restHours * 3600;

const LINES = phrases('rest', {
  until: (seconds: number) => `You will be rested in ${duration(seconds)}, unless you take damage or make a move.`,
  wakes: (character: string, seconds: number) => `${who(character)} will come round, rested, in ${duration(seconds)}.`,
  broken: (character: string) => `That breaks ${who(character)}'s rest. Press Rest to begin it again.`,
});

const RECOVER_LINES = phrases('recover', {
  rested: (character: string, restored = ['HP', 'mana', 'ammo']) =>
    `${who(character)} is rested${restored.length > 0 ? `, with ${listed(restored)} restored` : ''}.`,
});

export const rested = step<{ character: string; since: number }>('rested', (play, { character, since }) => {
  if (!play.exists(character)) return;
  const sheet = play.sheet(character);
  if (sheet.restingSince !== since || sheet.condition === 'dead') return;
  const quiver = fullAmmo(play, sheet.weapons);
  Object.assign(sheet, { tempHp: 0, quiver, ammo: Math.max(sheet.ammo, quiver) });
  Object.assign(sheet, { condition: 'well', restingSince: null, fled: null, searchedAt: null });
  dropStatuses(sheet, (one) => isLasting(one) && !outlastsRest(one));
  for (const key of Object.keys(sheet.used)) {
    if (findMove(play, key)?.refill === 'rest') delete sheet.used[key];
  }
  clearTroubles(play, character);
  const definition = definitionOf(play);
  const restored = Object.entries(definition.bars).filter(([, { rests }]) => rests);
  for (const [key] of restored) restoreBar(definition, sheet, key);
  // Where a rest gives no HP, it still brings them round.
  changeBar(definition, sheet, 'hp', sheet.hp === 0 ? 1 : 0);
  const names = restored.map(([key, bar]) => barName(key, bar));
  play.tell(character, RECOVER_LINES.rested(character, [...names, ...(quiver > 0 ? ['ammo'] : [])]));
});

export function startRest(play: Play, character: string): void {
  const [sheet, seconds] = [play.sheet(character), restSeconds(play)];
  sheet.restingSince = play.now;
  play.tell(character, sheet.condition === 'unconscious' ? LINES.wakes(character, seconds) : LINES.until(seconds));
  play.startClock(`rest ${character}`, seconds, rested({ character, since: play.now }));
}

export const needsRest = ({ condition, restingSince }: Sheet): boolean =>
  condition === 'unconscious' && restingSince === null;

/** The unconscious rest without asking, once they are in no fight. */
export function restIfUnconscious(play: Play, character: string): void {
  if (needsRest(play.sheet(character))) startRest(play, character);
}

/** Outside a fight, the unconscious begin theirs again at once. */
export function breakRest(play: Play, character: string): void {
  const sheet = play.sheet(character);
  const since = sheet.restingSince;
  if (since === null) return;
  if (sheet.condition !== 'unconscious' || fightOf(play)) {
    play.tell(character, LINES.broken(character));
    sheet.restingSince = null;
  } else if (since !== play.now) startRest(play, character);
}
