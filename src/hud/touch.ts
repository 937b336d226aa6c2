/** What a touch opens. */
import type { ClickResult } from './action.ts';
import type { Controls } from './controls.ts';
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
  const [action, other] = controls.actions().filter((one) => one.form.menu !== undefined && !one.check({}));
  return action && !other ? fillIn(controls, action, {}, { confirm: true }) : touch(controls);
}
