import { z } from 'zod';
import { same } from '../../rules/core/patch.ts';
import { id } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { reason } from '../../sim/commands/staff.ts';
import {
  activate,
  characterName,
  checkDeleting,
  checkNotEngaged,
  createCharacter,
  deleteCharacter,
  playerNamed,
  showCharacter,
} from '../../sim/people/characters.ts';
import { searchCharacters } from '../../sim/people/players.ts';
import { personOf } from '../../sim/people/presence.ts';
import { freeCaptivesOf } from '../../sim/play/captives.ts';
import { correctSheet } from '../../sim/play/corrections.ts';
import type { Character, Work } from '../../sim/work.ts';
import { updateCharacter } from '../../store/characters.ts';
import { charactersPage, type Page } from '../../store/lists.ts';
import { DONE, pageBefore, route, searchQuery } from '../route.ts';

function characterIn(work: Work, id: string): Character | Refusal {
  return work.undeleted(id) ?? refuse('not-found', `There is no character "${id.slice(0, 64)}".`);
}

function charactersFound(work: Work, { q, npc }: { q: string; npc?: 'true' | 'false' }, page: Page): Character[] {
  const { sql } = work.sim;
  if (q === '') return charactersPage[npc ? (npc === 'true' ? 'npcs' : 'players') : 'any'].all(sql, page);
  return searchCharacters(sql, q)
    .filter((found) => found.n < page.before && (!npc || Boolean(found.npc) === (npc === 'true')))
    .slice(0, page.limit)
    .flatMap(({ id }) => work.character(id) ?? []);
}

const SHEET =
  "Any other field is one of the sheet's, as GET /schemas lists them, or `coins`, or `items`, which is the whole pack as {id: count}";

export const characterRoutes = [
  route({
    method: 'GET',
    path: '/characters',
    access: 'dm',
    summary: 'Characters. Search by name, username or UUID',
    query: searchQuery.extend({ npc: z.enum(['true', 'false']).optional() }),
    handle: ({ work, query }) =>
      pageBefore(
        query,
        (page) => charactersFound(work, query, page),
        (row) => showCharacter(work, row),
      ),
  }),
  route({
    method: 'POST',
    path: '/characters',
    access: 'dm',
    summary: 'Make a character for an avatar (a UUID or a username), or with `npc` one for staff to play',
    body: z
      .looseObject({
        avatar: z.string().max(100).nullable().optional(),
        npc: z.boolean().default(false),
        name: characterName,
        ruleset: id.optional().describe("The id of one of the sim's games; the first unless given"),
      })
      .describe(SHEET),
    status: 201,
    handle({ sim, work, body: { avatar, npc, name, ruleset, ...fields }, log }) {
      if (npc === Boolean(avatar)) return invalid('avatar', npc ? 'an NPC has none' : 'is missing');
      const player = avatar ? playerNamed(sim, avatar) : null;
      if (isRefusal(player)) return player;
      const rules = sim.games.named(ruleset ?? sim.usualGame.id, 'ruleset');
      if (isRefusal(rules)) return rules;
      const character = createCharacter(work, { player, name, ruleset: rules, fields });
      if (isRefusal(character)) return character;
      log('Made a character', character.id);
      return showCharacter(work, character);
    },
  }),
  route({
    method: 'GET',
    path: '/characters/:id',
    access: 'dm',
    summary: 'One character',
    handle({ work, params }) {
      const character = characterIn(work, params.id);
      return isRefusal(character) ? character : showCharacter(work, character);
    },
  }),
  route({
    method: 'PATCH',
    path: '/characters/:id',
    access: 'dm',
    summary: 'Correct a sheet. In a fight or at a table, the players are told what changed, and the `reason`',
    body: z
      .looseObject({ name: characterName.optional(), active: z.literal(true).optional(), reason: reason.optional() })
      .describe(SHEET),
    handle({ sim, work, params, body: { name, active, reason, ...fields }, log }) {
      const character = characterIn(work, params.id);
      if (isRefusal(character)) return character;
      const person = active && character.avatar ? personOf(sim, character.avatar) : undefined;
      const busy = person && person.active !== character.id ? checkNotEngaged(work, character) : undefined;
      const before = showCharacter(work, character);
      const refusal = busy ?? correctSheet(work, character, fields, reason);
      if (refusal) return refusal;
      if (name) updateCharacter(sim.sql, character.id, { name });
      if (person) activate(sim, person, character.id);
      const after = showCharacter(work, work.character(character.id) ?? character);
      const changed = Object.keys({ name, active, ...fields }).filter((field) => !same(before[field], after[field]));
      const formerName = changed.includes('name') ? before.name : undefined;
      const changes = JSON.stringify({
        ...(formerName && { name, formerName }),
        ...Object.fromEntries(changed.map((field) => [field, after[field]])),
      });
      if (changed.length > 0) log('Corrected a sheet', character.id, reason ? `${changes}: ${reason}` : changes);
      return after;
    },
  }),
  route({
    method: 'DELETE',
    path: '/characters/:id',
    access: 'admin',
    summary: 'Delete a character. It can be restored for 30 days, and old fights keep its name',
    handle({ sim, work, params, log }) {
      const character = characterIn(work, params.id);
      if (isRefusal(character)) return character;
      const refusal = checkNotEngaged(work, character) ?? checkDeleting(work, character);
      if (refusal) return refusal;
      deleteCharacter(sim, character);
      freeCaptivesOf(work, character.id);
      log('Deleted a character', character.id);
      return DONE;
    },
  }),
] as const;
