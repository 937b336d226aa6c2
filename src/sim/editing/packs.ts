/** A pack is a sim's catalogs and its own games as one file. Taking one in adds all that it can, or nothing. */
import { z } from 'zod';
import { same } from '../../rules/core/patch.ts';
import type { CatalogKind } from '../../rules/core/ruleset.ts';
import { checked, id, words } from '../../shared/input.ts';
import { mapReferences, referencesIn } from '../../shared/references.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { invalid, isRefusal, refuse } from '../../shared/refusal.ts';
import { catalog, catalogChanges, MOST_ITEMS, noSuchCatalog, writeToCatalog } from '../content/catalog.ts';
import type { Content } from '../content/names.ts';
import { findContent, resolveName, schemaOf } from '../content/names.ts';
import type { TakenGame } from '../feature.ts';
import type { Definitions } from '../games.ts';
import { followCatalog } from '../people/following.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';
import { namesakeOf } from './saving.ts';

export const packedGames = z.record(id, z.record(z.string(), z.unknown())).optional();

export const packFile = z.object({
  format: z.literal('obelisk-pack', 'must be "obelisk-pack": this is not a pack of rules'),
  version: z.literal(1, 'must be 1: this pack is from a later release'),
  name: words(80, 0).default(''),
  /** By kind, and then by id. */
  catalog: z.record(z.string().max(64), z.record(id, z.record(z.string(), z.unknown()))).default({}),
  games: packedGames,
});

export type Pack = z.output<typeof packFile>;

const packOf = (sim: Sim, name: string, itemsOf: (kind: string, rules: CatalogKind) => object): Pack => ({
  format: 'obelisk-pack',
  version: 1,
  name,
  catalog: Object.fromEntries(
    [...sim.games.catalogs].map(([kind, rules]) => [kind, itemsOf(kind, rules)]),
  ) as Pack['catalog'],
});

export const starterPack = (sim: Sim): Pack =>
  packOf(sim, 'Starter pack', (_, { defaults, starter }) => ({ ...defaults, ...starter }));

const isAtPlace = (schema: z.ZodType, item: unknown): boolean =>
  referencesIn(schema, item).some(({ kind }) => kind === 'places');

/** With what is retired, since other items may still refer to it, and without what stands on the sim's own map. */
export const exportPack = (sim: Sim): Pack => ({
  ...packOf(sim, sim.about.name, (kind, { schema }) =>
    Object.fromEntries(Object.entries(catalog(sim, kind)).filter(([, item]) => !isAtPlace(schema, item))),
  ),
  games: definitionsOf(sim),
});

/** Of the sim's own games, those that it offers. Undefined for none. */
export function definitionsOf(sim: Sim): Definitions | undefined {
  const own = sim.gamesOffered.flatMap(({ id, own }) => (own ? [[id, own.definition]] : []));
  return own.length > 0 ? Object.fromEntries(own) : undefined;
}

export const takeGames = (work: Work, games: Definitions = {}, replace = false): TakenGame[] | Refusal =>
  work.sim.features.find((feature) => feature.takeGames)?.takeGames?.(work, games, replace) ?? [];

/** `kept` is the sim's own, different item of that id. `left-out` is one that staff removed, or that needs such a one. */
export type Change = 'added' | 'replaced' | 'same' | 'kept' | 'left-out';

export interface PackEntry {
  kind: string;
  id: string;
  change: Change;
  item: Content;
}

export interface Taking {
  /** Items that differ from the sim's own take their place. */
  replace?: boolean;
  /** What staff have removed stays removed. */
  honorRemovals?: boolean;
}

const isWritten = ({ change }: PackEntry): boolean => change === 'added' || change === 'replaced';

const within = ({ kind, id }: Pick<PackEntry, 'kind' | 'id'>, { message }: Refusal): Refusal =>
  invalid(`catalog.${kind}.${id}`, message);

/** An item whose name the sim has under another id counts as that one, and is noted in `ownIds`. */
function readKind(
  work: Work,
  kind: string,
  items: Pack['catalog'][string],
  taking: Taking,
  ownIds: Map<string, string>,
): PackEntry[] | Refusal {
  const { sim } = work;
  const schema = sim.games.catalogs.get(kind)?.schema;
  if (!schema) return invalid('catalog', noSuchCatalog(sim, kind).message);
  if (Object.keys(items).length > MOST_ITEMS)
    return refuse('too-many', `A sim may have ${MOST_ITEMS} ${kind} at most.`);
  const everHad = new Set(catalogChanges.all(sim.sql, { kind, version: Number.MAX_SAFE_INTEGER }).map(({ id }) => id));
  const entries: PackEntry[] = [];
  for (const [idInPack, { retired, ...fields }] of Object.entries(items)) {
    const read = checked(schema, fields) as Content | Refusal;
    if (isRefusal(read)) return within({ kind, id: idInPack }, read);
    const namesake =
      retired || findContent(sim, kind, idInPack) ? undefined : namesakeOf(work, kind, idInPack, read.name);
    const id = namesake && !Object.hasOwn(items, namesake) ? namesake : idInPack;
    if (id !== idInPack) ownIds.set(`${kind} ${idInPack}`, id);
    const item: Content = retired === true ? { ...read, retired } : read;
    const own = findContent(sim, kind, id);
    const ifNew = taking.honorRemovals && everHad.has(id) ? 'left-out' : 'added';
    const ifOwned = same(own, item) ? 'same' : taking.replace ? 'replaced' : 'kept';
    entries.push({ kind, id, item, change: own ? ifOwned : ifNew });
  }
  return entries;
}

