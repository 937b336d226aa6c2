/** What is done to an imported sim before it answers anyone, since the world has gone on since its export. */
import { skipLinesTo } from '../../store/lines.ts';
import { allStaff } from '../../store/lists.ts';
import { reseedScenes } from '../play/reseed.ts';
import type { About, Sim } from '../sim.ts';
import { audit, type Staffer } from '../staff/audit.ts';
import { SERVER_OWNER } from '../staff/roles.ts';
import { unitOfWork } from '../unit-of-work.ts';
import type { Work } from '../work.ts';
import { isStandingOf, type Standing, type Upheld, uphold } from './standing.ts';

export interface Provenance {
  exportedAt: number;
  /** This server's public address, if the import showed it. */
  address: string | null;
  /** What this server last knew of a sim of that id. */
  standing: Standing | undefined;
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

function notesOn(upheld: Upheld | null, staff: string[]): string[] {
  const listed = `On the staff: ${staff.join(', ') || 'nobody but you'}.`;
  if (!upheld) return ['Staff, keys and bans are as in the file. Repeat any revocation or ban made since.', listed];
  return [
    ...(upheld.staff.length > 0 ? [`Still revoked: ${upheld.staff.join(', ')}.`] : []),
    ...(upheld.keys > 0 ? [`Keys revoked since then, which stay revoked: ${upheld.keys}.`] : []),
    ...(upheld.bans > 0 ? [`Players banned since then, who stay banned: ${upheld.bans}.`] : []),
    listed,
  ];
}

function adjust(work: Work, { exportedAt, address, standing: noted }: Provenance): Imported {
  const { sim } = work;
  const standing = noted && isStandingOf(sim, noted) ? noted : undefined;
  const upheld = standing ? uphold(sim, standing, exportedAt) : null;
  const publicUrl = standing?.publicUrl ?? (sim.settings.publicUrl && address);
  if (publicUrl !== sim.settings.publicUrl) sim.setMeta('settings', { ...sim.meta('settings'), publicUrl });
  // HUDs have seen later lines than the file has. Where their numbers are not known, the time is higher than any.
  skipLinesTo(sim.sql, Math.max(standing?.lastLine ?? 0, Math.floor(sim.host.now() / 1000)), work.now);
  reseedScenes(work);

  const staff = allStaff
    .all(sim.sql, {})
    .flatMap(({ id, name, revokedAt }) => (revokedAt === null && id !== SERVER_OWNER ? name : []));
  const notes = notesOn(upheld, staff);
  const detail = [`As it was at ${new Date(exportedAt).toISOString()}.`, ...notes].join(' ');
  audit(work, IMPORTER, standing ? 'Restored the sim' : 'Imported the sim', sim.about.id, detail);
  return { ...sim.about, exportedAt, upheld, staff, notes };
}

export function takeIn(sim: Sim, provenance: Provenance): Imported {
  let imported: Imported | undefined;
  unitOfWork(sim, {
    // Before any deadline is settled, which may roll dice and say lines.
    arrive(work) {
      imported = adjust(work, provenance);
      return undefined;
    },
    run: () => ({ status: 200, body: '' }),
  });
  return imported as Imported;
}
