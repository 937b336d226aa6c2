/** Debilities and vulnerability from a move outside a fight stay for an hour, or that move's cost would mean nothing. */
import { fighterOf, fightOf } from '../fight/fight.ts';
import type { Play, View } from '../game.ts';

const STAYS_MS = 3600_000;

/** `trouble` is a debility, or `vulnerable`. */
export function noteTrouble(play: Play, character: string, trouble: string): void {
  const { troubledAt } = play.sheet(character);
  if (fightOf(play)) delete troubledAt[trouble];
  else troubledAt[trouble] = play.now;
}

export function setVulnerable(play: Play, character: string, vulnerable: boolean): void {
  play.sheet(character).vulnerable = vulnerable;
  if (vulnerable) noteTrouble(play, character, 'vulnerable');
  const fighter = fighterOf(play, character);
  if (fighter) fighter.brieflyVulnerable = false;
}

/** What they have, each with the seconds until they can be rid of it. */
export function troublesOf(view: View, character: string): { trouble: string; seconds: number }[] {
  const { debilities, vulnerable, troubledAt } = view.sheet(character);
  return [...debilities, ...(vulnerable ? ['vulnerable'] : [])].map((trouble) => ({
    trouble,
    seconds: Math.max(0, (troubledAt[trouble] ?? Number.NEGATIVE_INFINITY) + STAYS_MS - view.now) / 1000,
  }));
}

/** Clears those that can be cleared now, and returns them. */
export function clearTroubles(play: Play, character: string): string[] {
  const sheet = play.sheet(character);
  const cleared = troublesOf(play, character).flatMap(({ trouble, seconds }) => (seconds === 0 ? trouble : []));
  sheet.debilities = sheet.debilities.filter((debility) => !cleared.includes(debility));
  if (cleared.includes('vulnerable')) sheet.vulnerable = false;
  for (const trouble of cleared) delete sheet.troubledAt[trouble];
  return cleared;
}
