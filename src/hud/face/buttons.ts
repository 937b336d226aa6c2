/** What the face asks: the main menu with its fixed keys first, a prompt, or a command's target. */
import type { Key } from '../../rules/core/glance.ts';
import { type Action, type Controls, WAITING, whyNot } from '../action.ts';
import { BACK, type Button, type Screen } from '../screen.ts';
import type { DialogState, Pick } from '../token.ts';
import type { FaceButton } from './layout.ts';

type Dialog = NonNullable<Screen['dialog']>;

export interface Question {
  buttons: FaceButton[];
  all: Button;
  token: DialogState;
  /** In place of the glance's. */
  situation?: string | undefined;
  detail?: string[];
}

/** The fields that are asked on the face. The choices of others need more words than a button holds. */
const BRIEF_FIELDS = ['target', 'side'];

const withoutNote = ({ label, pick }: Button): Button => ({ label, pick });

function keyButton(action: Action, { command, args, label = action.form.label, note }: Key): FaceButton {
  const pick: Pick = { to: 'action', id: command, args };
  const error = whyNot(action, args ?? {});
  if (!error) return { label, pick, note };
  // The face says whose turn it is already.
  return { label, pick, dim: true, note: WAITING.includes(error) ? undefined : error.replaceAll('-', ' ') };
}

export function mainMenu(controls: Controls, menu: Dialog | undefined, keys: Key[]): Question {
  const fixed = keys.flatMap((key) => {
    const action = controls.action(key.command);
    return action ? keyButton(action, key) : [];
  });
  const isElsewhere = ({ pick }: Button): boolean =>
    pick.to === 'menu'
      ? pick.path === 'Cog'
      : pick.to === 'action' && keys.some(({ command, args }) => command === pick.id && !args);
  return {
    buttons: [...fixed, ...(menu?.buttons ?? []).filter((one) => !isElsewhere(one)).map(withoutNote)],
    all: { label: 'All', pick: { to: 'menu', path: '' } },
    token: menu?.token ?? controls.mark(),
  };
}

/** Whether a dialog that a press has led to can be asked on the face instead. */
export const fitsFace = (pressed: DialogState, { token, asks }: Dialog): boolean =>
  token.prompt ? token.prompt === pressed.prompt : BRIEF_FIELDS.includes(asks ?? '');

export function questionOf({ text, buttons, beside = [], token }: Dialog): Question {
  const all: Button = { label: 'All', pick: { to: 'page', page: 0 } };
  const lines = text.split('\n');
  if (token.prompt) {
    const answers = [...buttons, ...beside].map(withoutNote);
    return token.picks?.length
      ? { buttons: [...answers, BACK], all, token, situation: lines.at(-1) }
      : { buttons: answers, all, token, detail: lines };
  }
  const sentences = lines.flatMap((line) => line.split('. '));
  const back: Button = { label: 'Back', pick: { to: 'face' } };
  return { buttons: [...buttons, ...beside, back], all, token, situation: sentences.pop(), detail: sentences };
}
