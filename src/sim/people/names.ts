/** Which names a player may take, and how two characters with one name are told apart. */

import unhomoglyph from 'unhomoglyph';
import { duration, who } from '../../rules/core/text.ts';
import { DAY_MS } from '../../shared/calendar.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { likenessOf } from '../../shared/likeness.ts';
import { type Refusal, refuse } from '../../shared/refusal.ts';
import { idsLike } from '../../store/characters.ts';
import type { Character, Work } from '../work.ts';

const RENAME_EVERY_MS = 7 * DAY_MS;

const VISIBLE_LETTER = /(?!\p{Default_Ignorable_Code_Point})\p{L}/u;
/** So many accents on one letter spill over the lines above and below. */
const HEAPED_MARKS = /\p{M}{5}/u;
/** How a mark such as [Practice] or a viewer's command begins. */
const OPENING_SIGN = /^\s*[/\\@<([{\u2768-\u2775\u3010]/;
/** What a speaker's words, a total and a twin's username are set off with. */
const INNER_SIGN = /[:=]|[(\u2768][a-z0-9.]+[)\u2769]\s*$/;
/** A name that begins with one of these words would begin a line as Obelisk or staff do. */
const REFEREES_WORDS = ['staff', 'practice', 'obelisk', 'system', 'admin', 'moderator', 'gm', 'attaaaaack'];
/** What Obelisk says in place of a name. */
const STAND_INS = ['someone', 'nobody', 'you', 'erased', 'the clock', 'a member of staff', 'the staff', 'the gm'];
const FIRST_WORDS = new Set(REFEREES_WORDS.map(likenessOf));
const WHOLE_NAMES = new Set([...REFEREES_WORDS, ...STAND_INS].map(likenessOf));
/** Charles Rolls has a name. "Bo rolls", "Bo Rolls 12", "Bo is dead" and "Round 2" are the starts of lines. */
const SENTENCE = /\S\s+(rolls|is|has|takes|passes|attacks)(?!\p{L})/u;
const ROLL = /\b(rolls?|rolled|round)\b.*\d|\b\d*d\d+\b/i;

const asSeen = (name: string): string =>
  name.normalize('NFKC').replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '');

/** Each sign as the plain one that it looks like. Letters stay, since some scripts have letters that look like signs. */
const plainSigns = (name: string): string => asSeen(name).replace(/[^\p{L}\p{M}\p{N}]/gu, unhomoglyph);

function passesForLine(name: string): boolean {
  const seen = asSeen(name);
  const [firstWord = ''] = seen.match(/[\p{L}\p{M}\p{N}]+/u) ?? [];
  if (FIRST_WORDS.has(likenessOf(firstWord)) || WHOLE_NAMES.has(likenessOf(name))) return true;
  return [seen, unhomoglyph(seen)].some((text) => SENTENCE.test(text) || ROLL.test(text));
}

function checkWording(name: string): Refusal | undefined {
  if (!VISIBLE_LETTER.test(name) || HEAPED_MARKS.test(name))
    return refuse('bad-name', 'A name needs letters that others can read.');
  if (OPENING_SIGN.test(plainSigns(name)) || INNER_SIGN.test(plainSigns(name)))
    return refuse('bad-name', 'A name cannot begin with a bracket, / or @, nor hold a colon, = or a (username).');
  return passesForLine(name)
    ? refuse('bad-name', 'That name could pass for a roll, for staff or for a line from Obelisk. Choose another.')
    : undefined;
}

export const isLiving = (work: Work, character: Character): boolean =>
  work.gameOf(character).sheet.show(work.world, work.sheet(character)).condition !== 'dead';

function isTaken(work: Work, likeness: string, own: CharacterId | undefined): boolean {
  return idsLike(work.sim.sql, likeness).some((id) => {
    const other = id === own ? undefined : work.character(id);
    return other !== undefined && isLiving(work, other);
  });
}

/** For a name that a player chose. Staff may give any. `own` is the character that is being renamed. */
export function checkName(work: Work, name: string, own?: CharacterId): Refusal | undefined {
  const taken = refuse('name-taken', 'Another character has that name, or one that looks like it. Choose another.');
  return checkWording(name) ?? (isTaken(work, likenessOf(name), own) ? taken : undefined);
}

export function checkRenameDue({ now }: Work, { renamedAt }: Character): Refusal | undefined {
  const seconds = ((renamedAt ?? Number.NEGATIVE_INFINITY) + RENAME_EVERY_MS - now) / 1000;
  if (seconds <= 0) return undefined;
  return refuse('too-soon', `A character that has rolled is renamed once a week. Wait ${duration(seconds)}.`);
}

const usernameOf = (work: Work, { avatar, username }: Character): string | null =>
  avatar ? (work.person(avatar)?.username ?? null) : username;

/** Stands for the username of a character's player, as `who` does for its name. */
export const playerMention = (id: CharacterId): string => who(`@${id}`);

/** What a mention is shown as: the name, with the player's username if another living character has one like it. */
export function shownName(work: Work, mention: string): string {
  const id = mention.replace('@', '');
  const character = work.character(id);
  if (!character) return 'someone';
  if (id !== mention) return usernameOf(work, character) ?? 'no username';
  const { name, likeness } = character;
  const username = isTaken(work, likeness, id) && usernameOf(work, character);
  return username ? `${name} (${username})` : name;
}
