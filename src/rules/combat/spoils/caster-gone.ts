/** What a character keeps up ends when they are dead, deleted or banned, as their hold on captives does. */

import { id } from '../../../shared/input.ts';
import { refuse } from '../../../shared/refusal.ts';
import { checkClock } from '../../core/clocks.ts';
import { command } from '../state/game.ts';
import { type Status, statusesOn } from '../state/sheet.ts';
import { endStatuses, isKeptUp } from '../state/statuses.ts';

const keptUpBy =
  (caster: string | undefined) =>
  (status: Status): boolean =>
    status.by === caster && isKeptUp(status);

/** The sim sends it to each who may bear something that a dead, deleted or banned character was keeping up. */
export const casterGone = command({
  id: 'caster-gone',
  label: 'Caster gone',
  sentBy: 'server',
  undo: 'never',
  fields: { caster: { schema: id } },
  check: (view, { caster }) =>
    checkClock(view) ??
    (statusesOn(view.sheet(view.me)).some(keptUpBy(caster))
      ? undefined
      : refuse('no-change', 'They bear nothing of that caster.')),
  play: (play, { caster }) => endStatuses(play, play.me, keptUpBy(caster)),
});
