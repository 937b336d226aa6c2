/** Where a thing is used, and changing each use to something else. */

import type { z } from 'zod';
import type { Args } from '../../rules/core/form.ts';
import { same } from '../../rules/core/patch.ts';
import { mapReferences, referencesIn } from '../../shared/references.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import { ATLAS, type AtlasKind, saveToAtlas } from '../content/atlas.ts';
import { writeToCatalog } from '../content/catalog.ts';
import { type Content, contentOf, nounOf } from '../content/names.ts';
import type { Target, Use } from '../feature.ts';
import { followCatalog } from '../people/following.ts';
import { correctSheet } from '../play/corrections.ts';
import type { Character, Work } from '../work.ts';
import { buildsIn, charactersWith } from './builds.ts';
import { byClass, owners } from './class-holdings.ts';

interface Document extends Target {
  name: string;
  schema: z.ZodType;
  value: Args;
  save(value: Args, to: string | null): Refusal | undefined;
}

function useIn({ schema, value, save, ...about }: Document, target: Target): Use[] {
  const isTarget = (kind: string, id: string): boolean => kind === target.kind && id === target.id;
  const found = referencesIn(schema, value).filter(({ kind, id }) => isTarget(kind, id));
  if (found.length === 0 || isTarget(about.kind, about.id)) return [];
  const fields = [...new Set(found.map(({ field }) => field))];
  if (found.every(({ ifRemoved }) => ifRemoved === 'stays'))
    return [{ ...about, fields, stays: true, change: () => undefined }];
  const changed = (to: string | null): Args =>
    mapReferences(schema, value, (id, kind, _, { ifRemoved }) => {
      if (!isTarget(kind, id) || ifRemoved === 'stays') return id;
      return to ?? (ifRemoved === 'unset' ? undefined : null);
    });
  return [{ ...about, fields, change: (to) => save(changed(to), to) }];
}

/** `correct` is given the fields that change. */
export function onSheet(
  work: Work,
  character: Character,
  target: Target,
  correct: (fields: Args) => Refusal | undefined,
): Use[] {
  const { sheet } = work.gameOf(character);
  const value = sheet.show(work.world, work.sheet(character));
  const save = (after: Args): Refusal | undefined =>
    correct(
      Object.fromEntries(
        Object.entries(after).filter(([name, field]) => field !== undefined && !same(field, value[name])),
      ),
    );
  const { id, name } = character;
  return useIn({ kind: 'characters', id, name, schema: sheet.fields, value, save }, target);
}

function onSheets(work: Work, target: Target, most: number): Use[] {
  const held = byClass(work, target);
  const uses: Use[] = [];
  let count = 0;
  for (const build of buildsIn(work.sim)) {
    const named = build.references.filter(({ kind, id }) => kind === target.kind && id === target.id);
    const holding = held?.builds.has(build) ? held : undefined;
    if (named.length === 0 && !holding) continue;
    count += build.count;
    const fields = [...new Set([...named.map(({ field }) => field), ...(holding ? [holding.field] : [])])];
    for (const { id, name } of charactersWith(work.sim, build, most - uses.length)) {
      // As it is then: an earlier change may have rewritten its sheet.
      const row = (): Character => work.character(id) as Character;
      const correct = (changed: Args) => correctSheet(work, row(), changed, `the ${nounOf(target.kind)} was replaced`);
      const change: Use['change'] = (to) =>
        onSheet(work, row(), target, correct)[0]?.change(to) ?? holding?.change(row(), to);
      uses.push({ kind: 'characters', id, name, fields, change });
    }
  }
  return firstOf(count, uses);
}

/** For a list that was cut short. */
export const firstOf = (count: number, [first, ...rest]: Use[]): Use[] =>
  first ? [{ ...first, unlisted: count - 1 - rest.length }, ...rest] : [];

const textOf = remembered((item: object) => JSON.stringify(item));
const textsOf = remembered((all: Record<string, Content>) =>
  Object.entries(all).map(([id, item]) => ({ id, item, text: textOf(item) })),
);

function inContent(work: Work, kind: string, schema: z.ZodType, target: Target, save: Saver): Use[] {
  // Walking a schema is slow, and few items have the id anywhere.
  const quoted = JSON.stringify(target.id);
  const likely = textsOf(contentOf(work.sim, kind)).filter(({ text }) => text.includes(quoted));
  return likely.flatMap(({ id, item }) =>
    useIn({ kind, id, name: item.name, schema, value: { ...item }, save: (...after) => save(id, ...after) }, target),
  );
}

type Saver = (id: string, value: Args, to: string | null) => Refusal | undefined;

const onTheMap = (work: Work, target: Target): Use[] =>
  Object.entries(ATLAS).flatMap(([kind, schema]) =>
    inContent(work, kind, schema, target, (id, value) => void saveToAtlas(work.sim, kind as AtlasKind, id, value)),
  );

/** A rule that lost a reference would mean something else: a move that required another would be open to all. */
const NEEDS_ONE = refuse('in-use', 'It must be edited, or be given a replacement.');

const inCatalogs = (work: Work, target: Target): Use[] =>
  [...work.sim.games.catalogs].flatMap(([kind, { schema }]) =>
    inContent(work, kind, schema, target, (id, value, to) => {
      if (to === null) return NEEDS_ONE;
      writeToCatalog(work.sim, kind, id, value);
      followCatalog(work, id);
      return undefined;
    }),
  );

/** With `most`, a list that grows with the sim may stop there. */
export const usesOf = (work: Work, target: Target, most = Number.MAX_SAFE_INTEGER): Use[] =>
  [owners, onSheets, onTheMap, inCatalogs, ...work.sim.features.flatMap(({ usesOf }) => usesOf ?? [])].flatMap((find) =>
    find(work, target, most),
  );

export const countOf = (uses: readonly Use[]): number =>
  uses.reduce((sum, { unlisted = 0 }) => sum + unlisted, usersAmong(uses).length);

/** Each sheet, area or rule once, with all its fields. */
export function usersAmong(uses: readonly Use[]): Omit<Use, 'change'>[] {
  const users = new Map<string, Omit<Use, 'change'>>();
  for (const { kind, id, name, fields, stays } of uses) {
    const key = `${kind} ${id}`;
    const before = users.get(key)?.fields;
    users.set(key, {
      kind,
      id,
      name,
      fields: before ? [...new Set([...before, ...fields])] : fields,
      ...(stays && { stays }),
    });
  }
  return [...users.values()];
}

/** The caller's transaction takes back the uses already changed, if a later one is refused. */
export function changeUses(uses: readonly Use[], to: string | null): Refusal | undefined {
  for (const use of uses) {
    const refusal = use.change(to);
    if (isRefusal(refusal)) return refuse('in-use', `${use.name} cannot do without it. ${refusal.message}`);
  }
  return undefined;
}
