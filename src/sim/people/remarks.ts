/** Owns `remarks`: staff's private notes on a person, their warnings, and their bans with when each ends. */

import { withLinks } from '../../rules/core/text.ts';
import type { AvatarId } from '../../shared/ids.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { refuse } from '../../shared/refusal.ts';
import { updatePerson } from '../../store/people.ts';
import { query, select, textsIn } from '../../store/query.ts';
import { cached } from '../../store/store.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';
import { tellAvatar } from '../listeners.ts';
import type { Sim } from '../sim.ts';
import type { Work } from '../work.ts';
import { personalData } from './personal-data.ts';

export type Remark = Row<'remarks'>;

const MOST_ON_A_PERSON = 500;

const remarks = ownTable('remarks');

const ending = query((db) => db.selectFrom('remarks').selectAll().where('dueAt', 'is not', null).orderBy('dueAt'));
const timedBans = cached((store) => ending.all(store, {}));

export const remarksOn = (sim: Sim, avatar: AvatarId): Remark[] => select(sim.sql, 'remarks', { avatar });

export function addRemark(
  work: Work,
  avatar: AvatarId,
  kind: 'note' | 'warning',
  text: string,
  by: string,
): Refusal | undefined {
  const { sim, now } = work;
  if (remarksOn(sim, avatar).length >= MOST_ON_A_PERSON)
    return refuse('too-many', `A person may have ${MOST_ON_A_PERSON} notes and warnings at most. Delete some first.`);
  remarks.insert(sim.sql, { avatar, kind, text, by, at: now, until: null, dueAt: null });
  if (kind === 'warning') tellAvatar(work, avatar, [`[Warning from staff] ${withLinks(text)}`]);
  return undefined;
}

export const removeRemark = (sim: Sim, n: number): void => remarks.remove(sim.sql, { n });

/** From a username that stood in for an avatar, to that avatar. */
export const moveRemarks = (sim: Sim, from: string, avatar: AvatarId): void =>
  remarks.update(sim.sql, { avatar: from }, { avatar });

/** A ban or its lifting takes the place of any earlier ban's end. */
export function recordBan(
  { sim, now }: Pick<Work, 'sim' | 'now'>,
  avatar: AvatarId,
  ban: Pick<Remark, 'text' | 'by' | 'until'> & { kind: 'ban' | 'ban-lifted' },
): void {
  remarks.update(sim.sql, { avatar }, { dueAt: null });
  remarks.insert(sim.sql, { avatar, ...ban, at: now, dueAt: ban.until });
}

/** Null where no ban of theirs ends by itself. */
export const banEnd = (sim: Sim, avatar: AvatarId): number | null =>
  timedBans(sim.sql).find((ban) => ban.avatar === avatar)?.dueAt ?? null;

/** In seconds, where the ban ends by itself. */
export function banLeft({ sim, now }: Work, avatar: AvatarId): number | undefined {
  const end = banEnd(sim, avatar);
  return end ? (end - now) / 1000 : undefined;
}

export const nextBanEnd = (sim: Sim): number | undefined => timedBans(sim.sql)[0]?.dueAt ?? undefined;

export function settleBans(work: Work): void {
  for (const { avatar } of timedBans(work.sim.sql).filter(({ dueAt }) => (dueAt ?? 0) <= work.now)) {
    recordBan(work, avatar, { kind: 'ban-lifted', text: 'Its time was up.', by: 'The clock', until: null });
    updatePerson(work.sim.sql, avatar, { banned: null });
    tellAvatar(work, avatar, ['Your ban has ended. Welcome back.']);
  }
}

personalData({
  forget({ sim }, { avatars }) {
    for (const avatar of avatars) remarks.remove(sim.sql, { avatar });
  },
  texts: {
    where: "A person's history",
    all: ({ sim }) => textsIn(sim.sql, 'remarks', 'text'),
    rewrite: ({ sim }, from, to) => remarks.update(sim.sql, { text: from }, { text: to }),
  },
});
