import { strongboxOf } from '../../rules/core/goods/purse.ts';
import { same } from '../../rules/core/patch.ts';
import { checked } from '../../shared/input.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { nameKey, newId } from '../../shared/spelling.ts';
import { renameHolder } from '../../store/ledger.ts';
import { ATLAS, type AtlasKind, isAtlasKind, saveToAtlas } from '../content/atlas.ts';
import { checkCatalogChange, noSuchCatalog, writeToCatalog } from '../content/catalog.ts';
import {
  type Content,
  contentOf,
  findContent,
  idsCalled,
  nameOf,
  nounOf,
  schemaOf,
  withIds,
} from '../content/names.ts';
import type { Edited } from '../feature.ts';
import { checkedFields } from '../people/characters.ts';
import { followCatalog } from '../people/following.ts';
import { personalData, textsWithin } from '../people/personal-data.ts';
import { rezone } from '../people/presence.ts';
import type { Work } from '../work.ts';
import { returnToClass } from './class-holdings.ts';
import { followName } from './renaming.ts';
import { changeUses, usesOf } from './uses.ts';

const MOST_ON_THE_MAP = 1000;

/** These are nothing but a name, so one can be made from its name. */
const BY_NAME_ALONE: readonly string[] = ['factions', 'domains'];

/** A zone or a place may be drawn as several boxes of one name, and two classes may each have a move of one name. */
const mayShareNames = ({ sim }: Work, kind: string): boolean =>
  isAtlasKind(kind) ? !BY_NAME_ALONE.includes(kind) : sim.games.catalogs.get(kind)?.heldAs !== undefined;

/** The id of another on offer that has the name, where two of one name could not be told apart. */
export function namesakeOf(work: Work, kind: string, id: string, name: string): string | undefined {
  if (mayShareNames(work, kind)) return undefined;
  return idsCalled(work, kind, name).find((other) => {
    const item = findContent(work.sim, kind, other);
    return other !== id && item && !item.retired && nameKey(item.name) === nameKey(name);
  });
}

export function checkNameIsFree(work: Work, kind: string, id: string, name: string): Refusal | undefined {
  const other = namesakeOf(work, kind, id, name);
  const noun = `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${nounOf(kind)}`;
  return other ? invalid('name', `there is already ${noun} called "${nameOf(work, kind, other)}"`) : undefined;
}

/**
 * A program may put a new thing on the map at the id of one that is retired or deleted. The old one gets another id, so
 * that the new one inherits no members, no shops, no strongbox and no past in the ledger.
 */
function setAside(work: Work, kind: AtlasKind, id: string, retired: Content | undefined): Refusal | undefined {
  const { sim } = work;
  const aside = newId(`retired ${id}`);
  if (kind === 'places') renameHolder(sim.sql, strongboxOf(id), strongboxOf(aside));
  if (!retired) return undefined;
  const { retired: _, ...live } = retired;
  saveToAtlas(sim, kind, aside, live);
  const refusal = changeUses(usesOf(work, { kind, id }), aside);
  saveToAtlas(sim, kind, aside, retired);
  return refusal;
}

function saveOnTheMap(work: Work, kind: AtlasKind, id: string, item: Content): Refusal | undefined {
  const { sim } = work;
  const old = findContent(sim, kind, id);
  const isNew = !old || old.retired;
  if (isNew && Object.keys(contentOf(sim, kind)).length >= MOST_ON_THE_MAP)
    return refuse('too-many', `A sim may have ${MOST_ON_THE_MAP} ${kind} at most.`);
  const refusal = isNew ? setAside(work, kind, id, old) : undefined;
  if (refusal) return refusal;
  saveToAtlas(sim, kind, id, item);
  if (kind === 'zones') rezone(sim);
  return undefined;
}

/** A template is tried on its game, so that its fault shows as it is saved and not in the middle of a fight. */
function checkTemplate(work: Work, kind: string, item: Content): Refusal | undefined {
  const template = work.sim.games.catalogs.get(kind)?.sheetOf?.(item);
  const game = template && work.sim.games.named(template.game, 'game');
  if (!game || isRefusal(game)) return game;
  const fields = checkedFields(work, game, template.fields);
  return isRefusal(fields) ? fields : undefined;
}

export const checkEdit = (work: Work, edited: Edited): Refusal | undefined =>
  work.sim.features.map((feature) => feature.checkEdit?.(work, edited)).find(Boolean);

function saveInCatalog(work: Work, kind: string, id: string, item: Content): Refusal | undefined {
  const refusal = checkCatalogChange(work.sim, kind, id, item);
  if (refusal) return refusal;
  const old = findContent(work.sim, kind, id);
  writeToCatalog(work.sim, kind, id, item);
  followCatalog(work, id);
  if (old?.retired) returnToClass(work, { kind, id });
  return old && old.name !== item.name ? followName(work, kind, old.name, item.name) : undefined;
}

/** Whatever its name. An earlier release let two share one, and what it exported must open whole. */
export const storeContent = (work: Work, kind: string, id: string, item: Content): Refusal | undefined =>
  isAtlasKind(kind) ? saveOnTheMap(work, kind, id, item) : saveInCatalog(work, kind, id, item);

/** The input in its stored form, with ids for names. An item may refer to itself before it exists. */
export function readContent(work: Work, kind: string, id: string, input: unknown): Content | Refusal {
  const schema = schemaOf(work.sim, kind);
  if (!schema) return noSuchCatalog(work.sim, kind);
  const item = checked(schema, input) as Content | Refusal;
  return isRefusal(item) ? item : withIds(work, schema, item, findContent(work.sim, kind, id), { kind, id });
}

export interface Saved {
  item: Content;
  /** False where it is stored just so already. */
  changed: boolean;
}

/** What would be saved, if it suits the rest of its catalog. */
export function checkContent(work: Work, kind: string, id: string, input: unknown): Saved | Refusal {
  const item = readContent(work, kind, id, input);
  if (isRefusal(item)) return item;
  const old = findContent(work.sim, kind, id);
  if (same(item, old)) return { item, changed: false };
  const keepsName = old?.name === item.name && !old.retired;
  const refusal =
    (keepsName ? undefined : checkNameIsFree(work, kind, id, item.name)) ??
    checkEdit(work, { kind, id, item }) ??
    checkTemplate(work, kind, item);
  return refusal ?? { item, changed: true };
}

/** Adds or replaces. */
export function saveContent(work: Work, kind: string, id: string, input: unknown): Saved | Refusal {
  const saved = checkContent(work, kind, id, input);
  return isRefusal(saved) || !saved.changed ? saved : (storeContent(work, kind, id, saved.item) ?? saved);
}

personalData({
  texts: {
    where: 'The map, the factions or the house rules',
    all: ({ sim }) =>
      [...Object.keys(ATLAS), ...sim.games.catalogs.keys()]
        .flatMap((kind) => Object.values(contentOf(sim, kind)))
        .flatMap(textsWithin),
  },
});
