/**
 * All that a feature can add to a sim. It is one folder in `src/features`, listed in `src/app/built-in.ts`, and nothing
 * else names it. Beside each of its tables it calls `ownTable` and, if that holds anything about people, `personalData`.
 * It adds to the types `Tables`, `Settings`, `SimEvents` and `ShownCharacter` with `declare module`.
 */

import type { z } from 'zod';
import type { StandingAnswer } from '../rules/core/facts.ts';
import type { Args } from '../rules/core/form.ts';
import type { Ruleset } from '../rules/core/ruleset.ts';
import type { PromptOption } from '../rules/core/scene.ts';
import type { AvatarId, CharacterId, SceneId } from '../shared/ids.ts';
import type { Refusal } from '../shared/refusal.ts';
import type { Position, Row } from '../store/tables.ts';
import type { Decision } from './decisions.ts';
import type { Definitions, Games } from './games.ts';
import type { Performed } from './performed.ts';
import type { OwnCommand } from './requester.ts';
import type { Sim } from './sim.ts';
import type { Person, Work } from './work.ts';

export interface Feature {
  /** Its heading in the reference of the routes. */
  name: string;
  /** Each made by `route`. */
  routes: readonly object[];
  /** Each answers `POST /v1/SIM/NAME`, as `serveSigned` does. */
  scriptRoutes?: Record<string, object>;
  /** Each with a default and a description. */
  settings?: Record<string, z.ZodType>;
  /** For every HUD, and for a HUD that is paired with a member of staff. */
  commands?: OwnCommand[];
  staffCommands?: OwnCommand[];
  props?: PropKind[];
  /** The sim's games, with its own added. It is asked often, and gives the same object until they change. */
  games?(sim: Sim, others: Games): Games;
  /** Stores definitions by id. One that differs from the sim's own takes its place only with `replace`. */
  takeGames?(work: Work, games: Definitions, replace: boolean): TakenGame[] | Refusal;
  /** Runs inside the transaction, so what it stores is stored with its cause or not at all. */
  onEvent?(work: Work, event: SimEvent): void;
  /** Runs at each request of a HUD. Most are idle polls, so it should read only caches. */
  onHudRequest?(work: Work, wearer: Person): void;
  /** Runs at the end of each unit of work, idle polls too. */
  afterWork?(work: Work): void;
  /** Why this key may not send that command. */
  checkKey?(sim: Sim, key: Row<'keys'>, command: string): Refusal | undefined;
  witness?: Witness;
  timers?: Timer[];
  /** What it sends to another server, after the commit. `next` is in real time. */
  sending?: { next(sim: Sim): number | undefined; send(sender: Sender): Promise<void> };
  /** Why a player's character may not play yet. `note` is a few words for their HUD. */
  holdsBack?(sim: Sim, character: CharacterId): { refusal: Refusal; note: string } | undefined;
  /** Whether staff have passed the character as it is. */
  hasApproved?(sim: Sim, character: CharacterId): boolean;
  /** What the character's player usually does with a move, in that scene. */
  standingAnswer?(sim: Sim, character: CharacterId, move: string, scene: SceneId): StandingAnswer;
  /** More fields for a character, as staff and its player see it. */
  showCharacter?(sim: Sim, character: CharacterId): object;
  /** A line under a character's name on their titler, and the colour of its text. */
  titler?(sim: Sim, character: CharacterId): { line?: string | undefined; ink?: string | undefined };
  /** What it has waiting for staff. */
  queue?(work: Work): Waiting[];
  /** Why an item of a catalog may not be saved so, where that depends on more than the catalogs. */
  checkEdit?(work: Work, edited: Edited): Refusal | undefined;
  /** Why a character cannot be deleted just now. */
  checkDeleting?(work: Work, character: CharacterId): Refusal | undefined;
  /** Runs when a game of the sim's own has a new version. Returns a sentence for each thing that no longer fits it. */
  followGame?(work: Work, change: GameChange): string[];
  /** What the editor says of an item. `alone` is false in a list. */
  explain?(work: Work, edited: Edited, alone: boolean): { reading?: string; odds: string[] } | undefined;
  /** Where its tables refer to something on the map or in a catalog. It may stop at `most`, with `firstOf`. */
  usesOf?(work: Work, target: Target, most: number): Use[];
  /** What the server should remember outside the sim, for `restored`. Add its fields to `FeatureStandings`. */
  standing?(sim: Sim): Partial<FeatureStandings>;
  /** Runs when the sim has been imported, before it answers anyone. Returns sentences for its owner. */
  restored?(work: Work, restoring: Restoring): string[];
}

// biome-ignore lint/suspicious/noEmptyInterface: features add to it
export interface FeatureStandings {}

export interface GameChange {
  before: Ruleset;
  after: Ruleset;
  /** The new spelling of each word of a formula that has one, and the new id of each renamed bar. */
  words: Map<string, string>;
  bars: Map<string, string>;
}

