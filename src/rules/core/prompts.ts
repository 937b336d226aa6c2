/** Which answers a prompt takes, and how long it waits for one. */
import { z } from 'zod';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { wordPrompt } from './prompt-words.ts';
import type { Prompt, StoredOption } from './scene.ts';
import { counted, listed } from './text.ts';

/** A setting of every game. */
export const choiceSeconds = z
  .int()
  .min(1)
  .max(86_400)
  .default(180)
  .describe('Seconds to make a choice before it is made for you');

type Choosing = Pick<Prompt, 'options' | 'pick' | 'repeat'>;

const groupOf = (option: StoredOption): string => option.group ?? option.id;

/** The options that may still be added to `picks`. */
export function stillOpen<Option extends StoredOption>(
  { options, repeat }: { options: Option[]; repeat?: boolean },
  picks: readonly string[],
): Option[] {
  if (repeat) return options;
  const taken = new Set(options.filter((option) => picks.includes(option.id)).map(groupOf));
  return options.filter((option) => !taken.has(groupOf(option)));
}

/** As many picks as are asked for, or as the options allow. */
export function firstLegal(choosing: Choosing): string[] {
  const picks: string[] = [];
  while (picks.length < choosing.pick) {
    const [option] = stillOpen(choosing, picks);
    if (!option) break;
    picks.push(option.id);
  }
  return picks;
}

export function isRealChoice({ options, pick, repeat }: Choosing): boolean {
  return pick > 0 && options.length > (repeat ? 1 : pick);
}

export function checkPicks(prompt: Prompt, picks: readonly string[]): Refusal | undefined {
  if (picks.length !== prompt.pick) return refuse('bad-pick', `Choose ${counted(prompt.pick, 'option')}.`);
  for (const [at, pick] of picks.entries()) {
    const earlier = picks.slice(0, at);
    if (stillOpen(prompt, earlier).some(({ id }) => id === pick)) continue;
    const shown = wordPrompt(prompt);
    const picked = shown.options.find(({ id }) => id === pick)?.label ?? pick;
    const open = stillOpen(shown, earlier).map(({ label }) => label);
    return refuse('bad-pick', `"${picked}" cannot be chosen here. Choose ${listed(open, 'or')}.`);
  }
  return undefined;
}
