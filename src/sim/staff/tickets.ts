/**
 * Short-lived secrets that stand for one thing: an invitation, a pairing code, a link from the HUD. Only their hashes
 * are kept.
 */

import { MINUTE_MS } from '../../shared/calendar.ts';
import type { AvatarId } from '../../shared/ids.ts';
import { find, select } from '../../store/query.ts';
import { ownTable } from '../../store/table.ts';
import { hashes, randomHex } from '../crypto.ts';
import { noteDecision } from '../decisions.ts';
import type { Sim } from '../sim.ts';

const tickets = ownTable('tickets');

const KINDS = {
  invitation: { life: 7 * 24 * 60 * MINUTE_MS, bytes: 20 },
  /** Short enough to type. */
  pairing: { life: 10 * MINUTE_MS, bytes: 6 },
  'player-page': { life: 30 * MINUTE_MS, bytes: 20 },
  'practice-link': { life: 30 * 24 * 60 * MINUTE_MS, bytes: 20 },
  'gm-page': { life: 12 * 60 * MINUTE_MS, bytes: 20 },
};

export type TicketKind = keyof typeof KINDS;

/** The others are a player's, and go with a ban. */
export const isStaffTicket = (kind: string): kind is TicketKind =>
  ['invitation', 'pairing', 'practice-link'].includes(kind);

export function issueTicket(
  sim: Sim,
  kind: TicketKind,
  subject: string,
  code = randomHex(KINDS[kind].bytes),
): { code: string; expiresAt: number } {
  const expiresAt = sim.host.now() + KINDS[kind].life;
  tickets.insert(sim.sql, { hash: hashes.sha256(code), kind, subject, expiresAt });
  return { code, expiresAt };
}

/** Stands for a ticket in a reply that is kept for a resend, and so is in backups. The root secret is in none. */
export interface SealedTicket {
  kind: TicketKind;
  nonce: string;
  expiresAt: number;
}

const codeOf = (secret: string, kind: TicketKind, nonce: string): string =>
  Buffer.from(hashes.hmacSha256(secret, `ticket ${nonce}`)).toString('hex', 0, KINDS[kind].bytes);

export function issueSealed(sim: Sim, secret: string, kind: TicketKind, subject: string): SealedTicket {
  const nonce = randomHex(16);
  return { kind, nonce, expiresAt: issueTicket(sim, kind, subject, codeOf(secret, kind, nonce)).expiresAt };
}

export function unsealed(
  secret: string,
  { kind, nonce, expiresAt }: SealedTicket,
): { code: string; expiresAt: number } {
  return { code: codeOf(secret, kind, nonce), expiresAt };
}

/** The ticket's subject, while it is good. */
export function readTicket(sim: Sim, kind: TicketKind, code: string): string | undefined {
  const ticket = find(sim.sql, 'tickets', { hash: hashes.sha256(code), kind });
  return ticket && ticket.expiresAt > sim.host.now() ? ticket.subject : undefined;
}

/** When the subject's ticket runs out, or null if it has none that is good. */
export function goodUntil(sim: Sim, kind: TicketKind, subject: string): number | null {
  const good = select(sim.sql, 'tickets', { kind, subject }).find(({ expiresAt }) => expiresAt > sim.host.now());
  return good?.expiresAt ?? null;
}

/** Gives a ticket its whole life again, once half of it has gone. */
export function prolongTicket(sim: Sim, kind: TicketKind, code: string): void {
  const hash = hashes.sha256(code);
  const expiresAt = sim.host.now() + KINDS[kind].life;
  const ticket = find(sim.sql, 'tickets', { hash, kind });
  if (ticket && ticket.expiresAt < expiresAt - KINDS[kind].life / 2) tickets.update(sim.sql, { hash }, { expiresAt });
}

export function spendTicket(sim: Sim, kind: TicketKind, code: string): string | undefined {
  const subject = readTicket(sim, kind, code);
  if (subject === undefined) return undefined;
  tickets.remove(sim.sql, { hash: hashes.sha256(code) });
  if (isStaffTicket(kind)) noteDecision(sim, kind, subject);
  return subject;
}

export function withdrawTickets(sim: Sim, kind: TicketKind, subject: string): void {
  if (isStaffTicket(kind) && find(sim.sql, 'tickets', { kind, subject })) noteDecision(sim, kind, subject);
  tickets.remove(sim.sql, { kind, subject });
}

/** A practice link's subject is the member of staff who made it, or this where that is not known. */
export const UNKNOWN_MAKER = 'players';

/** Those that the member of staff may have made. */
export function withdrawPracticeLinks(sim: Sim, member: string): void {
  for (const subject of [member, UNKNOWN_MAKER]) withdrawTickets(sim, 'practice-link', subject);
}

/** The links that an avatar's HUD has asked for. */
export function withdrawPageLinks(sim: Sim, avatar: AvatarId): void {
  withdrawTickets(sim, 'player-page', avatar);
  for (const { subject } of select(sim.sql, 'tickets', { kind: 'gm-page' }))
    if (subject.endsWith(` ${avatar}`)) withdrawTickets(sim, 'gm-page', subject);
}

export const dropOldTickets = tickets.deleting((deletion, p: { before: number }) =>
  deletion.where('expiresAt', '<', p.before),
);
