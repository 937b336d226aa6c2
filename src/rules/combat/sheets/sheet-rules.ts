/** How a character of a fight game is made, shown and described. */

import type { z } from 'zod';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Args } from '../../core/form.ts';
import { copy } from '../../core/patch.ts';
import { worded } from '../../core/phrase.ts';
import type { SheetFigures, SheetRules } from '../../core/ruleset.ts';
import { capitalized, spaced } from '../../core/text.ts';
import type { Definition } from '../definition/definition.ts';
import { sheetWords } from '../definition/names.ts';
import { entriesOf } from '../definition/stats.ts';
import { justFought } from '../state/allowed.ts';
import { barsInWords, barsOn, changeBar } from '../state/bars.ts';
import { bondsOf, checkDeleting, checkParting, plightInWords } from '../state/bonds.ts';
import { movesOf } from '../state/catalog.ts';
import { numberOn, scopeOn, tagsOf } from '../state/figures.ts';
import { type Combat, definitionOf, type World } from '../state/game.ts';
import { hasStatus, isBonus, isLasting, openings, type Sheet, statOf, statusesOn, troubles } from '../state/sheet.ts';
import { bonusInWords, bonusOf } from '../state/statuses.ts';
import { createSheet, derivedFields, editSheet, fieldsOf, namedValues, withFigures } from './editing.ts';
import { makingOf } from './making.ts';
import { passTime } from './passing-time.ts';
import { savingInWords } from './prices.ts';

export const listing = (title: string, items: string[]): string[] =>
  items.length > 0 ? [`${title}: ${items.join(', ')}`] : [];

/** Their statuses, and what a lost fight has left them open to. */
export function howTheyStand(world: World, sheet: Sheet): string[] {
  const bonuses = statusesOn(sheet)
    .filter(isBonus)
    .map((one) => `${bonusInWords(bonusOf(one))} (${worded(one.source ?? one.name)})`);
  return [...listing('Now', [...troubles(sheet), ...bonuses]), ...plightInWords(world, sheet)];
}

/** Redo stats would overwrite what they have paid for. */
const checkRemaking = ({ bought = [] }: Sheet): Refusal | undefined =>
  bought.some(({ kind }) => kind === 'step' || kind === 'pick')
    ? refuse('has-grown', 'This character has spent XP or points since it was made. Ask staff for a refund first.')
    : undefined;

function describe(world: World, sheet: Sheet): string[] {
  const definition = definitionOf(world);
  const { stats, figures, picks, texts } = definition;
  const numbers = (named: Record<string, { name: string }>): string[] =>
    Object.entries(named).map(([key, { name }]) => `${name} ${numberOn(world, sheet, key)}`);
  const picked = Object.entries(picks).flatMap(([key, { name }]) =>
    listing(
      name,
      entriesOf(definition, sheet, key).map((entry) => entry.name),
    ),
  );
  const bars = [
    ...barsInWords(definition, sheet),
    ...(sheet.armor ? [`armor ${sheet.armor}`] : []),
    ...(definition.advancement.levels ? [`level ${sheet.level}`] : []),
    `XP ${sheet.xp}`,
  ];
  return [
    ...[picked.join('; '), ...[numbers(stats), numbers(figures), bars].map((parts) => parts.join(', '))].filter(
      Boolean,
    ),
    ...savingInWords(world, sheet),
    ...listing('Tags', tagsOf(world, sheet)),
    ...Object.entries(texts).flatMap(([key, { name }]) => (sheet.texts[key] ? `${name}: ${sheet.texts[key]}` : [])),
    ...listing(
      'Moves',
      movesOf(world, sheet).map(([, move]) => move.name),
    ),
    ...howTheyStand(world, sheet),
  ];
}

