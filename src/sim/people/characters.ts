/** Making, switching, changing and deleting characters, for players and staff alike. */

import { z } from 'zod';
import type { Args } from '../../rules/core/form.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import type { AvatarId, CharacterId } from '../../shared/ids.ts';
import { checked, words } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import {
  characterIdsOf,
  charactersOf,
  insertCharacter,
  lastCharacter,
  placeholdersOf,
  updateCharacter,
} from '../../store/characters.ts';
import { emptyBalances } from '../../store/ledger.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import { find, select } from '../../store/query.ts';
import { withIds } from '../content/names.ts';
import type { Sim } from '../sim.ts';
import type { Character, Person, Work } from '../work.ts';
import { sheetNow } from './following.ts';
import { enterXp, transfer } from './ledger.ts';
import { changePerson, personOf, usernameOf } from './presence.ts';
import type { PurseFields } from './purses.ts';
import { legsToReach, purseLines, showPurse, withoutPurse } from './purses.ts';

export const characterName = words(60);

export const uuid = z
  .string()
  .toLowerCase()
  .regex(/^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, 'must be a UUID');

/** An avatar, someone known so far only by username, or nobody for an NPC. */
export type Player = { avatar: string; username?: never } | { username: string; avatar?: never } | null;

/** A username is seldom long and mostly hex, or cut into a UUID's groups. */
function looksLikeUuid(text: string): boolean {
  const others = text.replace(/[0-9a-f-]/gi, '').length;
  return (
    /^[0-9a-f]{6,}(-[0-9a-f]*){2,}|^[0-9a-f]{8}-[0-9a-f]{2,4}\b|^(\w{4,}[- ]){4}/i.test(text) ||
    (text.length >= 28 && others <= 4)
  );
}

