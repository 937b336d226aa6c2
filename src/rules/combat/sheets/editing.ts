/** What staff may set on a sheet, and what follows from it. */

import { z } from 'zod';
import { figureOf } from '../../../dice/evaluate.ts';
import { reference } from '../../../shared/references.ts';
import { invalid, type Refusal } from '../../../shared/refusal.ts';
import { copy } from '../../core/patch.ts';
import type { Definition } from '../definition/definition.ts';
import { MOST_IN_A_BAR } from '../definition/sheet.ts';
import { bondsOf, HOUR_MS, unbind } from '../state/bonds.ts';
import { figureOn, tablesOf } from '../state/figures.ts';
import { definitionOf, type Extension, fromExtensions, type World } from '../state/game.ts';
import {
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

function usualFigures(world: World, sheet: Sheet): Figures {
  const numbers = Object.assign({}, ...fromExtensions(world, 'numbers')) as NonNullable<Extension['numbers']>;
  const scope = {
    meaning: (name: string) => figureOn(world, sheet, name) ?? numbers[name]?.(world, sheet),
    tables: tablesOf(definitionOf(world)),
  };
  const { hp, mana } = definitionOf(world).bars;
  const within = (least: number, formula = '0'): number =>
    Math.max(least, Math.min(figureOf(formula, scope), MOST_IN_A_BAR));
  const [gritOf] = fromExtensions(world, 'gritOf');
  return { maxHp: within(1, hp?.max), maxMana: within(0, mana?.max), grit: gritOf?.(world, sheet) ?? '1d6' };
}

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
  const fitted = (now: number, was: number, most: number): number => (now === was ? most : Math.min(now, most));
  return {
    ...sheet,
    ...figures,
    overrides,
    hp: fitted(sheet.hp, sheet.maxHp, figures.maxHp),
    mana: fitted(sheet.mana, sheet.maxMana, figures.maxMana),
  };
}

export function fieldsOf({ stats, bars, statuses }: Definition): z.ZodObject {
  const ranges = Object.entries(stats).map(([key, { least, most }]) => [key, z.int().min(least).max(most)]);
  const level = (least: number) => z.int().min(least).max(MOST_IN_A_BAR).nullable();
  const names = Object.keys(statuses);
  return z
    .strictObject({
      xp: z.int().min(0).max(1_000_000).describe('XP'),
      stats: z.strictObject(Object.fromEntries(ranges)).partial().describe('Stats'),
      maxHp: level(1).describe('Maximum HP; empty for the usual'),
      hp: level(0).describe('HP; empty for full'),
      ...(bars.mana && {
        maxMana: level(0).describe('Maximum mana; empty for the usual'),
        mana: level(0).describe('Mana; empty for full'),
      }),
      faction: reference('factions').nullable().describe('Faction'),
      guardOf: reference('domains').nullable().describe('The domain that they guard'),
      rulerOf: reference('domains').nullable().describe('The domain that they rule'),
      condition: z.enum(CONDITIONS).describe('Condition'),
      ...(names.length > 0 && { statuses: z.array(z.enum(names)).max(names.length).describe('Statuses') }),
      boundBy: reference('characters').nullable().describe('The name or id of their captor; empty for nobody'),
    })
    .partial();
}

/** The fields that are not simply put on the sheet. An extension may send others, which are. */
interface SheetFields extends Partial<Pick<Sheet, 'class' | 'level' | 'stats'>> {
  maxHp?: number | null;
  maxMana?: number | null;
  grit?: string | null;
  hp?: number | null;
  mana?: number | null;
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

export function editSheet(world: World, before: Sheet, fields: SheetFields): Sheet | Refusal {
  const { maxHp, maxMana, grit, hp, mana, stats, statuses, boundBy, ...others } = copy(fields);
  const edited: Sheet = { ...copy(before), ...others, stats: { ...before.stats, ...stats } };
  // Only when asked, since a fight's catalog may be older than a latecomer's figures.
  const refigure = [maxHp, maxMana, grit, fields.class, fields.level, stats].some((one) => one !== undefined);
  const sheet = refigure ? withFigures(world, edited, { maxHp, maxMana, grit }) : edited;
  sheet.hp = hp === null ? sheet.maxHp : (hp ?? Math.min(sheet.hp, sheet.maxHp));
  sheet.mana = mana === null ? sheet.maxMana : (mana ?? Math.min(sheet.mana, sheet.maxMana));
  if (sheet.hp > sheet.maxHp) return invalid('hp', `may not be more than maxHp, which is ${sheet.maxHp}`);
  if (sheet.mana > sheet.maxMana) return invalid('mana', `may not be more than maxMana, which is ${sheet.maxMana}`);
  if (statuses) setStatuses(world, sheet, statuses);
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
