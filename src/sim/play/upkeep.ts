/** Starts what a sheet should have under way, where no move was there to start it. */
import type { CharacterId } from '../../shared/ids.ts';
import type { Work } from '../work.ts';
import { perform } from './perform.ts';

export function keepUp(work: Work, id: CharacterId): void {
  const character = work.character(id);
  const ruleset = character && work.gameOf(character);
  if (!character || !ruleset?.upkeep?.isDue(work.sheet(character))) return;
  // A fight sees to its own fallen when it ends, and until then a move that felled them can be undone.
  const rows = work.facts.scenesOf(id).map((scene) => work.scene(scene.id)?.row);
  if (rows.some((row) => row?.kind === 'fight' && !row.over)) return;
  perform(work, { ruleset, command: ruleset.upkeep.command, args: {}, actor: { kind: 'clock', character: id } });
}
