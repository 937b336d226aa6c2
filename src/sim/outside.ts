/** Answers the rules' questions about the world from the database. No answer holds an avatar's UUID or a position. */
import type { Outside, Place, SceneRef, Whereabouts } from '../rules/core/outside.ts';
import { npcsOf, peopleInZone, peopleSeen } from '../store/people.ts';
import { sceneOfCharacter, scenesAsking, scenesInZone, scenesOfCharacter } from '../store/scenes.ts';
import { type AtlasItem, atlas, metresBetween, metresToBox } from './atlas.ts';
import { catalog, catalogVersion } from './catalog.ts';
import { GONE_AFTER_MS, NO_SHIELD_MS, type Person } from './presence.ts';
import type { Character, Reading } from './reading.ts';

const STONE_GONE_MS = 60_000;

const tenths = (metres: number): number => Math.round(metres * 10) / 10;

function absence(now: number, person: Person, character: Character): Whereabouts['absent'] {
  if (person.banned !== null || character.deletedAt !== null || now - (person.seenAt ?? 0) > GONE_AFTER_MS)
    return 'no-hud';
  if (character.npc) return null;
  if (person.active !== character.id && now - (character.leftAt ?? 0) > NO_SHIELD_MS) return 'other-character';
  return person.status !== 'ic' && now - person.statusAt > NO_SHIELD_MS ? 'out-of-character' : null;
}

function placeOf({ id, name, holders, residents, guards, faction, npcs }: AtlasItem<'places'>): Place {
  return { id, name, holders, residents, guards, faction, npcs };
}

function nearby(reading: Reading, id: string): { id: string; metres: number }[] {
  const { sim, now } = reading;
  const me = reading.character(id);
  const here = reading.playerOf(id);
  if (!me || !here?.zone) return [];
  const players = peopleInZone.all(sim.sql, { zone: here.zone, seenAfter: now - GONE_AFTER_MS }).flatMap((person) => {
    reading.once(`person ${person.avatar}`, () => person);
    return person.avatar === me.avatar ? [] : reading.charactersOf(person.avatar);
  });
  const npcs = npcsOf.all(sim.sql, { ruleset: me.ruleset }).filter((npc) => npc.playedBy !== null && npc.id !== id);
  return [...players, ...npcs]
    .flatMap((other) => {
      const there = reading.playerOf(other.id);
      const present = there?.zone === here.zone && other.ruleset === me.ruleset && !absence(now, there, other);
      return present ? { id: other.id, metres: tenths(Math.min(metresBetween(here, there), 9999)) } : [];
    })
    .sort((a, b) => a.metres - b.metres);
}

function sceneOf(reading: Reading, id: string): SceneRef | null {
  const engaged = (character: string): SceneRef | undefined =>
    reading.once(`engaged ${character}`, () => sceneOfCharacter.one(reading.sim.sql, { character }));
  const avatar = reading.character(id)?.avatar;
  return (
    engaged(id) ?? (avatar ? reading.charactersOf(avatar) : []).map((other) => engaged(other.id)).find(Boolean) ?? null
  );
}

export function outsideOf(reading: Reading): Outside {
  const places = (): AtlasItem<'places'>[] => atlas(reading.sim, 'places');
  return {
    settings: () => reading.sim.settings,
    catalog: (kind, version) => catalog(reading.sim, kind, version),
    catalogVersion: () => catalogVersion(reading.sim),
    whereabouts(id) {
      const character = reading.character(id);
      const person = reading.playerOf(id);
      if (!character || !person?.zone) return null;
      const domain = atlas(reading.sim, 'zones').find((zone) => zone.id === person.zone)?.domain ?? null;
      const { zone, since, postedAt } = person;
      return { zone, domain, since: since ?? reading.now, postedAt, absent: absence(reading.now, person, character) };
    },
    metres(from, to) {
      const [a, b] = [reading.playerOf(from), reading.playerOf(to)];
      const metres = a && b ? metresBetween(a, b) : Number.POSITIVE_INFINITY;
      return Number.isFinite(metres) ? tenths(metres) : null;
    },
    nearby: (id) => reading.once(`nearby ${id}`, () => nearby(reading, id)),
    placesNear(id, within) {
      const here = reading.playerOf(id);
      return (here ? places().map((place) => ({ ...placeOf(place), metres: tenths(metresToBox(here, place)) })) : [])
        .filter(({ metres }) => metres <= within)
        .sort((a, b) => a.metres - b.metres);
    },
    place(id) {
      const place = places().find((other) => other.id === id);
      return place ? placeOf(place) : null;
    },
    inPlace(id) {
      const place = places().find((other) => other.id === id);
      const people = place ? peopleSeen.all(reading.sim.sql, { seenAfter: reading.now - GONE_AFTER_MS }) : [];
      return people.flatMap((person) => (place && metresToBox(person, place) === 0 ? (person.active ?? []) : []));
    },
    person(id) {
      const character = reading.character(id);
      if (!character || character.npc) return null;
      return (character.avatar && reading.person(character.avatar)?.person) ?? `unclaimed-${id}`;
    },
    kin(id) {
      const character = reading.character(id);
      if (!character?.avatar) return [id];
      return reading
        .charactersOf(character.avatar)
        .flatMap((other) => (other.ruleset === character.ruleset ? other.id : []));
    },
    npcs: (ruleset) => npcsOf.all(reading.sim.sql, { ruleset }).map(({ id }) => id),
    sceneOf: (id) => sceneOf(reading, id),
    scenesIn: (zone, ruleset) =>
      reading.once(`scenes ${zone} ${ruleset}`, () => scenesInZone.all(reading.sim.sql, { zone, ruleset })),
    scenesOf: (character) => scenesOfCharacter.all(reading.sim.sql, { character }),
    scene(id) {
      const row = reading.scene(id)?.row;
      return row && row.kind !== 'aside' ? { id, ruleset: row.ruleset, opener: row.opener } : null;
    },
    prompts: (character) =>
      reading.once(`prompts ${character}`, () =>
        scenesAsking
          .all(reading.sim.sql, { character })
          .flatMap(({ id: scene }) =>
            (reading.scene(scene)?.scene.prompts ?? []).flatMap(({ id, kind, waits, to }) =>
              to.includes(character) ? { id, scene, kind, waits } : [],
            ),
          ),
      ),
    stoneStands: (scene) => reading.now - (reading.stone(scene)?.seenAt ?? Number.NEGATIVE_INFINITY) < STONE_GONE_MS,
  };
}
