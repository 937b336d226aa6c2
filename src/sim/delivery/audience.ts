/** Who gets an entry's public lines. */
import { withNames } from '../../rules/core/text.ts';
import type { CharacterId, SceneId } from '../../shared/ids.ts';
import { addFollow, endFollow, followersOf, STILL } from '../../store/follows.ts';
import { lastLine } from '../../store/lines.ts';
import type { Performed } from '../performed.ts';
import { membersOf } from '../stored.ts';
import type { Work } from '../work.ts';

export interface Audience {
  /** They get the scene's later lines too. */
  staying: CharacterId[];
  /** Those, and whoever is leaving the scene, has acted in it, or is named by these lines. */
  all: CharacterId[];
}

/** Whoever has been in a fight follows it to its end. At a table, only those who are seated do. */
export function audienceOf({ ruleset, order, before, after }: Performed, lines: string[]): Audience {
  const { kind, opener, over } = after.row;
  const [was = [], is = []] = [before, after].map(({ scene }) => {
    const members = membersOf(ruleset, scene);
    return Object.keys(members).filter((id) => members[id] || kind === 'fight');
  });
  const all = new Set([...is, ...was]);
  if (kind === 'aside' && opener) all.add(opener);
  if (order.actor.character) all.add(order.actor.character);
  for (const line of lines)
    withNames(line, (id) => {
      all.add(id);
      return '';
    });
  return { staying: over ? [] : is, all: [...all] };
}

/** Gives the lines stored after `since` to `all`, and later ones to `staying`. Both hold recipients. */
export function follow({ sim: { sql } }: Work, scene: SceneId, since: number, all: string[], staying: string[]): void {
  const until = lastLine(sql);
  const following = followersOf(sql, scene);
  for (const one of following) if (!staying.includes(one.recipient)) endFollow(sql, one, until);
  for (const recipient of all) {
    if (following.some((one) => one.recipient === recipient)) continue;
    if (staying.includes(recipient)) addFollow(sql, { recipient, scene, since, until: STILL });
    else if (until > since) addFollow(sql, { recipient, scene, since, until });
  }
}
