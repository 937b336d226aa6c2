/** What a DM says, rolls and springs. Each is an entry of a journal, in a scene of its own or in the fight that it touches. */

import type { Args } from '../../rules/core/form.ts';
import { worded } from '../../rules/core/phrase.ts';
import { findCommand } from '../../rules/core/referee.ts';
import type { Ruleset } from '../../rules/core/ruleset.ts';
import type { CharacterId, SceneId } from '../../shared/ids.ts';
import { invalid, isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { follow } from '../../sim/delivery/announce.ts';
import { listenerFor } from '../../sim/listeners.ts';
import type { StoredScene } from '../../sim/performed.ts';
import { breakingOff, perform } from '../../sim/play/perform.ts';
import type { Work } from '../../sim/work.ts';
import { lastLine } from '../../store/lines.ts';
import { query } from '../../store/query.ts';
import { lastScene } from '../../store/scenes.ts';
import { gameOfParty } from './party.ts';

/** Staff, as nobody, send one of the game's commands. */
export function order(work: Work, ruleset: Ruleset, id: string, args: Args, scene?: SceneId): StoredScene | Refusal {
  const command = findCommand(ruleset, id);
  if (!command) return refuse('wrong-game', `${ruleset.name} has no fights.`);
  return perform(work, { ruleset, command, args, actor: { kind: 'staff' }, scene });
}

/** For lines that name nobody, and so would reach nobody. The first HUD to fetch them says them aloud. */
export function sayTo(
  work: Work,
  hearers: CharacterId[],
  command: 'narrate' | 'dm-roll',
  args: Args,
): Refusal | undefined {
  const { outgoing, sim } = work;
  const unknown = hearers.find((id) => !work.undeleted(id));
  if (unknown) return invalid('characters', `there is no character "${unknown}"`);
  const since = lastLine(sim.sql);
  const ruleset = sim.games.all.find(({ sceneKind }) => sceneKind === 'fight') ?? sim.games.all[0];
  const played = order(work, ruleset, command, args);
  if (isRefusal(played)) return played;
  const listeners = [outgoing.sender ?? [], ...hearers.map((id) => listenerFor(work, id) ?? [])].flat();
  follow(work, played.row.id, since, [...new Set(listeners.map(({ recipient }) => recipient))], []);
  for (const listener of listeners) outgoing.poke(listener);
  return undefined;
}

export function askCheck(work: Work, characters: CharacterId[], stat: string, about: string): Refusal | undefined {
  const ruleset = gameOfParty(work, characters);
  const played = isRefusal(ruleset) ? ruleset : order(work, ruleset, 'ask-check', { characters, stat, about });
  return isRefusal(played) ? played : undefined;
}

/** The fight that they are in, and the rules that it is played by. */
export function whereIs(work: Work, id: CharacterId): { ruleset: Ruleset; scene?: SceneId } | Refusal {
  const character = work.undeleted(id);
  if (!character) return invalid('characters', `there is no character "${id}"`);
  const fight = work.facts.sceneOf(id);
  return fight?.ruleset === character.ruleset
    ? { ruleset: work.gameOf(fight), scene: fight.id }
    : { ruleset: work.gameOf(character) };
}

/** To all of them or to none. Each has an entry of their own, so that nobody's fall waits on another's. */
export function doTo(
  work: Work,
  targets: CharacterId[],
  command: 'spring-trap' | 'adjust',
  args: Args,
): Refusal | undefined {
  return work.attempt(() => {
    // A bout would put back what a trap takes.
    for (const ending of command === 'spring-trap' ? breakingOff(work, targets) : []) perform(work, ending);
    for (const target of targets) {
      const place = whereIs(work, target);
      const played = isRefusal(place) ? place : order(work, place.ruleset, command, { ...args, target }, place.scene);
      if (isRefusal(played)) return played;
    }
    return undefined;
  });
}

const SCENES_SEARCHED = 2000;

const asidesOfStaff = query((db, p: { after: number }) =>
  db
    .selectFrom('scenes')
    .selectAll()
    .where('n', '>', p.after)
    .where('kind', '=', 'aside')
    .where('opener', 'is', null)
    .orderBy('n', 'desc')
    .limit(30),
);

/** What DMs have lately done outside fights, and what came of it. Newest first. */
export function storyOf(work: Work): { id: string; at: number; text: string }[] {
  const { sql } = work.sim;
  return asidesOfStaff
    .all(sql, { after: (lastScene.one(sql, {})?.n ?? 0) - SCENES_SEARCHED })
    .flatMap((row) =>
      [...work.history(row)].flatMap(({ seq, at, events }) => {
        const said = events.flatMap((event) => (event.type === 'say' ? worded(event.text) : []));
        return said.length > 0 ? { id: `${row.id}-${seq}`, at, text: work.named(said.join(' ')) } : [];
      }),
    )
    .sort((a, b) => b.at - a.at);
}
