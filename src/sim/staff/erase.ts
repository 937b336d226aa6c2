/** Erasing a person. Whatever else holds something about them has said so through `personalData`. */

import { releaseNpcs, updateCharacter, writeSheet } from '../../store/characters.ts';
import { removeKeysOf } from '../../store/keys.ts';
import { removeLinesFor, removeLinesSaying } from '../../store/lines.ts';
import { removePerson } from '../../store/people.ts';
import { select } from '../../store/query.ts';
import { changeReplies, removeRepliesTo } from '../../store/replies.ts';
import { removeStone } from '../../store/stones.ts';
import { noteErasure } from '../people/erasures.ts';
import { noteMentions, wholeWords } from '../people/mentions.ts';
import { allPersonalData, noteErasing } from '../people/personal-data.ts';
import { awaitsHud, spellingsOf } from '../people/players.ts';
import { banEnd } from '../people/remarks.ts';
import { freeCaptivesOf } from '../play/captives.ts';
import { eraseTexts } from '../play/erasing-texts.ts';
import type { Person, Work } from '../work.ts';
import { formerNames } from './audit.ts';
import { forgetStaffAvatar } from './roles.ts';
import { withdrawPageLinks } from './tickets.ts';

export const ERASED_NAME = '(erased)';

/** "Morwen" alone is Morwen Blackthorn too. A shorter part of a name is more likely "the" or "Sir". */
const PART_OF_A_NAME = /[\p{L}\p{M}]{4,}/gu;

/** What makes a resend do nothing more, and lets its sender carry on. */
const OUTCOME = ['ok', 'v', 'error', 'id', 'key', 'secret'];

function removeDevices({ sim: { sql }, now }: Work, avatar: string): void {
  removeLinesFor(sql, avatar, now);
  removeRepliesTo(sql, avatar);
  for (const key of select(sql, 'keys', { owner: avatar })) {
    removeLinesFor(sql, key.id, now);
    removeStone(sql, key.id);
    releaseNpcs(sql, key.id);
  }
  removeKeysOf(sql, avatar);
}

/** A reply is finished text, so one that names them is cut down to its outcome. */
function outcomeOf(body: string, hasName: (text: string) => boolean): string {
  let names = false;
  const reply = JSON.parse(body, (_, value: unknown) => {
    names ||= typeof value === 'string' && hasName(value);
    return value;
  });
  if (!names) return body;
  const outcome = Object.fromEntries(Object.entries(reply).filter(([field]) => OUTCOME.includes(field)));
  return JSON.stringify(
    reply.ok === false ? { ...outcome, message: 'That was refused when it was first sent.' } : outcome,
  );
}

export function erasePerson(work: Work, person: Person): void {
  const { sim } = work;
  const username = awaitsHud(person) ? person.avatar : person.username;
  const avatars = [...new Set([person.avatar, username ?? person.avatar])];
  const rows = [
    ...select(sim.sql, 'characters', { avatar: person.avatar }),
    ...select(sim.sql, 'characters', { username: username ?? '' }),
  ];
  const characters = rows.map(({ id }) => id);
  const characterNames = [...rows.map(({ name }) => name), ...formerNames(work, characters)];
  // A Stone is poked under its owner's UUID with another start.
  const names = [...characterNames, ...spellingsOf(username), awaitsHud(person) ? '' : person.avatar.slice(9)];
  const withParts = [...names, ...characterNames.flatMap((name) => name.match(PART_OF_A_NAME) ?? [])];
  const hasName = wholeWords(withParts);

  noteErasure(sim, avatars, person.banned === null ? null : { until: banEnd(sim, person.avatar) });
  for (const { forget } of allPersonalData()) forget?.(work, { avatars, characters });
  for (const avatar of avatars) removeDevices(work, avatar);
  withdrawPageLinks(sim, person.avatar);
  forgetStaffAvatar(sim, person.avatar);
  // What they typed into a sheet, such as its race, may name them too. Its private texts go whole.
  const unnamed = (field: string, value: unknown): unknown =>
    field === 'texts' ? {} : typeof value === 'string' && hasName(value) ? ERASED_NAME : value;
  for (const { id, sheet, deletedAt } of rows) {
    updateCharacter(sim.sql, id, { avatar: null, username: null, name: ERASED_NAME, deletedAt: deletedAt ?? work.now });
    writeSheet(sim.sql, id, JSON.parse(sheet, unnamed));
  }
  for (const avatar of avatars) removePerson(sim.sql, avatar);
  for (const id of characters) freeCaptivesOf(work, id);
  // Only a sim's own game has texts, and looking for them reads all of its journals.
  for (const row of rows) if (work.gameOf(row).own) eraseTexts(sim, row);

  // Lines hold ids, but for those that 0.1.0 stored and those that quote a person's own words.
  removeLinesSaying(sim.sql, wholeWords(names), work.now);
  changeReplies(sim.sql, (body) => outcomeOf(body, hasName));
  noteMentions(work, withParts);
  noteErasing(work);
}
