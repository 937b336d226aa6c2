/** What is waiting for staff: calls, questions that only they can answer, and fights that need a look. */

import { wordPrompt } from '../../rules/core/prompt-words.ts';
import { STAFF } from '../../rules/core/scene.ts';
import { duration, listed, who } from '../../rules/core/text.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { openCalls } from '../../store/lists.ts';
import { engagedMembers } from '../../store/members.ts';
import { scenesInPlay, scenesWithPrompts } from '../../store/scenes.ts';
import type { Row } from '../../store/tables.ts';
import type { QueueItem, Waiting } from '../feature.ts';
import type { StoredScene } from '../performed.ts';
import { takesRemark } from '../play/show-scene.ts';
import { membersOf, storedScene } from '../stored.ts';
import type { Work } from '../work.ts';
import { placeInWords, teleportUrl } from './calls.ts';

/** A post takes ten minutes, and a turn is passed after twenty unless the sim says otherwise. */
const STALLED_MS = 30 * 60_000;

export function playerOf(work: Work, character: CharacterId | null): QueueItem['player'] {
  const person = work.playerOf(character ?? '');
  return person ? { avatar: person.avatar, username: person.username } : null;
}

function calls(work: Work): Waiting[] {
  return openCalls.all(work.sim.sql, {}).map(({ n, at, text, scene, character, place }) => ({
    kind: 'call',
    id: `${n}`,
    at,
    text,
    scene,
    character,
    player: playerOf(work, character),
    place: place === null ? null : { text: placeInWords(work.sim, place), url: teleportUrl(place) },
  }));
}

/** An NPC's questions are for the panel, unless it is played from a HUD that is being worn. */
function fallsToStaff(work: Work, addressee: string): boolean {
  if (!work.character(addressee)?.npc) return addressee === STAFF;
  const player = work.playerOf(addressee);
  return !player || work.sim.lastSeen.isSilent(player, work.now);
}

function prompts(work: Work): Waiting[] {
  return scenesWithPrompts.all(work.sim.sql, {}).flatMap(({ id: scene, movedAt: at }) => {
    const stored = work.scene(scene);
    if (!stored) return [];
    return stored.scene.prompts.map(wordPrompt).flatMap(({ id, kind, to, text, options, pick }): Waiting[] => {
      const asked = to.find((one) => fallsToStaff(work, one));
      if (!asked) return [];
      const character = asked === STAFF ? null : asked;
      const named = options.map((option) => ({ ...option, label: work.named(option.label) }));
      const question = character ? `For ${who(character)}: ${text}` : text;
      const remark = takesRemark(work, stored, kind);
      return [{ kind: 'prompt', id, at, text: question, scene, character, options: named, pick, remark }];
    });
  });
}

function troubleIn(work: Work, { row, scene: data }: StoredScene): Waiting[] {
  const ruleset = work.gameOf(row);
  const { id: scene, movedAt } = row;
  const fight = `the fight of ${listed(Object.keys(membersOf(ruleset, data)).map(who))}`;
  const items: Waiting[] = [];
  if (work.now - movedAt > STALLED_MS && !data.pause) {
    const text = `Nobody has moved for ${duration((work.now - movedAt) / 1000)} in ${fight}.`;
    items.push({ kind: 'stalled', id: scene, at: movedAt, text, scene });
  }
  if (!ruleset.absence || data.state === null) return items;
  for (const [character, at] of Object.entries(ruleset.absence.watched(data.state))) {
    const text = `${who(character)} is absent from ${fight}.`;
    if (at !== null)
      items.push({ kind: 'absent', id: character, at, text, scene, character, player: playerOf(work, character) });
  }
  const character = ruleset.absence.turnOf(data.state);
  if (character && work.character(character)?.npc)
    items.push({
      kind: 'turn',
      id: scene,
      at: movedAt,
      text: `It is ${who(character)}'s turn in ${fight}.`,
      scene,
      character,
    });
  return items;
}

function setAside({ sim }: Work, { n, id, kind, movedAt }: Row<'scenes'>): Waiting {
  const members = listed(engagedMembers(sim.sql, n).map(who));
  const text = `The ${kind} of ${members} cannot be read, and is set aside. They can play again once you end or void it.`;
  return { kind: 'unreadable', id, at: movedAt, text, scene: id };
}

export function staffQueue(work: Work): QueueItem[] {
  const fights = scenesInPlay
    .all(work.sim.sql, {})
    .map((row) => storedScene(work.sim, row))
    .flatMap((stored) => {
      if (stored.unreadable) return setAside(work, stored.row);
      return stored.row.kind === 'fight' ? troubleIn(work, stored) : [];
    });
  const plain = { character: null, player: null, place: null, options: [], pick: 0, remark: false };
  return [
    ...calls(work),
    ...work.sim.features.flatMap((feature) => feature.queue?.(work) ?? []),
    ...prompts(work),
    ...fights,
  ]
    .map((item) => ({ ...plain, ...item, text: work.named(item.text) }))
    .sort((a, b) => b.at - a.at);
}
