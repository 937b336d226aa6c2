/** A touch, a click on a dialog's button, or a text box's answer. */
import { STALE_PROMPT } from '../rules/core/answering.ts';
import { refuse } from '../rules/core/refusal.ts';
import type { Outcome } from './action.ts';
import type { Desk } from './desk.ts';
import { answerField, fillIn, typedValue } from './fill-in.ts';
import { menuScreen } from './menu.ts';
import { answerPrompt, promptScreen } from './prompt.ts';
import type { Screen } from './screen.ts';
import type { Pick, Token } from './token.ts';

export const STALE_MENU = refuse(
  'stale-menu',
  'That menu was from earlier, so nothing was played. Here is what you can do now.',
);

/** What play is waiting for, or else the main menu. */
export function touch(desk: Desk): Screen {
  const waiting = desk.prompts().find(({ waits }) => waits);
  return waiting ? promptScreen(desk, waiting) : menuScreen(desk, '');
}

function clickOnPrompt(
  desk: Desk,
  id: string,
  picks: string[],
  pick: Pick | undefined,
  text: string | undefined,
): Outcome {
  if (pick?.to !== 'page')
    return answerPrompt(desk, id, pick?.to === 'value' ? [...picks, String(pick.value)] : picks, text);
  const prompt = desk.prompts().find((open) => open.id === id);
  return prompt ? promptScreen(desk, prompt, picks, pick.page) : STALE_PROMPT;
}

export function click(desk: Desk, token: Token, pick: Pick | undefined, text: string | undefined): Outcome {
  if (pick?.to === 'menu') return menuScreen(desk, pick.path);
  if (pick?.to === 'prompt') {
    const [oldest] = desk.prompts();
    return oldest ? promptScreen(desk, oldest) : STALE_PROMPT;
  }
  if (token.prompt) return clickOnPrompt(desk, token.prompt, token.picks ?? [], pick, text);
  const id = pick?.to === 'action' ? pick.id : token.action;
  if (!id) return menuScreen(desk, token.menu ?? '', pick?.to === 'page' ? pick.page : 0);

  const action = desk.actions().find(({ form }) => form.id === id);
  const { stamp, as } = desk.mark();
  if (!action || token.as !== as || (token.stamp !== stamp && action.timely())) return STALE_MENU;
  const args = pick?.to === 'action' ? {} : (token.args ?? {});
  if (pick?.to === 'action' || pick?.to === 'page')
    return fillIn(desk, action, args, pick.to === 'page' ? pick.page : 0);
  return answerField(desk, action, args, (asked) => (pick ? pick.value : typedValue(asked, text ?? '')));
}
