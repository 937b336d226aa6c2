/** The log of what staff have done. */

import { type SqlBool, sql } from 'kysely';
import type { CharacterId } from '../../shared/ids.ts';
import { inWords } from '../../shared/spelling.ts';
import { parseLine } from '../../store/parse-line.ts';
import { select, textsIn } from '../../store/query.ts';
import { ownTable } from '../../store/table.ts';
import { personalData } from '../people/personal-data.ts';
import { awaitsHud } from '../people/players.ts';
import type { Staffer } from '../requester.ts';
import { membersOf } from '../stored.ts';
import type { Work } from '../work.ts';

const auditLog = ownTable('audit');

/** Whether any character of theirs, or of a linked alt, is in the scene that was acted on. */
function hasStake(work: Work, { avatar }: Staffer, target: string): boolean {
  const person = avatar && work.person(avatar)?.person;
  if (!person) return false;
  const stored = work.scene(target) ?? work.scene(work.facts.sceneOf(target)?.id ?? '');
  const characters = stored ? Object.keys(membersOf(work.gameOf(stored.row), stored.scene)) : [target];
  return [...characters, stored?.row.opener ?? target].some((id) => work.facts.person(id) === person);
}

/** The first of the characters that is theirs or a linked alt's. As a row's target, it flags the row. */
export function ownAmong(work: Work, { avatar }: Staffer, characters: readonly CharacterId[]): CharacterId | undefined {
  const person = avatar && work.person(avatar)?.person;
  return person ? characters.find((id) => work.facts.person(id) === person) : undefined;
}

/** `target` is the id of what was acted on. */
export function audit(work: Work, staff: Staffer, action: string, target: string, detail = ''): void {
  const flagged = hasStake(work, staff, target) ? 1 : 0;
  auditLog.insert(work.sim.sql, {
    at: work.now,
    staff: staff.id,
    name: staff.name,
    action,
    target,
    detail,
    flagged,
  });
}

/** The names that these characters have had. A rename is logged as `{"name": …, "formerName": …}`. */
export function formerNames({ sim }: Work, characters: readonly CharacterId[]): string[] {
  return characters
    .flatMap((target) => select(sim.sql, 'audit', { target }))
    .flatMap(({ detail }) => [...detail.matchAll(/(?:^\{"name"|"formerName"):("(?:[^"\\]|\\.)*")/g)])
    .flatMap(([, name = '']) => (parseLine(name) as string | undefined) ?? []);
}

const forgetDetailsHolding = auditLog.updating((update, p: { text: string }) =>
  update.set({ detail: '' }).where(sql<SqlBool>`instr(detail, ${p.text}) > 0`),
);

// Who did what, and when, stays: erasing a player must not be a way for staff to thin their own log.
personalData({
  forget({ sim }, { avatars, characters }) {
    for (const target of characters) auditLog.update(sim.sql, { target }, { detail: '' });
    for (const avatar of avatars) {
      auditLog.update(sim.sql, { target: avatar }, { target: '', detail: '' });
      auditLog.update(sim.sql, { detail: avatar }, { detail: '' });
      if (!awaitsHud({ avatar })) forgetDetailsHolding(sim.sql, { text: avatar });
    }
  },
  texts: {
    where: 'The audit log',
    all: ({ sim }) => textsIn(sim.sql, 'audit', 'detail'),
    shown: (detail) => detail.replace(/\{".*\}/s, (json) => inWords(parseLine(json) ?? json)),
    rewrite: ({ sim }, from, to) => auditLog.update(sim.sql, { detail: from }, { detail: to }),
  },
});
