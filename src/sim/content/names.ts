/** Between the names that people type and read, and the ids that references hold. */
import type { z } from 'zod';
import { listed } from '../../rules/core/text.ts';
import { mapReferences, referencesIn } from '../../shared/references.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import { nameKey, plain } from '../../shared/spelling.ts';
import { namesOfCharacters } from '../../store/characters.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';
import { ATLAS, isAtlasKind, wholeAtlas } from './atlas.ts';
import { catalog } from './catalog.ts';

/** Something on the map or in a catalog. A retired one is kept for those who have it, and given to nobody else. */
export interface Content {
  name: string;
  retired?: true;
}

export const schemaOf = (sim: Sim, kind: string): z.ZodType | undefined =>
  isAtlasKind(kind) ? ATLAS[kind] : sim.games.catalogs.get(kind)?.schema;

/** `classes` is "class", and `house-moves` is "house move". */
export const nounOf = (kind: string): string => kind.replace(/(?<=ss)es$|s$/, '').replaceAll('-', ' ');

/** By id, with the retired. */
export function contentOf(sim: Sim, kind: string): Record<string, Content> {
  return (isAtlasKind(kind) ? wholeAtlas(sim, kind) : catalog(sim, kind)) as Record<string, Content>;
}

export function findContent(sim: Sim, kind: string, id: string): Content | undefined {
  const all = contentOf(sim, kind);
  return Object.hasOwn(all, id) ? all[id] : undefined;
}

function find(work: Work, kind: string, id: string): Content | undefined {
  if (kind !== 'characters') return findContent(work.sim, kind, id);
  const character = work.character(id);
  return character && { name: character.name };
}

export const nameOf = (work: Work, kind: string, id: string): string => find(work, kind, id)?.name ?? plain(id);

/** The ids under each spelling. A roster asks once for each cell, so it is kept until the content changes. */
const indexOf = remembered((all: Record<string, Content>) => {
  const index = new Map<string, string[]>();
  for (const [id, { name }] of Object.entries(all))
    for (const key of new Set([nameKey(name), nameKey(id)])) index.set(key, [...(index.get(key) ?? []), id]);
  return index;
});

/** Everything of a kind whose name or id is spelled so, whatever the case, accents and spaces. */
export function idsCalled(work: Work, kind: string, text: string): string[] {
  const all = kind === 'characters' ? namesOfCharacters(work.sim.sql) : contentOf(work.sim, kind);
  return indexOf(all).get(nameKey(text)) ?? [];
}

/** The id that `text` stands for. `held` are the ids that the field has now, which it may keep whatever became of them. */
export function resolveName(work: Work, kind: string, text: string, held: readonly string[] = []): string | Refusal {
  const isLive = (id: string): boolean => find(work, kind, id)?.retired !== true;
  if (held.includes(text) || (find(work, kind, text) && isLive(text))) return text;
  const called = idsCalled(work, kind, text);
  const kept = called.filter((id) => held.includes(id));
  const [id, ...others] = kept.length > 0 ? kept : called.filter(isLive);
  if (id && others.length === 0) return id;
  const quoted = `"${text.slice(0, 64)}"`;
  if (id) return invalid('', `${quoted} could be ${listed([id, ...others].slice(0, 5), 'or')}. Give one of those ids`);
  const noun = nounOf(kind);
  return invalid('', called.length > 0 ? `the ${noun} ${quoted} is retired` : `there is no ${noun} ${quoted}`);
}

/**
 * `value` with an id for each reference, or a refusal that names the field. It may keep what `before` referred to, and
 * may refer to `itself`.
 */
export function withIds<Value>(
  work: Work,
  schema: z.ZodType,
  value: Value,
  before?: unknown,
  itself?: { kind: string; id: string },
): Value | Refusal {
  const held = [...referencesIn(schema, before), ...(itself ? [itself] : [])];
  let refusal: Refusal | undefined;
  const resolved = mapReferences(schema, value, (text, kind, path) => {
    const own = held.filter((one) => one.kind === kind).map(({ id }) => id);
    const id = resolveName(work, kind, text, own);
    if (!isRefusal(id)) return id;
    refusal ??= invalid(path.filter((part) => typeof part === 'string').join('.'), id.message);
    return text;
  });
  return refusal ?? resolved;
}

/** `value` with a name for each reference, for showing. */
export const withNamesOf = <Value>(work: Work, schema: z.ZodType, value: Value): Value =>
  mapReferences(schema, value, (id, kind) => nameOf(work, kind, id));
