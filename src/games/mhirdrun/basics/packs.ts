/** Mhirdrun's data: what every new sim has, the starter pack, and the worked examples. */

import type { z } from 'zod';
import basics from '../../../../packs/basics.json' with { type: 'json' };
import examples from '../../../../packs/examples.json' with { type: 'json' };
import barbarian from '../../../../packs/starter/barbarian.json' with { type: 'json' };
import bard from '../../../../packs/starter/bard.json' with { type: 'json' };
import cleric from '../../../../packs/starter/cleric.json' with { type: 'json' };
import commoner from '../../../../packs/starter/commoner.json' with { type: 'json' };
import druid from '../../../../packs/starter/druid.json' with { type: 'json' };
import fighter from '../../../../packs/starter/fighter.json' with { type: 'json' };
import items from '../../../../packs/starter/items.json' with { type: 'json' };
import monsters from '../../../../packs/starter/monsters.json' with { type: 'json' };
import paladin from '../../../../packs/starter/paladin.json' with { type: 'json' };
import ranger from '../../../../packs/starter/ranger.json' with { type: 'json' };
import shaman from '../../../../packs/starter/shaman.json' with { type: 'json' };
import thief from '../../../../packs/starter/thief.json' with { type: 'json' };
import witch from '../../../../packs/starter/witch.json' with { type: 'json' };
import wizard from '../../../../packs/starter/wizard.json' with { type: 'json' };
import world from '../../../../packs/starter/world.json' with { type: 'json' };
import type { CatalogKind } from '../../../rules/core/ruleset.ts';

type Pack = { catalog: Record<string, Record<string, object>> };

const STARTER: Pack[] = [
  barbarian,
  bard,
  cleric,
  commoner,
  druid,
  fighter,
  paladin,
  ranger,
  shaman,
  thief,
  witch,
  wizard,
  items,
  monsters,
  world,
];

const itemsIn = (packs: Pack[], kind: string): Record<string, object> =>
  Object.assign({}, ...packs.map(({ catalog }) => catalog[kind]));

/** What the packs hold of one kind of catalog. */
export function packed<Item>(
  kind: string,
  schema: z.ZodType<Item>,
): Pick<CatalogKind<Item>, 'schema' | 'defaults' | 'starter' | 'examples'> {
  const read = (pack: Pack) =>
    Object.fromEntries(Object.entries(itemsIn([pack], kind)).map(([key, item]) => [key, schema.parse(item)]));
  return { schema, defaults: read(basics), starter: itemsIn(STARTER, kind), examples: read(examples) };
}
