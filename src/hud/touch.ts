/** What a touch opens. */
import type { Outcome } from './action.ts';
import type { Desk } from './desk.ts';
import { fillIn } from './fill-in.ts';
import { menuScreen } from './menu.ts';
import { promptScreen } from './prompt.ts';
import type { Screen } from './screen.ts';

/** What play is waiting for, or else the main menu. */
export function touch(desk: Desk): Screen {
  const waiting = desk.prompts().find(({ waits }) => waits);
  return waiting ? promptScreen(desk, waiting) : menuScreen(desk, '');
}

/**
 * Someone outside a Stone's scene can only want to join it, so they are asked how at once, or told why they may not.
 */
export function touchFromOutside(desk: Desk): Outcome {
  const [action, other] = desk.actions().filter((one) => one.form.menu !== undefined && !one.check({}));
  return action && !other ? fillIn(desk, action, {}, { confirm: true }) : touch(desk);
}
