/** The words of a prompt: its question's phrase gives the text, and the label and note of each option. */
import { type OptionWords, phrases, type Wording, worded, wordsOf } from './phrase.ts';
import type { Prompt, PromptOption, WordedPrompt } from './scene.ts';
import { capitalized } from './text.ts';

function optionWords(question: ReturnType<typeof wordsOf>, id: string): OptionWords & { label: string } {
  return { label: capitalized(id), ...(typeof question === 'string' ? {} : question.options[id]) };
}

const LINES = phrases('prompt', {
  option: (question: Wording, id: string) => optionWords(wordsOf(question), id).label,
});

/** The labels of the options picked, in the prompt's order. */
export function labelsOf({ text, options }: Prompt, picks: readonly string[]): Wording[] {
  return options.filter(({ id }) => picks.includes(id)).map(({ id, label }) => label ?? LINES.option(text, id));
}

export function wordPrompt(prompt: Prompt): WordedPrompt {
  const question = wordsOf(prompt.text);
  const options = prompt.options.map(({ id, group, ...own }): PromptOption => {
    const { label, note } = own.label === undefined ? optionWords(question, id) : { ...own, label: own.label };
    return { id, label, ...(note && { note: worded(note) }), ...(group && { group }) };
  });
  return { ...prompt, text: typeof question === 'string' ? question : question.text, options };
}
