/** Packs of rules: the starter pack, and any sim's own. */
import { z } from 'zod';
import { checked } from '../../shared/input.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { nameOf } from '../../sim/content/names.ts';
import type { Change, Pack, Taking } from '../../sim/editing/packs.ts';
import { applyPack, exportPack, packFile, planPack, starterPack, takeGames } from '../../sim/editing/packs.ts';
import { BODY_LIMITS, parseBody } from '../json.ts';
import { type RouteCall, route } from '../route.ts';

const flag = z.enum(['true', 'false']).optional();

function takeIn({ work, log }: Pick<RouteCall, 'work' | 'log'>, pack: Pack, taking: Taking, dryRun: boolean) {
  const take = () => takeGames(work, pack.games, taking.replace);
  const games = dryRun ? work.tryOut(take) : take();
  if (isRefusal(games)) return games;
  const entries = planPack(work, pack, taking);
  if (isRefusal(entries)) return entries;
  const count = (wanted: Change): number => [...games, ...entries].filter(({ change }) => change === wanted).length;
  const [added, replaced] = [count('added'), count('replaced')];
  if (!dryRun && added + replaced > 0) {
    applyPack(work, entries);
    log('Took in a pack of rules', 'rules', `${pack.name || 'Unnamed'}: ${added} added, ${replaced} replaced`);
  }
  const names = new Map(entries.map(({ kind, id, item }) => [`${kind} ${id}`, item.name]));
  const named = (kind: string, id: string): string => names.get(`${kind} ${id}`) ?? nameOf(work, kind, id);
  return {
    name: pack.name,
    dryRun,
    added,
    replaced,
    entries: [
      ...games.map((game) => ({ kind: 'games', ...game })),
      ...entries.map(({ kind, id, change, item }) => ({
        kind,
        id,
        name: item.name,
        change,
        reading: work.sim.games.catalogs.get(kind)?.reading?.(item, named) ?? '',
      })),
    ],
  };
}

export const packRoutes = [
  route({
    method: 'POST',
    path: '/packs/starter',
    access: 'admin',
    summary:
      "Add the starter classes, moves, items, shop, recipes and NPC templates. Staff's edits and removals stay. With `dryRun`, only report",
    query: z.object({ dryRun: flag }),
    handle: (call) => takeIn(call, starterPack(call.sim), { honorRemovals: true }, call.query.dryRun === 'true'),
  }),
  route({
    method: 'GET',
    path: '/packs/export',
    access: 'admin',
    summary: 'Every catalog, and each game of its own that the sim offers, as one pack that another sim can import',
    handle: ({ sim }) => exportPack(sim),
  }),
  route({
    method: 'POST',
    path: '/packs/import',
    access: 'admin',
    summary: "Import a pack: all of it or none. The sim's own items stay, unless `replace`. With `dryRun`, only report",
    upload: { type: 'application/json', bytes: BODY_LIMITS.pack },
    query: z.object({ dryRun: flag, replace: flag }),
    handle(call) {
      const read = parseBody(call.body as unknown as Uint8Array);
      const pack = isRefusal(read) ? read : checked(packFile, read.json);
      const { replace, dryRun } = call.query;
      return isRefusal(pack) ? pack : takeIn(call, pack, { replace: replace === 'true' }, dryRun === 'true');
    },
  }),
] as const;
