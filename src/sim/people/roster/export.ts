import { stringify } from 'csv-stringify/sync';
import type { Args } from '../../../rules/core/form.ts';
import { same } from '../../../rules/core/patch.ts';
import { RULESETS } from '../../../rules/rulesets.ts';
import { isRefusal } from '../../../shared/refusal.ts';
import { charactersPage } from '../../../store/lists.ts';
import { rulesetOf } from '../../games.ts';
import type { Work } from '../../work.ts';
import { defused, fieldKinds, NONE, OWN_COLUMNS, sheetColumns, writeCell } from './columns.ts';

/** Every character, oldest first, with the columns of the games played. The byte order mark tells Excel it is UTF-8. */
export function exportRoster(work: Work): string {
  const everyone = { before: Number.MAX_SAFE_INTEGER, limit: -1, text: '', npc: -1 };
  const characters = charactersPage.all(work.sim.sql, everyone).reverse();
  const played = RULESETS.filter(({ id }, at) => at === 0 || characters.some(({ ruleset }) => ruleset === id));
  const columns = sheetColumns(played);
  const fresh = new Map(
    played.map(({ id, sheet }): [string, Args] => {
      const made = sheet.create(work.world, {});
      return [id, isRefusal(made) ? {} : sheet.show(work.world, made)];
    }),
  );
  const rows = characters.map((character) => {
    const ruleset = rulesetOf(character);
    const shown = ruleset.sheet.show(work.world, work.sheet(character));
    const cells = columns.map(({ name, stat }) => {
      if (stat) return (shown.stats as Record<string, number>)[name] ?? '';
      const kind = fieldKinds(ruleset).get(name);
      const cell = kind && shown[name] !== undefined ? writeCell(kind, shown[name]) : '';
      return cell === NONE && same(shown[name], fresh.get(ruleset.id)?.[name]) ? '' : cell;
    });
    return [
      character.avatar ?? character.username ?? '',
      defused(character.name),
      ruleset.id,
      character.npc ? 'true' : '',
      ...cells,
    ];
  });
  const header = [
    ...OWN_COLUMNS,
    ...columns.map(({ name, stat }) => (stat && name.length <= 3 ? name.toUpperCase() : name)),
  ];
  return stringify([header, ...rows], { bom: true, record_delimiter: 'windows', quoted_match: /[;\t]/ });
}
