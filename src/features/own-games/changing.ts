/** Changing a game that is being played: whom it touches, and how. */
import { rulesetFrom } from '../../games/own-games.ts';
import type { Definition } from '../../rules/combat/definition/definition.ts';
import { asExchange, RENAMABLE, type Renames } from '../../rules/combat/definition/renames.ts';
import { carriedInWords, entryAt } from '../../rules/combat/sheets/changing.ts';
import type { Sheet } from '../../rules/combat/state/sheet.ts';
import { who } from '../../rules/core/text.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import type { Work } from '../../sim/work.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import { select } from '../../store/query.ts';
import { scenesInPlay } from '../../store/scenes.ts';
import { followInCatalogs } from './catalogs.ts';
import { changeBetween, rulesetAt } from './playing.ts';
import { saveVersion } from './saving.ts';
import { latestVersion, type Written } from './versions.ts';

declare module '../../sim/feature.ts' {
  interface SimEvents {
    /** The game of these characters has a new version, in which some things may have other ids. */
    'ids-renamed': { characters: string[]; renames: Renames };
  }
}

const MOST_LISTED = 500;

export interface Touched {
  id: string;
  name: string;
  changes: string[];
  /** Then it waits until they leave the fight. */
  fighting: boolean;
}

export interface Impact {
  /** False if the game was like that already. */
  changed: boolean;
  /** How many characters it touches, and the first 500 of them. */
  touched: number;
  characters: Touched[];
  /** Under way, which keep their rules. */
  fights: number;
  /** NPC templates and items that no longer fit. */
  problems: string[];
}

function checkRenames(from: Definition, to: Definition, renames: Renames): Refusal | undefined {
  for (const part of RENAMABLE) {
    const ids = Object.entries(renames[part] ?? {});
    const has = (game: Definition, id: string): boolean =>
      part === 'picks' && id.includes('.') ? entryAt(game, id) !== undefined : Object.hasOwn(game[part], id);
    for (const [old, now] of ids) {
      const field = `renames.${part}.${old}`;
      if (!has(from, old)) return invalid(field, `the game has no "${old}" among its ${part}`);
      if (!has(to, now)) return invalid(field, `the new definition has no "${now}" among its ${part}`);
      if (old.includes('.') !== now.includes('.'))
        return invalid(field, 'a list cannot become an entry, nor an entry a list');
      if (part === 'pools' && [old, now].includes('points')) return invalid(field, '"points" keeps its id');
      if (part === 'bars' && [old, now].some((id) => id === 'hp' || id === 'mana'))
        return invalid(field, '"hp" and "mana" keep their ids. Give the bar another "name"');
    }
    if (new Set(ids.map(([, now]) => now)).size < ids.length)
      return invalid(`renames.${part}`, 'two cannot be given the same id');
  }
  return undefined;
}

/** A list takes its entries with it, but for those that are renamed themselves. */
function withEntries({ picks: lists }: Definition, renames: Renames): Renames {
  const given = renames.picks ?? {};
  const taken = Object.entries(given).flatMap(([old, now]) =>
    Object.keys(lists[old]?.entries ?? {}).map((entry) => [`${old}.${entry}`, `${now}.${entry}`] as const),
  );
  const free = taken.filter(([, now]) => !Object.values(given).includes(now));
  return { ...renames, picks: { ...Object.fromEntries(free), ...given } };
}

function tellOfChange(work: Work, game: string, { id, changes, fighting }: Touched): void {
  const when = fighting ? 'Once this fight is over' : 'From now on';
  const how = changes.some((one) => /(?<!^0 .*)to (spend|be picked)$/.test(one))
    ? ' See Cog > Characters > Spend points.'
    : '';
  tellPlayer(work, id, [
    `Staff have changed the rules of ${game}. ${when}, for ${who(id)}: ${changes.join('; ')}.${how}`,
  ]);
}

/** Saves a new version, and tells each player whose character it touches. `exchange` is as `asExchange` gives it. */
export function changeGame(work: Work, game: string, definition: Written, exchange: Renames): Impact | Refusal {
  const { sim } = work;
  const version = latestVersion(sim, game);
  const changed = saveVersion(sim, game, definition, exchange);
  if (isRefusal(changed)) return changed;
  if (!changed) return { changed, touched: 0, characters: [], fights: 0, problems: [] };

  const [before, after] = [rulesetAt(sim, game, version), rulesetAt(sim, game)];
  const change = changeBetween(sim, game, version, version + 1);
  const everyone = select(sim.sql, 'characters', { ruleset: game, placeholder: 0, monster: 0 });
  work.emit({ type: 'ids-renamed', characters: everyone.map(({ id }) => id), renames: change.renames });
  const playing = everyone.filter((one) => !one.deletedAt);
  const touched = playing.flatMap((character): Touched[] => {
    const { id, name } = character;
    const changes = carriedInWords(
      work.sheet(character, before) as Sheet,
      work.sheet(character, after) as Sheet,
      change,
    );
    return changes.length > 0 ? [{ id, name, changes, fighting: sceneOfCharacter(sim.sql, id) !== undefined }] : [];
  });
  for (const one of touched) tellOfChange(work, after.name, one);
  const fights = scenesInPlay.all(sim.sql, {}).filter(({ ruleset }) => ruleset === game).length;
  return {
    changed,
    touched: touched.length,
    characters: touched.slice(0, MOST_LISTED),
    fights,
    problems: followInCatalogs(work, after, change),
  };
}

/** As `changeGame`, with renames as staff give them. */
export function editGame(work: Work, game: string, definition: Written, renames: Renames): Impact | Refusal {
  const [from, next] = [rulesetAt(work.sim, game).game.definition, rulesetFrom(game, definition)];
  if (isRefusal(next)) return next;
  return (
    checkRenames(from, next.game.definition, renames) ??
    changeGame(work, game, definition, asExchange(withEntries(from, renames)))
  );
}
