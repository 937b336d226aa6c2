/** What staff may set on a sheet, and what follows from it. */

import { z } from 'zod';
import { figureOf } from '../../../dice/evaluate.ts';
import { HOUR_MS } from '../../../shared/calendar.ts';
import { damageDice } from '../../../shared/formula.ts';
import { id, words } from '../../../shared/input.ts';
import { reference } from '../../../shared/references.ts';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import type { Args } from '../../core/form.ts';
import { copy } from '../../core/patch.ts';
import { capitalized } from '../../core/text.ts';
import type { Definition } from '../definition/definition.ts';
import { barName, MOST_IN_A_BAR, type SheetBar } from '../definition/sheet.ts';
import { isWithheld } from '../definition/stats.ts';
import { changeBar, startOf } from '../state/bars.ts';
import { bondsOf, unbind } from '../state/bonds.ts';
import { MOST_ARMOR } from '../state/creature.ts';
import { scopeOn } from '../state/figures.ts';
import { definitionOf, type Extension, fromExtensions, type World } from '../state/game.ts';
import {
  barOf,
  CONDITIONS,
  definedStatus,
  dropStatuses,
  hasStatus,
  putStatus,
  type Sheet,
  storedSheet,
} from '../state/sheet.ts';

/** These follow from the rest of the sheet, but for those that staff have set. */
const FIGURES = ['maxHp', 'maxMana', 'grit'] as const;

type Figures = Pick<Sheet, (typeof FIGURES)[number]>;

/** No status counts in a maximum, which would then outlast it. */
function maximumOf(world: World, sheet: Sheet, key: string): number {
  const numbers = Object.assign({}, ...fromExtensions(world, 'numbers')) as NonNullable<Extension['numbers']>;
  const own = scopeOn(world, { ...sheet, statuses: {} });
  const scope = { ...own, meaning: (name: string) => own.meaning(name) ?? numbers[name]?.(world, sheet) };
  const max = figureOf(definitionOf(world).bars[key]?.max ?? '0', scope);
  // In a game with no HP everyone has one, which nothing shows or takes.
  return Math.max(key === 'hp' ? 1 : 0, Math.min(max, MOST_IN_A_BAR));
}

function usualFigures(world: World, sheet: Sheet): Figures {
  const [gritOf] = fromExtensions(world, 'gritOf');
  const grit = gritOf?.(world, sheet) ?? definitionOf(world).grit;
  return { maxHp: maximumOf(world, sheet, 'hp'), maxMana: maximumOf(world, sheet, 'mana'), grit };
}

/** All but `hp` and `mana`, which have fields of their own. */
const otherBars = ({ bars }: Definition): [string, SheetBar][] =>
  Object.entries(bars).filter(([key]) => key !== 'hp' && key !== 'mana');

/** The fields whose values now follow from others: the figures that staff have not set, and full HP and mana. */
export const derivedFields = (sheet: Sheet): string[] => [
  ...FIGURES.filter((name) => !sheet.overrides.includes(name)),
  ...(sheet.hp === sheet.maxHp ? ['hp'] : []),
  ...(sheet.mana === sheet.maxMana ? ['mana'] : []),
];

/**
 * Works the figures out anew. One that is `given` becomes an override, unless it is null or the usual one. Whoever
 * was at full HP or mana stays full.
 */
export function withFigures(
  world: World,
  sheet: Sheet,
  given: { [Name in keyof Figures]?: Figures[Name] | null } = {},
): Sheet {
  const usual = usualFigures(world, sheet);
  const overrides = FIGURES.filter((name) =>
    given[name] === undefined ? sheet.overrides.includes(name) : given[name] !== null && given[name] !== usual[name],
  );
  const figures = { ...usual, ...Object.fromEntries(overrides.map((name) => [name, given[name] ?? sheet[name]])) };
  const definition = definitionOf(world);
  function fitted(key: string, most: number): number {
    const { value, max } = barOf(sheet, key);
    return value === max && definition.bars[key]?.starts !== 'empty' ? most : Math.min(value, most);
  }
  const bars = otherBars(definition).map(([key]) => {
    const max = maximumOf(world, sheet, key);
    return [key, { value: fitted(key, max), max }];
  });
  return {
    ...sheet,
    ...figures,
    overrides,
    hp: fitted('hp', figures.maxHp),
    mana: fitted('mana', figures.maxMana),
    bars: { ...sheet.bars, ...Object.fromEntries(bars) },
  };
}

