/** A click on a dialog's button, or a text box's answer. */
import { STALE_PROMPT } from '../rules/core/answering.ts';
import { refuse } from '../shared/refusal.ts';
import type { ClickResult, Controls } from './action.ts';
import { answerField, fillIn, goBack, typedValue } from './fill-in.ts';
import { menuScreen } from './menu.ts';
import { answerPrompt, promptScreen } from './prompt.ts';
import type { DialogState, Pick } from './token.ts';
import { touch } from './touch.ts';

const STALE_MENU = refuse(
  'stale-menu',
  'That menu was from earlier, so nothing was played. Here is what you can do now.',
);

function clickOnPrompt(
  controls: Controls,
  id: string,
  picks: string[],
  pick: Pick | undefined,
  text: string | undefined,
): ClickResult {
  const prompt = controls.prompts().find((open) => open.id === id);
  if (!prompt) return STALE_PROMPT;
  if (pick?.to === 'page') return promptScreen(controls, prompt, picks, pick.page);
  if (pick?.to === 'back') return promptScreen(controls, prompt, picks.slice(0, -1));
  return answerPrompt(controls, id, pick?.to === 'value' ? [...picks, String(pick.value)] : picks, text);
}

export function click(
  controls: Controls,
  token: DialogState,
  pick: Pick | undefined,
  text: string | undefined,
): ClickResult {
  if (pick?.to === 'face') return {};
  if (pick?.to === 'menu') return menuScreen(controls, pick.path);
  if (pick?.to === 'prompt') {
    const [oldest] = controls.prompts();
    return oldest ? promptScreen(controls, oldest) : STALE_PROMPT;
  }
  if (token.prompt && pick?.to !== 'action')
    return clickOnPrompt(controls, token.prompt, token.picks ?? [], pick, text);
  const id = pick?.to === 'action' ? pick.id : token.action;
  if (!id) return menuScreen(controls, token.menu ?? '', pick?.to === 'page' ? pick.page : 0);

  const action = controls.action(id);
  const { stamp, as } = controls.mark();
  const moved = token.stamp !== stamp && (pick !== undefined || !controls.keepsText(token.stamp));
  // The face is painted afresh, and needs no dialog.
  if (!action || token.as !== as || (moved && action.timely()))
    return token.face ? STALE_MENU : { ...STALE_MENU, instead: touch(controls) };
  if (pick?.to === 'action') return fillIn(controls, action, pick.args ?? {});
  const args = token.args ?? {};
  if (pick?.to === 'page') return fillIn(controls, action, args, { page: pick.page, field: token.field });
  if (pick?.to === 'back') return token.field ? fillIn(controls, action, args) : goBack(controls, action, args);
  if (pick?.to === 'field' && pick.value === undefined) return fillIn(controls, action, args, { field: pick.name });
  const field = pick?.to === 'field' ? pick.name : token.field;
  return answerField(controls, action, args, (asked) => (pick ? pick.value : typedValue(asked, text ?? '')), field);
}
