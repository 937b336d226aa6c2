/** The rows of a sim's database. Columns typed `Json` hold JSON text. */
import type { Generated, Selectable } from 'kysely';
import type { Holder, Thing } from '../shared/counted.ts';
import type { AvatarId, CharacterId, KeyId, SceneId } from '../shared/ids.ts';

type Json = string;
type Flag = 0 | 1;

export type KeyKind = 'enroll' | 'hud' | 'stone' | 'prop';
export type Role = 'owner' | 'admin' | 'dm';
export type Status = 'ic' | 'ooc' | 'away';

export interface Position {
  region: string | null;
  x: number | null;
  y: number | null;
  z: number | null;
}

/** A feature declares its own tables in its folder. */
export interface Tables {
  remarks: {
    n: Generated<number>;
    avatar: AvatarId;
    kind: 'note' | 'warning' | 'ban' | 'ban-lifted';
    text: string;
    by: string;
    at: number;
    /** The end that a ban was given. */
    until: number | null;
    /** The same, while that ban is in force. */
    dueAt: number | null;
  };
  meta: { key: string; value: Json };
  /** `at` is real time, even in a practice sim. */
  decisions: { kind: string; subject: string; detail: string; at: number };
  atlas: { kind: string; id: string; data: Json };
  /** A change is a new row, so a fight can read it as it was. Null data removes the item. */
  catalog: { n: Generated<number>; kind: string; id: string; data: Json | null };
  keys: {
    id: KeyId;
    secret: string;
    kind: KeyKind;
    owner: AvatarId | null;
    /** The enrollment key that made it. */
    parent: KeyId | null;
    createdAt: number;
    revokedAt: number | null;
    /** It is, or came of, an enrollment key that was never in a HUD. Up to 0.2.0 every one was. */
    vouched: Flag;
    /** Staff powers go with the one key that was paired, and never with the avatar. */
    staff: string | null;
    /** The NPC that a paired HUD acts as. */
    playing: CharacterId | null;
    /** Until when a HUD's text box counts as open, and the numbers of the lines whose pop-ups wait for it. */
    typingUntil: number | null;
    held: string | null;
  };
  /** `request` is a short hash of the owner and the request's id, and `digest` the start of its body's. */
  replies: { owner: string; request: string; digest: string; status: number; body: Json; at: number };
  people: Position & {
    avatar: AvatarId;
    username: string | null;
    /** Random, and shared by linked alts. */
    person: string;
    active: CharacterId | null;
    /** The reason. */
    banned: string | null;
    status: Status;
    statusAt: number;
    /** The last line that a HUD is known to have shown. */
    cursor: number;
    createdAt: number;
    zone: string | null;
    since: number | null;
    seenAt: number | null;
    postedAt: number | null;
    /** When they last logged in, or broke a silence. They have heard nothing that was said before. */
    backAt: number | null;
    /** Their silence counts from no earlier than this, since all in their fight were silent until then. */
    excusedAt: number | null;
    faceSize: 'small' | 'medium' | 'large';
  };
  characters: {
    n: number;
    id: CharacterId;
    avatar: AvatarId | null;
    /** Whom it waits for, until they first enroll. */
    username: string | null;
    npc: Flag;
    /** It only speaks for someone who has no character, as a GM or to staff. */
    placeholder: Flag;
    /** An NPC that no list of characters shows, and that is of no account outside its one fight. */
    monster: Flag;
    /** The key of the paired HUD that plays this NPC. */
    playedBy: KeyId | null;
    name: string;
    /** The same for names that look alike. */
    likeness: string;
    /** When its player last renamed it, after it had rolled. */
    renamedAt: number | null;
    ruleset: string;
    sheet: Json;
    /** The fields of the sheet that `BUILD_FIELDS` lists. */
    build: Json;
    rolled: Flag;
    createdAt: number;
    /** When it was last the active one. */
    leftAt: number | null;
    deletedAt: number | null;
  };
  ledger: {
    n: Generated<number>;
    /** The rows of one transfer share it. */
    transfer: number;
    holder: Holder;
    thing: Thing;
    amount: number;
    /** May mention characters. */
    reason: string;
    scene: SceneId | null;
    /** The scene's entry, where that made a transfer and did not merely change a sheet. */
    seq: number | null;
    /** The transfer that this one takes back. */
    reverses: number | null;
    at: number;
  };
  balances: { holder: Holder; thing: Thing; amount: number };
  shared: { key: string; data: Json };
  scenes: {
    n: number;
    id: SceneId;
    ruleset: string;
    kind: 'aside' | 'fight' | 'table';
    zone: string | null;
    opener: CharacterId | null;
    /** Where a fight opened. The rules may only ask who is near it. */
    place: string | null;
    over: Flag;
    dueAt: number | null;
    openedAt: number;
    /** When a person last acted in it. */
    movedAt: number;
    /** The secret part of its public link. */
    proof: string | null;
    seq: number;
    head: string;
    /** The last is secret unless the scene is over. */
    seeds: Json;
    counter: number;
    data: Json;
    /** The size of its entries. */
    bytes: number;
    /** Its journal has reached the limit. */
    closed: 0 | 1;
    /** Of the rules that stored `data` and the last entry; 0 for the first release's. */
    version: number;
  };
  members: { character: CharacterId; scene: number; engaged: Flag };
  /** Who has an open prompt in which scene. */
  asked: { character: CharacterId; scene: number };
  entries: { scene: number; seq: number; json: Json };
  stones: Position & { scene: SceneId; key: KeyId; object: string | null; seenAt: number };
  /** What waits to be fetched in-world: by an avatar, by one key, or by all who follow a scene. */
  lines: {
    n: Generated<number>;
    recipient: string;
    mode: 'say' | 'shout' | 'tell' | 'menu' | 'prompt' | 'touch';
    /** With mentions in place of names. */
    text: string;
    at: number;
    /** The key that says a public line. Null until one has fetched it. */
    speaker: KeyId | null;
    /** Dice were thrown for it. */
    rolled: Generated<Flag>;
    /** Where a public line is said. */
    place: string | null;
    /** Null where it was said as soon as it was stored. */
    saidAt: number | null;
  };
  /** The recipient gets the scene's lines whose numbers are above `since`, up to `until`. */
  follows: { recipient: string; until: number; scene: SceneId; since: number };
  staff: {
    id: string;
    name: string;
    role: Role;
    avatar: AvatarId | null;
    /** Tokens name it, so changing it signs them all out. */
    session: string;
    /** They have used an invitation. */
    joined: Flag;
    createdAt: number;
    revokedAt: number | null;
  };
  tickets: { hash: string; kind: string; subject: string; expiresAt: number };
  audit: {
    n: Generated<number>;
    at: number;
    staff: string | null;
    name: string;
    action: string;
    target: string;
    detail: string;
    flagged: Flag;
  };
  calls: {
    n: Generated<number>;
    at: number;
    character: CharacterId | null;
    scene: SceneId | null;
    text: string;
    /** Where the caller stood. */
    place: string | null;
    closedAt: number | null;
  };
}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
