/** A click on a dialog's button, or a text box's answer. */
import { STALE_PROMPT } from '../rules/core/answering.ts';
import { refuse } from '../rules/core/refusal.ts';
import type { Outcome } from './action.ts';
import type { Desk } from './desk.ts';
import { answerField, fillIn, goBack, typedValue } from './fill-in.ts';
import { menuScreen } from './menu.ts';
import { answerPrompt, promptScreen } from './prompt.ts';
import type { Pick, Token } from './token.ts';
import { touch } from './touch.ts';

const STALE_MENU = refuse(
  'stale-menu',
  'That menu was from earlier, so nothing was played. Here is what you can do now.',
);

function clickOnPrompt(
  desk: Desk,
  id: string,
  picks: string[],
  pick: Pick | undefined,
  text: string | undefined,
): Outcome {
  const prompt = desk.prompts().find((open) => open.id === id);
  if (!prompt) return STALE_PROMPT;
  if (pick?.to === 'page') return promptScreen(desk, prompt, picks, pick.page);
  if (pick?.to === 'back') return promptScreen(desk, prompt, picks.slice(0, -1));
  return answerPrompt(desk, id, pick?.to === 'value' ? [...picks, String(pick.value)] : picks, text);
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

  const action = desk.action(id);
  const { stamp, as } = desk.mark();
  if (!action || token.as !== as || (token.stamp !== stamp && action.timely()))
    return { ...STALE_MENU, instead: touch(desk) };
  if (pick?.to === 'action') return fillIn(desk, action, {});
  const args = token.args ?? {};
  if (pick?.to === 'page') return fillIn(desk, action, args, { page: pick.page });
  if (pick?.to === 'back') return goBack(desk, action, args);
  return answerField(desk, action, args, (asked) => (pick ? pick.value : typedValue(asked, text ?? '')));
}