function health({ bars }: Definition, sheet: Sheet): string {
  if (sheet.condition !== 'well') return capitalized(sheet.condition);
  const hurt = sheet.hp === sheet.maxHp ? 'Unhurt' : sheet.hp * 2 > sheet.maxHp ? 'Hurt' : 'Badly hurt';
  const emptied = Object.values(bars).flatMap(({ statusAtZero: name }) => (name && hasStatus(sheet, name) ? name : []));
  const signs = new Set([...openings(sheet), ...emptied, ...(sheet.restingSince ? ['resting'] : [])]);
  return [bars.hp ? hurt : 'Well', ...signs].map(spaced).join(', ');
}

function condition(definition: Definition, world: World, sheet: Sheet): string {
  const texts = Object.entries(definition.texts).flatMap(([key, text]) =>
    text.public && sheet.texts[key] ? `${text.name}: “${sheet.texts[key]}”` : [],
  );
  const bars = barsOn(definition, sheet).flatMap(({ key, name, value, max }) =>
    definition.bars[key]?.public ? `${name} ${value}/${max}` : [],
  );
  return [
    ...texts,
    ...(bars.length > 0 ? [bars.join(', ')] : []),
    `${health(definition, sheet)}${bondsOf(world, sheet) ? ', captive' : ''}`,
  ].join('\n');
}

/** The sheet as the staff routes give it, with the fields that staff may set. */
export function showSheet(world: World, sheet: Sheet, fields: z.ZodObject): Args {
  const statuses = statusesOn(sheet);
  const all: Args = {
    ...sheet,
    ...namedValues(definitionOf(world), sheet),
    stats: Object.fromEntries(Object.keys(definitionOf(world).stats).map((key) => [key, statOf(sheet, key)])),
    statuses: statuses.flatMap(({ name, defined }) => (defined ? name : [])),
    boundBy: bondsOf(world, sheet)?.by ?? null,
  };
  return {
    ...Object.fromEntries(Object.keys(fields.shape).map((field) => [field, all[field]])),
    bonuses: statuses
      .filter(isBonus)
      .map(bonusOf)
      .map((bonus) => copy({ ...bonus, name: worded(bonus.name) })),
    lasting: statuses.filter(isLasting).map(({ at: _, ...lasting }) => lasting),
    resting: sheet.restingSince !== null,
  };
}

/** The sheet as a recipe reads it and draws on it. */
const figuresOf = (definition: Definition): SheetFigures<Combat> => ({
  words: sheetWords(definition),
  scope: scopeOn,
  isAble: ({ condition }) => condition === 'well',
  drain(before, losses) {
    const sheet = copy(before);
    const lost = barsOn(definition, sheet).flatMap(({ key, name, value }) => {
      const asked = losses.reduce((sum, { bar, amount }) => sum + (bar === key ? amount : 0), 0);
      const amount = Math.min(asked, key === 'hp' ? value - 1 : value);
      return amount > 0 ? `${-changeBar(definition, sheet, key, -amount)} ${name}` : [];
    });
    return { sheet, lost };
  },
});

export function sheetRulesOf(definition: Definition): SheetRules<Combat> {
  const fields = fieldsOf(definition);
  return {
    stats: Object.keys(definition.stats),
    fields,
    create: createSheet,
    edit: editSheet,
    follow: (world, sheet) => withFigures(world, sheet),
    derived: (sheet) => derivedFields(sheet).filter((name) => name in fields.shape),
    show: (world, sheet) => showSheet(world, sheet, fields),
    making: makingOf(definition),
    passTime: (sheet, passing) => passTime(definition, sheet, passing),
    needsApproval: (sheet) => entriesOf(definition, sheet).some(({ by }) => by === 'approval'),
    figures: figuresOf(definition),
    describe,
    condition: (world, sheet) => condition(definition, world, sheet),
    faction: ({ faction }) => faction,
    domainsKept: ({ guardOf, rulerOf }) => [guardOf, rulerOf].flatMap((domain) => domain ?? []),
    checkParting,
    checkDeleting,
    checkRemaking,
    held: justFought,
  };
}
