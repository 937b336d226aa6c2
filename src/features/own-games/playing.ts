/** The sim's own games as rulesets. A scene is played by the version that was the latest when it began. */
import { rulesetFrom } from '../../games/own-games.ts';
import type { Change } from '../../rules/combat/sheets/changing.ts';
import type { CombatRuleset } from '../../rules/combat/state/game.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { remembered } from '../../shared/remembered.ts';
import { Games, type OfGame } from '../../sim/games.ts';
import type { Sim } from '../../sim/sim.ts';
import { sceneOfCharacter } from '../../store/members.ts';
import { parseLine } from '../../store/parse-line.ts';
import { renamesBetween, sheetRulesAt } from './sheets.ts';
import { standIn, whyUnreadable } from './unreadable.ts';
import { definitionText, latestVersion, versionsOf } from './versions.ts';

const MOST_BUILT = 40;

/** They outlast a rollback, which empties the store's caches, since building one takes milliseconds. */
const keptFor = remembered((_: Sim) => ({
  built: new Map<string, { definition: string; renames: string | undefined; ruleset: CombatRuleset }>(),
  latest: undefined as { versions: object; games: Games } | undefined,
}));

export function rulesetAt(sim: Sim, game: string, version = latestVersion(sim, game)): CombatRuleset {
  const { built } = keptFor(sim);
  const [key, definition = '{}'] = [`${game} ${version}`, definitionText(sim, game, version)];
  // A version that was tried out and taken back may have had the same number.
  const [kept, renames] = [built.get(key), versionsOf(sim).get(game)?.[version - 1]?.renames];
  if (kept?.definition === definition && kept.renames === renames) return kept.ruleset;
  const written = parseLine(definition);
  const read = rulesetFrom(game, written);
  const ruleset = isRefusal(read) ? standIn(game, written, read) : read;
  if (built.size >= MOST_BUILT) built.delete(built.keys().next().value ?? '');
  if (ruleset === read)
    ruleset.sheet = sheetRulesAt(ruleset, version, (other) => changeBetween(sim, game, other, version));
  built.set(key, { definition, renames, ruleset });
  return ruleset;
}

export function changeBetween(sim: Sim, game: string, from: number, to: number): Change {
  const [before, after] = [rulesetAt(sim, game, from), rulesetAt(sim, game, to)];
  return {
    from: (whyUnreadable(before) ? after : before).game.definition,
    to: after.game.definition,
    renames: renamesBetween(sim, game, from, to),
  };
}

/** The version that a scene is played by. A character's is that of the fight that it is in, if any. */
function versionFor(sim: Sim, { id = '', ruleset }: OfGame): number {
  const scene = id.startsWith('char-') ? sceneOfCharacter(sim.sql, id)?.id : id;
  const n = scene?.startsWith('scene-') ? Number(scene.slice('scene-'.length)) : Number.POSITIVE_INFINITY;
  return (
    versionsOf(sim)
      .get(ruleset)
      ?.findLast(({ afterScene }) => afterScene < n)?.version ?? 1
  );
}

export function withOwnGames(sim: Sim, builtIn: Games): Games {
  const versions = versionsOf(sim);
  if (versions.size === 0) return builtIn;
  const kept = keptFor(sim);
  if (kept.latest?.versions === versions) return kept.latest.games;
  const own = [...versions.keys()].map((game) => rulesetAt(sim, game));
  const before = kept.latest?.games;
  const isSame = before?.all.length === builtIn.all.length + own.length && own.every((one) => before.all.includes(one));
  const games = isSame
    ? before
    : new Games([...builtIn.all, ...own], (row) => {
        const latest = latestVersion(sim, row.ruleset);
        const version = latest > 1 ? versionFor(sim, row) : latest;
        return version < latest ? rulesetAt(sim, row.ruleset, version) : undefined;
      });
  kept.latest = { versions, games };
  return games;
}
