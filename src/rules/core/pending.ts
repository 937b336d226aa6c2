/**
 * A scene's steps, prompts and clocks. They are most of what a move changes, and they follow from the rest, so the
 * journal holds no patches to them: a replay makes them again, and a move notes what it found for an undo.
 */
import type { Patch } from './patch.ts';
import type { Clock, Prompt, Scene, Step } from './scene.ts';

/** What is empty is left out. Deadlines have no `at`, since an undo gives each its whole time again. */
export interface Pending {
  steps?: Step[];
  prompts?: Omit<Prompt, 'at'>[];
  clocks?: Record<string, Omit<Clock, 'at'>>;
}

export const UNJOURNALLED: readonly string[] = ['steps', 'prompts', 'clocks', 'moment'] satisfies (keyof Scene)[];

export const isJournalled = ({ path: [key, field = ''] }: Patch): boolean =>
  key !== 'scene' || !UNJOURNALLED.includes(field);

const timeless = <Timed extends { at: unknown }>({ at: _, ...rest }: Timed): Omit<Timed, 'at'> => rest;

export function pendingOf({ steps, prompts, clocks }: Scene): Pending | undefined {
  const pending: Pending = {};
  const running = Object.entries(clocks);
  if (steps.length > 0) pending.steps = steps;
  if (prompts.length > 0) pending.prompts = prompts.map(timeless);
  if (running.length > 0) pending.clocks = Object.fromEntries(running.map(([name, clock]) => [name, timeless(clock)]));
  return pending.steps || pending.prompts || pending.clocks ? pending : undefined;
}

/** As a scene holds them, with no deadline running yet. */
export function resumed({ steps = [], prompts = [], clocks = {} }: Pending = {}): Pick<Scene, keyof Pending> {
  return {
    steps,
    prompts: prompts.map((prompt) => ({ ...prompt, at: null })),
    clocks: Object.fromEntries(Object.entries(clocks).map(([name, clock]) => [name, { ...clock, at: null }])),
  };
}