/** Turns the names in an item into ids, of things in the pack or in the sim. */
function link(work: Work, entry: PackEntry, coming: Set<string>, taking: Taking): Refusal | undefined {
  let refusal: Refusal | undefined;
  const schema = schemaOf(work.sim, entry.kind) as z.ZodType;
  entry.item = mapReferences(schema, entry.item, (text, kind, path) => {
    if (coming.has(`${kind} ${text}`) || (!taking.honorRemovals && findContent(work.sim, kind, text))) return text;
    const found = resolveName(work, kind, text);
    if (!isRefusal(found)) return found;
    refusal ??= within(entry, invalid(path.join('.'), found.message));
    return text;
  });
  return refusal;
}

function linkAll(work: Work, entries: PackEntry[], taking: Taking): Refusal | undefined {
  const written = entries.filter(isWritten);
  const coming = new Set(written.map(({ kind, id }) => `${kind} ${id}`));
  for (const entry of written) {
    const refusal = link(work, entry, coming, taking);
    if (refusal && !taking.honorRemovals) return refusal;
    if (refusal) entry.change = 'left-out';
  }
  return written.every(isWritten) ? undefined : linkAll(work, entries, taking);
}

/** A starter shop or recipe must not make or sell an item that staff wrote or changed, nor clash with their own shops. */
function leaveOutIntruders({ sim }: Work, entries: PackEntry[]): void {
  const isOurs = ({ kind, change }: PackEntry): boolean =>
    kind === 'items' && (change === 'added' || change === 'same');
  const ours = new Set(entries.filter(isOurs).map(({ id }) => id));
  for (const entry of entries.filter(isWritten)) {
    const { dealingIn, check } = sim.games.catalogs.get(entry.kind) ?? {};
    if (!dealingIn) continue;
    const item = dealingIn(entry.item, (id) => ours.has(id));
    if (item && !check?.(item, (kind) => catalog(sim, kind))) entry.item = item as Content;
    else entry.change = 'left-out';
  }
}

/** The rules' own checks, of every catalog as it would then be. */
function checkTogether({ sim }: Work, entries: PackEntry[]): Refusal | undefined {
  const after = new Map([...sim.games.catalogs.keys()].map((kind) => [kind, { ...catalog(sim, kind) }]));
  for (const { kind, id, item } of entries.filter(isWritten)) Object.assign(after.get(kind) ?? {}, { [id]: item });
  for (const [kind, { check }] of sim.games.catalogs) {
    const items = Object.entries(after.get(kind) ?? {});
    if (items.length > MOST_ITEMS)
      return refuse('too-many', `That would make ${items.length} ${kind}, and a sim may have ${MOST_ITEMS}.`);
    for (const [id, item] of items) {
      const problem = check?.(item, (other) => after.get(other) ?? {});
      if (problem) return within({ kind, id }, problem);
    }
  }
  return undefined;
}

/** What taking the pack in would do to each of its items. It changes nothing. */
export function planPack(work: Work, pack: Pack, taking: Taking): PackEntry[] | Refusal {
  const entries: PackEntry[] = [];
  const ownIds = new Map<string, string>();
  for (const [kind, items] of Object.entries(pack.catalog)) {
    const read = readKind(work, kind, items, taking, ownIds);
    if (isRefusal(read)) return read;
    entries.push(...read);
  }
  for (const entry of ownIds.size > 0 ? entries : []) {
    const schema = schemaOf(work.sim, entry.kind) as z.ZodType;
    entry.item = mapReferences(schema, entry.item, (text, kind) => ownIds.get(`${kind} ${text}`) ?? text);
  }
  if (taking.honorRemovals) leaveOutIntruders(work, entries);
  return linkAll(work, entries, taking) ?? checkTogether(work, entries) ?? entries;
}

export function applyPack(work: Work, entries: PackEntry[]): void {
  for (const { kind, id, item } of entries.filter(isWritten)) writeToCatalog(work.sim, kind, id, item);
  for (const { id, change } of entries) if (change === 'replaced') followCatalog(work, id);
}
