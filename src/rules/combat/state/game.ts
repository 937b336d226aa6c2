/** A game as the engine sees it: a definition, and the extensions that it turns on. */

import type { z } from 'zod';
import type { Refusal } from '../../../shared/refusal.ts';
import { remembered } from '../../../shared/remembered.ts';
import type { Args } from '../../core/form.ts';
import type { Item } from '../../core/goods/items.ts';
import type { Phrase } from '../../core/phrase.ts';
import type * as core from '../../core/play.ts';
import { type CatalogKind, type Command, kit, type Ruleset, type SheetRules } from '../../core/ruleset.ts';
import type { Step } from '../../core/scene.ts';
import type { FightView } from '../../core/scene-view.ts';
import type { StandingQuestion } from '../../core/standing-answers.ts';
import type { Definition } from '../definition/definition.ts';
import type { Moment } from '../definition/effect.ts';
import type { Move } from '../definition/move.ts';
import type { Blow, Declared, MoveInPlay, Occasion } from './action.ts';
import type { Fall, Fight, Fighter, Side, Turn } from './fight.ts';
import type { Code } from './refusal-codes.ts';
import type { Settings } from './settings.ts';
import type { Sheet } from './sheet.ts';

declare module '../../../shared/refusal-codes.ts' {
  interface GameCodes {
    combat: Code;
  }
}

export interface Combat {
  sheet: Sheet;
  state: Fight;
  settings: Settings;
}

export type World = core.World<Combat>;
export type View = core.View<Combat>;
export type Play = core.Play<Combat>;

export const tools = kit<Combat>();
export const { step, command } = tools;

/** Moves that characters have besides their game's own. */
export interface MoveSource {
  find(world: World, id: string): Move | undefined;
  has(world: World, character: string, id: string): boolean;
  held(world: World, character: string, kind: Move['kind']): [string, Move][];
  /** For menus and displays only. */
  all(world: World, sheet: Sheet): readonly [string, Move][];
}

/** A move that the server could make for an NPC. */
export interface Plan {
  command: Command<Combat>;
  args: Args;
}

/** The moments of a fight. Extensions hear each in the order in which they are turned on. */
interface Moments {
  /** The opening blow is about to be played. A step that is pushed now comes after it. */
  fightOpens(play: Play, fight: Fight): void;
  /** Someone has joined, or been sent away, before the lock. */
  sidesChange(play: Play, fight: Fight): void;
  /** The first turn is about to begin. */
  fightStarts(play: Play, fight: Fight): void;
  turnStarts(play: Play, fighter: Fighter): void;
  /** What lasts until their next turn is over: that turn has come, or they are leaving. */
  expires(play: Play, fighter: Fighter): void;
  turnEnds(play: Play, fighter: Fighter, passed: boolean): void;
  /** After all that the turn's end led to. It comes again until it pushes no step. */
  turnCloses(play: Play, turn: Turn): void;
  /** A move has been announced, and is yet to be rolled. */
  moveDeclared(play: Play, declared: Declared): void;
  /** The line to say if the move is a hit with no roll. */
  sureHit(view: View, by: string, move: Pick<Declared, 'flees'>): Phrase | undefined;
  /** True if the extension has taken the blow over, and will land it. */
  beforeBlow(play: Play, blow: Blow): boolean;
  /** The steps that follow from a moment that a trigger can name. */
  reactions(play: Play, moment: Moment, occasion: Occasion, cause?: number): Step[];
  /** True if the extension has seen to someone whose bar is empty, so that no other is asked. */
  fallsAtOnce(play: Play, victim: string): boolean;
  /** It takes the place of being knocked out. Only the first extension that has it is heard. */
  atZero(play: Play, victim: string, how: Fall): void;
  /** Staff or the clock are ending the fight, and what was under way has been dropped. */
  fightCutShort(play: Play, fight: Fight): void;
  /** They have fled or been removed, or the fight is ending. */
  walksAway(play: Play, fighter: Fighter): void;
  fightEnds(play: Play, fight: Fight, winners: Side | undefined): void;
}