export interface TakenGame {
  id: string;
  name: string;
  change: 'added' | 'replaced' | 'same' | 'kept';
  /** What that means for the sim. */
  reading: string;
}

export interface Restoring {
  exportedAt: number;
  /** This server's public address, if the import showed it. */
  address: string | null;
  /** Undefined where this server never had the sim. It spoke for the sim until `at`. */
  standing: (Partial<FeatureStandings> & { at?: number }) | undefined;
  /** What staff decided on this server after the export, as `noteDecision` noted it. */
  decisions: Decision[];
}

/** What a unit of work can report, by type. Chat lines and pokes follow from these. */
export interface SimEvents {
  /** A scene accepted a command. */
  played: { performed: Performed };
  /** Someone wants staff. `text` may mention characters. */
  call: { text: string };
  /** A player has made a character, or chosen other stats or another name for it. */
  'character-made': { character: CharacterId; anew: boolean };
}

export type SimEvent = { [Type in keyof SimEvents]: { type: Type } & SimEvents[Type] }[keyof SimEvents];

/** What sees for itself who is in a region, and pokes those there who have news. Ask it as `sim.witness`. */
export interface Witness {
  watches(sim: Sim, region: string | null): boolean;
  watchesAny(sim: Sim): boolean;
  /** It hands a key to anyone's object. Undefined if it never has: only the enrollment key has then made any. */
  owners(sim: Sim): AvatarId[] | undefined;
  /** Where it sees this avatar now, HUD or no HUD. It reads only memory. */
  seenAt(sim: Sim, avatar: AvatarId): Position | undefined;
  /** If it watches that zone's region and does not see the avatar there: since when. */
  unseenSince(sim: Sim, avatar: AvatarId, zone: string): number | undefined;
  /** Where a HUD's wearer is taken to be. With `exact`, a command follows, so everyone's position is stored first. */
  believed(work: Work, avatar: AvatarId, claim: Position | undefined, exact: boolean): Position | undefined;
}

/** Something set for a later time, on the sim's clock. Each unit of work first settles what is due. */
export interface Timer {
  next(sim: Sim): number | undefined;
  settle(work: Work): void;
}

export interface Sender {
  sim: Sim;
  /** Overrides the sim's own setting. */
  publicUrl?: string | undefined;
  discordOrigin?: string | undefined;
  /** Runs something on the sim, and resolves once all that it read or wrote is on disk. */
  durably<Result>(run: () => Result): Promise<Result>;
  timeoutMs?: number;
}

/** What a touch opens on the toucher's own HUD: a Stone's scene, or a command with some of its fields. */
export type Invitation = { stone: SceneId } | { action: string; args: Args };

/** What a prop stands for. Its script sends only its description, so a new kind needs no new script. */
export interface Prop {
  hover?: string;
  /** Told to whoever touches it, HUD or no HUD. */
  tell?: string;
  /** Runs before `opens`. */
  onTouch?(avatar: AvatarId): void;
  opens?: Invitation;
}

/** Takes the description, trimmed and in lower case. Undefined if it names nothing of this kind. */
export type PropKind = (
  work: Work,
  description: string,
  object: { key: string; owner: AvatarId; position: Position | undefined },
) => Prop | undefined;

export interface Target {
  kind: string;
  id: string;
}

/** An item of a catalog, as it is or as staff would have it. */
export interface Edited extends Target {
  item: { name: string; retired?: true };
}

/** A sheet, a place or anything else that refers to the target. */
export interface Use extends Target {
  name: string;
  fields: string[];
  /** It belongs to the target, as a move does to its class. It is not changed, and the target is kept as retired. */
  stays?: true;
  /** How many were left out of its list. */
  unlisted?: number;
  /** Makes it refer to another of the kind, or with null to none. */
  change(to: string | null): Refusal | undefined;
}

/** The kinds of thing that wait for staff. `turn` is an NPC's. */
export interface QueueKinds extends Record<'call' | 'prompt' | 'stalled' | 'absent' | 'turn' | 'unreadable', true> {}

export interface QueueItem {
  kind: keyof QueueKinds;
  /** The call's number, the prompt's id, the fight's, or the character's. */
  id: string;
  at: number;
  text: string;
  scene: string | null;
  /** Whom it is about. For a prompt: the NPC that it is put to, or null where it is put to staff. */
  character: string | null;
  /** Who plays that character. */
  player: { avatar: AvatarId; username: string | null } | null;
  /** Where a call was made. `url` teleports there. */
  place: { text: string; url: string } | null;
  options: PromptOption[];
  pick: number;
  remark: boolean;
}

export type Waiting = Pick<QueueItem, 'kind' | 'id' | 'at' | 'text' | 'scene'> & Partial<QueueItem>;
