/** Who is in the sim now. */

import type { AvatarId, CharacterId, SceneId } from '../../shared/ids.ts';
import { invalid, isRefusal, type Refusal } from '../../shared/refusal.ts';
import { atlas, isElsewhere } from '../../sim/content/atlas.ts';
import { resolveName } from '../../sim/content/names.ts';
import { SILENT_AFTER_MS, STORE_AFTER_MS } from '../../sim/last-seen.ts';
import { tellAvatar } from '../../sim/listeners.ts';
import type { Person, Work } from '../../sim/work.ts';
import { peopleSeen } from '../../store/people.ts';
import type { Status } from '../../store/tables.ts';

/** Those whose HUD is calling from one of the sim's regions, or from one `zone` of it. */
export function peopleHere({ sim, now }: Work, zone?: string): Person[] {
  return peopleSeen(sim.sql, now - SILENT_AFTER_MS - STORE_AFTER_MS, zone).filter(
    (person) => person.banned === null && !sim.lastSeen.isSilent(person, now) && !isElsewhere(sim, person),
  );
}

export function tellEveryoneHere(work: Work, line: string): number {
  const people = peopleHere(work);
  for (const { avatar } of people) tellAvatar(work, avatar, [line]);
  return people.length;
}

export interface Visitor {
  avatar: AvatarId;
  username: string | null;
  status: Status;
  region: string;
  position: [number, number, number];
  zone: string;
  zoneName: string;
  /** When they came into the zone. */
  since: number | null;
  character: { id: CharacterId; name: string; condition: string } | null;
  /** The fight or table that they are taking part in. */
  scene: { id: SceneId; kind: 'fight' | 'table' } | null;
}

export function showVisitor(
  work: Work,
  { avatar, username, status, region, x, y, z, zone, since, active }: Person,
): Visitor {
  const character = active ? work.character(active) : undefined;
  const scene = character && work.facts.sceneOf(character.id);
  return {
    avatar,
    username,
    status,
    region: region ?? '',
    position: [Math.round(x ?? 0), Math.round(y ?? 0), Math.round(z ?? 0)],
    zone: zone ?? '',
    zoneName: atlas(work.sim, 'zones').find(({ id }) => id === zone)?.name ?? region ?? '',
    since,
    character: character
      ? {
          id: character.id,
          name: character.name,
          condition: work.gameOf(character).sheet.condition(work.world, work.sheet(character)),
        }
      : null,
    scene: scene ? { id: scene.id, kind: work.gameOf(scene).sceneKind } : null,
  };
}

/** By its id or its name. `region:NAME` is all of a region that no zone covers. */
export function zoneNamed(work: Work, text: string): string | Refusal {
  if (text.startsWith('region:')) return text.toLowerCase();
  const id = resolveName(work, 'zones', text);
  return isRefusal(id) ? invalid('zone', id.message) : id;
}
