/** What a touch opens. */
import type { ClickResult, Controls } from './action.ts';
import { fillIn } from './fill-in.ts';
import { menuScreen } from './menu.ts';
import { promptScreen } from './prompt.ts';
import type { Screen } from './screen.ts';

/** What play is waiting for, or else the main menu. */
export function touch(controls: Controls): Screen {
  const waiting = controls.prompts().find(({ waits }) => waits);
  return waiting ? promptScreen(controls, waiting) : menuScreen(controls, '');
}

/**
 * Someone outside a Stone's scene can only want to join it, so they are asked how at once, or told why they may not.
 */
export function touchFromOutside(controls: Controls): ClickResult {
  const offered = controls.actions().filter(({ form }) => form.menu !== undefined);
  const refusals = offered.map((one) => one.check({}));
  const [refusal] = refusals;
  // What bars every command is about them, and not about the command.
  if (refusal && refusals.every((one) => one?.message === refusal.message)) return refusal;
  const [action, other] = offered.filter((_, at) => !refusals[at]);
  return action && !other ? fillIn(controls, action, {}, { confirm: true }) : touch(controls);
}
