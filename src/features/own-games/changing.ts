/** Changing a game that is being played: whom it touches, and how. */
import { asExchange, carriedInWords, RENAMABLE, type Renames } from '../../rules/combat/sheets/changing.ts';
import type { Sheet } from '../../rules/combat/state/sheet.ts';
import { who } from '../../rules/core/text.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import type { Work } from '../../sim/work.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import { select } from '../../store/query.ts';
import { scenesInPlay } from '../../store/scenes.ts';
import { changeBetween, rulesetAt } from './playing.ts';
import { saveVersion } from './saving.ts';
import { latestVersion, type Written } from './versions.ts';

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
}

/** Staff's own renames, checked against the version that was just saved. */
function checkRenames({ sim }: Work, game: string, version: number, renames: Renames): Refusal | undefined {
  const { from, to } = changeBetween(sim, game, version - 1, version);
  for (const part of RENAMABLE) {
    const ids = renames[part] ?? {};
    for (const [old, now] of Object.entries(ids)) {
      const field = `renames.${part}.${old}`;
      if (!Object.hasOwn(from[part], old)) return invalid(field, `the game has no "${old}" among its ${part}`);
      if (!Object.hasOwn(to[part], now)) return invalid(field, `the new definition has no "${now}" among its ${part}`);
    }
  }
  return undefined;
}

function tellOfChange(work: Work, game: string, { id, changes, fighting }: Touched): void {
  const when = fighting ? 'Once this fight is over' : 'From now on';
  const how = changes.some((one) => one.endsWith('to spend')) ? ' Spend points under Cog > Characters.' : '';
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
  if (!changed) return { changed, touched: 0, characters: [], fights: 0 };

  const [before, after] = [rulesetAt(sim, game, version), rulesetAt(sim, game)];
  const change = changeBetween(sim, game, version, version + 1);
  const playing = select(sim.sql, 'characters', { ruleset: game, placeholder: 0 }).filter((one) => !one.deletedAt);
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
  return { changed, touched: touched.length, characters: touched.slice(0, MOST_LISTED), fights };
}

/** As `changeGame`, with renames as staff give them. */
export function editGame(work: Work, game: string, definition: Written, renames: Renames): Impact | Refusal {
  const twice = RENAMABLE.find((part) => {
    const ids = Object.values(renames[part] ?? {});
    return new Set(ids).size < ids.length;
  });
  if (twice) return invalid(`renames.${twice}`, 'two cannot be given the same id');
  const impact = changeGame(work, game, definition, asExchange(renames));
  if (isRefusal(impact) || !impact.changed) return impact;
  return checkRenames(work, game, latestVersion(work.sim, game), renames) ?? impact;
}
