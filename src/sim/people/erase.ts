/** Erasing a person. The journal knows their characters only by id, so every record still verifies. */
import { lastLine } from '../../store/lines.ts';
import { insert, remove, select, update } from '../../store/query.ts';
import { scrubQueries, scrubReplies } from '../../store/staff.ts';
import type { Sim } from '../sim.ts';
import type { Person } from './presence.ts';

/** A shorter name would be found inside other words. */
const SHORTEST_SCRUBBED = 3;

export function erasePerson(sim: Sim, { avatar, username }: Person): void {
  const { sql } = sim;
  const characters = select(sql, 'characters', { avatar });
  // A line for nobody keeps the last number taken, which SQLite would otherwise use again.
  if (lastLine.one(sql, {})) insert(sql, 'lines', { recipient: '', mode: 'tell', text: '', at: sim.now() });
  remove(sql, 'lines', { recipient: avatar });
  remove(sql, 'replies', { owner: avatar });
  for (const key of select(sql, 'keys', { owner: avatar })) {
    remove(sql, 'lines', { recipient: key.id });
    remove(sql, 'stones', { key: key.id });
    update(sql, 'characters', { playedBy: key.id }, { playedBy: null });
  }
  remove(sql, 'keys', { owner: avatar });
  for (const ticket of [
    ...select(sql, 'tickets', { kind: 'player-page' }),
    ...select(sql, 'tickets', { kind: 'gm-page' }),
  ]) {
    if (ticket.subject.includes(avatar)) remove(sql, 'tickets', { hash: ticket.hash });
  }
  update(sql, 'staff', { avatar }, { avatar: null });
  for (const { id, deletedAt } of characters) {
    remove(sql, 'calls', { character: id });
    update(sql, 'characters', { id }, { avatar: null, name: '(erased)', deletedAt: deletedAt ?? sim.now() });
  }
  remove(sql, 'people', { avatar });
  const traces = [
    avatar,
    username ?? '',
    ...characters.flatMap(({ name }) => [name, JSON.stringify(name).slice(1, -1)]),
  ];
  for (const text of new Set(traces))
    if (text.length >= SHORTEST_SCRUBBED) for (const scrub of [...scrubQueries, scrubReplies]) scrub.run(sql, { text });
}
