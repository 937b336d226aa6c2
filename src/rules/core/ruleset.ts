/** The one interface between a game and the rest of the server. */
import type { z } from 'zod';
import type { Scope } from '../../dice/formula.ts';
import type { Vocabulary } from '../../dice/read.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import type { AbsenceRules } from './absence.ts';
import type { Args, ArgsOf, Fields, Form } from './form.ts';
import type { Glance, Key, Standings, Term } from './glance.ts';
import type { Wording } from './phrase.ts';
import type { BaseSheet, Game, Play, View, World } from './play.ts';
import type { Answer, Prompt, Step } from './scene.ts';
import type { SceneView } from './scene-view.ts';
import type { Secrets } from './secrets.ts';
import type { Shape, StepUpgrades, Upgrade } from './shape.ts';
import { stamped } from './shape.ts';
import type { StandingQuestion } from './standing-answers.ts';

/** To undo, a `move` starts what is taken back, a `part` goes with the move before it, and `never` stays. */
export type UndoRole = 'move' | 'part' | 'never';

export interface Command<G extends Game = Game, F extends Fields<View<G>> = Fields<View<G>>> extends Form<View<G>, F> {
  /** `player` (the default) needs a character to act as; `staff` needs staff; `either` takes both. */
  by?: 'player' | 'staff' | 'either';
  /** A Stone may send it, and offers it. */
  stone?: boolean;
  /** What it does, for staff to read before they send it. */
  effect?: string;
  /** It ends the scene, so its button comes last and looks dangerous. */
  grave?: boolean;
  /** It would hit another move than was meant, if someone played while its reason was being typed. */
  timely?: boolean;
  /** Play waits for it, though it is on nobody's turn. So an Undo of it opens its sender's menu again. */
  awaited?: boolean;
  /** The dice that it throws are its target's roll, and not its sender's. */
  rollsForTarget?: boolean;
  /** What Undo calls it, where it plays a move that its label does not name. */
  called?(view: View<G>, args: Args, by: string): Wording | undefined;
  /** `move` unless given. */
  undo?: UndoRole;
  /** Whoever sends it is in character from then on, and so can be attacked. */
  inCharacter?: boolean;
  /** It changes nothing. Outside a fight or table its line is then all that is kept, with no scene and no entry. */
  onlySays?: boolean;
  /** How often one avatar may send it, for a command that could flood someone who cannot walk away. */
  mostPerHour?: number;
  /**
   * The scene to play it in, or null for a new one. Without this it is the actor's fight or table, or else a new one.
   * A new scene is an aside until `play` gives it a state.
   */
  scene?(world: World<G> & { me: string }, args: Partial<ArgsOf<F>>): string | null | Refusal;
  play(play: Play<G>, args: ArgsOf<F>): void;
}

/** A kind of data that staff write: classes, weapons, house moves. */
export interface CatalogKind<Item = unknown> {
  label: string;
  schema: z.ZodType<Item>;
  /** For items that older rules stored. A new field needs only a default in `schema`. */
  upgrades?: readonly Upgrade[];
  /** What a new sim starts with. */
  defaults?: Record<string, Item>;
  /** What the starter pack adds, as staff would write it. */
  starter?: Record<string, object>;
  /** For a shop or a recipe: it with only the items that `mayDeal` allows, or undefined if it cannot do without the rest. */
  dealingIn?(item: Item, mayDeal: (item: string) => boolean): Item | undefined;
  /** For a template: the game and the fields of a character made from it. */
  sheetOf?(item: Item): { game: string; fields: Args };
  /** Worked examples that staff may add. */
  examples?: Record<string, Item>;
  /** Checks what its schema cannot. Run on every item, with the catalog as it would be after a change. */
  check?(item: Item, catalog: (kind: string) => Record<string, unknown>): Refusal | undefined;
  /** The heading under which a character has the item, if they have it. `Facts.itemsHeld` goes by this. */
  heldAs?(id: string, item: Item, sheet: BaseSheet, all: Record<string, Item>): string | undefined;
  /** Where it is held by its name: a field of the sheet, and by catalog, a list in each item. These follow a new name. */
  namedIn?: { sheet: string; lists: Record<string, string> };
  /** The sheet's field that lists those which a character has whatever their class. */
  grantedIn?: string;
  /** The fields of a sheet that `heldAs` reads. Answers are kept under it, so that a move never goes through the catalog. */
  heldBy?: readonly string[];
  /** What the item does, in plain sentences. */
  reading?(item: Item, nameOf: (kind: string, id: string) => string): string;
  /** Lines for the editor. */
  odds?(item: Item): string[];
}

