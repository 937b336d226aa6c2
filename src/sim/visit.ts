/** One request from a HUD, a Stone or a page that stands in for a HUD: who is asking, and as which character. */
import type { Actor } from '../rules/core/play.ts';
import type { Prompt } from '../rules/core/scene.ts';
import { RULESETS } from '../rules/rulesets.ts';
import { npcsOf } from '../store/people.ts';
import type { Position } from '../store/tables.ts';
import type { Staffer } from './audit.ts';
import type { Key } from './keys.ts';
import type { News } from './news.ts';
import type { Character, Reading, StoredScene } from './reading.ts';

export interface Caller {
  /** A HUD's wearer, or whoever touched the Stone. */
  avatar: string;
  /** None for a page. */
  key?: Key | undefined;
  /** Only from a paired HUD: a Stone's word for who touched it is not enough. */
  staff?: Staffer | undefined;
  /** The one scene that a Stone or a GM's page is good for. */
  scene?: string | undefined;
  position?: Position | undefined;
  /** The server's public address, for links. */
  address: string;
}

export interface Visit {
  reading: Reading;
  news: News;
  caller: Caller;
  character: Character | undefined;
}

function npcsPlayed(reading: Reading, { key, staff }: Caller): Character[] {
  if (!key || !staff) return [];
  return RULESETS.flatMap(({ id }) => npcsOf.all(reading.sim.sql, { ruleset: id })).filter(
    ({ playedBy }) => playedBy === key.id,
  );
}

/**
 * The caller acts as their active character, or as an NPC that they play: the one `as` names, or the one last chosen.
 */
export function visitOf(reading: Reading, news: News, caller: Caller, as?: string): Visit {
  const active = reading.person(caller.avatar)?.active;
  const npc =
    as === active ? undefined : npcsPlayed(reading, caller).find(({ id }) => id === (as ?? caller.key?.playing));
  return { reading, news, caller, character: npc ?? (active ? reading.character(active) : undefined) };
}

export function actorFor({ id, npc }: Character): Actor {
  return { kind: npc ? 'staff' : 'player', character: id };
}

export function currentScene({ reading, caller, character }: Visit): StoredScene | undefined {
  const id = caller.scene ?? (character && reading.outside.sceneOf(character.id)?.id);
  return id ? reading.scene(id) : undefined;
}

export function takesPart({ reading, caller, character }: Visit): boolean {
  return character !== undefined && reading.outside.sceneOf(character.id)?.id === caller.scene;
}

/** The open prompts of every character that the caller plays: a fate may wait for one who is no longer active. */
export function promptsOf({ reading, caller }: Visit): { prompt: Prompt; character: Character }[] {
  return [...reading.charactersOf(caller.avatar), ...npcsPlayed(reading, caller)].flatMap((character) =>
    reading.outside.prompts(character.id).flatMap(({ id, scene }) => {
      const prompt = reading.scene(scene)?.scene.prompts.find((open) => open.id === id);
      return prompt && scene === (caller.scene ?? scene) ? { prompt, character } : [];
    }),
  );
}

/** Tells a HUD's wearer, over as many replies as it takes. */
export function tellCaller({ reading, news }: Visit, lines: string[]): Record<string, never> {
  if (news.sender)
    news.chat(
      news.sender,
      'tell',
      lines.map((line) => reading.named(line)),
    );
  return {};
}
