/**
 * Scenes, questions and calls all name people by character. Someone who runs a table or calls staff without one gets a
 * placeholder: a character's row that no list shows, that counts toward no limit, and that makes no moves of its own.
 */
import type { Ruleset } from '../../rules/core/ruleset.ts';
import type { AvatarId } from '../../shared/ids.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { placeholdersOf } from '../../store/characters.ts';
import type { Character, Work } from '../work.ts';
import { createCharacter } from './characters.ts';

/** The avatar's one placeholder in that game, which is made when it is first wanted. */
export function placeholderFor(work: Work, avatar: AvatarId, ruleset: Ruleset): Character | Refusal {
  const known = placeholdersOf(work.sim.sql, avatar).find((one) => one.ruleset === ruleset.id);
  // No name that a player may take ends like this.
  const name = `${work.person(avatar)?.username ?? 'Visitor'} (player)`;
  return known ?? createCharacter(work, { player: { avatar }, name, ruleset, fields: {}, placeholder: true });
}
