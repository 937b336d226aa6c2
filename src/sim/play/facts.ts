/** Answers the rules' questions about the world from the database. No answer holds an avatar's UUID or a position. */

import {
  type Absence,
  type Facts,
  type Place,
  type StandingAnswer,
  TIES,
  type Tie,
  type Zone,
} from '../../rules/core/facts.ts';
import { holdingsOf } from '../../rules/core/holdings.ts';
import type { Lists, SceneRef } from '../../rules/core/lists.ts';
import { placeHeldBy, storedKey } from '../../rules/core/stand-ins.ts';
import type { Holder, Purse, Thing } from '../../shared/counted.ts';
import { nameKey } from '../../shared/spelling.ts';
import { characterIdsOf, npcIdsOf, npcsOf } from '../../store/characters.ts';
import { sceneOfCharacter, scenesAsking, scenesOfCharacter } from '../../store/members.ts';
import { peopleSeen } from '../../store/people.ts';
import { scenesInZone } from '../../store/scenes.ts';
import { type AtlasItem, atlas, metresToBox } from '../content/atlas.ts';
import { catalog, catalogVersion } from '../content/catalog.ts';
import { findContent, idsCalled } from '../content/names.ts';
import { heldBack } from '../people/characters.ts';
import { balanceOf } from '../people/ledger.ts';
import { checkLoad } from '../people/load.ts';
import { GONE_AFTER_MS, isSeat, NO_SHIELD_MS } from '../people/presence.ts';
import { purseOf } from '../people/purses.ts';
import { metresBetween, readPlace } from '../places.ts';
import type { Sim } from '../sim.ts';
import type { Character, Person, Work } from '../work.ts';
import { wasOnlooker } from './onlookers.ts';
import { requestsOf } from './requests.ts';

const STONE_GONE_MS = 60_000;

const tenths = (metres: number): number => Math.round(metres * 10) / 10;

function absence({ sim, now }: Work, person: Person, character: Character): Absence | null {
  if (person.banned !== null || character.deletedAt !== null || now - (person.seenAt ?? 0) > GONE_AFTER_MS)
    return 'no-hud';
  if (character.npc) return null;
  if (heldBack(sim, character.id)) return 'not-approved';
  if (person.active !== character.id && now - (character.leftAt ?? 0) > NO_SHIELD_MS) return 'other-character';
  return person.status !== 'ic' && now - person.statusAt > NO_SHIELD_MS ? 'out-of-character' : null;
}

function nearby(work: Work, id: string, within?: number): { id: string; metres: number }[] {
  const { sim, now } = work;
  const me = work.character(id);
  const here = work.playerOf(id);
  if (!me || !here?.zone) return [];
  const people = peopleSeen(sim.sql, now - GONE_AFTER_MS, here.zone).filter(
    (other) => within === undefined || metresBetween(here, other) <= within + 1,
  );
  const players = people.flatMap(({ avatar }) => (avatar === me.avatar ? [] : work.charactersOf(avatar)));
  const npcs = npcsOf(sim.sql, me.ruleset).filter((npc) => npc.playedBy !== null && npc.id !== id);
  return [...players, ...npcs]
    .flatMap((other) => {
      const there = work.playerOf(other.id);
      const present = there?.zone === here.zone && other.ruleset === me.ruleset && !absence(work, there, other);
      return present ? { id: other.id, metres: tenths(Math.min(metresBetween(here, there), 9999)) } : [];
    })
    .filter(({ metres }) => metres <= (within ?? metres))
    .sort((a, b) => a.metres - b.metres);
}

export class StoredFacts implements Facts, Lists {
  readonly #work: Work;
  readonly #sim: Sim;

  constructor(work: Work) {
    this.#work = work;
    this.#sim = work.sim;
  }

  #place(id: string): AtlasItem<'places'> | undefined {
    return atlas(this.#sim, 'places').find((place) => place.id === id);
  }

