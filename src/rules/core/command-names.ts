/** A command's label as a phrase, for the lines that name a command. */
import { phrases } from './phrase.ts';

const labels = new Map<string, string>();

/** The ruleset is `core` for the commands that every game has. */
export function keepLabel(ruleset: string, { id, label }: { id: string; label: string }): void {
  labels.set(`${ruleset} ${id}`, label);
}

const LINES = phrases('command', {
  name: (ruleset: string, id: string) => labels.get(`${ruleset} ${id}`) ?? labels.get(`core ${id}`) ?? id,
});

export const commandName = LINES.name;
