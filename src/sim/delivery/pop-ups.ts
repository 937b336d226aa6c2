/** The dialogs that an entry opens unasked: a new prompt, or the menu of whoever's turn it is. */
import { worded } from '../../rules/core/phrase.ts';
import { STAFF } from '../../rules/core/scene.ts';
import { pairedKeys, updateKey } from '../../store/keys.ts';
import type { IsSpent } from '../../store/lines.ts';
import { listenerFor } from '../listeners.ts';
import type { Performed, StoredScene } from '../performed.ts';
import type { Work } from '../work.ts';

/** Names the turn that a menu was made for. */
export function stampOf(stored: StoredScene | undefined): string {
  return stored ? `${stored.row.n}.${stored.scene.moment}` : '';
}

/** Tells the pop-ups of this scene that will never open again: the turn has passed, or the prompt is closed. */
export function spentIn(stored: StoredScene): IsSpent {
  return ({ mode, text }) => {
    const [, subject = ''] = text.split(' ');
    if (mode === 'menu') return subject.startsWith(`${stored.row.n}.`) && subject !== stampOf(stored);
    if (mode !== 'prompt') return false;
    return subject.startsWith(`${stored.row.id}-`) && !stored.scene.prompts.some(({ id }) => id === subject);
  };
}

export function popUp(work: Work, { before, after, played }: Performed): void {
  const { outgoing } = work;
  const isSpent = spentIn(after);
  for (const prompt of after.scene.prompts) {
    if (before.scene.prompts.some(({ id }) => id === prompt.id)) continue;
    for (const id of prompt.to) {
      const listener = listenerFor(work, id);
      if (listener) outgoing.popUp(listener, 'prompt', id, prompt.id, isSpent);
      else if (id === STAFF || work.character(id)?.npc)
        outgoing.tellStaff([`${worded(prompt.text)} Answer it in the panel.`]);
    }
  }
  for (const event of played.events) {
    const listener = event.type === 'menu' ? listenerFor(work, event.character) : undefined;
    if (event.type !== 'menu' || !listener) continue;
    takeUp(work, event.character);
    outgoing.popUp(listener, 'menu', event.character, stampOf(after), isSpent);
  }
}

/** A paired HUD turns to whichever of its characters must act, so that a touch or a typed command is for that one. */
function takeUp(work: Work, id: string): void {
  const { sql } = work.sim;
  const { avatar, playedBy } = work.character(id) ?? {};
  for (const key of pairedKeys(sql)) {
    if (key.id === playedBy) updateKey(sql, key.id, { playing: id });
    else if (key.owner === avatar) updateKey(sql, key.id, { playing: null });
  }
}
