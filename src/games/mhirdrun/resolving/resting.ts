/** A rest: how it starts, what breaks it, and what it restores. */
import { phrases } from '../../../rules/core/phrase.ts';
import { duration, who } from '../../../rules/core/text.ts';
import type { Sheet } from '../character/sheet.ts';
import { declareStep, type Play, type View } from '../game.ts';

export const restSeconds = ({ settings }: View): number => settings.restHours * 3600;

const LINES = phrases('rest', {
  until: (seconds: number) => `You will be rested in ${duration(seconds)}, unless you take damage or make a move.`,
  wakes: (character: string, seconds: number) => `${who(character)} will come round, rested, in ${duration(seconds)}.`,
  broken: (character: string) => `That breaks ${who(character)}'s rest. Press Rest to begin it again.`,
});

/** Defined beside the Rest command. */
export const rested = declareStep<{ character: string; since: number }>('rested');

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

export function breakRest(play: Play, character: string): void {
  const sheet = play.sheet(character);
  if (sheet.restingSince !== null) play.tell(character, LINES.broken(character));
  sheet.restingSince = null;
}