export function playerNamed(sim: Sim, typed: string): Player | Refusal {
  // A viewer shows a display name, and then the username in brackets.
  const text = (/\(([^()]+)\)\s*$/.exec(typed)?.[1] ?? typed).trim();
  const digits = text.replace(/^\{|\}$|[\s\p{Pd}]/gu, '');
  const avatar = uuid.safeParse(digits.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')).data;
  if (avatar) return { avatar };
  if (looksLikeUuid(text))
    return invalid('avatar', `"${text}" is not a UUID, which has 32 of the digits 0 to 9 and the letters a to f`);
  const username = usernameOf(text);
  if (!username) return invalid('avatar', `"${text}" is neither a UUID nor a username`);
  const known = find(sim.sql, 'people', { username });
  if (known) return { avatar: known.avatar };
  // An earlier release took such a name, and its characters can still be found by it.
  if (username.includes(' ') && charactersOfPlayer(sim, { username }).length === 0)
    return invalid(
      'avatar',
      `"${text}" is no username, which has two words at most. It may be a display name: use the username from their profile`,
    );
  return { username };
}

export function charactersOfPlayer(sim: Sim, player: NonNullable<Player>): Character[] {
  if (player.avatar !== undefined) return charactersOf(sim.sql, player.avatar);
  return select(sim.sql, 'characters', { username: player.username }).filter(({ deletedAt }) => deletedAt === null);
}

/** The fields of one ruleset, checked. Those that only another game has are dropped, so one roster can hold them all. */
export function checkedFields({ sim }: Work, ruleset: Ruleset, input: Args): Args | Refusal {
  const schema = ruleset.sheet.fields;
  const others = (name: string): boolean =>
    !Object.hasOwn(schema.shape, name) && sim.games.all.some(({ sheet }) => Object.hasOwn(sheet.fields.shape, name));
  return checked(schema, Object.fromEntries(Object.entries(input).filter(([name]) => !others(name))));
}

/** The same, with ids for names. `character` is whose sheet they change. */
export function sheetFields(work: Work, ruleset: Ruleset, input: Args, character?: Character): Args | Refusal {
  const [schema, fields] = [ruleset.sheet.fields, checkedFields(work, ruleset, input)];
  if (isRefusal(fields)) return fields;
  return withIds(
    work,
    schema,
    fields,
    character && work.gameOf(character).sheet.show(work.world, work.sheet(character)),
  );
}

export function checkRoom(sim: Sim, player: Player): Refusal | undefined {
  const { maxCharacters } = sim.settings;
  if (!player || charactersOfPlayer(sim, player).length < maxCharacters) return undefined;
  return refuse('too-many-characters', `An avatar may have ${maxCharacters} characters at most. Delete one first.`);
}

export interface NewCharacter {
  player: Player;
  name: string;
  ruleset: Ruleset;
  fields: Args;
  /** Parts of the stored sheet that no field sets. */
  stored?: object;
  placeholder?: boolean;
}

/** An avatar's first character becomes the active one. */
export function createCharacter(
  work: Work,
  { player, name, ruleset, fields, stored, placeholder }: NewCharacter,
): Character | Refusal {
  const { sim, world, now } = work;
  const given = sheetFields(work, ruleset, withoutPurse(fields));
  const sheet = isRefusal(given) ? given : ruleset.sheet.create(world, given);
  if (isRefusal(sheet)) return sheet;
  const full = !placeholder && checkRoom(sim, player);
  if (full) return full;
  const n = (lastCharacter.one(sim.sql, {})?.n ?? 0) + 1;
  const purse = legsToReach(work, `char-${n}`, fields);
  if (isRefusal(purse)) return purse;
  const row = {
    n,
    id: `char-${n}`,
    avatar: player?.avatar ?? null,
    username: player?.username ?? null,
    npc: player ? 0 : 1,
    placeholder: placeholder ? 1 : 0,
    playedBy: null,
    name,
    ruleset: ruleset.id,
    rolled: 0,
    createdAt: now,
    leftAt: null,
    deletedAt: null,
  } as const;
  const character = insertCharacter(sim.sql, row, { ...sheet, ...stored });
  enterXp(sim, character.id, sheet.xp, { reason: 'Starting XP' });
  if (purse.length > 0) transfer(work, purse, { reason: 'Starting pack' });
  const person = character.avatar ? personOf(sim, character.avatar) : undefined;
  const playing = person?.active ? work.character(person.active) : undefined;
  const vacant = !playing || (playing.placeholder === 1 && !work.facts.sceneOf(playing.id));
  if (person && vacant && !placeholder) changePerson(sim, person, { active: character.id });
  return character;
}

/** Another character is someone new in the zone, who has yet to post. */
export function activate(sim: Sim, person: Person, id: string | null): void {
  if (person.active === id) return;
  if (person.active) updateCharacter(sim.sql, person.active, { leftAt: sim.now() });
  changePerson(sim, person, { active: id, since: sim.now(), postedAt: null });
}

export function checkNotEngaged(work: Work, character: Character): Refusal | undefined {
  const scene = work.facts.sceneOf(character.id);
  if (!scene) return undefined;
  return work.gameOf(scene).sceneKind === 'fight'
    ? refuse('in-fight', 'Not during a fight. That can wait until it is over.')
    : refuse('at-table', 'Not at a table. Leave the table first.');
}

/** Why a player may not switch from, change or delete a character now. */
export function checkFree(work: Work, character: Character | undefined): Refusal | undefined {
  if (!character) return undefined;
  if (work.facts.prompts(character.id).some(({ waits }) => waits))
    return refuse('answer-first', 'Answer your open question first.');
  return checkNotEngaged(work, character) ?? work.gameOf(character).sheet.held?.(work.world, work.sheet(character));
}

/** Why a feature keeps a player's character from playing, as approval does. */
export function heldBack(sim: Sim, character: CharacterId): { refusal: Refusal; note: string } | undefined {
  for (const { holdsBack } of sim.features) {
    const held = holdsBack?.(sim, character);
    if (held) return held;
  }
  return undefined;
}

/** As `heldBack`, but whoever is already in a fight or at a table plays that out, or all would wait on them. */
export function keptFromPlay({ sim, facts }: Work, character: CharacterId): ReturnType<typeof heldBack> {
  const held = heldBack(sim, character);
  return held && !sceneOfCharacter(sim.sql, character) && !facts.owesAnswer(character) ? held : undefined;
}

export const DELETION_REASON = 'The character was deleted';

/** The row stays, since old scenes name it, and staff may restore it. */
export function deleteCharacter(sim: Sim, character: Character): void {
  emptyBalances(sim.sql, character.id, DELETION_REASON, sim.now());
  updateCharacter(sim.sql, character.id, { deletedAt: sim.now(), playedBy: null });
  const person = character.avatar ? personOf(sim, character.avatar) : undefined;
  if (person?.active === character.id) activate(sim, person, characterIdsOf(sim.sql, person.avatar)[0] ?? null);
}

export const checkDeleting = (work: Work, { id }: Character): Refusal | undefined =>
  work.sim.features.map((feature) => feature.checkDeleting?.(work, id)).find(Boolean);

export interface ShownCharacter extends Args, PurseFields {
  id: string;
  /** A UUID, or the username that it waits for. Null for an NPC. */
  avatar: string | null;
  username: string | null;
  name: string;
  ruleset: string;
  npc: boolean;
  active: boolean;
  /** The sheet as its player reads it. */
  summary: string[];
}

/** Without their purse, which a GM may not read. */
export const sheetLines = (work: Work, character: Character): string[] =>
  work
    .gameOf(character)
    .sheet.describe(work.world, sheetNow(work, character))
    .map((line) => work.named(line));

export function showCharacter(work: Work, character: Character): ShownCharacter {
  const { id, avatar, username, name, ruleset, npc } = character;
  const person = avatar ? work.person(avatar) : undefined;
  const { sheet } = work.gameOf(character);
  return {
    id,
    avatar: avatar ?? username,
    username: person?.username ?? username,
    name,
    ruleset,
    npc: npc === 1,
    active: person?.active === id,
    ...Object.assign({}, ...work.sim.features.map((feature) => feature.showCharacter?.(work.sim, id))),
    ...sheet.show(work.world, sheetNow(work, character)),
    ...showPurse(work.sim, id),
    summary: [...sheetLines(work, character), ...purseLines(work.sim, id)],
  };
}

/**
 * Scenes, questions and calls all name people by character. Someone who runs a table or calls staff without one gets a
 * placeholder: a character's row that no list shows, that counts toward no limit, and that makes no moves of its own.
 * An avatar has one in each game, which is made when it is first wanted.
 */
export function placeholderFor(work: Work, avatar: AvatarId, ruleset: Ruleset): Character | Refusal {
  const known = placeholdersOf(work.sim.sql, avatar).find((one) => one.ruleset === ruleset.id);
  // No name that a player may take ends like this.
  const name = `${work.person(avatar)?.username ?? 'Visitor'} (player)`;
  return known ?? createCharacter(work, { player: { avatar }, name, ruleset, fields: {}, placeholder: true });
}
