/** The state of the server, and mending a sim whose file is damaged. */
import { isRefusal, type Refusal, refuse } from '../../shared/refusal.ts';
import { peekHeading } from '../../store/export-file.ts';
import { type Damage, type Host, noSuchSim } from '../host.ts';
import { serverRoute } from './route.ts';
import { bringIn } from './sims.ts';

export interface Health {
  damaged: Damage[];
  /** The sims whose latest daily backup failed. */
  unsaved: { id: string; reason: string }[];
  /** How many rows the host's free plan may write in a day, where it counts them. */
  freeRowsADay: number | null;
}

const NOT_DAMAGED = refuse(
  'not-damaged',
  'That sim is not damaged. To go back in time, give one of its backups to "obelisk import FILE --replace".',
);

const healthOf = (host: Host): Health => ({
  damaged: host.files?.damaged() ?? [],
  unsaved: host.files?.unsaved() ?? [],
  freeRowsADay: host.freeRowsADay ?? null,
});

export const healthRoutes = [
  serverRoute({
    method: 'GET',
    path: '/api/server',
    access: 'server owner',
    summary: 'The sims that are known to be damaged or whose backup failed, and what the host allows',
    handle: async ({ host }) => healthOf(host),
  }),
  serverRoute({
    method: 'POST',
    path: '/api/server/check',
    access: 'server owner',
    summary: "Read every sim's file through, and list those that are damaged",
    async handle({ host }) {
      await host.files?.check();
      return healthOf(host);
    },
  }),
  serverRoute({
    method: 'POST',
    path: '/api/sims/:sim/restore',
    access: 'server owner',
    summary: "Put a damaged sim's last good backup in its place. The damaged file is kept aside",
    async handle({ host, request, sim }) {
      if (!host.files?.damaged().some(({ id }) => id === sim))
        return (await host.sims.list()).some(({ id }) => id === sim) ? NOT_DAMAGED : noSuchSim(sim);
      let refusal: Refusal = refuse('no-backup', 'This server has no backup of that sim. Import one of your own.');
      for (const backup of host.files.backupsOf(sim)) {
        const { heading, file } = await peekHeading(backup);
        if (isRefusal(heading) || heading.id !== sim) continue;
        const outcome = await bringIn(host, request, { heading, file }, true);
        if (!isRefusal(outcome)) return outcome;
        refusal = outcome;
      }
      return refusal;
    },
  }),
] as const;
