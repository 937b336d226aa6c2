/** How a game plays out between characters that a player could make: how long a duel lasts, and whether one build always wins. */

import { checkOdds } from '../../../dice/check.ts';
import { nameOf } from '../../../dice/formula.ts';
import { isRefusal } from '../../../shared/refusal.ts';
import { remembered } from '../../../shared/remembered.ts';
import type { Args } from '../../core/form.ts';
import { copy } from '../../core/patch.ts';
import { sampleFields, sampleSheet } from '../../core/sample.ts';
import { checkOf } from '../definition/definition.ts';
import { scopeOn } from '../state/figures.ts';
import type { CombatRuleset } from '../state/game.ts';
import type { Sheet } from '../state/sheet.ts';
import { duel, type Result, seededDice, worldOf } from './sparring.ts';

export interface Standing {
  /** Its stats and picks, or the name of its entry. */
  build: string;
  duels: number;
  /** A draw is a half. */
  wins: number;
}

const LEANINGS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const MIDDLING = 0.5;

export const MOST_ROUNDS = 100;

const middling = remembered((ruleset: CombatRuleset) => sampleSheet(ruleset, worldOf(ruleset, {}), MIDDLING));

const meet = (ruleset: CombatRuleset, us: Sheet, them: Sheet, seed: number): Result =>
  duel({
    ruleset,
    catalog: {},
    us: copy(us),
    them: copy(them),
    weGoFirst: true,
    dice: seededDice(seed),
    longest: 2 * MOST_ROUNDS,
  });

/** With a `list`, one for each of its entries, alike in all else. */
function buildsOf(ruleset: CombatRuleset, list: string | undefined): Map<string, Sheet> {
  const world = worldOf(ruleset, {});
  const { stats, picks } = ruleset.game.definition;
  const made = (fields: Args): Sheet[] => {
    const sheet = ruleset.sheet.create(world, fields) as Sheet;
    return isRefusal(sheet) ? [] : [sheet];
  };
  const inWords = (sheet: Sheet): string =>
    [
      ...Object.entries(picks).flatMap(
        ([key, { entries }]) => sheet.picks[key]?.map((one) => entries[one]?.name) ?? [],
      ),
      ...Object.entries(stats).map(([key, { name }]) => `${name} ${sheet.stats[key] ?? 0}`),
    ].join(', ') || 'Anyone';
  const picked = picks[list ?? ''];
  if (!list || !picked) {
    const sheets = LEANINGS.flatMap((leaning) => made(sampleFields(ruleset, world, leaning)));
    return new Map(sheets.map((sheet) => [inWords(sheet), sheet]));
  }
  const alike = sampleFields(ruleset, world, MIDDLING);
  return new Map(
    Object.entries(picked.entries).flatMap(([key, { name }]) =>
      made({ ...alike, [list]: picked.most > 1 ? [key] : key }).map((sheet) => [name, sheet] as const),
    ),
  );
}

/** Gives the standings after each duel. A game with only one build has it meet its like. */
export function* tournament(ruleset: CombatRuleset, duels = 1200, list?: string): Generator<Standing[]> {
  const fighters = [...buildsOf(ruleset, list)].map(([build, sheet]) => ({ build, sheet, duels: 0, wins: 0 }));
  const pairs = fighters.flatMap((a) => fighters.flatMap((b) => (a !== b || fighters.length === 1 ? [{ a, b }] : [])));
  // Whole rounds, so that each meets each other as often.
  for (let n = 0; n < Math.ceil(duels / pairs.length) * pairs.length; n++) {
    const { a, b } = pairs[n % pairs.length] ?? {};
    if (!a || !b) return;
    const { won } = meet(ruleset, a.sheet, b.sheet, n);
    Object.assign(a, { duels: a.duels + 1, wins: a.wins + won });
    Object.assign(b, { duels: b.duels + 1, wins: b.wins + 1 - won });
    yield fighters.map(({ sheet: _, ...standing }) => standing);
  }
}

/** That the game's first attack hits, between two middling characters and before any bonus. Undefined if it cannot be counted. */
export function usualChance(ruleset: CombatRuleset): number | undefined {
  const { definition } = ruleset.game;
  const world = worldOf(ruleset, {});
  const [sheet, move] = [middling(ruleset), definition.moves[definition.fight.attacks[0] ?? '']];
  if (isRefusal(sheet) || !move) return undefined;
  if (move.stat === null) return 1;
  const [own, check] = [scopeOn(world, sheet as Sheet), checkOf(definition, move.check)];
  const rolled: Record<string, string> = { stat: move.stat, 'target.stat': move.against ?? 'none' };
  const meaning = (name: string) => own.meaning(nameOf(rolled[name] ?? name.replace('target.', '')));
  const chances = checkOdds(check, { scope: { ...own, meaning } })?.chances;
  return chances && check.outcomes.reduce((sum, { id, as }) => sum + (as === 'miss' ? 0 : (chances[id] ?? 0)), 0);
}

/** After each duel between two such characters, the rounds that all have taken so far, fewest first. */
export function* usualLengths(ruleset: CombatRuleset, duels = 41): Generator<number[]> {
  const sheet = middling(ruleset) as Sheet;
  const lengths: number[] = [];
  for (let n = 0; n < duels && !isRefusal(sheet); n++) {
    lengths.push(meet(ruleset, sheet, sheet, n).rounds);
    yield lengths.toSorted((a, b) => a - b);
    // The middle one can no longer change, and these are the longest to play.
    if (lengths.filter((rounds) => rounds === Infinity).length > duels / 2) return;
  }
}
