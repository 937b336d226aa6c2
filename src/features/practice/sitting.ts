/**
 * One visit to the practice table. Its id is a secret of the visitor's browser, and its avatars and region are worked
 * out from that, so a visitor can be nobody but their own made-up characters.
 */
import { findCommand } from '../../rules/core/referee.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import type { AvatarId, CharacterId } from '../../shared/ids.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { hashes } from '../../sim/crypto.ts';
import { createCharacter, deleteCharacter } from '../../sim/people/characters.ts';
import type { StoredScene } from '../../sim/performed.ts';
import { perform } from '../../sim/play/perform.ts';
import type { Character, Work } from '../../sim/work.ts';
import { lastCharacter } from '../../store/characters.ts';
import { castOf } from './cast.ts';

export const SEATS = 4;
const MOST_MADE_AN_HOUR = 400;

export const avatarOf = (sitting: string, seat: number): AvatarId =>
  hashes
    .sha256(`${sitting} ${seat}`)
    .slice(0, 32)
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

/** Its own, so that two people can practise at once without meeting. */
export const regionOf = (sitting: string): string => `Practice yard ${hashes.sha256(sitting).slice(0, 8)}`;

const charactersAt = (work: Work, sitting: string): Character[] =>
  Array.from({ length: SEATS }, (_, seat) => work.charactersOf(avatarOf(sitting, seat))).flat();

export interface Seated {
  id: CharacterId;
  name: string;
  about: string;
}

function checkPace(work: Work): Refusal | undefined {
  const n = (lastCharacter.one(work.sim.sql, {})?.n ?? 0) - MOST_MADE_AN_HOUR;
  const age = work.now - (work.character(`char-${n}`)?.createdAt ?? 0);
  return age >= 0 && age < 3600_000
    ? refuse('too-fast', 'The practice table is crowded. Try again in an hour.')
    : undefined;
}

/** Fills the first `count` seats, and leaves those that are taken as they are. */
export function seat(work: Work, sitting: string, ruleset: Ruleset, count: number): Seated[] | Refusal {
  const seated: Seated[] = [];
  for (const [at, { name, about, sheet }] of castOf(ruleset, work.world).slice(0, count).entries()) {
    const player = { avatar: avatarOf(sitting, at) };
    const make = (fields: typeof sheet): Character | Refusal =>
      createCharacter(work, { player, name, ruleset, fields });
    const made = work.charactersOf(player.avatar)[0] ?? checkPace(work) ?? make(sheet);
    // Staff may have removed the class or the weapon.
    const character = isRefusal(made) && made.error !== 'too-fast' ? make({ stats: sheet.stats }) : made;
    if (isRefusal(character)) return character;
    seated.push({ id: character.id, name: character.name, about });
  }
  return seated;
}

/** The fight or table that is under way, or else the latest. */
export function sceneAt(work: Work, sitting: string): StoredScene | undefined {
  return charactersAt(work, sitting)
    .flatMap(({ id }) => work.facts.scenesOf(id).flatMap((scene) => work.scene(scene.id) ?? []))
    .sort((a, b) => a.row.over - b.row.over || b.row.n - a.row.n)[0];
}

/** A fight that was played to its end is kept, with its fighters, for staff to read. */
export function clearAway(work: Work, sitting: string): void {
  const stored = sceneAt(work, sitting);
  if (stored?.row.over) return;
  const ruleset = stored && work.gameOf(stored.row);
  const command = ruleset && findCommand(ruleset, 'void');
  const reason = 'The practice was started again';
  if (command) perform(work, { ruleset, command, args: {}, actor: { kind: 'staff' }, scene: stored.row.id, reason });
  for (const character of charactersAt(work, sitting))
    if (!work.facts.sceneOf(character.id)) deleteCharacter(work.sim, character);
}
