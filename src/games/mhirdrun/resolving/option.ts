/** One of the things that a mover may pick. */
import type { OptionWords } from '../../../rules/core/phrase.ts';
import type { PromptOption } from '../../../rules/core/scene.ts';
import type { Effect } from '../language/effect.ts';

export interface Option extends PromptOption {
  effects: Effect[];
}

/** The options' labels and notes, as the phrase of a question gives them. */
export const wordsOfOptions = (options: Option[]): Record<string, OptionWords> =>
  Object.fromEntries(options.map(({ id, label, note }) => [id, { label, note }]));
