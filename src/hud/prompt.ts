/** A prompt as a dialog. One with several picks asks for them one at a time, and a group of options is one button. */
import { STALE_PROMPT } from '../rules/core/answering.ts';
import { stillOpen } from '../rules/core/prompts.ts';
import type { PromptOption, WordedPrompt } from '../rules/core/scene.ts';
import { capitalized, listed } from '../rules/core/text.ts';
import { plain } from '../shared/spelling.ts';
import type { ClickResult, Controls } from './action.ts';
import { runWith } from './fill-in.ts';
import { BACK, type Button, type Screen } from './screen.ts';

const MENU: Button = { label: 'Menu', pick: { to: 'menu', path: '' } };

/** A dialog keeps these presses among its picks, so that Back takes them back too. No option's id starts so. */
const PRESS = '*';
const [NOT_AGAIN, REMEMBER, GROUP] = [`${PRESS}no`, `${PRESS}remember`, `${PRESS}:`];

const picksIn = (presses: string[]): string[] => presses.filter((one) => !one.startsWith(PRESS));

const button = (value: string, label: string, note?: string): Button => ({ label, note, pick: { to: 'value', value } });

/** Fewer take no more room than the button that would hide them. */
const LEAST_GROUPED = 3;

function optionButtons(open: PromptOption[], lastPress: string | undefined): Button[] {
  const opened = open.filter(({ group }) => GROUP + group === lastPress);
  const shown = opened.length > 0 ? opened : open;
  return shown.flatMap((option) => {
    const { id, label, note, group } = option;
    const fellows = shown.filter((other) => group && other.group === group);
    if (!group || fellows.length < LEAST_GROUPED || fellows.length === shown.length) return button(id, label, note);
    return option === fellows[0] ? button(GROUP + group, capitalized(plain(group)), `one of ${fellows.length}`) : [];
  });
}

function standingButtons(controls: Controls, { offers, picksFor, waits }: WordedPrompt, presses: string[]): Button[] {
  if (!(offers ?? picksFor) || !controls.action('standing-answer')) return [];
  if (offers) return [button(NOT_AGAIN, waits ? 'Not this fight' : 'Not tonight')];
  return picksFor && presses.length === 0 ? [button(REMEMBER, 'Remember', 'always pick as I do now')] : [];
}

export function promptScreen(controls: Controls, prompt: WordedPrompt, presses: string[] = [], page = 0): Screen {
  const token = { prompt: prompt.id, picks: presses, ...controls.mark() };
  if (prompt.options.length === 0) return { textbox: { text: prompt.text, token } };
  const picks = picksIn(presses);
  const labels = picks.map((pick) => prompt.options.find(({ id }) => id === pick)?.label ?? pick);
  const left = prompt.pick - picks.length;
  const progress =
    picks.length > 0 ? `You have ${listed(labels)}. Choose ${left} more.` : `Choose ${left}, one at a time.`;
  const text = [prompt.text, prompt.pick > 1 && progress, presses.includes(REMEMBER) && 'This will be remembered.'];
  const buttons = [
    ...optionButtons(stillOpen(prompt, picks), presses.at(-1)),
    ...standingButtons(controls, prompt, presses),
  ];
  return {
    dialog: { text: text.filter(Boolean).join('\n'), buttons, foot: [presses.length > 0 ? BACK : MENU], page, token },
  };
}

function commandFor(presses: string[]): string {
  if (presses.includes(NOT_AGAIN)) return 'not-this-fight';
  return presses.includes(REMEMBER) ? 'remember-picks' : 'choose';
}

/** Answers once there are picks enough, and asks for the next until then. */
export function answerPrompt(controls: Controls, id: string, presses: string[], text?: string): ClickResult {
  const prompt = controls.prompts().find((open) => open.id === id);
  const answer = controls.action(commandFor(presses));
  if (!prompt || !answer) return STALE_PROMPT;
  const picks = picksIn(presses);
  return picks.length < prompt.pick && !presses.includes(NOT_AGAIN)
    ? promptScreen(controls, prompt, presses)
    : runWith(answer, { prompt: id, picks, text });
}
