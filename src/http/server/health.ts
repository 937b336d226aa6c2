/** The state of the server, and mending a sim whose file is damaged. */
import { z } from 'zod';
import { isRefusal, refuse } from '../../shared/refusal.ts';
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

const healthOf = async (host: Host): Promise<Health> => ({
  damaged: (await host.files?.damaged()) ?? [],
  unsaved: host.files?.unsaved() ?? [],
  freeRowsADay: host.freeRowsADay ?? null,
});

export const healthRoutes = [
  serverRoute({
    method: 'GET',
    path: '/api/server',
    access: 'server owner',
    summary: 'The sims that are known to be damaged or whose backup failed, and what the host allows',
    handle: ({ host }) => healthOf(host),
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
    query: z.object({
      day: z.iso.date().optional().describe('The day of the backup that was agreed to. No other is restored'),
    }),
    async handle({ host, request, sim, query }) {
      const damage = (await host.files?.damaged())?.find(({ id }) => id === sim);
      if (!host.files || !damage)
        return (await host.sims.list()).some(({ id }) => id === sim) ? NOT_DAMAGED : noSuchSim(sim);
      const { lastBackup } = damage;
      if (!lastBackup)
        return refuse('no-backup', 'This server has no good backup of that sim. Import one of your own.');
      if (query.day && query.day !== lastBackup)
        return refuse('moved-on', `Its last good backup is of ${lastBackup}, not ${query.day}, so nothing was done.`);
      const { heading, file } = await peekHeading(host.files.backupOf(sim, lastBackup));
      return isRefusal(heading) ? heading : bringIn(host, request, { heading, file }, true);
    },
  }),
] as const;
