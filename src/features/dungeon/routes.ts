/** A DM's side of the panel. */

import { z } from 'zod';
import { type Encounter, npcGroups, whoIsFirst } from '../../games/mhirdrun/character/encounters.ts';
import { BODY_LIMITS } from '../../http/json.ts';
import { DONE, type RouteCall, route } from '../../http/route.ts';
import { adjust } from '../../rules/combat/by-hand/adjust.ts';
import { statChoices } from '../../rules/combat/by-hand/other-move.ts';
import { MOST_STANDING } from '../../rules/combat/npcs/encounter.ts';
import { side } from '../../rules/combat/state/fight.ts';
import type { Choice } from '../../rules/core/form.ts';
import { id, words } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { findContent, nameOf, resolveName } from '../../sim/content/names.ts';
import { showScene } from '../../sim/play/show-scene.ts';
import type { Character, Work } from '../../sim/work.ts';
import { addToFight, openEncounter } from './encounters.ts';
import { TYPED } from './fields.ts';
import { importTemplates } from './importing.ts';
import { everyoneInCharacter } from './party.ts';
import { askCheck, doTo, sayTo, storyOf } from './story.ts';

const characters = z
  .array(id)
  .min(1)
  .max(MOST_STANDING)
  .transform((ids) => [...new Set(ids)]);

function savedAs(work: Work, name: string): Encounter | Refusal {
  const key = resolveName(work, 'encounters', name);
  return isRefusal(key) ? invalid('saved', key.message) : (findContent(work.sim, 'encounters', key) as Encounter);
}

function showPlayer(work: Work, character: Character) {
  const { id, name } = character;
  const ruleset = work.gameOf(character);
  const view = work.view(ruleset, undefined, { kind: 'staff' });
  const zone = work.facts.zoneOf(id)?.id ?? '';
  const named = (choices: Choice[] = []) => choices.map(({ value, label }) => ({ value: `${value}`, label }));
  return {
    id,
    name,
    zone: findContent(work.sim, 'zones', zone) ? nameOf(work, 'zones', zone) : (work.playerOf(id)?.region ?? ''),
    condition: ruleset.sheet.condition(work.world, work.sheet(character)),
    fight: work.facts.isFighting(id) ? (work.facts.sceneOf(id)?.id ?? null) : null,
    stats: named(statChoices(view as never)),
    bars: named(adjust.fields?.bar?.choices?.(view as never, { target: id })),
  };
}

function logged({ log, body }: Pick<RouteCall, 'log' | 'body'>, action: string, refusal: Refusal | undefined) {
  if (!refusal) log(action, 'dungeon', JSON.stringify(body));
  return refusal ?? DONE;
}

