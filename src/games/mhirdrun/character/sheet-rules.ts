import { signed } from '../../../dice/roll.ts';
import { worded } from '../../../rules/core/phrase.ts';
import type { SheetRules } from '../../../rules/core/ruleset.ts';
import { capitalized, duration } from '../../../rules/core/text.ts';
import { type Refusal, refuse } from '../../../shared/refusal.ts';
import type { Mhirdrun, World } from '../game.ts';
import { movesOf } from '../house/catalog.ts';
import { MODIFIED_IN_WORDS, sizeOf } from '../language/modifier.ts';
import { bondsOf, checkDeleting, checkParting, plightInWords } from '../spoils/bonds.ts';
import { withItemReplaced, withoutLostGear, withWeaponSlots } from '../spoils/worn.ts';
import { classOf } from './classes.ts';
import { createSheet, editSheet, sheetFields } from './editing.ts';
import { derivedFields, withFigures } from './figures.ts';
import { making } from './making.ts';
import { type Bonus, type Sheet, troubles } from './sheet.ts';
import { STATS, statName } from './stats.ts';
import { weaponOf } from './weapons.ts';

const HELD_MS = 15 * 60_000;

export function justFought({ now }: World, { foughtAt }: Sheet): Refusal | undefined {
  if (foughtAt === null || now >= foughtAt + HELD_MS) return undefined;
  return refuse('just-fought', `You have just been in a fight. Wait ${duration((foughtAt + HELD_MS - now) / 1000)}.`);
}

export const levelCost = ({ settings }: World, { level }: Sheet): number => level + settings.levelCostBase;

const showBonus = (bonus: Bonus): string =>
  `${sizeOf(bonus)} ${bonus.lasts}${MODIFIED_IN_WORDS[bonus.on]} (${worded(bonus.name)})`;

function describe(world: World, sheet: Sheet): string[] {
  const list = (title: string, items: string[]): string[] =>
    items.length > 0 ? [`${title}: ${items.join(', ')}`] : [];
  const weapons = sheet.weapons.map((key) => weaponOf(world, key).name + (key === sheet.weapon ? ' (in hand)' : ''));
  const kind = `${sheet.race} ${classOf(world, sheet.class).name}`.trim();
  const armor = `${sheet.armor}${sheet.shield ? ' +1 shield' : ''}`;
  return [
    `Level ${sheet.level} ${kind}, XP ${sheet.xp}/${levelCost(world, sheet)}`,
    STATS.map((key) => `${statName(key)} ${signed(sheet.stats[key])}`).join(', '),
    `HP ${sheet.hp}/${sheet.maxHp}, mana ${sheet.mana}/${sheet.maxMana}, grit ${sheet.grit}, armor ${armor}`,
    ...list('Carries', [...weapons, ...(sheet.quiver > 0 || sheet.ammo > 0 ? [`${sheet.ammo} ammo`] : [])]),
    ...list('Moves', [...movesOf(world, sheet).map(([, move]) => move.name), ...sheet.namedMoves]),
    ...list('Now', [...troubles(sheet), ...sheet.bonuses.map(showBonus)]),
    ...plightInWords(world, sheet),
  ];
}

function health(sheet: Sheet): string {
  if (sheet.condition !== 'well') return capitalized(sheet.condition);
  const hurt = sheet.hp === sheet.maxHp ? 'Unhurt' : sheet.hp * 2 > sheet.maxHp ? 'Hurt' : 'Badly hurt';
  return [hurt, ...(sheet.vulnerable ? ['vulnerable'] : []), ...(sheet.restingSince ? ['resting'] : [])].join(', ');
}

const condition = (world: World, sheet: Sheet): string => `${health(sheet)}${bondsOf(world, sheet) ? ', captive' : ''}`;

const SHOWN = Object.keys(sheetFields.shape).filter((field) => field !== 'boundBy') as (keyof Sheet)[];

export const sheetRules: SheetRules<Mhirdrun> = {
  stats: STATS,
  fields: sheetFields,
  create: createSheet,
  edit: editSheet,
  follow: (world, sheet) => withWeaponSlots(world, withFigures(world, sheet)),
  derived: derivedFields,
  show: (world, sheet) => ({
    ...Object.fromEntries(SHOWN.map((field) => [field, sheet[field]])),
    bonuses: sheet.bonuses.map((bonus) => ({ ...bonus, name: worded(bonus.name) })),
    lasting: sheet.lasting,
    resting: sheet.restingSince !== null,
    boundBy: bondsOf(world, sheet)?.by ?? null,
  }),
  making,
  describe,
  condition,
  faction: ({ faction }) => faction,
  domainsKept: ({ guardOf, rulerOf }) => [guardOf, rulerOf].flatMap((domain) => domain ?? []),
  checkParting,
  checkDeleting,
  withoutLostGear,
  withItemReplaced,
  held: justFought,
};
