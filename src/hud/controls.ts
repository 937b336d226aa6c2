import type { WordedPrompt } from '../rules/core/scene.ts';
import type { Action } from './action.ts';
import type { DialogState } from './token.ts';

/** All that menus and typed commands need to know of whoever is asking. */
export interface Controls {
  actions(): Action[];
  /** The first of them with that id. */
  action(id: string): Action | undefined;
  /** Their open prompts, oldest first. */
  prompts(): WordedPrompt[];
  /** The head of the main menu. */
  heading(): string;
  named(text: string): string;
  /** Whether a text box with this older stamp still counts. At a table it does, since an Undo there ends no turn. */
  keepsText(stamp: string): boolean;
  /** What every dialog made now is marked with. */
  mark(): Pick<DialogState, 'stamp' | 'as' | 'stone'>;
}
