/** Whom a DM can run things for: those who are here, and in character. */

import { MOST_STANDING } from '../../rules/combat/npcs/encounter.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { who } from '../../rules/core/text.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { invalid, type Refusal, refuse } from '../../shared/refusal.ts';
import { GONE_AFTER_MS } from '../../sim/people/presence.ts';
import { EARSHOT_METRES, metresBetween } from '../../sim/places.ts';
import type { Requester } from '../../sim/requester.ts';
import type { Character, Work } from '../../sim/work.ts';
import { peopleSeen } from '../../store/people.ts';

export const NOBODY_NEAR = refuse(
  'nobody-there',
  `Nobody within ${EARSHOT_METRES.say} m of you is in character. Go to the players first.`,
);

function isInCharacter(work: Work, { id, npc, placeholder, deletedAt }: Character): boolean {
  const person = work.playerOf(id);
  const isPlayed = !npc && !placeholder && deletedAt === null && person?.active === id && person.status === 'ic';
  return isPlayed && work.facts.absence(id) === null && !work.sim.lastSeen.isSilent(person, work.now);
}

/** In any game that has fights. */
export const everyoneInCharacter = (work: Work): Character[] =>
  peopleSeen(work.sim.sql, work.now - GONE_AFTER_MS)
    .flatMap(({ active }) => (active && work.character(active)) || [])
    .filter((one) => isInCharacter(work, one) && work.gameOf(one).sceneKind === 'fight');

/** Those who hear the DM speak, nearest first. The DM's own character is not among them. */
export function partyNear({ work, caller }: Requester): Character[] {
  const metres = ({ id }: Character): number => {
    const [here, there] = [caller.position, work.playerOf(id)];
    return here && there ? metresBetween(here, there) : Number.POSITIVE_INFINITY;
  };
  return work.once(`party ${caller.avatar}`, () =>
    everyoneInCharacter(work)
      .filter((one) => one.avatar !== caller.avatar && metres(one) <= EARSHOT_METRES.say)
      .sort((a, b) => metres(a) - metres(b))
      .slice(0, MOST_STANDING),
  );
}

/** The one game that they all play. */
export function gameOfParty(work: Work, ids: CharacterId[]): Ruleset | Refusal {
  const games = new Set<string>();
  for (const id of ids) {
    const character = work.undeleted(id);
    if (!character) return invalid('characters', `there is no character "${id}"`);
    if (!isInCharacter(work, character))
      return refuse('target-absent', `${who(id)} is not being played here, in character.`);
    games.add(character.ruleset);
  }
  const [ruleset, other] = games;
  if (!ruleset) return NOBODY_NEAR;
  const game = work.gameOf({ ruleset });
  return other || game.sceneKind !== 'fight'
    ? refuse('wrong-game', 'The characters must all be of one game, and one that has fights.')
    : game;
}