export const dungeonRoutes = [
  route({
    method: 'POST',
    path: '/encounters',
    access: 'dm',
    status: 201,
    summary: 'Start a running fight between characters and new NPCs: those in `npcs`, or those of a `saved` encounter',
    body: z.strictObject({
      characters,
      npcs: npcGroups.optional(),
      saved: words(64).optional().describe('Its id or name'),
      first: whoIsFirst.unwrap().optional(),
      auto: z.boolean().optional().describe("The server takes the NPCs' turns"),
    }),
    handle({ work, body, log }) {
      if (Boolean(body.npcs) === Boolean(body.saved)) return invalid('npcs', 'give either these, or a saved encounter');
      const saved = body.saved ? savedAs(work, body.saved) : undefined;
      if (isRefusal(saved)) return saved;
      const {
        characters,
        npcs = saved?.npcs ?? [],
        first = saved?.first ?? 'characters',
        auto = saved?.auto ?? false,
      } = body;
      const untold = saved?.text ? sayTo(work, characters, 'narrate', { text: saved.text }) : undefined;
      const sent = untold ?? openEncounter(work, characters, { npcs, first, auto });
      if (isRefusal(sent)) return sent;
      log('Started an encounter', sent.fight.row.id, saved?.name);
      return { ...showScene(work, sent.fight), added: sent.added };
    },
  }),
  route({
    method: 'POST',
    path: '/fights/:id/npcs',
    access: 'dm',
    summary: 'Make NPCs from a template, and add them to a side. With `auto`, the server takes their turns',
    body: z.strictObject({
      template: words(64).describe('Its id or name'),
      count: z.int().min(1).max(9).default(1),
      side: side.optional().describe('Left out, they are against the players'),
      auto: z.boolean().default(false),
    }),
    handle({ work, params, body: { count, side, auto, ...body }, log }) {
      const template = resolveName(work, 'npcs', body.template);
      if (isRefusal(template)) return invalid('template', template.message);
      const sent = addToFight(work, params.id, { npcs: [{ template, count }], auto }, side);
      if (isRefusal(sent)) return sent;
      const where = side ? `, with the ${side}` : '';
      log('Added NPCs from a template', params.id, `${count} of ${nameOf(work, 'npcs', template)}${where}`);
      return { ...showScene(work, sent.fight), added: sent.added };
    },
  }),
  route({
    method: 'GET',
    path: '/dungeon',
    access: 'dm',
    summary: 'Who is here in character, and what DMs have lately said, rolled and sprung outside fights',
    handle: ({ work }) => ({
      players: everyoneInCharacter(work).map((one) => showPlayer(work, one)),
      story: storyOf(work),
    }),
  }),
  route({
    method: 'POST',
    path: '/dungeon/say',
    access: 'dm',
    summary: 'Speak where these characters are: as the narrator, or with `name` as an NPC',
    body: z.strictObject({ characters, text: TYPED.speech, name: TYPED.speaker.optional() }),
    handle({ work, body, log }) {
      const { characters, ...args } = body;
      return logged({ log, body }, 'Narrated', sayTo(work, characters, 'narrate', args));
    },
  }),
  route({
    method: 'POST',
    path: '/dungeon/roll',
    access: 'dm',
    summary: 'Roll dice aloud where these characters are',
    body: z.strictObject({ characters, dice: TYPED.roll }),
    handle: ({ work, body, log }) =>
      logged({ log, body }, 'Rolled as the narrator', sayTo(work, body.characters, 'dm-roll', { dice: body.dice })),
  }),
  route({
    method: 'POST',
    path: '/dungeon/check',
    access: 'dm',
    summary: "Ask each character to roll the game's check with a stat, or with `none`",
    body: z.strictObject({ characters, stat: id, about: TYPED.about }),
    handle: ({ work, body, log }) =>
      logged({ log, body }, 'Asked for a check', askCheck(work, body.characters, body.stat, body.about)),
  }),
  route({
    method: 'POST',
    path: '/dungeon/trap',
    access: 'dm',
    summary: 'Deal damage to each character. With `stat` each rolls: a success takes none, and a partial one half',
    body: z.strictObject({ characters, name: TYPED.trap, dice: TYPED.damage, stat: id.optional() }),
    handle({ work, body, log }) {
      const { characters, ...args } = body;
      return logged({ log, body }, 'Sprang a trap', doTo(work, characters, 'spring-trap', args));
    },
  }),
  route({
    method: 'POST',
    path: '/dungeon/adjust',
    access: 'dm',
    summary:
      'Change a bar of each character by hand, in a fight or outside one. A status is given by 1 and ended by -1',
    body: z.strictObject({ characters, bar: words(40), by: adjust.fields?.by?.schema as z.ZodNumber }),
    handle({ work, body, log }) {
      const { characters, ...args } = body;
      return logged({ log, body }, 'Changed by hand', doTo(work, characters, 'adjust', args));
    },
  }),
  route({
    method: 'POST',
    path: '/dungeon/templates',
    access: 'admin',
    summary: 'Import NPC templates from a spreadsheet: every row or none. With `dryRun`, only report what would happen',
    upload: { type: 'text/csv', bytes: BODY_LIMITS.pack },
    query: z.object({ dryRun: z.enum(['true', 'false']).optional() }),
    handle({ work, body, query, log }) {
      const report = importTemplates(work, body as unknown as Uint8Array, query.dryRun === 'true');
      const saved = isRefusal(report) || report.dryRun ? [] : report.rows.filter(({ action }) => action !== 'none');
      if (saved.length > 0) log('Imported NPC templates', 'npcs', `${saved.length} added or changed`);
      return report;
    },
  }),
] as const;