const level = (least: number) => z.int().min(least).max(MOST_IN_A_BAR).nullable();

const someOf = (names: string[]) => z.array(z.enum(names)).max(names.length);

/** A field for each of the game's lists, texts and other bars, under its id. */
function namedFields(definition: Definition): z.ZodRawShape {
  return Object.fromEntries([
    ...Object.entries(definition.picks).map(([key, { name, most, entries }]) => {
      const options = Object.entries(entries).map(([value, entry]) => ({ value, label: entry.name }));
      const one = z.enum(Object.keys(entries)).meta({ options });
      return [key, (most > 1 ? z.array(one).max(most) : one.nullable()).meta({ title: name })];
    }),
    ...otherBars(definition).map(([key, bar]) => [
      key,
      level(0).describe(`${capitalized(barName(key, bar))}; empty for ${bar.starts === 'full' ? 'full' : '0'}`),
    ]),
    ...Object.entries(definition.texts).map(([key, { name, most }]) => [key, words(most, 0).meta({ title: name })]),
  ]);
}

/** Those fields as the sheet has them. */
export function namedValues(definition: Definition, sheet: Sheet): Args {
  return Object.fromEntries([
    ...Object.entries(definition.picks).map(([key, { most, entries }]) => {
      const held = (sheet.picks[key] ?? []).filter((id) => id in entries);
      return [key, most > 1 ? held : (held[0] ?? null)];
    }),
    ...otherBars(definition).map(([key]) => [key, barOf(sheet, key).value]),
    ...Object.keys(definition.texts).map((key) => [key, sheet.texts[key] ?? '']),
  ]);
}

export function fieldsOf(definition: Definition): z.ZodObject {
  const { stats, bars, statuses, tags } = definition;
  const granted = Object.keys(definition.moves).filter((key) => isWithheld(definition, key));
  const ranges = Object.entries(stats).map(([key, { name, least, most }]) => [
    key,
    z.int().min(least).max(most).meta({ title: name }),
  ]);
  const names = Object.keys(statuses);
  return z
    .strictObject({
      level: z.int().min(1).max(1000).describe('Level'),
      xp: z.int().min(0).max(1_000_000).describe('XP'),
      stats: z.strictObject(Object.fromEntries(ranges)).partial().describe('Stats'),
      ...namedFields(definition),
      ...(bars.hp && {
        maxHp: level(1).describe('Maximum HP; empty for the usual'),
        hp: level(0).describe('HP; empty for full'),
        grit: damageDice.nullable().describe('Their own damage dice; empty for the usual'),
        armor: z
          .int()
          .min(0)
          .max(MOST_ARMOR)
          .describe('Taken off the damage of each blow: 3 at most, unless from a template'),
      }),
      ...(bars.mana && {
        maxMana: level(0).describe('Maximum mana; empty for the usual'),
        mana: level(0).describe('Mana; empty for full'),
      }),
      // Where the game lists none, staff's own moves may still ask about any.
      tags: (tags.length > 0 ? someOf(tags) : z.array(id).max(8)).describe('What they are, such as undead'),
      ...(granted.length > 0 && { moves: someOf(granted).describe('Moves that staff have given them') }),
      faction: reference('factions').nullable().describe('Faction'),
      guardOf: reference('domains').nullable().describe('The domain that they guard'),
      rulerOf: reference('domains').nullable().describe('The domain that they rule'),
      condition: z.enum(CONDITIONS).describe('Condition'),
      ...(names.length > 0 && { statuses: someOf(names).describe('Statuses') }),
      boundBy: reference('characters').nullable().describe('The name or id of their captor; empty for nobody'),
    })
    .partial();
}

