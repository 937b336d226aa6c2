import { releaseNpcs, updateCharacter } from '../../store/characters.ts';
import { removeKeysOf } from '../../store/keys.ts';
import { removeLinesFor } from '../../store/lines.ts';
import { removePerson } from '../../store/people.ts';
import { select } from '../../store/query.ts';
import { removeRepliesTo } from '../../store/replies.ts';
import { removeStone } from '../../store/stones.ts';
import type { Sim } from '../sim.ts';
import { removeCallsOf } from '../staff/calls.ts';
import { forgetStaffAvatar } from '../staff/roles.ts';
import { withdrawPageLinks } from '../staff/tickets.ts';
import type { Person } from './presence.ts';

/** A shorter name would be found inside other words. */
const SHORTEST_SCRUBBED = 3;

/** Each blanks a name or a UUID wherever finished text holds it. Replies are JSON, and so keep only their outcome. */
const SCRUBS = [
  ...['lines text', 'audit detail', 'audit target', 'calls text', 'ledger reason'].map((place) => {
    const [table, column] = place.split(' ');
    return `UPDATE ${table} SET ${column} = replace(${column}, ?, '(erased)') WHERE instr(${column}, ?) > 0`;
  }),
  `UPDATE replies SET body = json_remove(body, '$.message', '$.say', '$.shout', '$.tell', '$.dialog', '$.textbox',
    '$.buttons', '$.picks', '$.hover', '$.poke') WHERE ? != '' AND instr(body, ?) > 0`,
];

export function erasePerson(sim: Sim, { avatar, username }: Person): void {
  const { sql } = sim;
  const characters = select(sql, 'characters', { avatar });
  removeLinesFor(sql, avatar, sim.now());
  removeRepliesTo(sql, avatar);
  for (const key of select(sql, 'keys', { owner: avatar })) {
    removeLinesFor(sql, key.id, sim.now());
    removeStone(sql, key.id);
    releaseNpcs(sql, key.id);
  }
  removeKeysOf(sql, avatar);
  withdrawPageLinks(sim, avatar);
  forgetStaffAvatar(sim, avatar);
  for (const { id, deletedAt } of characters) {
    removeCallsOf(sim, id);
    updateCharacter(sql, id, { avatar: null, name: '(erased)', deletedAt: deletedAt ?? sim.now() });
  }
  removePerson(sql, avatar);
  const traces = [
    avatar,
    username ?? '',
    ...characters.flatMap(({ name }) => [name, JSON.stringify(name).slice(1, -1)]),
  ];
  for (const text of new Set(traces))
    if (text.length >= SHORTEST_SCRUBBED) for (const scrub of SCRUBS) sql.run(scrub, [text, text]);
}
