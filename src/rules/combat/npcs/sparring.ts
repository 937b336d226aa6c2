/** A duel through the real rules, in a world with nothing in it but a catalog and two fighters whom the server plays. */

import type { Dice } from '../../../dice/stream.ts';
import { remembered } from '../../../shared/remembered.ts';
import type { Facts } from '../../core/facts.ts';
import type { Args } from '../../core/form.ts';
import { holdingsOf } from '../../core/holdings.ts';
import { playOut } from '../../core/referee.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { blankScene } from '../../core/scene.ts';
import { Stage } from '../../core/stage.ts';
import { itemOf } from '../state/catalog.ts';
import { enlist, storedFight } from '../state/fight.ts';
import type { Play, World } from '../state/game.ts';
import type { Sheet } from '../state/sheet.ts';
import { makeBestMove, movesOpen, playBest } from './tactics.ts';

/** By kind and id, in their stored form. */
export type Catalog = Record<string, Record<string, unknown>>;

const usualSettings = remembered(
  ({ settings }: Ruleset): Args =>
    Object.fromEntries(Object.entries(settings).map(([name, schema]) => [name, schema.parse(undefined)])),
);

function ringFacts(ruleset: Ruleset, catalog: Catalog, sheets: Record<string, Sheet>): Facts {
  const usual = usualSettings(ruleset);
  const held = new Map<string, ReadonlyMap<string, string>>();
  function holdings(kind: string, character: string): ReadonlyMap<string, string> {
    const [rules, sheet, key] = [ruleset.catalog[kind], sheets[character], `${kind} ${character}`];
    if (!held.has(key) && rules && sheet) held.set(key, holdingsOf(rules, catalog[kind] ?? {}, sheet));
    return held.get(key) ?? new Map();
  }
  const known: Partial<Facts> = {
    setting: (name) => usual[name],
    item: (kind, id) => itemOf(catalog[kind] ?? {}, id) ?? null,
    itemsHeld(kind, character, heading) {
      const all = holdings(kind, character);
      return [...all.keys()].filter((id) => all.get(id) === heading);
    },
    heldAs: (kind, character, id) => holdings(kind, character).get(id) ?? null,
    isNpc: () => true,
  };
  // The answer to every other question about so empty a world is no.
  return new Proxy(known as Facts, { get: (facts, name: keyof Facts) => facts[name] ?? (() => false) });
}

export const worldOf = (ruleset: Ruleset, catalog: Catalog): World =>
  ({
    now: 0,
    ruleset,
    settings: usualSettings(ruleset),
    facts: ringFacts(ruleset, catalog, {}),
    lists: { catalog: (kind: string) => catalog[kind] ?? {} },
  }) as unknown as World;

/** Quick dice that repeat from a seed (Marsaglia's xorshift). Nothing real is decided with them. */
export function seededDice(seed: number): Dice {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  function roll(sides: number): number {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * sides) + 1;
  }
  return { roll, draw: roll };
}

/** A move of the first fighter's that is made at its first chance, whatever it seems to be worth. */
function playForced(play: Play, move: string): boolean {
  return playBest(
    play,
    [...movesOpen(play, 'free'), ...movesOpen(play, 'standard')].filter(({ id }) => id === move),
  );
}

export interface Duel {
  ruleset: Ruleset;
  catalog: Catalog;
  /** Both are changed. */
  us: Sheet;
  them: Sheet;
  weGoFirst: boolean;
  dice: Dice;
  forced?: string | undefined;
  /** Moves by both sides, after which it is a draw. */
  longest?: number;
}

export interface Result {
  /** 1 for a win, 0 for a loss and a half for a draw. Whoever is out or helpless has lost. */
  won: number;
  /** Infinity if nobody had lost by its last move. */
  rounds: number;
}

export function duel({ ruleset, catalog, us, them, weGoFirst, dice, forced, longest = 60 }: Duel): Result {
  const sheets: Record<string, Sheet> = { us, them };
  const order = weGoFirst ? ['us', 'them'] : ['them', 'us'];
  const [initiator] = order;
  const opening = { phase: 'gathering', openedAt: 0, zone: '', catalogVersion: 0, locked: true, turn: null };
  const fight = storedFight.parse({ ...opening, initiator, controller: initiator, order, fighters: {} });
  for (const id of order) enlist(fight, id, id === initiator ? 'attackers' : 'defenders', 'founder').auto = true;
  const scene = { ...blankScene('duel'), state: fight };
  const source = {
    document: (key: string) => (key.startsWith('sheet:') ? (sheets[key.slice('sheet:'.length)] ?? null) : {}),
    facts: ringFacts(ruleset, catalog, sheets),
    history: () => [],
  };
  const hasLost = (id: string): boolean => fight.fighters[id]?.out !== null || sheets[id]?.condition !== 'well';

  let due = forced;
  for (let seq = 0; seq <= longest && !hasLost('us') && !hasLost('them'); seq++) {
    const actor = { kind: 'staff' as const, character: fight.turn?.of };
    // Nothing is kept for a journal, so the rules may change the sheets and the scene in place.
    const stage = new Stage({ ruleset, scene, seq, now: 0, actor, source, dice, looking: true });
    const play = stage as unknown as Play;
    if (due && play.me === 'us' && playForced(play, due)) due = undefined;
    else if (fight.turn) makeBestMove(play);
    playOut(stage);
  }
  return {
    won: hasLost('us') === hasLost('them') ? 0.5 : Number(hasLost('them')),
    rounds: order.some(hasLost) ? Math.max(1, fight.round) : Infinity,
  };
}
