/** What an award or an event gives each who gets it. */
import { z } from 'zod';
import { match } from '../../hud/matching.ts';
import { listed } from '../../rules/core/text.ts';
import { itemIdOf, type Leg, MOST_HELD, type Thing } from '../../shared/counted.ts';
import { checked } from '../../shared/input.ts';
import { reference } from '../../shared/references.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { invalid } from '../../shared/refusal.ts';
import { catalog } from '../../sim/content/catalog.ts';
import { thingName } from '../../sim/people/ledger.ts';
import type { Sim } from '../../sim/sim.ts';

const MOST_KINDS = 10;

export const prizeFields = {
  xp: z.int().min(0).max(1000).default(0).meta({ title: 'XP' }),
  coins: z.int().min(0).max(MOST_HELD).default(0),
  items: z
    .record(reference('items'), z.int().min(0).max(1000))
    .refine(
      (items) => Object.values(items).filter(Boolean).length <= MOST_KINDS,
      `may be of ${MOST_KINDS} kinds at most`,
    )
    .default({}),
};

export const prizeSchema = z.object(prizeFields);
export type Prize = z.output<typeof prizeSchema>;

export function thingsIn({ xp, coins, items }: Prize): Omit<Leg, 'holder'>[] {
  const all: Omit<Leg, 'holder'>[] = [
    { thing: 'xp', amount: xp },
    { thing: 'coins', amount: coins },
    ...Object.entries(items).map(([item, amount]) => ({ thing: `item:${item}` as const, amount })),
  ];
  return all.filter(({ amount }) => amount > 0);
}

export function checkPrize(sim: Sim, { items }: Prize): Refusal | undefined {
  const unknown = Object.keys(items).find((item) => !Object.hasOwn(catalog(sim, 'items'), item));
  return unknown ? invalid('items', `there is no item "${unknown}"`) : undefined;
}

/** "2 XP, 10 coins and 1 Rope". */
export const inWords = (sim: Sim, things: Omit<Leg, 'holder'>[]): string =>
  listed(things.map(({ thing, amount }) => `${amount} ${thingName(sim, thing)}`));

/** Reads what `inWords` writes, as staff type it into a HUD. A number alone is XP. */
export function readPrize(sim: Sim, text: string): Prize | Refusal {
  const items = Object.keys(catalog(sim, 'items')).map((item): Thing => `item:${item}`);
  const things: Thing[] = ['xp', 'coins', ...items];
  const counts = new Map<Thing, number>();
  for (const part of text.trim().split(/\s*(?:,|\band\b|\s)\s*(?=\d)/i)) {
    const [, count, name = ''] = /^(\d{1,9})\s*([^\d.,].*)?$/.exec(part) ?? [];
    const named = name
      ? match([name], things, (thing) => [thing, thingName(sim, thing), `${thingName(sim, thing)}s`])?.found
      : ['xp' as const];
    const [thing, other] = named ?? [];
    if (!count || !thing || other)
      return invalid('', `"${part}" is not a whole number and then XP, coins or one item's name.`);
    counts.set(thing, Number(count) + (counts.get(thing) ?? 0));
  }
  const given = items.filter((item) => counts.has(item)).map((item) => [itemIdOf(item), counts.get(item)]);
  return checked(prizeSchema, { xp: counts.get('xp'), coins: counts.get('coins'), items: Object.fromEntries(given) });
}
