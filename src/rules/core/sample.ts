/** A character that a player could have made, for practice, sparring and examples. */
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { Args } from './form.ts';
import type { World } from './play.ts';
import type { Ruleset } from './ruleset.ts';

/**
 * The fields of a sheet. It answers each of the game's questions with one of the choices that are open then: the first
 * at a `leaning` of 0, and the last at 1.
 */
export function sampleFields({ sheet: { making } }: Ruleset, world: World, leaning: number): Args {
  const answers: Args = {};
  for (const [name, { choices }] of Object.entries(making.fields ?? {})) {
    const open = choices?.(world, answers)?.filter(
      ({ value }) => !making.check?.(world, { ...answers, [name]: value }),
    );
    const value = open?.[Math.round(leaning * (open.length - 1))]?.value;
    if (value !== undefined) answers[name] = value;
  }
  return making.toFields(answers, world);
}

export function sampleSheet(ruleset: Ruleset, world: World, leaning: number): object | Refusal {
  const sheet = ruleset.sheet.create(world, sampleFields(ruleset, world, leaning));
  return isRefusal(sheet) ? ruleset.sheet.create(world, {}) : sheet;
}
