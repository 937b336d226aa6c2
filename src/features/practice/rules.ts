/** A sim's own rules, for its practice twin to play by: the games' settings, and the catalogs. */
import { z } from 'zod';
import { checked, id } from '../../shared/input.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { catalog, writeToCatalog } from '../../sim/content/catalog.ts';
import type { Sim } from '../../sim/sim.ts';

const isRule = (sim: Sim, name: string): boolean =>
  name === 'games' || sim.games.all.some(({ settings }) => Object.hasOwn(settings, name));

export const rulesSchema = z.object({
  settings: z.record(z.string(), z.unknown()),
  catalog: z.record(z.string(), z.record(id, z.looseObject({ retired: z.literal(true).optional() }))),
});

export type Rules = z.output<typeof rulesSchema>;

const ruleSettings = (sim: Sim, all: Record<string, unknown>): Rules['settings'] =>
  Object.fromEntries(Object.entries(all).filter(([name]) => isRule(sim, name)));

export const rulesOf = (sim: Sim): Rules => ({
  settings: ruleSettings(sim, sim.settings),
  catalog: Object.fromEntries(
    [...sim.games.catalogs.keys()].map((kind) => [kind, catalog(sim, kind)]),
  ) as Rules['catalog'],
});

/** What the rules lack is retired and not removed, since earlier practice characters may have it. */
export function adoptRules(sim: Sim, rules: Rules): Refusal | undefined {
  const chosen = { ...sim.meta('settings'), ...ruleSettings(sim, rules.settings) };
  const settings = checked(sim.settingsSchema, chosen);
  if (isRefusal(settings)) return settings;
  sim.setMeta('settings', chosen);
  for (const [kind, { schema }] of sim.games.catalogs) {
    const old = catalog(sim, kind) as Rules['catalog'][string];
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
