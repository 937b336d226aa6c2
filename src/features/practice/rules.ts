/** A sim's own rules, for its practice twin to play by: its own games, the games' settings, and the catalogs. */
import { z } from 'zod';
import { checked, id } from '../../shared/input.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { catalog, writeToCatalog } from '../../sim/content/catalog.ts';
import { definitionsOf, packedGames, takeGames } from '../../sim/editing/packs.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Work } from '../../sim/work.ts';

const isRule = (sim: Sim, name: string): boolean =>
  name === 'games' || sim.games.all.some(({ settings }) => Object.hasOwn(settings, name));

export const rulesSchema = z.object({
  settings: z.record(z.string(), z.unknown()),
  catalog: z.record(z.string(), z.record(id, z.looseObject({ retired: z.literal(true).optional() }))).optional(),
  games: packedGames,
});

export type Rules = z.output<typeof rulesSchema>;
type Catalogs = NonNullable<Rules['catalog']>;

const ruleSettings = (sim: Sim, all: Record<string, unknown>): Rules['settings'] =>
  Object.fromEntries(Object.entries(all).filter(([name]) => isRule(sim, name)));

export const rulesOf = (sim: Sim): Rules => ({
  settings: ruleSettings(sim, sim.settings),
  catalog: Object.fromEntries([...sim.games.catalogs.keys()].map((kind) => [kind, catalog(sim, kind)])) as Catalogs,
  games: definitionsOf(sim),
});

/** What the rules lack is retired and not removed, since earlier practice characters may have it. */
export function adoptRules(work: Work, rules: Rules): Refusal | undefined {
  const { sim } = work;
  const own = { ...sim.meta('settings') };
  // A game that the other sim has dropped must not keep its name from a new one.
  if (rules.games) sim.setMeta('settings', { ...own, games: [sim.games.all[0].id] });
  const taken = takeGames(work, rules.games, true);
  if (isRefusal(taken)) return taken;
  const chosen = { ...own, ...ruleSettings(sim, rules.settings) };
  const settings = checked(sim.settingsSchema, chosen);
  if (isRefusal(settings)) return settings;
  sim.setMeta('settings', chosen);
  if (!rules.catalog) return undefined;
  for (const [kind, { schema }] of sim.games.catalogs) {
    const old = catalog(sim, kind) as Catalogs[string];
    const lacking = Object.entries(old).map(([key, item]) => [key, { ...item, retired: true }]);
    const wanted: typeof old = { ...Object.fromEntries(lacking), ...rules.catalog[kind] };
    for (const [key, { retired, ...given }] of Object.entries(wanted)) {
      const item = checked(schema, given);
      if (isRefusal(item)) return { ...item, message: `"${key}" among the ${kind}: ${item.message}` };
      const stored = { ...(item as object), retired };
      if (JSON.stringify(stored) !== JSON.stringify(old[key])) writeToCatalog(sim, kind, key, stored);
    }
  }
  return undefined;
}
