/** For the server's owner: the sims whose files are damaged or not backed up, and the way back. */
import type { Damage } from '../../../src/http/host.ts';
import type { Imported } from '../../../src/sim/restore/take-in.ts';
import { useLoad } from '../api/queries.ts';
import { server } from '../api/server.ts';
import { SERVER, useTokens } from '../api/session.ts';
import { Ask } from '../form/form.tsx';
import { Note } from '../ui/page.tsx';

export function DamageBanner() {
  const token = useTokens().get(SERVER);
  const { data } = useLoad(['damage', token], async () => (token ? server.health(token) : null));
  if (!data) return null;
  return (
    <>
      {data.damaged.length > 0 && (
        <p class="banner">
          Damaged on this server: {data.damaged.map(({ id }) => id).join(', ')}.{' '}
          <a href="#/all-sims">See what can be restored</a>
        </p>
      )}
      {data.unsaved.map(({ id, reason }) => (
        <p class="banner" key={id}>
          Today's backup of “{id}” failed: {reason}. The server tries again each hour.
        </p>
      ))}
    </>
  );
}

interface DamagedProps extends Damage {
  token: string;
  onRestored(imported: Imported): void;
}

export function DamagedSim({ id, problem, serving, lastBackup, token, onRestored }: DamagedProps) {
  return (
    <Note tone="bad">
      <p>
        <strong>The sim “{id}” is damaged:</strong> {problem}.{' '}
        {serving ? 'Some of its play may fail.' : 'Nobody can play in it.'}{' '}
        {lastBackup ? `Its last good backup is of ${lastBackup}.` : 'This server has no good backup of it.'}
      </p>
      <div class="buttons">
        {lastBackup && (
          <Ask
            label="Restore its last backup"
            title={`Restore “${id}” from ${lastBackup}?`}
            look="primary"
            onSubmit={async () => onRestored(await server.restore(token, id, lastBackup))}
          >
            What was played since that backup is lost. The damaged file is kept in the server's data folder.
          </Ask>
        )}
        <a class="button" href="#/new-sim">
          Use a backup of your own
        </a>
        <Ask label="Delete it" title={`Delete “${id}”?`} look="danger" onSubmit={() => server.delete(token, id)}>
          Its HUDs stop working, and its backups on this server are gone after 14 days.
        </Ask>
      </div>
    </Note>
  );
}
