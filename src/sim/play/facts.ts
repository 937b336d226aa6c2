/** Answers the rules' questions about the world from the database. No answer holds an avatar's UUID or a position. */
import type { Facts, Place, SceneRef, Whereabouts } from '../../rules/core/facts.ts';
import { characterIdsOf, npcsOf, peopleInZone, peopleSeen } from '../../store/people.ts';
import { sceneOfCharacter, scenesAsking, scenesInZone, scenesOfCharacter } from '../../store/scenes.ts';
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
  const npcs = npcsOf.all(sim.sql, { ruleset: me.ruleset }).filter((npc) => npc.playedBy !== null && npc.id !== id);
  return [...players, ...npcs]
    .flatMap((other) => {
      const there = work.playerOf(other.id);
      const present = there?.zone === here.zone && other.ruleset === me.ruleset && !absence(now, there, other);
      return present ? { id: other.id, metres: tenths(Math.min(metresBetween(here, there), 9999)) } : [];
    })
    .sort((a, b) => a.metres - b.metres);
}

export class StoredFacts implements Facts {
  readonly #reading: Work;
  readonly #sim: Sim;
  /** A menu asks these for each of its buttons, and their answers may be too long for `RecentReads`. */
  readonly #crowds = new Map<string, unknown>();

  constructor(work: Work) {
    this.#reading = work;
    this.#sim = work.sim;
  }

  #once<Value>(name: string, load: () => Value): Value {
    if (!this.#crowds.has(name)) this.#crowds.set(name, load());
    return this.#crowds.get(name) as Value;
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
    const { now } = this.#reading;
    const character = this.#reading.character(id);
    const person = this.#reading.playerOf(id);
    if (!character || !person?.zone) return null;
    const { zone, since, postedAt } = person;
    const domain = atlas(this.#sim, 'zones').find((other) => other.id === zone)?.domain ?? null;
    return { zone, domain, since: since ?? now, postedAt, absent: absence(now, person, character) };
  }

  metres(from: string, to: string): number | null {
    const [a, b] = [this.#reading.playerOf(from), this.#reading.playerOf(to)];
    const metres = a && b ? metresBetween(a, b) : Number.POSITIVE_INFINITY;
    return Number.isFinite(metres) ? tenths(metres) : null;
  }

  nearby(id: string): { id: string; metres: number }[] {
    return this.#once(`nearby ${id}`, () => nearby(this.#reading, id));
  }

  placesNear(id: string, within: number): (Place & { metres: number })[] {
    const here = this.#reading.playerOf(id);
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
    return this.#once(`in ${id}`, () =>
      peopleSeen
        .all(this.#sim.sql, { seenAfter: this.#reading.now - GONE_AFTER_MS })
        .flatMap((person) => (metresToBox(person, place) === 0 ? (person.active ?? []) : [])),
    );
  }

  person(id: string): string | null {
    const character = this.#reading.character(id);
    if (!character || character.npc) return null;
    return (character.avatar && this.#reading.person(character.avatar)?.person) ?? `unclaimed-${id}`;
  }

  kin(id: string): string[] {
    const character = this.#reading.character(id);
    if (!character?.avatar) return [id];
    return this.#reading
      .charactersOf(character.avatar)
      .filter(({ ruleset }) => ruleset === character.ruleset)
      .map((other) => other.id);
  }

  npcs(ruleset: string): string[] {
    return this.#once(`npcs ${ruleset}`, () => npcsOf.all(this.#sim.sql, { ruleset }).map(({ id }) => id));
  }

  sceneOf(id: string): SceneRef | null {
    const { sql } = this.#sim;
    const own = sceneOfCharacter.one(sql, { character: id });
    if (own) return own;
    const avatar = this.#reading.character(id)?.avatar;
    const others = avatar ? characterIdsOf.all(sql, { avatar }) : [];
    return others.map((other) => sceneOfCharacter.one(sql, { character: other.id })).find(Boolean) ?? null;
  }

  scenesIn(zone: string, ruleset: string): SceneRef[] {
    return this.#once(`scenes ${zone} ${ruleset}`, () => scenesInZone.all(this.#sim.sql, { zone, ruleset }));
  }

  scenesOf(character: string): SceneRef[] {
    return scenesOfCharacter.all(this.#sim.sql, { character });
  }

  scene(id: string): SceneRef | null {
    const row = this.#reading.scene(id)?.row;
    return row && row.kind !== 'aside' ? { id, ruleset: row.ruleset, opener: row.opener } : null;
  }

  prompts(character: string): ReturnType<Facts['prompts']> {
    return scenesAsking
      .all(this.#sim.sql, { character })
      .flatMap(({ id: scene }) =>
        (this.#reading.scene(scene)?.scene.prompts ?? [])
          .filter(({ to }) => to.includes(character))
          .map(({ id, kind, waits }) => ({ id, scene, kind, waits })),
      );
  }

  stoneStands(scene: string): boolean {
    return this.#reading.now - (this.#reading.stone(scene)?.seenAt ?? Number.NEGATIVE_INFINITY) < STONE_GONE_MS;
  }
}