/** TypeScript that a definition turns on by name. */
export interface Extension extends Partial<Moments> {
  commands?: Command<Combat>[];
  /** Its buttons stand before that of this command of the engine's; without it, before Pass. */
  before?: string;
  settings?: Record<string, z.ZodType>;
  catalog?: Record<string, CatalogKind>;
  /** Statuses that it gives, for a game that does not define them. */
  statuses?: Definition['statuses'];
  moves?: MoveSource;
  /** What a `forced-roll` effect can name. */
  forcedRolls?: Record<string, (play: Play, action: MoveInPlay, on: string) => void>;
  /** What a bar's formula can name, beside the level and the stats. */
  numbers?: Record<string, (world: World, sheet: Sheet) => number>;
  gritOf?(world: World, sheet: Sheet): string;
  xpNeeded?(world: World, sheet: Sheet): number;
  /** Adds to what staff may set on a sheet, and to how a character is made and shown. */
  sheet?(rules: SheetRules<Combat>, game: string): SheetRules<Combat>;
  /** Items that are worn, and not used up. */
  gear?: {
    fits(item: Item): boolean;
    check(view: View, id: string, item: Item): Refusal | undefined;
    putOn(play: Play, id: string, item: Item): void;
  };
  /** A few words beside a fighter's bars, such as the weapon in hand. */
  note?(world: World, sheet: Sheet): string;
  /** A line for the Stone. */
  warning?(fight: Fight): string | undefined;
  /** Adds to the fight as staff are shown it. */
  show?(fight: Fight, shown: FightView): FightView;
  /** What an NPC does when no move of its own is of use. */
  lastResort?(view: View): Plan | undefined;
  /** The id of its command that takes a turn, whose button keeps its place. */
  turnButton?: string;
  /** Its moves that a player can give a standing answer for. */
  questions?: StandingQuestion[];
  /** The label of its button for joining a fight that has begun. */
  lateEntry?: string;
  /** Kinds of prompt: those that offer a use of one's Interrupt, and those of `Ruleset`. */
  offers?: string[];
  deathPrompts?: string[];
  remarkPrompts?: string[];
  /** What a public record leaves out, as `secrets` takes it. */
  secrets?: Record<string, unknown>;
}

export interface Game {
  id: string;
  definition: Definition;
  /** The engine's own parts, and then those that the definition turns on. */
  extensions: Extension[];
  /** For a game that is built in: the phrase of each of its moves' words, so that no record holds them. */
  phrases?: ReadonlyMap<string, Phrase> | undefined;
}

export type CombatRuleset = Ruleset & { game: Game };

/** Every world that the engine is handed carries its ruleset. */
export const gameOf = (world: World): Game => (world as World & { ruleset: CombatRuleset }).ruleset.game;

export const definitionOf = (world: World): Definition => gameOf(world).definition;

/** A move's words as a line stores them. */
export const wordingOf = <Text extends string | undefined>(world: World, text: Text): Text | Phrase =>
  gameOf(world).phrases?.get(text ?? '') ?? text;

type Gathered = { [Name in keyof Extension]-?: readonly NonNullable<Extension[Name]>[] };

const gatheredFrom = remembered((extensions: Extension[]) => {
  const gathered: Record<string, unknown[]> = {};
  for (const [name, part] of extensions.flatMap(Object.entries))
    if (part !== undefined) gathered[name] = [...(gathered[name] ?? []), part];
  return gathered as unknown as Partial<Gathered>;
});

/** What each extension of the game has under this name. */
export const fromExtensions = <Name extends keyof Extension>(world: World, name: Name): Gathered[Name] =>
  (gatheredFrom(gameOf(world).extensions)[name] ?? []) as Gathered[Name];

/** The stat that the definition has an extension roll; null for none. */
export const statFor = (world: World, extension: string): string | null =>
  definitionOf(world).extensions[extension]?.stat ?? null;

export function nameOfStat(world: World, key: string): string {
  const { stats, figures } = definitionOf(world);
  return (stats[key] ?? figures[key])?.name ?? key;
}
