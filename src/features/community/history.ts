/** All that staff know of one person, in order of time. */

import { listed, who } from '../../rules/core/text.ts';
import { awaitsHud, charactersOfPerson } from '../../sim/people/players.ts';
import type { Remark } from '../../sim/people/remarks.ts';
import { remarksOn } from '../../sim/people/remarks.ts';
import { showAct } from '../../sim/staff/show-audit.ts';
import { membersOf } from '../../sim/stored.ts';
import type { Character, Person, Work } from '../../sim/work.ts';
import { scenesOfCharacter } from '../../store/members.ts';
import { query, select } from '../../store/query.ts';
import { sentBack } from './approval.ts';

export interface Happening {
  kind: Remark['kind'] | 'character' | 'call' | 'fight' | 'table' | 'staff-action';
  /** A remark's number, a character's id, a scene's. */
  id: string;
  at: number;
  text: string;
  /** The member of staff. */
  by: string | null;
  /** When a ban ends, or was to. */
  until: number | null;
}

type Part = Omit<Happening, 'by' | 'until'> & Partial<Happening>;

const MOST_OF_A_KIND = 50;

const actionsOn = query((db, p: { target: string }) =>
  db.selectFrom('audit').selectAll().where('target', '=', p.target).orderBy('n', 'desc').limit(MOST_OF_A_KIND),
);

function ofCharacter(work: Work, { id, createdAt, deletedAt }: Character, withAudit: boolean): Part[] {
  const { sql } = work.sim;
  const scenes = scenesOfCharacter.all(sql, { character: id }).flatMap((ref): Part[] => {
    const stored = work.scene(ref.id);
    if (!stored || stored.row.kind === 'aside') return [];
    const text = listed(Object.keys(membersOf(work.gameOf(ref), stored.scene)).map(who));
    return [{ kind: stored.row.kind, id: ref.id, at: stored.row.openedAt, text }];
  });
  const actions = (withAudit ? actionsOn.all(sql, { target: id }) : []).map((row): Part => {
    const { action, detailText } = showAct(work, row);
    return {
      kind: 'staff-action',
      id: `${row.n}`,
      at: row.at,
      by: row.name,
      text: `${action}: ${who(id)}. ${detailText}`,
    };
  });
  const back = sentBack(work.sim, id);
  return [
    { kind: 'character', id, at: createdAt, text: `${who(id)} was made.` },
    ...(back
      ? [{ kind: 'character' as const, id, at: back.at, text: `${who(id)} was sent back: ${back.remark}` }]
      : []),
    ...(deletedAt === null ? [] : [{ kind: 'character' as const, id, at: deletedAt, text: `${who(id)} was deleted.` }]),
    ...select(sql, 'calls', { character: id }).map(({ n, at, text }): Part => ({ kind: 'call', id: `${n}`, at, text })),
    ...scenes,
    ...actions,
  ];
}

/** Newest first. The audit log's rows are only for those who may read it. */
export function historyOf(work: Work, person: Person, withAudit: boolean): Happening[] {
  const { sim } = work;
  const characters = awaitsHud(person)
    ? charactersOfPerson(work, person)
    : select(sim.sql, 'characters', { avatar: person.avatar });
  const parts: Part[] = [
    ...characters.flatMap((character) => ofCharacter(work, character, withAudit)),
    ...remarksOn(sim, person.avatar).map(({ n, kind, at, text, by, until }) => ({
      kind,
      id: `${n}`,
      at,
      text,
      by,
      until,
    })),
  ];
  return parts
    .map((part) => ({ by: null, until: null, ...part, text: work.named(part.text).trim() }))
    .reverse()
    .sort((a, b) => b.at - a.at);
}