/** The fields that are not simply put on the sheet. An extension may send others, which are. */
interface SheetFields extends Partial<Pick<Sheet, 'armor' | 'class' | 'level' | 'stats' | 'tags'>> {
  maxHp?: number | null;
  maxMana?: number | null;
  grit?: string | null;
  statuses?: string[];
  boundBy?: string | null;
}

function setStatuses(world: World, sheet: Sheet, names: string[]): void {
  dropStatuses(sheet, ({ defined, name }) => defined === true && !names.includes(name));
  for (const name of names) {
    const rules = definitionOf(world).statuses[name];
    if (rules && !hasStatus(sheet, name)) putStatus(sheet, definedStatus(name, rules));
  }
}

/** Where players may not bind, staff's bonds last a day. */
function setCaptor(world: World, sheet: Sheet, by: string | null): void {
  const { now, settings } = world;
  unbind(world, sheet);
  if (by === null) return;
  Object.assign(sheet, {
    bound: { by, until: now + Math.round((settings.captiveHours || 24) * HOUR_MS) },
    boundAt: now,
  });
}

/** Null is as it starts. */
function setBar(world: World, sheet: Sheet, key: string, given: number | null): Refusal | undefined {
  const definition = definitionOf(world);
  const [bar, { value, max }] = [definition.bars[key], barOf(sheet, key)];
  const wanted = given ?? (bar ? startOf(bar, max) : max);
  const limit = { hp: 'maxHp', mana: 'maxMana' }[key] ?? 'its maximum';
  if (wanted > max) return invalid(key, `may not be more than ${limit}, which is ${max}`);
  changeBar(definition, sheet, key, wanted - value);
  if (bar?.overTime && wanted !== value) sheet.barClocks[key] = { at: world.now, over: 0 };
  return undefined;
}

export function editSheet(world: World, before: Sheet, fields: SheetFields): Sheet | Refusal {
  const definition = definitionOf(world);
  if ((fields.armor ?? 0) > 3 && !before.template) return invalid('armor', 'may be 3 at most');
  const { maxHp, maxMana, grit, stats, statuses, boundBy, ...others } = copy(fields);
  const edited: Sheet = { ...copy(before), stats: { ...before.stats, ...stats } };
  const levels: [string, number | null][] = [];
  for (const [key, value] of Object.entries(others)) {
    if (definition.picks[key]) edited.picks[key] = [...new Set([value ?? []].flat() as string[])];
    else if (definition.texts[key]) edited.texts[key] = `${value}`;
    else if (definition.bars[key]) levels.push([key, value as number | null]);
    else Object.assign(edited, { [key]: value });
  }
  // Only when asked, since a fight's catalog may be older than a latecomer's figures.
  const refigure =
    [maxHp, maxMana, grit, fields.class, fields.level, fields.tags, stats].some((one) => one !== undefined) ||
    Object.keys(definition.picks).some((key) => key in fields);
  const sheet = refigure ? withFigures(world, edited, { maxHp, maxMana, grit }) : edited;
  if (statuses) setStatuses(world, sheet, statuses);
  for (const [key, value] of levels) {
    const refusal = setBar(world, sheet, key, value);
    if (refusal) return refusal;
  }
  // An Undo may have brought back more than a bar now holds.
  for (const key of Object.keys(definition.bars)) changeBar(definition, sheet, key, 0);
  if (boundBy !== undefined && boundBy !== (bondsOf(world, before)?.by ?? null)) setCaptor(world, sheet, boundBy);
  return sheet;
}

export function createSheet(world: World, fields: SheetFields): Sheet | Refusal {
  const stats = Object.entries(definitionOf(world).stats).map(([key, { least, most }]) => [
    key,
    Math.max(least, Math.min(0, most)),
  ]);
  return editSheet(world, storedSheet.parse({ stats: Object.fromEntries(stats) }), { stats: {}, ...fields });
}
