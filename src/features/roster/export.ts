import { stringify } from 'csv-stringify/sync';
import type { Args } from '../../rules/core/form.ts';
import { same } from '../../rules/core/patch.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { idsCalled, nameOf } from '../../sim/content/names.ts';
import { defused, NONE, writeCell } from '../../sim/editing/cells.ts';
import { showPurse } from '../../sim/people/purses.ts';
import type { Work } from '../../sim/work.ts';
import { charactersPage } from '../../store/lists.ts';
import {
  fieldKinds,
  LAST_COLUMNS,
  OWN_COLUMNS,
  plainName,
  rosterFields,
  sheetColumns,
  statHeading,
} from './columns.ts';
import { definitionsFor } from './definitions.ts';

/** Another sim numbers its characters otherwise, so a captor is written by name unless they have a namesake. */
function captorCell(work: Work, id: string): string | null {
  if (!work.undeleted(id)) return null;
  const name = nameOf(work, 'characters', id);
  return idsCalled(work, 'characters', name).length === 1 ? name : id;
}

/** Every character, oldest first, with the columns of the games played. The byte order mark tells Excel it is UTF-8. */
export function exportRoster(work: Work): string {
  const everyone = { before: Number.MAX_SAFE_INTEGER, limit: -1 };
  const characters = charactersPage.any.all(work.sim.sql, everyone).reverse();
  const played = work.sim.games.all.filter(
    ({ id }) => id === work.sim.usualGame.id || characters.some(({ ruleset }) => ruleset === id),
  );
  const columns = sheetColumns(played);
  const fresh = new Map(
    played.map(({ id, sheet }): [string, Args] => {
      const made = sheet.create(work.world, {});
      return [id, isRefusal(made) ? {} : { ...sheet.show(work.world, made), items: {} }];
    }),
  );
  const defined = new Set<string>();
  const namesakes = new Map<string, number>();
  const captors = new Set<unknown>();
  const rows = characters.map((character) => {
    // As the game is now, even for one who is fighting by earlier rules.
    const ruleset = work.gameOf({ ruleset: character.ruleset });
    const sheet = ruleset.sheet.show(work.world, work.sheet(character, ruleset));
    const shown: Args = { ...sheet, ...showPurse(work.sim, character.id) };
    if (typeof shown.boundBy === 'string') shown.boundBy = captorCell(work, shown.boundBy);
    captors.add(shown.boundBy);
    const derived = ruleset.sheet.derived?.(work.sheet(character, ruleset)) ?? [];
    const cells = columns.map(({ name, stat }) => {
      if (stat) return (shown.stats as Record<string, number>)[name] ?? '';
      const kind = fieldKinds(ruleset).get(name);
      const cell = kind && shown[name] !== undefined ? writeCell(kind, shown[name]) : '';
      return cell === NONE && same(shown[name], fresh.get(ruleset.id)?.[name]) ? '' : cell;
    });
    const avatar = character.avatar ?? character.username ?? '';
    const key = `${avatar} ${plainName(character.name)}`;
    const namesake = (namesakes.get(key) ?? 0) + 1;
    namesakes.set(key, namesake);
    const definitions = definitionsFor(work, rosterFields(ruleset), shown, defined);
    return [
      avatar,
      defused(character.name),
      ruleset.id,
      character.npc ? 'true' : '',
      ...cells,
      character.player ?? character.username ?? '',
      avatar && namesake > 1 ? namesake : '',
      definitions.length > 0 ? JSON.stringify(definitions) : '',
      derived.map((name) => `${name}: ${shown[name]}`).join(', '),
    ];
  });
  const header = [
    ...OWN_COLUMNS,
    ...columns.map(({ name, stat }) => (stat ? statHeading(name, columns) : name)),
    ...LAST_COLUMNS,
  ];
  const whole = characters.map(({ id }, at) => [...(rows[at] ?? []), captors.has(id) ? id : '']);
  return stringify([header, ...whole], { bom: true, record_delimiter: 'windows', quoted_match: /[;\t]/ });
}
