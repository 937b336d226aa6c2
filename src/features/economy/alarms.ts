/** Tells a place's holders and a domain's guards of a fight that outsiders open there. No record shows who was told. */
import { who } from '../../rules/core/text.ts';
import type { CharacterId } from '../../shared/ids.ts';
import { AT_PLACE_METRES } from '../../sim/commands/dealing.ts';
import { atlas } from '../../sim/content/atlas.ts';
import { nameOf } from '../../sim/content/names.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import { GONE_AFTER_MS } from '../../sim/people/presence.ts';
import type { Performed } from '../../sim/performed.ts';
import { membersOf } from '../../sim/stored.ts';
import type { Character, Work } from '../../sim/work.ts';
import { peopleSeen } from '../../store/people.ts';

const keeps = (work: Work, character: Character | undefined, domain: string): boolean =>
  character !== undefined &&
  (work.gameOf(character).sheet.domainsKept?.(work.sheet(character)).includes(domain) ?? false);

/** Only those who wear a HUD now, since a domain sees many fights and old news of them is noise. */
function guardsOf(work: Work, domain: string): CharacterId[] {
  return peopleSeen(work.sim.sql, work.now - GONE_AFTER_MS)
    .flatMap(({ avatar }) => work.charactersOf(avatar))
    .flatMap((character) => (keeps(work, character, domain) ? character.id : []));
}

export function raiseAlarm(work: Work, { ruleset, before, after: { row, scene } }: Performed): void {
  const { sim, facts } = work;
  if (row.kind !== 'fight' || before.row.seq > 0 || !sim.settings.alarms || !row.opener) return;
  const { opener } = row;
  const fighters = Object.keys(membersOf(ruleset, scene));
  const located = fighters.find((id) => work.playerOf(id)?.region);
  const here = located && work.playerOf(located);
  if (!here) return;
  const near = facts.placesNear(located, AT_PLACE_METRES);
  const domain = facts.zoneOf(located)?.domain;
  if (facts.isTied([opener], near, ['holder', 'guard'])) return;
  if (domain && keeps(work, work.character(opener), domain)) return;

  const called = new Map<CharacterId, string>();
  if (domain) for (const id of guardsOf(work, domain)) called.set(id, `in ${nameOf(work, 'domains', domain)}`);
  for (const place of atlas(sim, 'places').filter(({ id }) => near.includes(id)))
    for (const id of [...place.holders, ...place.guards]) called.set(id, `at ${place.name}`);

  const spot = `${here.region} (${[here.x, here.y, here.z].map((axis) => Math.round(axis ?? 0)).join(', ')})`;
  for (const [id, where] of called) {
    if (facts.samePerson(id, fighters) || !work.undeleted(id)) continue;
    tellPlayer(work, id, [`Alarm for ${who(id)}! A fight has broken out ${where}. To join it, go to ${spot}.`]);
  }
}
