/** What a ban clears away, so that nobody is left waiting on someone who cannot play. */

import { choose } from '../../rules/core/answering.ts';
import type { AvatarId } from '../../shared/ids.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import { lookAgainAt, takeAttendance } from '../play/attendance.ts';
import { freeCaptivesOf } from '../play/captives.ts';
import { perform } from '../play/perform.ts';
import { requestsOf } from '../play/requests.ts';
import type { Work } from '../work.ts';
import { closeCall, openCallsOf } from './calls.ts';

export function clearAfterBan(work: Work, avatar: AvatarId): void {
  for (const { n } of openCallsOf(work, avatar)) closeCall(work, n);
  for (const { row, prompt } of requestsOf(work, avatar)) {
    const args = { prompt: prompt.id, picks: prompt.fallback };
    perform(work, { ruleset: work.gameOf(row), command: choose, args, actor: { kind: 'staff' }, scene: row.id });
  }
  for (const { id } of work.charactersOf(avatar)) {
    const scene = sceneOfCharacter(work.sim.sql, id);
    if (scene) lookAgainAt(work, scene.id);
    freeCaptivesOf(work, id);
  }
  takeAttendance(work);
}
