/** What a player has put to staff by a move outside any fight, such as a ritual. */
import { type Prompt, STAFF } from '../../rules/core/scene.ts';
import type { AvatarId } from '../../shared/ids.ts';
import { scenesAsking } from '../../store/members.ts';
import type { Row } from '../../store/tables.ts';
import type { Work } from '../work.ts';

export function requestsOf(work: Work, avatar: AvatarId): { row: Row<'scenes'>; prompt: Prompt }[] {
  return scenesAsking(work.sim.sql, STAFF).flatMap(({ id }) => {
    const stored = work.scene(id);
    if (stored?.row.kind !== 'aside' || work.character(stored.row.opener ?? '')?.avatar !== avatar) return [];
    return stored.scene.prompts.filter(({ to }) => to.includes(STAFF)).map((prompt) => ({ row: stored.row, prompt }));
  });
}
