/** Owns `unapproved`: players' new characters that wait for staff, or that staff have sent back. */

import { who, withLinks } from '../../rules/core/text.ts';
import type { CharacterId } from '../../shared/ids.ts';
import type { Refusal } from '../../shared/refusal.ts';
import { invalid, refuse } from '../../shared/refusal.ts';
import type { Feature, Waiting } from '../../sim/feature.ts';
import { tellPlayer } from '../../sim/listeners.ts';
import { playerMention } from '../../sim/people/names.ts';
import { personalData } from '../../sim/people/personal-data.ts';
import { ownCommand } from '../../sim/requester.ts';
import type { Sim } from '../../sim/sim.ts';
import { playerOf } from '../../sim/staff/queue.ts';
import { sheetOf } from '../../sim/stored.ts';
import type { Work } from '../../sim/work.ts';
import { findCharacter } from '../../store/characters.ts';
import { query, textsIn } from '../../store/query.ts';
import { ownTable } from '../../store/table.ts';
import type { Row } from '../../store/tables.ts';

const unapproved = ownTable('unapproved');
const standingOf = unapproved.rowsBy('character');

const undecided = query((db) => db.selectFrom('unapproved').selectAll().where('remark', 'is', null));

export type Approval = 'approved' | 'waiting' | 'sent-back';

/** With the setting off, only for a pick that needs it. */
function needsApproval(sim: Sim, id: CharacterId): boolean {
  if (sim.settings.approveCharacters) return true;
  const character = findCharacter(sim.sql, id);
  return Boolean(character && sim.games.of(character).sheet.needsApproval?.(sheetOf(sim, character)));
}

export function approvalOf(sim: Sim, character: CharacterId): Approval {
  const row = standingOf(sim.sql, character);
  if (!row || !needsApproval(sim, character)) return 'approved';
  return row.remark === null ? 'waiting' : 'sent-back';
}

export const holdsBack: NonNullable<Feature['holdsBack']> = (sim, character) => {
  const approval = approvalOf(sim, character);
  if (approval === 'approved') return undefined;
  const why =
    approval === 'waiting'
      ? 'is waiting for staff to approve them. You will be told when they have.'
      : `was sent back by staff: "${withLinks(standingOf(sim.sql, character)?.remark ?? '')}" Change them from the cog, then choose Ask again.`;
  const note = approval === 'waiting' ? 'Waiting for staff to approve you' : 'Sent back by staff';
  return { refusal: refuse('not-approved', `${who(character)} ${why}`), note };
};

export const sentBack = (sim: Sim, character: CharacterId): Row<'unapproved'> | undefined =>
  approvalOf(sim, character) === 'sent-back' ? standingOf(sim.sql, character) : undefined;

export function askApproval(work: Work, character: CharacterId): void {
  if (!needsApproval(work.sim, character)) {
    unapproved.remove(work.sim.sql, { character });
    return;
  }
  unapproved.replace(work.sim.sql, { character, at: work.now, remark: null });
  tellPlayer(work, character, [
    `Staff must approve ${who(character)} before they can play. You will be told when they have.`,
  ]);
  // Making and deleting characters over and over must not flood staff's chat.
  const player = work.character(character)?.avatar;
  if (work.sim.throttle.take(`approval ${player}`, 5, 3600_000, work.sim.host.now()) > 0) return;
  const text = `${who(character)} (${playerMention(character)}) is waiting to be approved.`;
  work.outgoing.tellStaff([text]);
  work.emit({ type: 'approval', text });
}

const awaitingApproval = (work: Work): Row<'unapproved'>[] =>
  undecided
    .all(work.sim.sql, {})
    .filter(({ character }) => work.undeleted(character) && work.playerOf(character)?.banned === null)
    .filter(({ character }) => needsApproval(work.sim, character));

export function approvalsWaiting(work: Work): Waiting[] {
  return awaitingApproval(work).map(({ character, at }) => ({
    kind: 'approval',
    id: character,
    at,
    text: `${who(character)} is waiting to be approved.`,
    scene: null,
    character,
    player: playerOf(work, character),
  }));
}

export function decideApproval(
  work: Work,
  character: CharacterId,
  approved: boolean,
  remark: string,
): Refusal | undefined {
  const { sim } = work;
  const approval = approvalOf(sim, character);
  if (approval === 'approved' || (approval === 'sent-back' && !approved))
    return refuse(
      'already-decided',
      `${who(character)} is not waiting for approval. Other staff may have decided already.`,
    );
  if (!approved && !remark) return invalid('remark', 'is missing: the player needs to know what to change');
  if (approved) unapproved.remove(sim.sql, { character });
  else unapproved.update(sim.sql, { character }, { remark, at: work.now });
  tellPlayer(work, character, [
    holdsBack(sim, character)?.refusal.message ?? `Staff have approved ${who(character)}. ${withLinks(remark)}`.trim(),
  ]);
  return undefined;
}

personalData({
  forget({ sim }, { characters }) {
    for (const character of characters) unapproved.remove(sim.sql, { character });
  },
  texts: {
    where: 'Why a character was sent back',
    all: ({ sim }) => textsIn(sim.sql, 'unapproved', 'remark'),
    rewrite: ({ sim }, from, to) => unapproved.update(sim.sql, { remark: from }, { remark: to }),
  },
});

export const askAgain = ownCommand({
  id: 'ask-again',
  label: 'Ask again',
  help: 'Asks staff to look again at a character that they sent back.',
  menu: '',
  check: ({ work, character }) =>
    character && approvalOf(work.sim, character.id) === 'sent-back'
      ? undefined
      : refuse('not-sent-back', 'That is for a character whom staff have sent back.'),
  run({ work, character }) {
    if (character) askApproval(work, character.id);
    return {};
  },
});
