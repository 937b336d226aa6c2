/** NPC templates and items name a game's stats, picks and moves by id, so they follow a change to it. */
import { closest } from 'fastest-levenshtein';
import { nameOf } from '../../dice/formula.ts';
import { dotted, type Renames, rekeyed, renamed, undotted } from '../../rules/combat/definition/renames.ts';
import type { Change } from '../../rules/combat/sheets/changing.ts';
import type { CombatRuleset } from '../../rules/combat/state/game.ts';
import { same } from '../../rules/core/patch.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { catalog, writeToCatalog } from '../../sim/content/catalog.ts';
import type { Edited } from '../../sim/feature.ts';
import { sheetFields } from '../../sim/people/characters.ts';
import type { Sim } from '../../sim/sim.ts';
import type { Work } from '../../sim/work.ts';
import { rulesetAt } from './playing.ts';
import { latestVersion } from './versions.ts';

interface Template {
  name: string;
  game?: string;
  ownStats?: Record<string, number>;
  picks?: Record<string, string | string[]>;
  ownMoves?: string[];
}

function withRenames(template: Template, { to }: Change, { stats, picks, moves }: Renames): Template {
  const lists = Object.entries(undotted(renamed(dotted(template.picks ?? {}), picks)));
  const picked = lists.map(([list, ids]) => [list, ids.length > 1 || (to.picks[list]?.most ?? 1) > 1 ? ids : ids[0]]);
  return {
    ...template,
    ...(template.ownStats && { ownStats: rekeyed(template.ownStats, stats) }),
    ...(template.picks && { picks: Object.fromEntries(picked) }),
    ...(template.ownMoves && { ownMoves: renamed(template.ownMoves, moves) }),
  };
}

const ownMovesOf = (sim: Sim): string[] =>
  sim.games.all.flatMap((one) => (one.own ? Object.keys((one as CombatRuleset).game.definition.moves) : []));

/** A misspelled id would show only when a player came to use the thing. */
export function checkEdit({ sim }: Work, { kind, item }: Edited): Refusal | undefined {
  const { ownMove, game, ownStats, picks, ownMoves } = item as Template & { ownMove?: string };
  const isOwn = sim.games.all.some(({ id, own }) => own && id === game);
  if (kind === 'npcs' && !isOwn && Object.keys({ ...ownStats, ...picks, ...ownMoves }).length > 0)
    return invalid('game', "say which of the sim's own games its stats, picks and moves are from");
  const named = kind === 'weapons' && game ? sim.games.named(game, 'game') : undefined;
  if (isRefusal(named)) return named;
  const moves = kind === 'items' && ownMove ? ownMovesOf(sim) : undefined;
  if (!ownMove || !moves || moves.includes(ownMove)) return undefined;
  const nearest = moves.length > 0 ? `. Did you mean "${closest(ownMove, moves)}"?` : '';
  return invalid('ownMove', `no game of the sim's own has a move "${ownMove}"${nearest}`);
}

/** The words of formulas that a change respells. */
function respelled({ stats, picks, texts, bars = {} }: Renames): Map<string, string> {
  const ids = Object.entries({ ...stats, ...picks, ...texts, ...bars });
  const tops = Object.entries(bars).map(([old, now]): [string, string] => [`max_${old}`, `max_${now}`]);
  return new Map([...ids, ...tops].map(([old, now]) => [nameOf(old), nameOf(now)]));
}

/** Returns a sentence for each that no longer fits the game, which staff must see to. */
export function followInCatalogs(work: Work, ruleset: CombatRuleset, change: Change): string[] {
  const { sim } = work;
  const problems: string[] = [];
  for (const [id, before] of Object.entries(catalog(sim, 'npcs') as Record<string, Template>)) {
    if (before.game !== ruleset.id) continue;
    const after = withRenames(before, change, change.renames);
    if (!same(before, after)) writeToCatalog(sim, 'npcs', id, after);
    const fits = sheetFields(work, ruleset, sim.games.catalogs.get('npcs')?.sheetOf?.(after).fields ?? {});
    if (isRefusal(fits))
      problems.push(`The NPC template ${after.name} must be edited before its next use (${fits.message}).`);
  }
  for (const [id, item] of Object.entries(
    catalog(sim, 'items') as Record<string, { name: string; ownMove?: string }>,
  )) {
    if (!item.ownMove || !Object.hasOwn(change.from.moves, item.ownMove) || ownMovesOf(sim).includes(item.ownMove))
      continue;
    const ownMove = change.renames.moves?.[item.ownMove];
    if (ownMove) writeToCatalog(sim, 'items', id, { ...item, ownMove });
    else problems.push(`The item ${item.name} plays a move that the game no longer has.`);
  }
  const before = rulesetAt(sim, ruleset.id, latestVersion(sim, ruleset.id) - 1);
  const [words, bars] = [respelled(change.renames), new Map(Object.entries(change.renames.bars ?? {}))];
  return problems.concat(
    sim.features.flatMap((one) => one.followGame?.(work, { before, after: ruleset, words, bars }) ?? []),
  );
}
