/** Max HP, max mana and grit follow from the class, CON and level, but for those that staff have set on a sheet. */
import type { World } from '../game.ts';
import { classOf } from './classes.ts';
import type { Sheet } from './sheet.ts';

const FIGURES = ['maxHp', 'maxMana', 'grit'] as const;

type Figures = Pick<Sheet, (typeof FIGURES)[number]>;

function usualFigures(world: World, sheet: Sheet): Figures {
  const { hp, mana, grit } = classOf(world, sheet.class);
  return { maxHp: Math.max(1, hp + 2 * sheet.stats.con), maxMana: mana + sheet.level - 1, grit };
}

/** The fields whose values now follow from others: the figures that staff have not set, and full HP and mana. */
export const derivedFields = (sheet: Sheet): string[] => [
  ...FIGURES.filter((name) => !sheet.overrides.includes(name)),
  ...(sheet.hp === sheet.maxHp ? ['hp'] : []),
  ...(sheet.mana === sheet.maxMana ? ['mana'] : []),
];

/**
 * Works the figures out anew. One that is `given` becomes an override, unless it is null or the class's own. Whoever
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
