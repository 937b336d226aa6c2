/** How a game learns that a player's HUD has gone silent. The server takes attendance, and sends what has changed. */
import { z } from 'zod';
import type { Game, View } from './play.ts';
import type { Command } from './ruleset.ts';
import type { Prompt } from './scene.ts';

export const attendanceFields = {
  /** All who are absent now, each with the time of their last request. */
  absent: { schema: z.record(z.string(), z.number()) },
  /** Those who were absent, and have been heard from. */
  back: { schema: z.array(z.string()) },
  /** Those whom staff have barred from the sim. */
  expelled: { schema: z.array(z.string()) },
};

export interface AbsenceRules<G extends Game = Game> {
  /** Takes `attendanceFields`, from the clock. */
  command: Command<G>;
  /** Those whom play could wait for, each with the time given when they were found absent, or else null. */
  watched(state: G['state']): Record<string, number | null>;
  /** Whether nobody is there to answer the prompt, so that it lapses at once. */
  lapses(view: View<G>, prompt: Prompt): boolean;
  /** When the clock must send `dismissal` to let someone out of the scene. A pause does not put it off. */
  dismissalAt(view: View<G>): number;
  dismissal: Command<G>;
  /** Whose turn is open. */
  turnOf(state: G['state']): string | undefined;
}
