/** The words of a prompt: its question's phrase gives the text, and the label and note of each option. */
import { type OptionWords, phrases, type Wording, worded, wordsOf } from './phrase.ts';
import type { Prompt, PromptOption, WordedPrompt } from './scene.ts';
import { capitalized } from './text.ts';

function optionWords(question: ReturnType<typeof wordsOf>, id: string): OptionWords & { label: string } {
  const words = typeof question === 'string' ? undefined : question.options[id];
  return { label: words?.label ?? capitalized(id), note: words?.note };
}

const LINES = phrases('prompt', {
  option: (question: Wording, id: string) => optionWords(wordsOf(question), id).label,
});

/** The labels of the options picked, in the prompt's order. */
export function labelsOf({ text, options }: Prompt, picks: readonly string[]): Wording[] {
  return options.filter(({ id }) => picks.includes(id)).map(({ id, label }) => label ?? LINES.option(text, id));
}

function wordOption(question: ReturnType<typeof wordsOf>, given: Prompt['options'][number]): PromptOption {
  const { id, group } = given;
  const { label, note } =
    given.label === undefined ? optionWords(question, id) : { label: given.label, note: given.note };
  const option: PromptOption = { id, label: worded(label) };
  if (note) option.note = worded(note);
  if (group) option.group = group;
  return option;
}

export function wordPrompt(prompt: Prompt): WordedPrompt {
  const question = wordsOf(prompt.text);
  const options = prompt.options.map((option) => wordOption(question, option));
  return { ...prompt, text: typeof question === 'string' ? question : question.text, options };
}
