/** A scene whose stored state cannot be read is set aside. It is played as a blank one, and only to close it. */
import { z } from 'zod';
import { id } from '../../shared/input.ts';
import { refuse } from '../../shared/refusal.ts';
import { coreCommand } from './core-command.ts';
import { phrases } from './phrase.ts';
import { voidScene } from './undo.ts';

export const SET_ASIDE = refuse(
  'set-aside',
  "This scene's stored state cannot be read, so it is set aside. It is in staff's queue, and they can end or void it in the panel.",
);

const LINES = phrases('unreadable', {
  ended: 'The scene that you were in could not be read, so staff have ended it. Your sheet stays as it is.',
  voided: 'The scene that you were in could not be read, so staff have voided it.',
});

export const closeUnreadable = coreCommand({
  id: 'close-unreadable',
  label: 'Close',
  by: 'either',
  sentBy: 'server',
  undo: 'never',
  fields: { members: { schema: z.array(id) }, voided: { schema: z.boolean() } },
  check: (stage, { voided }) => (voided ? voidScene.check?.(stage, {}) : undefined),
  play(stage, { members, voided }) {
    if (voided) voidScene.play(stage, {});
    stage.tell(members, voided ? LINES.voided : LINES.ended);
  },
});