/** Times on the sim's clock. */
export interface Passing {
  now: number;
  /** Given while the character's player is in the sim. */
  inSimSince?: number | undefined;
  /** Given as they leave a fight, in which time has stood still for them. */
  stillSince?: number | undefined;
}

/** How something that is no part of the game, such as a recipe, reads a sheet and draws on its bars. */
export interface SheetFigures<G extends Game = Game> {
  words: Vocabulary;
  scope(view: View<G>, sheet: G['sheet']): Scope;
  /** False for someone who is helpless, unconscious or dead. */
  isAble(sheet: G['sheet']): boolean;
  /** It leaves `sheet` as it was, and fells nobody. `lost` is in words, such as "2 HP". */
  drain(sheet: G['sheet'], losses: { bar: string; amount: number }[]): { sheet: G['sheet']; lost: string[] };
}

export interface SheetRules<G extends Game = Game> {
  /** The keys of `stats`, in the order shown. */
  stats: readonly string[];
  /** What staff may set, all optional. `create`, `edit` and a roster's columns take these; `show` gives them back. */
  fields: z.ZodObject;
  create(world: World<G>, fields: Args): G['sheet'] | Refusal;
  /** Leaves `sheet` as it was. */
  edit(world: World<G>, sheet: G['sheet'], fields: Args): G['sheet'] | Refusal;
  /** The sheet with whatever follows from the catalog worked out anew. */
  follow?(world: World<G>, sheet: G['sheet']): G['sheet'];
  /** For a game that staff may change: a sheet of any version, as this one has it. The very same sheet if it fits. */
  fit?(world: World<G>, sheet: G['sheet']): G['sheet'];
  /** The sheet with what real time has done to it; the very same sheet if that is nothing. */
  passTime?(sheet: G['sheet'], passing: Passing): G['sheet'];
  /** Whether a player's new character waits for staff, even where others do not. */
  needsApproval?(sheet: G['sheet']): boolean;
  /** The `fields` whose values now follow from the others. Given null, `edit` works each of them out. */
  derived?(sheet: G['sheet']): string[];
  show(world: World<G>, sheet: G['sheet']): Args;
  /** What a HUD asks of a player who makes a character, and the `fields` that the answers come to. */
  making: Pick<Form<World<G>>, 'fields' | 'check'> & {
    /** Once no more answers will come, since `check` cannot tell one that is left out from one that is yet to be asked for. */
    checkWhole?(world: World<G>, answers: Args): Refusal | undefined;
    toFields(answers: Args, world: World<G>): Args;
  };
  /** For a game whose sheets have more than stats. */
  figures?: SheetFigures<G>;
  /** The sheet as lines of chat. */
  describe(world: World<G>, sheet: G['sheet']): string[];
  /** A few words for the titler. */
  condition(world: World<G>, sheet: G['sheet']): string;
  /** In a game with factions, the id of the character's. */
  faction?(sheet: G['sheet']): string | null;
  /** The domains whose alarms the character hears. */
  domainsKept?(sheet: G['sheet']): string[];
  /** Why no coins or items may leave the character by their own choice now. */
  checkParting?(world: World<G>, sheet: G['sheet']): Refusal | undefined;
  /** Why its player may not choose its stats anew, though it has not rolled. */
  checkRemaking?(sheet: G['sheet']): Refusal | undefined;
  /** Why its player may not delete it, though they may switch from it. */
  checkDeleting?(world: World<G>, sheet: G['sheet']): Refusal | undefined;
  /** The sheet without the gear whose item its character no longer owns; the very same sheet if there is none. */
  withoutLostGear?(sheet: G['sheet'], owns: (item: string) => boolean): G['sheet'];
  /** The sheet with the item `to` worn in place of the item `from`. */
  withItemReplaced?(world: World<G>, sheet: G['sheet'], from: string, to: string): G['sheet'];
  /** Why its player may not switch from it, change it or delete it, though it is in no scene. */
  held?(world: World<G>, sheet: G['sheet']): Refusal | undefined;
}

export type StepRunner<G extends Game = Game, Data = never> = (play: Play<G>, data: Data, answer: Answer) => void;

