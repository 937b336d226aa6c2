/** Answers the rules' questions about the world from the database. No answer holds an avatar's UUID or a position. */
import type { Facts, Place, SceneRef, Whereabouts } from '../../rules/core/facts.ts';
import { characterIdsOf, npcIdsOf, npcsOf } from '../../store/characters.ts';
import { sceneOfCharacter, scenesAsking, scenesOfCharacter } from '../../store/members.ts';
import { peopleInZone, peopleSeen } from '../../store/people.ts';
import { scenesInZone } from '../../store/scenes.ts';
import { type AtlasItem, atlas, metresBetween, metresToBox } from '../content/atlas.ts';
import { catalog, catalogVersion } from '../content/catalog.ts';
import { GONE_AFTER_MS, NO_SHIELD_MS, type Person } from '../people/presence.ts';
import type { Sim } from '../sim.ts';
import type { Character, Work } from '../work.ts';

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

function nearby(work: Work, id: string): { id: string; metres: number }[] {
  const { sim, now } = work;
  const me = work.character(id);
  const here = work.playerOf(id);
  if (!me || !here?.zone) return [];
  const players = peopleInZone
    .all(sim.sql, { zone: here.zone, seenAfter: now - GONE_AFTER_MS })
    .flatMap(({ avatar }) => (avatar === me.avatar ? [] : work.charactersOf(avatar)));
  const npcs = npcsOf(sim.sql, me.ruleset).filter((npc) => npc.playedBy !== null && npc.id !== id);
  return [...players, ...npcs]
    .flatMap((other) => {
      const there = work.playerOf(other.id);
      const present = there?.zone === here.zone && other.ruleset === me.ruleset && !absence(now, there, other);
      return present ? { id: other.id, metres: tenths(Math.min(metresBetween(here, there), 9999)) } : [];
    })
    .sort((a, b) => a.metres - b.metres);
}

export class StoredFacts implements Facts {
  readonly #work: Work;
  readonly #sim: Sim;

  constructor(work: Work) {
    this.#work = work;
    this.#sim = work.sim;
  }

  #place(id: string): AtlasItem<'places'> | undefined {
    return atlas(this.#sim, 'places').find((place) => place.id === id);
  }

  settings(): Record<string, unknown> {
    return this.#sim.settings;
  }

  catalog(kind: string, version?: number): Record<string, unknown> {
    return catalog(this.#sim, kind, version);
  }

  catalogVersion(): number {
    return catalogVersion(this.#sim);
  }

  whereabouts(id: string): Whereabouts | null {
    const { now } = this.#work;
    const character = this.#work.character(id);
    const person = this.#work.playerOf(id);
    if (!character || !person?.zone) return null;
    const { zone, since, postedAt } = person;
    const domain = atlas(this.#sim, 'zones').find((other) => other.id === zone)?.domain ?? null;
    return { zone, domain, since: since ?? now, postedAt, absent: absence(now, person, character) };
  }

  metres(from: string, to: string): number | null {
    const [a, b] = [this.#work.playerOf(from), this.#work.playerOf(to)];
    const metres = a && b ? metresBetween(a, b) : Number.POSITIVE_INFINITY;
    return Number.isFinite(metres) ? tenths(metres) : null;
  }

  nearby(id: string): { id: string; metres: number }[] {
    return this.#work.once(`nearby ${id}`, () => nearby(this.#work, id));
  }

  placesNear(id: string, within: number): (Place & { metres: number })[] {
    const here = this.#work.playerOf(id);
    if (!here) return [];
    return atlas(this.#sim, 'places')
      .map((place) => ({ place, metres: tenths(metresToBox(here, place)) }))
      .filter(({ metres }) => metres <= within)
      .sort((a, b) => a.metres - b.metres)
      .map(({ place, metres }) => ({ ...placeOf(place), metres }));
  }

  place(id: string): Place | null {
    const place = this.#place(id);
    return place ? placeOf(place) : null;
  }

  inPlace(id: string): string[] {
    const place = this.#place(id);
    if (!place) return [];
    return this.#work.once(`in ${id}`, () =>
      peopleSeen
        .all(this.#sim.sql, { seenAfter: this.#work.now - GONE_AFTER_MS })
        .flatMap((person) => (metresToBox(person, place) === 0 ? (person.active ?? []) : [])),
    );
  }

  person(id: string): string | null {
    const character = this.#work.character(id);
    if (!character || character.npc) return null;
    return (character.avatar && this.#work.person(character.avatar)?.person) ?? `unclaimed-${id}`;
  }

  kin(id: string): string[] {
    const character = this.#work.character(id);
    if (!character?.avatar) return [id];
    return this.#work
      .charactersOf(character.avatar)
      .filter(({ ruleset }) => ruleset === character.ruleset)
      .map((other) => other.id);
  }

  npcs(ruleset: string): string[] {
    return npcIdsOf(this.#sim.sql, ruleset);
  }

  sceneOf(id: string): SceneRef | null {
    const { sql } = this.#sim;
    const own = sceneOfCharacter(sql, id);
    if (own) return own;
    const avatar = this.#work.character(id)?.avatar;
    const others = avatar ? characterIdsOf(sql, avatar) : [];
    return others.map((other) => sceneOfCharacter(sql, other)).find(Boolean) ?? null;
  }

  scenesIn(zone: string, ruleset: string): SceneRef[] {
    return this.#work.once(`scenes ${zone} ${ruleset}`, () => scenesInZone.all(this.#sim.sql, { zone, ruleset }));
  }

  scenesOf(character: string): SceneRef[] {
    return scenesOfCharacter.all(this.#sim.sql, { character });
  }

  scene(id: string): SceneRef | null {
    const row = this.#work.scene(id)?.row;
    return row && row.kind !== 'aside' ? { id, ruleset: row.ruleset, opener: row.opener } : null;
  }

  prompts(character: string): ReturnType<Facts['prompts']> {
    return scenesAsking(this.#sim.sql, character).flatMap(({ id: scene }) =>
      (this.#work.scene(scene)?.scene.prompts ?? [])
        .filter(({ to }) => to.includes(character))
        .map(({ id, kind, waits }) => ({ id, scene, kind, waits })),
    );
  }

  stoneStands(scene: string): boolean {
    return this.#work.now - (this.#work.stone(scene)?.seenAt ?? Number.NEGATIVE_INFINITY) < STONE_GONE_MS;
  }
}
