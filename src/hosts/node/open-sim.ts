/** One sim that a Node server has open, and how its requests get their share of the process. */
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Deployment, SimEnv, SimHandle } from '../../http/host.ts';
import { jsonText } from '../../http/json.ts';
import { simApp } from '../../http/sim-app.ts';
import { Sim, type Surroundings } from '../../sim/sim.ts';
import { Alarm } from './alarm.ts';
import { compactFile } from './compaction.ts';
import { GroupCommit } from './group-commit.ts';
import { SocketPages } from './live.ts';
import { packageRoot, readScripts } from './scripts.ts';
import type { SqliteFile } from './sqlite.ts';
import { Turns } from './turns.ts';
import type { UploadJob, UploadOutcome } from './upload-thread.ts';

/** Below this, starting a thread would cost more than it saves. It is low, since a row can be ten bytes long. */
const LARGE_UPLOAD_BYTES = 4 * 1024;

export interface OpenSim extends SimHandle {
  sim: Sim;
  env: SimEnv;
  commits: GroupCommit;
  live: SocketPages;
  alarm: Alarm | undefined;
}

async function inThread(sim: Sim, workerData: UploadJob): Promise<Response> {
  const thread = new Worker(join(packageRoot(), 'dist/src/hosts/node/upload-thread.js'), { workerData, execArgv: [] });
  const [{ status, body, faults }] = (await once(thread, 'message')) as [UploadOutcome];
  for (const fault of faults) sim.host.report(fault);
  return jsonText(body, status);
}

function sharing({ sim, commits }: OpenSim, job: Omit<UploadJob, 'url' | 'init'>): SimEnv['sharing'] {
  const turns = new Turns();
  return {
    inTurn: (work) => turns.take(work),
    apart({ url, method, headers }, body) {
      if (body.length < LARGE_UPLOAD_BYTES) return undefined;
      return turns.take(async () => {
        const init = { method, headers: [...headers], body };
        const response = await commits.lend(() => inThread(sim, { ...job, url, init }));
        sim.host.publish?.(sim, []);
        return response;
      });
    },
  };
}

/** With `fair`, as in a running server, it leaves time for the other sims and has an alarm. */
export function openSim(file: SqliteFile, deployment: Deployment, surroundings: Surroundings, fair: boolean): OpenSim {
  const commits = new GroupCommit(file, () => sim.sql.forget());
  const publish = (): void => {
    live.changed();
    alarm?.set();
  };
  const sim: Sim = new Sim(commits, { ...surroundings, publish });
  const env: SimEnv = { ...deployment, sim, scripts: readScripts };
  const handle = (request: Request): Promise<Response> => commits.durably(() => simApp.fetch(request, env));
  const live: SocketPages = new SocketPages({ read: handle, report: surroundings.report });
  const compact = (): Promise<void> => commits.lend(() => compactFile(file)).catch(surroundings.report);
  // In turn, since a large upload borrows the file too.
  env.compact = async () => await (env.sharing?.inTurn(compact) ?? compact());
  const alarm = fair ? new Alarm({ ...deployment, sim, durably: (run) => commits.durably(run) }) : undefined;
  alarm?.set();
  const opened = { sim, env, commits, live, alarm, handle };
  if (fair) env.sharing = sharing(opened, { ...deployment, path: file.database.name });
  return opened;
}
