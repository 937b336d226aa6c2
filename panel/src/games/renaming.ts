/** Renaming a part of a game: its id follows its name, and all that names it follows its id. */
import { nameOf } from '../../../src/dice/formula.ts';
import { RENAMABLE, type Renames, rekeyed } from '../../../src/rules/combat/definition/renames.ts';
import { freeId } from '../../../src/rules/combat/definition/sheet-faults.ts';
import { isValues, type Schema, simplified, type Values } from '../form/schema.ts';
import { idFor } from '../ui/words.ts';
import { DEFINITION, innerSchema, kindOf, schemaAt, valueAt, valuesOf, withValue } from './definition-schema.ts';

export interface Draft {
  game: Values;
  /** Since the saved version, so that characters keep their values. */
  renames: Renames;
}

/** These share the names of formulas. */
const IN_FORMULAS = ['stats', 'figures', 'tables', 'bars', 'picks', 'texts'];

/** By part: the kinds of field that hold its ids. */
const NAMED_BY: Record<string, string[]> = {
  stats: ['stat'],
  figures: ['stat'],
  moves: ['move', 'ownMove', 'answered'],
  statuses: ['status'],
  checks: ['check'],
  bars: ['bar'],
};

/** The rules know these two bars by their ids. */
const BARS = { hp: /^(hp|health|hit points)$/i, mana: /^mana$/i };

/** For a new entry of the record at `path`, or for the one that has the id `own` now. */
export function idAt(game: Values, path: string[], name: string, own?: string): string {
  const others = (all: unknown): string[] => Object.keys(valuesOf(all)).filter((key) => key !== own);
  const taken = others(valueAt(game, path));
  if (path.length > 1 || !IN_FORMULAS.includes(path[0] ?? '')) return idFor(name, taken, 'own');
  const known = Object.entries(BARS).find(([id, called]) => (own ? id === own : called.test(name)));
  if (path[0] === 'bars' && known && !taken.includes(known[0])) return known[0];
  return freeId(
    name,
    IN_FORMULAS.flatMap((part) => others(game[part])),
  );
}

/** Goes through every text and key. One for which `change` gives nothing is dropped, if it is a key or in a list. */
export function rewritten(
  schema: Schema,
  value: unknown,
  change: (text: string, schema: Schema) => string | undefined,
): unknown {
  if (typeof value === 'string') return change(value, simplified(schema).schema);
  const inner = (step: string, one: unknown): unknown => rewritten(innerSchema(schema, value, step), one, change);
  if (Array.isArray(value)) return value.map((one, at) => inner(`${at}`, one)).filter((one) => one !== undefined);
  if (!isValues(value)) return value;
  const { propertyNames = {} } = simplified(schema).schema;
  const entries = Object.entries(value).map(([key, one]) => [change(key, propertyNames), inner(key, one) ?? one]);
  return Object.fromEntries(entries.filter(([key]) => key !== undefined));
}

/** The game, in which whatever named one of these ids of a part now names its new one. */
export function following(game: Values, part: string, ids: Record<string, string>): Values {
  const named = new Map(Object.entries(ids));
  const spelled = new Map([...named].map(([from, to]) => [nameOf(from), nameOf(to)]));
  const most = part === 'bars' ? '(?:max_)?' : '';
  const name = new RegExp(`(?<![\\w.])((?:target\\.)?${most})(${[...spelled.keys()].join('|')})(?!\\w)`, 'gi');
  function follow(text: string, schema: Schema): string {
    if (schema.format !== 'formula') return (NAMED_BY[part]?.includes(kindOf(schema) ?? '') && named.get(text)) || text;
    if (!IN_FORMULAS.includes(part) || named.size === 0) return text;
    return text.replace(name, (_, before, old) => before + spelled.get(old.toLowerCase()));
  }
  return rewritten(DEFINITION, game, follow) as Values;
}

export const withIds = (game: Values, part: string, ids: Record<string, string>): Values =>
  game[part] ? following({ ...game, [part]: rekeyed(valuesOf(game[part]), ids) }, part, ids) : game;

function noted(renames: Renames, part: string, from: string, to: string): Renames {
  const kind = RENAMABLE.find((one) => one === part);
  if (!kind) return renames;
  const ids = renames[kind] ?? {};
  const first = Object.keys(ids).find((old) => ids[old] === from) ?? from;
  // What has the first id of another is new since the saved version.
  return first === from && from in ids ? renames : { ...renames, [kind]: { ...ids, [first]: to } };
}

export function renamed({ game, renames }: Draft, path: string[], name: string): Draft {
  const [record, old = '', part = ''] = [path.slice(0, -1), path.at(-1), path[0]];
  const named = schemaAt(game, path).properties?.name ? (withValue(game, [...path, 'name'], name) as Values) : game;
  // Pools, lists and their entries keep their ids, which no player sees.
  const id = ['picks', 'pools'].includes(part) || record.length > 1 ? old : idAt(game, record, name, old);
  if (id === old) return { game: named, renames };
  return { game: withIds(named, part, { [old]: id }), renames: noted(renames, part, old, id) };
}

/** Without those of parts that were added since `saved`, or have been removed, or have their first id again. */
export function renamesSince(saved: Values, { game, renames }: Draft): Renames {
  const has = (whole: Values, part: string, id: string): boolean => Object.hasOwn(valuesOf(whole[part]), id);
  return Object.fromEntries(
    Object.entries(renames)
      .map(([part, ids]) => {
        const kept = Object.entries(ids).filter(([a, b]) => a !== b && has(saved, part, a) && has(game, part, b));
        return [part, Object.fromEntries(kept)] as const;
      })
      .filter(([, ids]) => Object.keys(ids).length > 0),
  );
}
