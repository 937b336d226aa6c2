import { sql } from 'kysely';
import { who, withLinks } from '../../rules/core/text.ts';
import { DAY_MS } from '../../shared/calendar.ts';
import { itemIdOf } from '../../shared/counted.ts';
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { catalog } from '../../sim/content/catalog.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import { checkRoom, DELETION_REASON, type Player } from '../../sim/people/characters.ts';
import { legsOf, reverse, transfer } from '../../sim/people/ledger.ts';
import { changePerson, personOf } from '../../sim/people/presence.ts';
import { freeIfCaptorGone } from '../../sim/play/captives.ts';
import { keepUp } from '../../sim/play/deadlines.ts';
import type { Character, Work } from '../../sim/work.ts';
import { updateCharacter } from '../../store/characters.ts';
import { ledgerPage } from '../../store/ledger.ts';
import type { Page } from '../../store/lists.ts';
import { find, query } from '../../store/query.ts';

export const RESTORABLE_MS = 30 * DAY_MS;

/** Without the erased, who are neither an NPC nor anyone's. */
export const deletedLately = query((db, p: Page & { since: number }) =>
  db
    .selectFrom('characters')
    .selectAll()
    .where('deletedAt', '>', p.since)
    .where(sql<boolean>`placeholder = 0 AND (npc = 1 OR avatar IS NOT NULL OR username IS NOT NULL)`)
    // The plus keeps SQLite from reading every character in order.
    .where(sql`+n`, '<', p.before)
    .orderBy(sql`+n`, 'desc')
    .limit(p.limit),
);

/** Someone who was known only by username may have worn a HUD since. */
function playerOf({ sim }: Work, { avatar, username }: Character): Player {
  const known = avatar ?? (username && find(sim.sql, 'people', { username })?.avatar);
  if (known && known !== username) return { avatar: known };
  return username ? { username } : null;
}

function checkRestoring(work: Work, character: Character): Refusal | undefined {
  const { id, npc, placeholder, deletedAt } = character;
  const player = playerOf(work, character);
  if (deletedAt === null) return refuse('not-deleted', `${who(id)} is not deleted.`);
  if (placeholder || (!npc && !player)) return refuse('erased', 'Its player was erased, so it cannot be restored.');
  if (work.now - deletedAt >= RESTORABLE_MS)
    return refuse('deleted-long-ago', `${who(id)} was deleted more than 30 days ago.`);
  return checkRoom(work.sim, player);
}

/** Without the items that staff have deleted from the sim meanwhile. */
function returnPack(work: Work, holder: string): Refusal | undefined {
  const { sim } = work;
  const [latest] = ledgerPage(sim.sql, { holder, thing: 'goods' }, { before: Number.MAX_SAFE_INTEGER, limit: 1 });
  if (latest?.reason !== DELETION_REASON) return undefined;
  const taken = legsOf(sim, latest.transfer);
  const legs = taken
    .filter(({ thing }) => thing === 'coins' || catalog(sim, 'items')[itemIdOf(thing)])
    .map(({ thing, amount }) => ({ holder, thing, amount: -amount }));
  if (legs.length === 0) return undefined;
  const cause = { reason: 'The character was restored' };
  // As a reversal where it can be, so that staff cannot reverse the deletion's transfer as well.
  const returned = legs.length === taken.length ? reverse(work, latest.transfer, cause) : transfer(work, legs, cause);
  return isRefusal(returned) ? returned : undefined;
}

/** Its sheet was kept as it stood, so it has its wounds, bonds, death and claims. */
export function restoreCharacter(work: Work, character: Character, reason: string): Character | Refusal {
  const { sim } = work;
  const { id } = character;
  const refusal = checkRestoring(work, character);
  if (refusal) return refusal;
  const { avatar = null, username = null } = playerOf(work, character) ?? {};
  updateCharacter(sim.sql, id, { deletedAt: null, avatar, username });
  const person = avatar ? personOf(sim, avatar) : undefined;
  if (person && !person.active) changePerson(sim, person, { active: id });
  tellPlayer(work, id, [`Staff have restored ${who(id)}: ${withLinks(reason)}`]);
  const unreturned = returnPack(work, id);
  if (unreturned) return unreturned;
  freeIfCaptorGone(work, character);
  keepUp(work, id);
  return work.character(id) ?? character;
}
