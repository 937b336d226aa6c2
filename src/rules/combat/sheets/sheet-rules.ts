/** How a character of a fight game is made, shown and described. */

import { z } from 'zod';
import { refuse } from '../../../shared/refusal.ts';
import type { Args, Field } from '../../core/form.ts';
import { copy } from '../../core/patch.ts';
import { worded } from '../../core/phrase.ts';
import type { SheetRules } from '../../core/ruleset.ts';
import { capitalized, counted } from '../../core/text.ts';
import type { Definition } from '../definition/definition.ts';
import { justFought } from '../state/allowed.ts';
import { bondsOf, checkDeleting, checkParting, plightInWords } from '../state/bonds.ts';
import { movesOf } from '../state/catalog.ts';
import { type Combat, definitionOf, type World } from '../state/game.ts';
import { isBonus, isLasting, openings, type Sheet, statOf, statusesOn, troubles } from '../state/sheet.ts';
import { bonusInWords, bonusOf } from '../state/statuses.ts';
import { createSheet, derivedFields, editSheet, fieldsOf, withFigures } from './editing.ts';

/** One question for each stat. The last is not asked where only one answer spends all the points. */
function pointBuying({ stats, points }: Definition): SheetRules<Combat>['making'] {
  const all = points > 0 ? Object.entries(stats) : [];
  // A stat's id could be that of another of the questions, such as `name`.
  const fieldOf = (key: string): string => `stat-${key}`;
  const answer = (answers: Args, key: string): number | undefined =>
    answers[fieldOf(key)] === undefined ? undefined : Number(answers[fieldOf(key)]);
  const left = (answers: Args): number =>
    all.reduce((sum, [key, { least }]) => sum - ((answer(answers, key) ?? least) - least), points);
  const room = (answers: Args): number =>
    all.reduce((sum, [key, { least, most }]) => sum + (answer(answers, key) === undefined ? most - least : 0), 0);
  function question({ name, least, most }: Definition['stats'][string]): Field<World> {
    const values = Array.from({ length: Math.min(most - least, points) + 1 }, (_, step) => `${least + step}`);
    return {
      schema: z.enum(values),
      ask: (_, answers) => `You have ${counted(left(answers), 'point')} to share out. What is your ${name}?`,
      choices: () => values.map((value) => ({ value, label: value })),
      skipIfAlone: true,
    };
  }
  return {
    fields: Object.fromEntries(all.map(([key, stat]) => [fieldOf(key), question(stat)])),
    check: (_, answers) =>
      left(answers) < 0 || left(answers) > room(answers)
        ? refuse('wrong-points', `Share out exactly ${counted(points, 'point')}.`)
        : undefined,
    toFields: (answers) => ({
      stats: Object.fromEntries(Object.entries(stats).map(([key, { least }]) => [key, answer(answers, key) ?? least])),
    }),
  };
}

export const listing = (title: string, items: string[]): string[] =>
  items.length > 0 ? [`${title}: ${items.join(', ')}`] : [];

/** Their statuses, and what a lost fight has left them open to. */
export function howTheyStand(world: World, sheet: Sheet): string[] {
  const bonuses = statusesOn(sheet)
    .filter(isBonus)
    .map((one) => `${bonusInWords(bonusOf(one))} (${worded(one.source ?? one.name)})`);
  return [...listing('Now', [...troubles(sheet), ...bonuses]), ...plightInWords(world, sheet)];
}

function describe(world: World, sheet: Sheet): string[] {
  const stats = Object.entries(definitionOf(world).stats).map(([key, { name }]) => `${name} ${statOf(sheet, key)}`);
  const bars = [
    `HP ${sheet.hp}/${sheet.maxHp}`,
    sheet.maxMana > 0 && `mana ${sheet.mana}/${sheet.maxMana}`,
    `XP ${sheet.xp}`,
  ];
  return [
    ...[stats, bars].map((parts) => parts.filter(Boolean).join(', ')).filter(Boolean),
    ...listing(
      'Moves',
      movesOf(world, sheet).map(([, move]) => move.name),
    ),
    ...howTheyStand(world, sheet),
  ];
}

function health(sheet: Sheet): string {
  if (sheet.condition !== 'well') return capitalized(sheet.condition);
  const hurt = sheet.hp === sheet.maxHp ? 'Unhurt' : sheet.hp * 2 > sheet.maxHp ? 'Hurt' : 'Badly hurt';
  return [hurt, ...openings(sheet), ...(sheet.restingSince ? ['resting'] : [])].join(', ');
}

const condition = (world: World, sheet: Sheet): string => `${health(sheet)}${bondsOf(world, sheet) ? ', captive' : ''}`;

/** The sheet as the staff routes give it, with the fields that staff may set. */
export function showSheet(world: World, sheet: Sheet, fields: z.ZodObject): Args {
  const statuses = statusesOn(sheet);
  const all: Args = {
    ...sheet,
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
    making: pointBuying(definition),
    describe,
    condition,
    faction: ({ faction }) => faction,
    domainsKept: ({ guardOf, rulerOf }) => [guardOf, rulerOf].flatMap((domain) => domain ?? []),
    checkParting,
    checkDeleting,
    held: justFought,
  };
}
