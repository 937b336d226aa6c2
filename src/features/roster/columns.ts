/** A roster's columns. They follow from the rulesets' sheet fields. */

import { z } from 'zod';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import { remembered } from '../../shared/remembered.ts';
import { type CellKind, columnKey } from '../../sim/editing/cells.ts';
import { purseFields } from '../../sim/people/purses.ts';

export interface Column {
  name: string;
  stat: boolean;
}

type Schema = z.core.JSONSchema.BaseSchema;

function kindOf(schema: Schema): CellKind {
  const { type, items } = (schema.anyOf?.[0] ?? schema) as Schema;
  if (type === 'integer' || type === 'number') return 'number';
  if (type === 'boolean') return 'flag';
  // Ids hold no separator, so they can be listed plainly. People's own words may.
  if (type === 'array')
    return (items as Schema).enum || (items as Schema).pattern || (items as Schema).refers ? 'list' : 'json';
  if ((schema.propertyNames as Schema | undefined)?.refers === 'items') return 'counts';
  return type === 'object' ? 'json' : 'text';
}

/** A sheet's fields, and its coins and items. */
export const rosterFields = remembered(
  (ruleset: Ruleset): z.ZodObject => ruleset.sheet.fields.extend(purseFields.shape),
);

/** The kind of each of a ruleset's fields but `stats`. */
export const fieldKinds = remembered((ruleset: Ruleset): ReadonlyMap<string, CellKind> => {
  const { stats: _, ...fields } = z.toJSONSchema(rosterFields(ruleset), { io: 'input' }).properties ?? {};
  return new Map(Object.entries(fields).map(([name, schema]) => [name, kindOf(schema as Schema)]));
});

export const OWN_COLUMNS = ['avatar', 'name', 'ruleset', 'npc'];

/**
 * An export ends with these. `namesake` numbers a player's second and later characters of one name. `derived` repeats
 * the cells that follow from the others, so that an import can tell them from figures which someone typed. `captorId`
 * is what `boundBy` calls a captor whose name is not theirs alone.
 */
export const LAST_COLUMNS = ['username', 'namesake', 'definitions', 'derived', 'captorId'];

export function sheetColumns(rulesets: readonly Ruleset[]): Column[] {
  const stats = new Set(rulesets.flatMap(({ sheet }) => sheet.stats));
  const fields = new Set(rulesets.flatMap((ruleset) => [...fieldKinds(ruleset).keys()]));
  return [...[...stats].map((name) => ({ name, stat: true })), ...[...fields].map((name) => ({ name, stat: false }))];
}

/** A sim's own game may call a stat what another column is called, such as `class`. Its heading is then `stat class`. */
export function statHeading(stat: string, columns: Column[]): string {
  const others = [...OWN_COLUMNS, ...LAST_COLUMNS, ...columns.flatMap((one) => (one.stat ? [] : one.name))];
  if (others.map(columnKey).includes(columnKey(stat))) return `stat ${stat}`;
  return stat.length <= 3 ? stat.toUpperCase() : stat;
}

/** A row and a character are matched by it. */
export const plainName = (name: string): string => name.normalize().toLowerCase();
