/** What fights, tables and single moves outside them have in common. All of it is plain data, stored as it stands. */
import type { Wording } from './phrase.ts';

/** A piece of a move that is still to be played. `kind` names the ruleset's function for it. */
export interface Step {
  kind: string;
  data: unknown;
}

/** The addressee of a prompt that staff answer. */
export const STAFF = 'staff';

/** An option as it is stored. The phrase of its question has its words. */
export interface StoredOption {
  id: string;
  /** At most one option of a group may be picked. */
  group?: string | undefined;
  /** Only for an option that somebody wrote, as staff do in a house move. */
  label?: Wording | undefined;
  note?: Wording | undefined;
}

/** An option as it is shown. */
export interface PromptOption {
  id: string;
  /** Short enough for a button. */
  label: string;
  /** What it does, shown in the dialog. */
  note?: string;
  /** At most one option of a group may be picked. */
  group?: string;
}

export interface Deadline {
  /** The whole time allowed, which an undo gives anew. Null for a prompt that waits for ever. */
  seconds: number | null;
  at: number | null;
}

export interface Prompt extends Deadline {
  id: string;
  kind: string;
  /** Characters, or `STAFF`. The first to answer decides. */
  to: string[];
  text: Wording;
  /** With none, the answer is text. */
  options: StoredOption[];
  pick: number;
  /** An option may be picked more than once. */
  repeat?: boolean;
  /** The option that only takes its chooser out of `to`. It is the answer once all have picked it. */
  decline?: string;
  /** The picks made when time runs out. */
  fallback: string[];
  /** For standing answers: the moves that it offers, which `fallback` declines, or the move whose picks it asks for. */
  offers?: string[] | undefined;
  picksFor?: string | undefined;
  /** No step runs while it is open. */
  waits: boolean;
  /** Runs with the answer. */
  next: Step;
}

/** A prompt as it is shown. */
export interface WordedPrompt extends Prompt {
  text: string;
  options: PromptOption[];
}

export interface Answer {
  /** Null when time ran out. */
  by: string | null;
  picks: string[];
  /** Those of the options picked, in the prompt's order. */
  labels: Wording[];
  text: string;
}

export interface Clock extends Deadline {
  next: Step;
  /** When several deadlines are due, this one is settled before the others. */
  first?: boolean;
}

export interface Pause {
  /** `absence` is for a fight in which only NPCs are left to play. */
  by: 'staff' | 'players' | 'absence';
  since: number;
  until: number;
}

export interface Scene<State = unknown> {
  id: string;
  /** Null in an aside: a scene that holds one move made outside any fight or table. */
  state: State | null;
  /** Changes whenever menus already on a screen should stop working, as at a new turn. */
  moment: number;
  /** The next step is the last. */
  steps: Step[];
  prompts: Prompt[];
  clocks: Record<string, Clock>;
  pause: Pause | null;
}

export function blankScene(id: string): Scene {
  return { id, state: null, moment: 0, steps: [], prompts: [], clocks: {}, pause: null };
}

export function deadlinesOf(scene: Scene): Deadline[] {
  return [...scene.prompts, ...Object.values(scene.clocks)];
}

/** The earliest of those that are running. */
export function soonest(deadlines: readonly (Deadline | undefined)[]): number | null {
  let first: number | null = null;
  for (const deadline of deadlines) {
    const at = deadline?.at;
    if (typeof at === 'number') first = Math.min(first ?? at, at);
  }
  return first;
}

/** When the scene next needs settling, if ever. */
export function dueAt(scene: Scene): number | null {
  return scene.pause ? scene.pause.until : soonest(deadlinesOf(scene));
}

/** A move is under way: it has steps to run, or waits on someone. */
export function midMove(scene: Scene): boolean {
  return scene.steps.length > 0 || scene.prompts.some((prompt) => prompt.waits);
}
