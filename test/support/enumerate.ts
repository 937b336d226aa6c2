import type { Die } from '../../src/dice/roll.ts';

/** Calls `roller` once for every way its dice can fall, and counts the outcomes. It must ask for the same dice each time. */
export function enumerate<Outcome>(roller: (die: Die) => Outcome): Map<Outcome, number> {
  const ways = new Map<Outcome, number>();
  const dice: { sides: number; face: number }[] = [];
  for (;;) {
    let next = 0;
    const outcome = roller((sides) => {
      const die = dice[next] ?? { sides, face: 1 };
      dice[next++] = die;
      return die.face;
    });
    ways.set(outcome, (ways.get(outcome) ?? 0) + 1);
    const turned = dice.findLast((die) => die.face < die.sides);
    if (!turned) return ways;
    turned.face += 1;
    dice.length = dice.indexOf(turned) + 1;
  }
}
