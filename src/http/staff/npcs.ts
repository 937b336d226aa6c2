/** "3 goblins": NPCs made from a template, straight into a fight. */
import { z } from 'zod';
import { findCommand } from '../../rules/core/referee.ts';
import { words } from '../../shared/input.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { findContent, nameOf, resolveName } from '../../sim/content/names.ts';
import { createCharacter } from '../../sim/people/characters.ts';
import { perform } from '../../sim/play/perform.ts';
import { showScene } from '../../sim/play/show-scene.ts';
import type { Work } from '../../sim/work.ts';
import { npcsOf } from '../../store/characters.ts';
import { route } from '../route.ts';

const KIND = 'npcs';

/** "Goblin 1" and so on, from the lowest numbers that no NPC has. */
function freeNames(work: Work, ruleset: string, name: string, count: number): string[] {
  const taken = new Set(npcsOf(work.sim.sql, ruleset).map((npc) => npc.name));
  const numbered = Array.from({ length: taken.size + count }, (_, at) => `${name} ${at + 1}`);
  return numbered.filter((one) => !taken.has(one)).slice(0, count);
}

export const npcRoutes = [
  route({
    method: 'POST',
    path: '/fights/:id/npcs',
    access: 'dm',
    summary: 'Make NPCs from a template, and add them to a side. With `auto`, the server takes their turns',
    body: z.strictObject({
      template: words(64).describe('Its id or name'),
      count: z.int().min(1).max(9).default(1),
      side: z.enum(['attackers', 'defenders']),
      auto: z.boolean().default(false),
    }),
    handle({ work, params, body: { count, side, auto, ...body }, log }) {
      const row = work.scene(params.id)?.row;
      const command = row && findCommand(work.gameOf(row), 'add-from-template');
      if (row?.kind !== 'fight' || !command) return refuse('not-found', 'There is no such fight.');
      const template = resolveName(work, KIND, body.template);
      if (isRefusal(template)) return invalid('template', template.message);
      const [ruleset, name] = [work.gameOf(row), nameOf(work, KIND, template)];
      const { game, fields = {} } =
        work.sim.games.catalogs.get(KIND)?.sheetOf?.(findContent(work.sim, KIND, template)) ?? {};
      if (game !== ruleset.id) return invalid('template', `${name} is not a template for ${ruleset.name}`);
      const npcs: string[] = [];
      for (const numbered of freeNames(work, ruleset.id, name, count)) {
        const made = createCharacter(work, { player: null, name: numbered, ruleset, fields });
        if (isRefusal(made)) return made;
        npcs.push(made.id);
      }
      const played = perform(work, {
        ruleset,
        command,
        args: { npcs, template, side, auto },
        actor: { kind: 'staff' },
        scene: row.id,
      });
      if (isRefusal(played)) return played;
      log('Added NPCs from a template', row.id, `${count} of ${name}, with the ${side}`);
      return { ...showScene(work, played), added: npcs };
    },
  }),
] as const;
