/** What a rule is handed: a `View` to decide with, or a `Play` to act on. */
import type { Dice } from '../../dice/stream.ts';
import type { PurseLeg } from '../../shared/counted.ts';
import type { Facts } from './facts.ts';
import type { Lists } from './lists.ts';
import type { Phrase, Wording } from './phrase.ts';
import type { Prompt, Scene, Step } from './scene.ts';

/** The core keeps the XP ledger, and adds stats to plain dice. The rest of a sheet is the ruleset's. */
export interface BaseSheet {
  xp: number;
  stats: Record<string, number>;
}

/** The types that a ruleset fills in. All three are plain JSON: no `undefined` in lists, no classes. */
export interface Game {
  sheet: BaseSheet;
  state: unknown;
  settings: object;
}

/** Who sent the command. Staff may act as a character, as when they play an NPC; the clock acts as nobody. */
export interface Actor {
  kind: 'player' | 'staff' | 'clock';
  character?: string;
}

export type GameEvent =
  | { type: 'say' | 'shout'; text: Wording }
  /** `to` holds characters, or `STAFF`. */
  | { type: 'tell'; to: string[]; text: Wording }
  /** Opens the character's menu. */
  | { type: 'menu'; character: string }
  /** Joins the staff's queue. What staff must decide is a prompt to `STAFF` instead. */
  | { type: 'call'; character: string; text: Wording }
  | { type: 'xp'; character: string; amount: number; reason: Wording }
  | { type: 'transfer'; legs: PurseLeg[]; reason: Wording };

/** What can be known with no scene at hand. */
export interface World<G extends Game = Game> {
  readonly now: number;
  readonly settings: G['settings'];
  readonly facts: Facts;
  /** For menus and displays. It throws while a command is played. */
  readonly lists: Lists;
}

export interface View<G extends Game = Game> extends World<G> {
  readonly actor: Actor;
  /** The actor's character; empty for the clock, and for staff acting as themselves. */
  readonly me: string;
  readonly scene: Scene<G['state']>;
  /** Whether the id names a character of this ruleset. Ask before `sheet`, of any id that a player sent. */
  exists(character: string): boolean;
  sheet(character: string): G['sheet'];
  /** State that outlasts scenes and belongs to no sheet, such as when a place was raided. It starts as `{}`. */
  shared<Value extends object>(key: string): Partial<Value>;
  /**
   * Decides something from the ruleset's secrets. The journal keeps the answer under `question`, and a replay takes it
   * from there, so a public record shows the answer and not its grounds. One entry gets one answer to each question.
   */
  discreetly<Answer extends boolean | string | null>(question: string, decide: () => Answer): Answer;
}

export type Question = { text: Phrase } & Pick<Prompt, 'kind' | 'to' | 'seconds' | 'next'> &
  Partial<Pick<Prompt, 'options' | 'pick' | 'repeat' | 'decline' | 'fallback' | 'waits' | 'offers' | 'picksFor'>>;

/**
 * A rule changes `scene.state`, sheets and shared state in place. They are copies, and the differences become the
 * entry's patches.
 */
export interface Play<G extends Game = Game> extends View<G> {
  readonly dice: Dice;
  say(text: Phrase): void;
  shout(text: Phrase): void;
  tell(to: string | string[], text: Phrase): void;
  openMenu(character: string): void;
  callStaff(character: string, text: Phrase): void;
  /** Changes XP by `amount`, and gives the ledger its reason. */
  markXp(character: string, amount: number, reason: Phrase): void;
  /**
   * Moves coins or items once the entry is stored, so `facts.has` does not see it yet. If anyone would be left with less
   * than nothing, the whole command is refused. Undo and Void reverse it, and no public record shows it.
   */
  transfer(legs: PurseLeg[], reason: Phrase): void;
  /** The steps run in the order given, before any pushed earlier. */
  push(...steps: Step[]): void;
  /** Unless told otherwise: one pick, play waits, and the first legal options are taken when time runs out. */
  ask(question: Question): void;
  /** As `ask`, but where no real choice remains it is made without asking. */
  offerChoice(question: Question): void;
  /** Closes a prompt as if its time had run out. */
  lapse(prompt: Prompt): void;
  /** Closes the prompts that match, and runs nothing. */
  withdraw(matches: (prompt: Prompt) => boolean): void;
  /** The time `seconds` from now, as the scene's clocks count it: they stand still in a pause. */
  after(seconds: number): number;
  /** Starts the named clock, in place of any that was running. */
  startClock(name: string, seconds: number, next: Step, options?: { first: boolean }): void;
  stopClock(...names: string[]): void;
  /** Runs `act` with `me` as this character, for one whom the server plays. */
  actAs(character: string, act: () => void): void;
  /** Makes every menu that is on a screen stale. */
  newMoment(): void;
}
