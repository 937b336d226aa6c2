/** Characters that a player could make, each against the others, to show whether one way of building always wins. */

import { isRefusal } from '../../../shared/refusal.ts';
import { copy } from '../../core/patch.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { sampleFields } from '../../core/sample.ts';
import type { Sheet } from '../state/sheet.ts';
import { duel, seededDice, worldOf } from './sparring.ts';

export interface Standing {
  /** The start of its sheet. */
  build: string;
  duels: number;
  /** A draw is a half. */
  wins: number;
}

const LEANINGS = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** Gives the standings after each duel. A game with only one build has it meet its like. */
export function* tournament(ruleset: Ruleset, duels = 1200): Generator<Standing[]> {
  const world = worldOf(ruleset, {});
  const builds = new Map<string, Sheet>();
  for (const leaning of LEANINGS) {
    const sheet = ruleset.sheet.create(world, sampleFields(ruleset, world, leaning)) as Sheet;
    if (!isRefusal(sheet)) builds.set(ruleset.sheet.describe(world, sheet).slice(0, 2).join('; '), sheet);
  }
  const fighters = [...builds].map(([build, sheet]) => ({ build, sheet, duels: 0, wins: 0 }));
  const pairs = fighters.flatMap((a) => fighters.flatMap((b) => (a !== b || fighters.length === 1 ? [{ a, b }] : [])));
  for (let n = 0; n < duels; n++) {
    const { a, b } = pairs[n % pairs.length] ?? {};
    if (!a || !b) return;
    const won = duel({
      ruleset,
      catalog: {},
      us: copy(a.sheet),
      them: copy(b.sheet),
      weGoFirst: true,
      dice: seededDice(n),
    });
    Object.assign(a, { duels: a.duels + 1, wins: a.wins + won });
    Object.assign(b, { duels: b.duels + 1, wins: b.wins + 1 - won });
    yield fighters.map(({ sheet: _, ...standing }) => standing);
  }
}
