/** What is done to an imported sim before it answers anyone, since the world has gone on since its export. */

import { who } from '../../rules/core/text.ts';
import { skipLinesTo } from '../../store/lines.ts';
import { allStaff } from '../../store/lists.ts';
import { select } from '../../store/query.ts';
import { updateScene } from '../../store/scenes.ts';
import { hashes, randomHex } from '../crypto.ts';
import type { Staffer } from '../requester.ts';
import type { About, Sim } from '../sim.ts';
import { audit } from '../staff/audit.ts';
import { ERASED_NAME } from '../staff/erase.ts';
import { SERVER_OWNER } from '../staff/roles.ts';
import { unitOfWork } from '../unit/unit-of-work.ts';
import type { Work } from '../work.ts';
import { bansIn, type Standing } from './standing.ts';
import { decidedSince, type Upheld, uphold } from './uphold.ts';

export interface Provenance {
  exportedAt: number;
  /** This server's public address, if the import showed it. */
  address: string | null;
  /** What this server last knew of each sim that has had that id, latest first. */
  standings: Standing[];
  /** The file only replaces the sim's own, so the sim stays as live, or as moved, as it was. */
  mending: boolean;
}

export interface Imported extends About {
  exportedAt: number;
  /** Null where this server never had the sim, so that all is as the file says. */
  upheld: Upheld | null;
  /** Who can sign in now. */
  staff: string[];
  /** For the owner: the same in sentences. */
  notes: string[];
}

const IMPORTER: Staffer = { id: SERVER_OWNER, name: 'Server owner', role: 'owner', avatar: null };

const AS_IN_THE_FILE = 'Staff, keys and bans are as in the file. Repeat any revocation, ban or erasure made since.';

function notesOnUpheld({ staff, keys, bans, erased }: Upheld): string[] {
  return [
    ...(staff.length > 0 ? [`Still revoked: ${staff.join(', ')}.`] : []),
    ...(keys > 0 ? [`Keys revoked since then, which stay revoked: ${keys}.`] : []),
    ...(bans > 0 ? [`Players banned since then, who stay banned: ${bans}.`] : []),
    ...(erased > 0 ? [`People erased since then, who stay erased: ${erased}.`] : []),
  ];
}

/** What the file brings back, for staff to decide on again. */
function notesOnReturned(work: Work, standing: Standing, exportedAt: number): string[] {
  const lifted = standing.bans.flatMap(({ avatar, reason, at }) => (reason === null && at >= exportedAt ? avatar : []));
  const bans = bansIn(work.sim).filter(
    ({ avatar, reason, until }) => reason !== null && lifted.includes(avatar) && (until === null || until > work.now),
  );
  const isBack = (id: string): boolean => (work.character(id)?.name ?? ERASED_NAME) !== ERASED_NAME;
  const erased = standing.at > exportedAt ? standing.erased.filter(isBack) : [];
  return [
    ...(bans.length > 0 ? [`Bans lifted since then, which are in force again: ${bans.length}.`] : []),
    ...(erased.length > 0 ? [`Erased since then, and now back: ${erased.map(who).join(', ')}. Erase them again.`] : []),
  ];
}

/** A file from before a move is no sign that the sim has come back. */
function stayMoved(sim: Sim, { moved, at }: Standing, { exportedAt, mending }: Provenance): string[] {
  if (!moved || (!mending && (moved.held || exportedAt >= at))) return [];
  sim.setMeta('movedTo', moved.to);
  sim.setMeta('moveHeld', moved.held);
  sim.setMeta('movedAt', at);
  return [`It is still ${moved.held ? 'held for a move' : 'the old copy of a sim that moved'} to ${moved.to}.`];
}

function adjust(work: Work, provenance: Provenance): Imported {
  const { sim } = work;
  const { exportedAt, address, standings, mending } = provenance;
  const standing = standings.find(({ identity }) => identity === sim.identity);
  const live = mending && (standing?.live ?? true);
  sim.setMeta('copy', live ? null : { asOf: Math.max(exportedAt, standing?.at ?? 0) });
  skipLinesSeen(work, standing?.lastLine);
  reseedScenes(work, 'This sim was restored or moved');
  const decisions = standing ? decidedSince(sim, standing, exportedAt) : [];
  const ofFeatures = sim.features.flatMap(
    (feature) => feature.restored?.(work, { exportedAt, address, standing, decisions }) ?? [],
  );
  const upheld = standing ? uphold(work, standing, decisions, exportedAt) : null;
  const publicUrl = standing?.publicUrl ?? (sim.settings.publicUrl && address);
  if (publicUrl !== sim.settings.publicUrl) sim.setMeta('settings', { ...sim.meta('settings'), publicUrl });

  const staff = allStaff
    .all(sim.sql, {})
    .flatMap(({ id, name, revokedAt }) => (revokedAt === null && id !== SERVER_OWNER ? name : []));
  const notes = [
    ...(upheld ? notesOnUpheld(upheld) : [AS_IN_THE_FILE]),
    ...(standing ? [...notesOnReturned(work, standing, exportedAt), ...stayMoved(sim, standing, provenance)] : []),
    ...ofFeatures,
    `On the staff: ${staff.join(', ') || 'nobody but you'}.`,
  ];
  const detail = [`As it was at ${new Date(exportedAt).toISOString()}.`, ...notes].join(' ');
  audit(work, IMPORTER, standing ? 'Restored the sim' : 'Imported the sim', sim.about.id, detail);
  // Last, so that nothing which the import did counts as a change made since.
  sim.setMeta('imported', { at: sim.host.now(), exportedAt });
  return { ...sim.about, exportedAt, upheld, staff, notes: notes.map((note) => work.named(note)) };
}

export function takeIn(sim: Sim, provenance: Provenance): Imported {
  let imported: Imported | undefined;
  unitOfWork(sim, {
    prepare(work) {
      imported = adjust(work, provenance);
    },
    run: () => ({ status: 200, body: '' }),
  });
  return imported as Imported;
}

/** For a file that may be an earlier copy of itself, though nothing shows that it is. */
export function sealAnew(sim: Sim): void {
  unitOfWork(sim, {
    prepare(work) {
      skipLinesSeen(work);
      reseedScenes(work, 'The server has started again');
    },
    run: () => ({ status: 200, body: '' }),
  });
}

/** HUDs have seen later lines than the file has. Where their numbers are not known, the time is higher than any. */
function skipLinesSeen({ sim, now }: Work, lastSeen = 0): void {
  skipLinesTo(sim.sql, Math.max(lastSeen, Math.floor(sim.host.now() / 1000)), now);
}

/** A copy of a scene must not roll the dice that the original went on to roll, whose seed may have been said in chat. */
function reseedScenes(work: Work, why: string): void {
  const { sim } = work;
  for (const { id, n, seeds } of select(sim.sql, 'scenes', { over: 0 })) {
    const seed = randomHex(16);
    updateScene(sim.sql, id, { seeds: JSON.stringify([...(JSON.parse(seeds) as string[]), seed]) });
    const line = `${why}, so the dice are sealed anew: ${hashes.sha256(seed).slice(0, 16)}`;
    const players = select(sim.sql, 'members', { scene: n, engaged: 1 }).flatMap(
      ({ character }) => work.playerOf(character)?.avatar ?? [],
    );
    for (const avatar of new Set(players)) work.outgoing.chat({ recipient: avatar, poke: null }, 'tell', [line]);
  }
}