export interface Ruleset<G extends Game = Game> {
  id: string;
  name: string;
  /**
   * Raise it whenever the same entry would now give other patches or phrases; rewording a phrase needs none. Older entries are then checked but not
   * rerun.
   */
  version: number;
  sceneKind: 'fight' | 'table';
  /** For a sim's own game: its definition as staff wrote it, which its records carry, and their names for its commands. */
  own?: { definition: unknown; labels: ReadonlyMap<string, string> };
  /** Each with a default and a description. Rulesets that share a setting share its schema. */
  settings: Record<string, z.ZodType>;
  catalog: Record<string, CatalogKind>;
  sheet: SheetRules<G>;
  stored: { sheet: Shape<G['sheet']>; state: Shape<G['state']>; steps?: StepUpgrades };
  /** For a game whose records are public: what they leave out. */
  secrets?: Secrets;
  /** In the order of their buttons. */
  commands: Command<G>[];
  steps: ReadonlyMap<string, StepRunner<G>>;
  /** Runs whenever no move is under way, until it pushes no step: the place to start or end a scene. */
  advance?(play: Play<G>): void;
  /** Everyone who follows the scene, and whether each is taking part now. Those who are can be in no other. */
  members(state: G['state']): Record<string, boolean>;
  /** The dice's seed is published when this turns true, and a new one drawn if it turns false again. */
  isOver(state: G['state']): boolean;
  /**
   * Ends the scene with nothing more played. Its steps, prompts and clocks are already gone, and the sheets restored.
   */
  abandon(play: Play<G>): void;
  /** Puts right what an undo has left wrong, where a command that is never undone has since changed the scene. */
  afterUndo?(play: Play<G>, stateBefore: G['state']): void;
  /** For a game with captives. The clock sends `command` for one whose captor can hold them no longer. */
  captivity?: { captorOf(world: World<G>, sheet: G['sheet']): string | undefined; command: Command<G> };
  /** The clock sends it for one who may bear what a `caster` who is gone was keeping up. */
  casterGone?: Command<G>;
  /** For a game with bouts. The clock sends `breakOff` to one before any of its members is drawn into another scene. */
  bouts?: { isOne(state: G['state']): boolean; breakOff: Command<G> };
  /** For a game that does not wait on players who have crashed. */
  absence?: AbsenceRules<G>;
  /** What the clock plays for a character whose sheet came to need it outside play: by a correction, or an upgrade. */
  upkeep?: { isDue(sheet: G['sheet']): boolean; command: Command<G> };
  /** The kinds of prompt by which staff decide a death. */
  deathPrompts?: readonly string[];
  /** The kinds of prompt whose answer staff may add a word to, for the player. */
  remarkPrompts?: readonly string[];
  /** The picks with which the server answers a prompt, where it plays everyone who is asked. */
  autoAnswer?(view: View<G>, prompt: Prompt): string[] | undefined;
  /** The character's moves that their player can give a standing answer for. */
  standingQuestions?(world: World<G>, sheet: G['sheet']): StandingQuestion[];
  /** As this turns true, the server notes who is on the scene, for `Facts.wasOnScene`. */
  isClosed?(state: G['state']): boolean;
  /** The version of the catalog that the scene reads, if it keeps to one. */
  catalogVersion?(state: G['state']): number;
  /** Whether the actor runs this scene as its GM, and so may undo and open its page. */
  runs?(view: View<G>): boolean;
  /** The scene for the staff routes and the GM's page. No player is shown it. */
  show(view: View<G>): SceneView;
  /** The Stone's hover text. */
  board(view: View<G>): string;
  /** The hover text of the actor's HUD, and the head of its menu. */
  status(view: View<G>): string;
  /** The actor, for the face of their HUD. */
  glance(view: View<G>): Glance;
  /** The first buttons of the face, in their order. */
  keypad?(view: View<G>): Key[];
  /** For `/7 help`. Of two with one name, the first counts. */
  glossary?(view: View<G>): Term[];
  /** The sides, for a Stone with signs. Without this it shows `board`. */
  standings?(view: View<G>): Standings;
}

export type StepMaker<Data> = ((data: Data) => Step) & { kind: string };

export interface Kit<G extends Game> {
  /**
   * Names a function, and returns the maker of steps that run it. A stored step keeps its kind, so never rename one.
   */
  step<Data = void>(kind: string, run: StepRunner<G, Data>): StepMaker<Data>;
  command<F extends Fields<View<G>>>(command: Command<G, F>): Command<G>;
  ruleset(parts: Omit<Ruleset<G>, 'steps'>): Ruleset;
}

/** A ruleset's typed tools. The server sees each game through the untyped `Ruleset`, and hands it only its own data. */
export function kit<G extends Game>(): Kit<G> {
  const steps = new Map<string, StepRunner<G>>();

  return {
    step(kind, run) {
      if (steps.has(kind)) throw new Error(`Two steps are named ${kind}`);
      steps.set(kind, run);
      return Object.assign((data: unknown) => ({ kind, data: data ?? null }), { kind });
    },
    command: (command) => command as unknown as Command<G>,
    ruleset(parts) {
      const create: SheetRules<G>['create'] = (world, fields) => {
        const sheet = parts.sheet.create(world, fields);
        return isRefusal(sheet) ? sheet : stamped(parts.stored.sheet, sheet);
      };
      return { ...parts, sheet: { ...parts.sheet, create }, steps } as unknown as Ruleset;
    },
  };
}
