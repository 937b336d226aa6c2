/** Making, changing and retiring a game of the sim's own. */
import { rulesetFrom } from '../../games/own-games.ts';
import type { Renames } from '../../rules/combat/definition/renames.ts';
import { canonical } from '../../shared/basis.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { nameKey } from '../../shared/spelling.ts';
import { isOwnCommand } from '../../sim/commands/controls.ts';
import type { Sim } from '../../sim/sim.ts';
import { parseLine } from '../../store/parse-line.ts';
import { find } from '../../store/query.ts';
import { dropRulebook } from './rulebook.ts';
import { addVersion, definitionText, latestVersion, removeVersions, versionsOf, type Written } from './versions.ts';

export const GAME_LIMITS = { games: 20, versions: 1000, characters: 100_000 } as const;

export const noSuchGame = (id: string): Refusal =>
  refuse('not-found', `The sim has no game of its own called "${id.slice(0, 64)}".`);

/** Empty where it is garbled, so that staff can still save another in its place. */
export function writtenAt(sim: Sim, id: string, version?: number): Written | undefined {
  const text = definitionText(sim, id, version);
  return text === undefined ? undefined : ((parseLine(text) as Written | undefined) ?? {});
}

function offer(sim: Sim, games: string[]): void {
  sim.setMeta('settings', { ...sim.meta('settings'), games });
}

function checkGame(sim: Sim, id: string, definition: Written): Refusal | undefined {
  if (JSON.stringify(definition).length > GAME_LIMITS.characters)
    return refuse(
      'too-large',
      `A game may be ${GAME_LIMITS.characters.toLocaleString('en')} characters of JSON at most.`,
    );
  const ruleset = rulesetFrom(id, definition);
  if (isRefusal(ruleset)) return ruleset;
  const taken = [...(ruleset.own?.labels.keys() ?? [])].find((move) => isOwnCommand(sim, move));
  if (taken) return invalid(`moves.${taken}`, 'the HUD has a command of that id. Give the move another, or no button');
  // A player chooses a game by its name.
  const others = sim.games.all.filter((other) => other.id !== id && (!other.own || sim.gamesOffered.includes(other)));
  const namesake = others.find((other) => nameKey(other.name) === nameKey(ruleset.name));
  return namesake && invalid('name', `the game "${namesake.id}" has that name already`);
}

/** With `only`, players are offered no other game. */
export function makeGame(sim: Sim, id: string, definition: Written, only = false): Refusal | undefined {
  if (sim.games.all.some((game) => game.id === id)) return refuse('name-taken', `There is a game "${id}" already.`);
  if (versionsOf(sim).size >= GAME_LIMITS.games)
    return refuse('too-many', `A sim may have ${GAME_LIMITS.games} games of its own at most.`);
  const refusal = checkGame(sim, id, definition);
  if (refusal) return refusal;
  const offered = only ? [] : sim.settings.games;
  addVersion(sim, id, definition, {});
  offer(sim, [...offered, id]);
  return undefined;
}

/** False if it is the game as it stands, which makes no version. */
export function saveVersion(sim: Sim, id: string, definition: Written, renames: Renames): boolean | Refusal {
  if (JSON.stringify(definition) === definitionText(sim, id) && canonical(renames) === '{}') return false;
  if (latestVersion(sim, id) >= GAME_LIMITS.versions)
    return refuse('too-many', `A game may have ${GAME_LIMITS.versions} versions at most.`);
  const refusal = checkGame(sim, id, definition);
  if (refusal) return refusal;
  addVersion(sim, id, definition, renames);
  return true;
}

/** A game that anyone has played stays, for their characters and records, and is only offered no longer. */
export function retireGame(sim: Sim, id: string): { retired: boolean } | Refusal {
  const others = sim.settings.games.filter((game) => game !== id);
  if (others.length === 0)
    return refuse('in-use', 'It is the only game that players are offered. Offer another first.');
  offer(sim, others);
  const retired = find(sim.sql, 'characters', { ruleset: id }) !== undefined;
  if (retired) return { retired };
  removeVersions(sim, id);
  dropRulebook(sim, id);
  return { retired };
}
