/** A fighter's sheet, as a recipe reads it and draws on it. */
import { copy } from '../../core/patch.ts';
import type { SheetFigures } from '../../core/ruleset.ts';
import type { Definition } from '../definition/definition.ts';
import { sheetWords } from '../definition/names.ts';
import { barsOn, changeBar } from '../state/bars.ts';
import { scopeOn } from '../state/figures.ts';
import type { Combat } from '../state/game.ts';

export const figuresOf = (definition: Definition): SheetFigures<Combat> => ({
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