  setting(name: string): unknown {
    return (this.#sim.settings as Record<string, unknown>)[name];
  }

  catalog(kind: string, version?: number): Record<string, unknown> {
    return catalog(this.#sim, kind, version);
  }

  catalogVersion(): number {
    return catalogVersion(this.#sim);
  }

  item(kind: string, id: string, version?: number): unknown {
    const items = this.catalog(kind, version);
    return Object.hasOwn(items, id) ? items[id] : null;
  }

  isKnown(kind: string, id: string): boolean {
    return findContent(this.#sim, kind, id) !== undefined;
  }

  hasItems(kind: string): boolean {
    return Object.values(this.catalog(kind)).some((item) => !('retired' in (item as object)));
  }

  itemsCalled(kind: string, text: string, version?: number): string[] {
    const items = Object.entries(this.catalog(kind, version) as Record<string, { name: string }>);
    const wanted = text.toLowerCase();
    return items.filter(([id, { name }]) => id === wanted || name.toLowerCase() === wanted).map(([id]) => id);
  }

  #held(kind: string, id: string, version?: number): ReadonlyMap<string, string> {
    const [rules, character] = [this.#work.sim.games.catalogs.get(kind), this.#work.character(id)];
    return rules && character ? holdingsOf(rules, this.catalog(kind, version), this.#work.sheet(character)) : new Map();
  }

  itemsHeld(kind: string, id: string, heading: string, version?: number): string[] {
    const ids: string[] = [];
    for (const [key, under] of this.#held(kind, id, version)) if (under === heading) ids.push(key);
    return ids;
  }

  heldAs(kind: string, character: string, id: string, version?: number): string | null {
    return this.#held(kind, character, version).get(id) ?? null;
  }

  absence(id: string): Absence | null {
    const [character, person] = [this.#work.character(id), this.#work.playerOf(id)];
    return character && person?.zone ? absence(this.#work, person, character) : 'never-seen';
  }

  zoneOf(id: string): Zone | null {
    const zone = this.#work.playerOf(id)?.zone;
    if (!zone) return null;
    return { id: zone, domain: atlas(this.#sim, 'zones').find((other) => other.id === zone)?.domain ?? null };
  }

  isInZone(id: string, zone: string): boolean {
    return this.#work.playerOf(id)?.zone === zone;
  }

  stayedSince(id: string, time: number): boolean {
    const person = this.#work.playerOf(id);
    return Boolean(person?.zone) && (person?.since ?? this.#work.now) <= time;
  }

  postedWithin(id: string, seconds: number): boolean {
    const { sim, now } = this.#work;
    return now - sim.lastSeen.latestPost(this.#work.playerOf(id)?.postedAt, now) <= seconds * 1000;
  }

  isNear(id: string, others: readonly string[], metres: number): boolean {
    return others.some((other) => (this.metres(id, other) ?? Number.POSITIVE_INFINITY) <= metres);
  }

  metres(from: string, to: string): number | null {
    const [a, b] = [this.#work.playerOf(from), this.#work.playerOf(to)];
    const metres = a && b ? metresBetween(a, b) : Number.POSITIVE_INFINITY;
    return Number.isFinite(metres) ? tenths(metres) : null;
  }

  nearby(id: string, within?: number): { id: string; metres: number }[] {
    return this.#work.once(`nearby ${id} ${within}`, () => nearby(this.#work, id, within));
  }

  placesNear(id: string, within: number): string[] {
    const here = this.#work.playerOf(id);
    if (!here) return [];
    return atlas(this.#sim, 'places')
      .map((place) => ({ place, metres: tenths(metresToBox(here, place)) }))
      .filter(({ metres }) => metres <= within)
      .sort((a, b) => a.metres - b.metres)
      .map(({ place }) => place.id);
  }

  place(id: string): Place | null {
    const place = this.#place(id);
    return place ? { id, name: place.name, npcs: place.npcs, ...(place.strongbox && { strongbox: true }) } : null;
  }

  #hasTie(id: string, place: AtlasItem<'places'>, tie: Tie): boolean {
    if (tie !== 'faction') return place[`${tie}s`].includes(id);
    const character = this.#work.character(id);
    if (!character || place.faction === null) return false;
    return this.#work.gameOf(character).sheet.faction?.(this.#work.sheet(character)) === place.faction;
  }

  isTied(characters: readonly string[], places: readonly string[], ties: readonly Tie[]): boolean {
    return places
      .flatMap((id) => this.#place(id) ?? [])
      .some((place) => characters.some((id) => ties.some((tie) => this.#hasTie(id, place, tie))));
  }

  /** The characters being played in a place. */
  #inside(id: string): string[] {
    const place = this.#place(id);
    if (!place) return [];
    return this.#work.once(`in ${id}`, () =>
      peopleSeen(this.#sim.sql, this.#work.now - GONE_AFTER_MS).flatMap((person) =>
        metresToBox(person, place) === 0 ? (person.active ?? []) : [],
      ),
    );
  }

  personHolds(character: string, place: string): boolean {
    return this.samePerson(character, this.#place(place)?.holders ?? []);
  }

  charactersCalled(text: string, place: string): string[] {
    const begins = (id: string): boolean =>
      (this.#work.character(id)?.name ?? '').split(' ').some((word) => nameKey(word).startsWith(nameKey(text)));
    return [...new Set([...idsCalled(this.#work, 'characters', text), ...this.#inside(place).filter(begins)])];
  }

  someoneHome(id: string): boolean {
    // Or an avatar parked out of character would keep raiders out, with nobody to play it out with.
    const attackable = this.#inside(id).filter((character) => this.absence(character) === null);
    return this.isTied(attackable, [id], TIES);
  }

  /** The addressees of a line, with a place's holders in place of their stand-in. */
  addressees(to: readonly string[]): string[] {
    return to.flatMap((one) => {
      const place = placeHeldBy(one);
      return place ? (this.#place(place)?.holders ?? []) : one;
    });
  }

  /** Where a shared document is kept. An NPC's personal ones are its own. */
  storedKey(key: string): string {
    return storedKey(key, (id) => this.person(id) ?? id);
  }

  /** An opaque name, the same for all of an avatar's characters and those of its linked alts. The rules never see it. */
  person(id: string): string | null {
    const character = this.#work.character(id);
    if (!character || character.npc) return null;
    return (character.avatar && this.#work.person(character.avatar)?.person) ?? `unclaimed-${id}`;
  }

  isNpc(id: string): boolean {
    return this.person(id) === null;
  }

  isOnlyGm(id: string): boolean {
    return this.#work.character(id)?.placeholder === 1;
  }

  isEstablished(id: string): boolean {
    return (
      this.#work.character(id)?.rolled === 1 ||
      this.#sim.features.some((feature) => feature.hasApproved?.(this.#sim, id))
    );
  }

  sameAvatar(id: string, other: string): boolean {
    const avatar = this.#work.character(id)?.avatar;
    return Boolean(avatar) && avatar === this.#work.character(other)?.avatar;
  }

  samePerson(id: string, others: readonly string[]): boolean {
    const person = this.person(id);
    return others.some((other) => other === id || (person !== null && this.person(other) === person));
  }

  ownCharacters(id: string): string[] {
    const character = this.#work.character(id);
    if (!character?.avatar) return [id];
    return [...this.#work.charactersOf(character.avatar), ...(character.placeholder ? [character] : [])]
      .filter((other) => other.ruleset === character.ruleset && !heldBack(this.#sim, other.id))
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
    return this.#work.once(`scenes ${zone} ${ruleset}`, () =>
      scenesInZone.all(this.#sim.sql, { zone, ruleset }).filter(({ id }) => !this.#work.scene(id)?.unreadable),
    );
  }

  scenesOf(character: string): SceneRef[] {
    // A table whose journal is closed has gone on in a new scene.
    return scenesOfCharacter
      .all(this.#sim.sql, { character })
      .filter(({ kind, closed }) => kind === 'fight' || !closed);
  }

  scene(id: string): SceneRef | null {
    const row = this.#work.scene(id)?.row;
    return row && row.kind !== 'aside' ? { id, ruleset: row.ruleset, opener: row.opener } : null;
  }

  stateOf(id: string): unknown {
    const stored = this.#work.scene(id);
    return stored && !stored.unreadable ? stored.scene.state : null;
  }

  nameOfScene(id: string): string | null {
    return (this.#work.scene(id)?.scene.state as { name?: string } | null)?.name ?? null;
  }

  prompts(character: string): ReturnType<Lists['prompts']> {
    return scenesAsking(this.#sim.sql, character).flatMap(({ id: scene }) =>
      (this.#work.scene(scene)?.scene.prompts ?? [])
        .filter(({ to }) => to.includes(character))
        .map(({ id, kind, waits }) => ({ id, scene, kind, waits })),
    );
  }

  has(holder: Holder, thing: Thing, amount: number): boolean {
    return balanceOf(this.#work, holder, thing) >= amount;
  }

  canCarry(character: string, more: number): boolean {
    return !checkLoad(this.#work, character, more);
  }

  isBusy(character: string, besides?: string): boolean {
    const scene = this.sceneOf(character);
    if (scene === null || scene.id === besides) return false;
    // A table shields no fighter. Five minutes after the switch to the character who sits there, `absence` does.
    const own = this.#work.character(character);
    return !own || this.#work.gameOf(scene).sceneKind === 'fight' || this.#work.gameOf(own).sceneKind === 'table';
  }

  owesAnswer(character: string): boolean {
    return this.prompts(character).some(({ waits }) => waits);
  }

  isAsked(character: string, kind: string, opener?: string): boolean {
    const isFrom = (scene: string): boolean => !opener || this.#work.scene(scene)?.row.opener === opener;
    return this.prompts(character).some((prompt) => prompt.kind === kind && isFrom(prompt.scene));
  }

  purse(holder: Holder): Purse {
    return purseOf(this.#sim, holder);
  }

  isFighting(character: string): boolean {
    const scene = this.sceneOf(character);
    return scene !== null && this.#work.gameOf(scene).sceneKind === 'fight';
  }

  isInBout(character: string): boolean {
    const scene = this.sceneOf(character);
    const state = scene && this.stateOf(scene.id);
    return Boolean(scene && state && this.#work.gameOf(scene).bouts?.isOne(state));
  }

  silentSince(id: string, time: number): boolean {
    const [{ lastSeen }, { now }] = [this.#sim, this.#work];
    const person = this.isNpc(id) ? undefined : this.#work.playerOf(id);
    if (!person || isSeat(this.#sim, person.avatar)) return false;
    return lastSeen.isSilent(person, now) && lastSeen.latest(person, now) <= time;
  }

  isNearOpening(id: string, scene: string, metres: number): boolean {
    const [here, row] = [this.#work.playerOf(id), this.#work.scene(scene)?.row];
    if (!here || !row) return false;
    // The first release kept only the zone.
    return row.place === null ? here.zone === row.zone : metresBetween(here, readPlace(row.place)) <= metres;
  }

  wasOnScene(id: string, scene: string): boolean {
    return wasOnlooker(this.#work, scene, this.#work.playerOf(id)?.avatar ?? id);
  }

  standingAnswer(id: string, move: string, scene: string): StandingAnswer {
    return this.#sim.features.find((one) => one.standingAnswer)?.standingAnswer?.(this.#sim, id, move, scene) ?? {};
  }

  hasRequests(id: string, count: number): boolean {
    const avatar = this.#work.character(id)?.avatar;
    return typeof avatar === 'string' && requestsOf(this.#work, avatar).length >= count;
  }

  stoneStands(scene: string): boolean {
    const { now, sim } = this.#work;
    const stone = this.#work.stone(scene);
    return stone !== undefined && now - sim.lastSeen.latest(stone, now) < STONE_GONE_MS;
  }
}
