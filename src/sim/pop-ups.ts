/** The dialogs that an entry opens unasked: a new prompt, or the menu of whoever's turn it is. */
import { STAFF } from '../rules/core/scene.ts';
import { pairedKeys } from '../store/people.ts';
import { update } from '../store/query.ts';
import type { Turn } from './journal.ts';
import { listenerFor } from './listeners.ts';
import type { News } from './news.ts';
import type { Reading, StoredScene } from './reading.ts';

/** Names the turn that a menu was made for. */
export function stampOf(stored: StoredScene | undefined): string {
  return stored ? `${stored.row.n}.${stored.scene.moment}` : '';
}

export function popUp(reading: Reading, { before, played }: Turn, after: StoredScene, news: News): void {
  for (const prompt of after.scene.prompts) {
    if (before.scene.prompts.some(({ id }) => id === prompt.id)) continue;
    for (const id of prompt.to) {
      const listener = listenerFor(reading, id);
      if (listener) news.popUp(listener, 'prompt', id, prompt.id);
      else if (id === STAFF || reading.character(id)?.npc)
        news.tellStaff([`${reading.named(prompt.text)} Answer it in the panel.`]);
    }
  }
  for (const event of played.events) {
    const listener = event.type === 'menu' ? listenerFor(reading, event.character) : undefined;
    if (event.type !== 'menu' || !listener) continue;
    takeUp(reading, event.character);
    news.popUp(listener, 'menu', event.character, stampOf(after));
  }
}

/** A paired HUD turns to whichever of its characters must act, so that a touch or a typed command is for that one. */
function takeUp(reading: Reading, id: string): void {
  const { sql } = reading.sim;
  const { avatar, playedBy } = reading.character(id) ?? {};
  for (const key of pairedKeys.all(sql, {})) {
    if (key.id === playedBy) update(sql, 'keys', { id: key.id }, { playing: id });
    else if (key.owner === avatar) update(sql, 'keys', { id: key.id }, { playing: null });
  }
}
