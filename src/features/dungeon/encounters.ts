/** Making NPCs from templates, and sending them into a new fight or one that is under way. */

import type { Encounter } from '../../games/mhirdrun/character/encounters.ts';
import type { Template } from '../../games/mhirdrun/character/npc-templates.ts';
import { creature } from '../../rules/combat/state/creature.ts';
import type { Side } from '../../rules/combat/state/fight.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import type { CharacterId, KeyId, SceneId } from '../../shared/ids.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { findContent, resolveName } from '../../sim/content/names.ts';
import { createCharacter } from '../../sim/people/characters.ts';
import type { StoredScene } from '../../sim/performed.ts';
import { membersOf } from '../../sim/stored.ts';
import type { Work } from '../../sim/work.ts';
import { npcsOf, updateCharacter } from '../../store/characters.ts';
import { gameOfParty } from './party.ts';
import { order } from './story.ts';

export interface Sending extends Pick<Encounter, 'npcs' | 'auto'> {
  /** The paired HUD that plays them, where the server does not. */
  hud?: KeyId | undefined;
}

/** "Goblin 2", with the lowest number that is not taken. */
function freeName(taken: Set<string>, name: string): string {
  let number = 1;
  while (taken.has(`${name} ${number}`)) number++;
  taken.add(`${name} ${number}`);
  return `${name} ${number}`;
}

/** `met` are those already in the fight, whose names stay theirs even if they have fled. */
function makeNpcs(
  work: Work,
  ruleset: Ruleset,
  { npcs, auto, hud }: Sending,
  met: CharacterId[],
): CharacterId[] | Refusal {
  const { sim } = work;
  const others = [...npcsOf(sim.sql, ruleset.id), ...met.flatMap((id) => work.character(id) ?? [])];
  const taken = new Set(others.map(({ name }) => name));
  const made: CharacterId[] = [];
  for (const { template: named, count } of npcs) {
    // A saved encounter keeps a template that has been retired.
    const id = resolveName(
      work,
      'npcs',
      named,
      [named].filter((one) => findContent(sim, 'npcs', one)),
    );
    if (isRefusal(id)) return invalid('template', id.message);
    const template = findContent(sim, 'npcs', id) as Template;
    const { game, fields = {} } = sim.games.catalogs.get('npcs')?.sheetOf?.(template) ?? {};
    if (game !== ruleset.id) return invalid('template', `${template.name} is not a template for ${ruleset.name}`);
    const { armor, monster } = template;
    // Not by the entry that sends them in, or Undo and Void would leave a monster an ordinary NPC.
    const stored = { template: id, armor, creature: creature.parse(template) };
    for (let left = count; left > 0; left--) {
      const npc = createCharacter(work, {
        player: null,
        name: freeName(taken, template.name),
        ruleset,
        fields,
        stored,
      });
      if (isRefusal(npc)) return npc;
      updateCharacter(sim.sql, npc.id, { monster: monster ? 1 : 0, playedBy: auto ? null : (hud ?? null) });
      made.push(npc.id);
    }
  }
  return made;
}

export interface Sent {
  fight: StoredScene;
  added: CharacterId[];
}

function send(work: Work, ruleset: Ruleset, sending: Sending, command: string, args: object, into?: StoredScene) {
  return work.attempt((): Sent | Refusal => {
    const npcs = makeNpcs(work, ruleset, sending, into ? Object.keys(membersOf(ruleset, into.scene)) : []);
    if (isRefusal(npcs)) return npcs;
    const fight = order(work, ruleset, command, { ...args, npcs, auto: sending.auto }, into?.row.id);
    return isRefusal(fight) ? fight : { fight, added: npcs };
  });
}

export function openEncounter(
  work: Work,
  characters: CharacterId[],
  sending: Sending & Pick<Encounter, 'first'>,
): Sent | Refusal {
  const ruleset = gameOfParty(work, characters);
  if (isRefusal(ruleset)) return ruleset;
  return send(work, ruleset, sending, 'open-encounter', { characters, first: sending.first });
}

/** With no `side`, they are against whichever side has the most players. */
export function addToFight(work: Work, scene: SceneId, sending: Sending, side?: Side): Sent | Refusal {
  const fight = work.scene(scene);
  if (fight?.row.kind !== 'fight') return refuse('not-found', 'There is no such fight.');
  const ruleset = work.gameOf(fight.row);
  const { fighters = {} } = (fight.scene.state ?? {}) as { fighters?: Record<string, { side: Side }> };
  const players = (of: Side): number =>
    Object.entries(fighters).filter(([id, one]) => one.side === of && !work.facts.isNpc(id)).length;
  const against = players('attackers') >= players('defenders') ? 'defenders' : 'attackers';
  return send(work, ruleset, sending, 'add-from-template', { side: side ?? against }, fight);
}
