/** A prompt as a dialog. One with several picks asks for them one at a time. */
import { STALE_PROMPT } from '../rules/core/answering.ts';
import { stillOpen } from '../rules/core/prompts.ts';
import type { WordedPrompt } from '../rules/core/scene.ts';
import { listed } from '../rules/core/text.ts';
import type { ClickResult, Controls } from './action.ts';
import { runWith } from './fill-in.ts';
import { BACK, type Button, type Screen } from './screen.ts';

const MENU: Button = { label: 'Menu', pick: { to: 'menu', path: '' } };

export function promptScreen(controls: Controls, prompt: WordedPrompt, picks: string[] = [], page = 0): Screen {
  const token = { prompt: prompt.id, picks, ...controls.mark() };
  if (prompt.options.length === 0) return { textbox: { text: prompt.text, token } };
  const labels = picks.map((pick) => prompt.options.find(({ id }) => id === pick)?.label ?? pick);
  const left = prompt.pick - picks.length;
  const progress =
    picks.length > 0 ? `You have ${listed(labels)}. Choose ${left} more.` : `Choose ${left}, one at a time.`;
  const text = prompt.pick > 1 ? `${prompt.text}\n${progress}` : prompt.text;
  const buttons = stillOpen(prompt, picks).map(
    ({ id, label, note }): Button => ({ label, note, pick: { to: 'value', value: id } }),
  );
  return { dialog: { text, buttons, foot: [picks.length > 0 ? BACK : MENU], page, token } };
}

/** Answers once there are picks enough, and asks for the next until then. */
export function answerPrompt(controls: Controls, id: string, picks: string[], text?: string): ClickResult {
  const prompt = controls.prompts().find((open) => open.id === id);
  const choose = controls.action('choose');
  if (!prompt || !choose) return STALE_PROMPT;
  return picks.length < prompt.pick
    ? promptScreen(controls, prompt, picks)
    : runWith(choose, { prompt: id, picks, text });
}
