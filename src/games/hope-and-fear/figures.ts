/** The figures that a GM may give an adversary, and how they read. */
import { z } from 'zod';
import { signed } from '../../dice/roll.ts';
import { tableOf } from '../../rules/table/table.ts';
import { damageDice } from '../../shared/formula.ts';
import type { Play, Threat } from './game.ts';

const count = z.int().min(0).max(99).optional();

/** One that is left out stays as it is, and 0 takes it away. */
export const FIGURES = {
  hp: count,
  stress: count,
  difficulty: count,
  bonus: z.int().min(-20).max(20).optional(),
  damage: damageDice.optional(),
};

type Given = { [Name in keyof typeof FIGURES]?: z.output<(typeof FIGURES)[Name]> };

/** New HP are full, and new Stress is clear. */
export function giveFigures(threat: Threat, { hp, stress, difficulty, bonus, damage }: Given): void {
  if (hp !== undefined) threat.hp = hp > 0 ? { now: hp, most: hp } : undefined;
  if (stress !== undefined) threat.stress = stress > 0 ? { now: 0, most: stress } : undefined;
  if (difficulty !== undefined) threat.difficulty = difficulty || undefined;
  const dice = damage ?? threat.attack?.damage;
  if (dice) threat.attack = dice === '0' ? undefined : { bonus: bonus ?? threat.attack?.bonus ?? 0, damage: dice };
}

/** An Undo may bring back a mark from before the GM lowered its maximum. */
export function keepWithinFigures(play: Play): void {
  for (const { hp, stress } of Object.values(tableOf(play).threats))
    for (const track of [hp, stress]) if (track) track.now = Math.min(track.now, track.most);
}

/** Empty for one that has none. */
export function showFigures({ hp, stress, difficulty, attack }: Threat): string {
  const figures = [
    hp && `HP ${hp.now}/${hp.most}`,
    stress && `Stress ${stress.now}/${stress.most}`,
    difficulty && `difficulty ${difficulty}`,
    attack && `attack ${signed(attack.bonus)} for ${attack.damage}`,
  ].filter(Boolean);
  return figures.length > 0 ? `${figures.join(', ')}.` : '';
}
