/** One request from a HUD, a Stone or a page that stands in for a HUD: who is asking, and as which character. */

import type { Action, ClickResult } from '../hud/action.ts';
import type { ArgsOf, Fields, Form } from '../rules/core/form.ts';
import type { Actor, View } from '../rules/core/play.ts';
import type { Prompt } from '../rules/core/scene.ts';
import type { AvatarId, CharacterId } from '../shared/ids.ts';
import type { Refusal } from '../shared/refusal.ts';
import { npcsOf, placeholdersOf } from '../store/characters.ts';
import { findKey } from '../store/keys.ts';
import { scenesAsking } from '../store/members.ts';
import type { Position, Role, Row } from '../store/tables.ts';
import type { StoredScene } from './performed.ts';
import type { Character, Work } from './work.ts';

export interface Staffer {
  /** Null for the owner of the server, who is on no sim's list. */
  id: string | null;
  name: string;
  role: Role;
  avatar: string | null;
  /** In a practice twin, their id on the real sim's staff. */
  guest?: string | undefined;
}

export interface Caller {
  /** A HUD's wearer, or whoever touched the Stone. */
  avatar: AvatarId;
  /** None for a page. */
  key?: Row<'keys'> | undefined;
  /** Only from a paired HUD: a Stone's word for who touched it is not enough. */
  staff?: Staffer | undefined;
  /** The one scene that a Stone or a GM's page is good for. */
  scene?: string | undefined;
  /** A HUD that is offered that scene's Stone commands, because its wearer touched the Stone. */
  viaStone?: boolean;
  position?: Position | undefined;
  /** The server's public address, for links. */
  address: string;
}

export interface Requester {
  work: Work;
  caller: Caller;
  readonly character: Character | undefined;
}

function npcsPlayed(work: Work, { key, staff }: Caller): Character[] {
  if (!key || !staff) return [];
  return work.sim.games.all.flatMap(({ id }) => npcsOf(work.sim.sql, id)).filter(({ playedBy }) => playedBy === key.id);
}

/** A class, since an object with a getter of its own is slow to make. */
class Acting implements Requester {
  readonly work: Work;
  readonly caller: Caller;
  readonly #as: CharacterId | undefined;
  #character: Character | undefined;
  #foundAt = -1;

  constructor(work: Work, caller: Caller, as: CharacterId | undefined) {
    this.work = work;
    this.caller = caller;
    this.#as = as;
  }

  get character(): Character | undefined {
    const { revision } = this.work.sim.sql;
    if (this.#foundAt !== revision) [this.#character, this.#foundAt] = [this.#find(), revision];
    return this.#character;
  }

  #find(): Character | undefined {
    const { work, caller } = this;
    const active = work.person(caller.avatar)?.active;
    const playing = this.#as ?? (caller.key && findKey(work.sim.sql, caller.key.id)?.playing);
    const npc = !playing || this.#as === active ? undefined : npcsPlayed(work, caller).find(({ id }) => id === playing);
    return npc ?? (active ? work.character(active) : undefined);
  }
}

/**
 * The caller acts as their active character, or as an NPC that they play: the one `as` names, or the one last chosen.
 */
export const requesterOf = (work: Work, caller: Caller, as?: CharacterId): Requester => new Acting(work, caller, as);

export function checkKey({ work: { sim }, caller: { key } }: Requester, command: string): Refusal | undefined {
  return key && sim.features.map((feature) => feature.checkKey?.(sim, key, command)).find(Boolean);
}

export function actorFor({ id, npc }: Character): Actor {
  return { kind: npc ? 'staff' : 'player', character: id };
}

export function currentScene({ work, caller, character }: Requester): StoredScene | undefined {
  const id = caller.scene ?? (character && work.facts.sceneOf(character.id)?.id);
  return id ? work.scene(id) : undefined;
}

export function takesPart({ work, caller, character }: Requester): boolean {
  return character !== undefined && work.facts.sceneOf(character.id)?.id === caller.scene;
}

/** The open prompts of every character that the caller plays: a fate may wait for one who is no longer active. */
export function promptsOf({ work, caller }: Requester): { prompt: Prompt; character: Character }[] {
  const played = [
    ...work.charactersOf(caller.avatar),
    ...placeholdersOf(work.sim.sql, caller.avatar),
    ...npcsPlayed(work, caller),
  ];
  const open: { prompt: Prompt; character: Character }[] = [];
  for (const character of played) {
    for (const { id } of scenesAsking(work.sim.sql, character.id)) {
      const prompts = id === (caller.scene ?? id) ? work.scene(id)?.scene.prompts : undefined;
      for (const prompt of prompts ?? []) if (prompt.to.includes(character.id)) open.push({ prompt, character });
    }
  }
  return open;
}

/** Tells a HUD's wearer, over as many replies as it takes. */
export function tellCaller({ work }: Requester, lines: string[]): Record<string, never> {
  const { outgoing } = work;
  if (outgoing.sender) outgoing.chat(outgoing.sender, 'tell', lines);
  return {};
}

/** Something that a HUD does outside any scene and any journal. */
export interface OwnCommand<F extends Fields<Requester> = Fields<Requester>> extends Form<Requester, F> {
  run(requester: Requester, args: ArgsOf<F>): ClickResult;
}

export function ownCommand<F extends Fields<Requester>>(command: OwnCommand<F>): OwnCommand {
  return command as unknown as OwnCommand;
}

export function ownAction(requester: Requester, command: OwnCommand): Action {
  const check: Action['check'] = (args) => checkKey(requester, command.id) ?? command.check?.(requester, args);
  return {
    form: command as Form<unknown>,
    context: () => requester,
    check,
    timely: () => false,
    run(args) {
      requester.work.outgoing.changed = true;
      return check(args) ?? command.run(requester, args);
    },
  };
}

/** Their game as their character sees it, in their scene if it is one of that game. */
export function ownView(requester: Requester): View | undefined {
  const { work, character } = requester;
  if (!character || character.placeholder) return undefined;
  const [ruleset, stored] = [work.gameOf(character), currentScene(requester)];
  return work.view(ruleset, stored?.row.ruleset === ruleset.id ? stored : undefined, actorFor(character));
}
