/** What is done to an imported sim before it answers anyone, since the world has gone on since its export. */

import { hooksOf, readdressHooks } from '../../features/discord/hooks.ts';
import { who } from '../../rules/core/text.ts';
import { skipLinesTo } from '../../store/lines.ts';
import { allStaff } from '../../store/lists.ts';
import { select } from '../../store/query.ts';
import { updateScene } from '../../store/scenes.ts';
import { hashes, randomHex } from '../crypto.ts';
import type { Staffer } from '../requester.ts';
import type { About, Sim } from '../sim.ts';
import { audit } from '../staff/audit.ts';
import { SERVER_OWNER } from '../staff/roles.ts';
import { unitOfWork } from '../unit/unit-of-work.ts';
import type { Work } from '../work.ts';
import { isStandingOf, type Standing } from './standing.ts';
import { type Returned, type Upheld, uphold } from './uphold.ts';

export interface Provenance {
  exportedAt: number;
  /** This server's public address, if the import showed it. */
  address: string | null;
  /** What this server last knew of a sim of that id. */
  standing: Standing | undefined;
  /** The file is this server's own backup of a damaged sim, and so no sign that a sim which moved has come back. */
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

function notesOn({ upheld, returned }: { upheld: Upheld; returned: Returned }): string[] {
  const { liftedBans, erased } = returned;
  return [
    ...(upheld.staff.length > 0 ? [`Still revoked: ${upheld.staff.join(', ')}.`] : []),
    ...(upheld.keys > 0 ? [`Keys revoked since then, which stay revoked: ${upheld.keys}.`] : []),
    ...(upheld.bans > 0 ? [`Players banned since then, who stay banned: ${upheld.bans}.`] : []),
    ...(liftedBans > 0 ? [`Bans lifted since then, which are in force again: ${liftedBans}.`] : []),
    ...(erased.length > 0 ? [`Erased since then, and now back: ${erased.map(who).join(', ')}. Erase them again.`] : []),
  ];
}

function notesOnStranger(sim: Sim): string[] {
  const channels = hooksOf(sim.sql).flatMap(({ id, off }) => (off ? [] : id));
  return [
    'Staff, keys and bans are as in the file. Repeat any revocation or ban made since.',
    ...(channels.length > 0 ? [`This copy posts to the sim's Discord channels: ${channels.join(', ')}.`] : []),
  ];
}

function stayMoved(sim: Sim, { moved, at }: Standing): string[] {
  if (!moved) return [];
  sim.setMeta('movedTo', moved.to);
  sim.setMeta('moveHeld', moved.held);
  sim.setMeta('movedAt', at);
  return [`It is still ${moved.held ? 'held for a move' : 'the old copy of a sim that moved'} to ${moved.to}.`];
}

function adjust(work: Work, { exportedAt, address, standing: noted, mending }: Provenance): Imported {
  const { sim } = work;
  const standing = noted && isStandingOf(sim, noted) ? noted : undefined;
  // HUDs have seen later lines than the file has. Where their numbers are not known, the time is higher than any.
  skipLinesTo(sim.sql, Math.max(standing?.lastLine ?? 0, Math.floor(sim.host.now() / 1000)), work.now);
  reseedScenes(work);
  const outcome = standing && uphold(work, standing, exportedAt);
  const publicUrl = standing?.publicUrl ?? (sim.settings.publicUrl && address);
  if (publicUrl !== sim.settings.publicUrl) sim.setMeta('settings', { ...sim.meta('settings'), publicUrl });
  if (address) readdressHooks(sim, address);

  const staff = allStaff
    .all(sim.sql, {})
    .flatMap(({ id, name, revokedAt }) => (revokedAt === null && id !== SERVER_OWNER ? name : []));
  const notes = [
    ...(outcome ? notesOn(outcome) : notesOnStranger(sim)),
    ...(standing && mending ? stayMoved(sim, standing) : []),
    `On the staff: ${staff.join(', ') || 'nobody but you'}.`,
  ];
  const detail = [`As it was at ${new Date(exportedAt).toISOString()}.`, ...notes].join(' ');
  audit(work, IMPORTER, standing ? 'Restored the sim' : 'Imported the sim', sim.about.id, detail);
  return {
    ...sim.about,
    exportedAt,
    upheld: outcome?.upheld ?? null,
    staff,
    notes: notes.map((note) => work.named(note)),
  };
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

/** A copy of a scene must not roll the dice that the original went on to roll, whose seed may have been said in chat. */
function reseedScenes(work: Work): void {
  const { sim } = work;
  for (const { id, n, seeds } of select(sim.sql, 'scenes', { over: 0 })) {
    const seed = randomHex(16);
    updateScene(sim.sql, id, { seeds: JSON.stringify([...(JSON.parse(seeds) as string[]), seed]) });
    const line = `This sim was restored or moved, so the dice are sealed anew: ${hashes.sha256(seed).slice(0, 16)}`;
    const players = select(sim.sql, 'members', { scene: n, engaged: 1 }).flatMap(
      ({ character }) => work.playerOf(character)?.avatar ?? [],
    );
    for (const avatar of new Set(players)) work.outgoing.chat({ recipient: avatar, poke: null }, 'tell', [line]);
  }
}
