/** One sim that a Node server has open, and how its requests get their share of the process. */
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { simApp } from '../../app/sim-app.ts';
import type { Deployment, SimEnv, SimHandle } from '../../http/host.ts';
import { Sim, type Surroundings } from '../../sim/sim.ts';
import { Alarm } from './alarm.ts';
import { compact } from './compaction.ts';
import { GroupCommit } from './group-commit.ts';
import { SocketPages } from './live.ts';
import type { ThreadJob, ThreadOutcome } from './request-thread.ts';
import { packageRoot, readScripts } from './scripts.ts';
import type { SqliteFile } from './sqlite.ts';
import { Turns } from './turns.ts';

export interface OpenSim extends SimHandle {
  sim: Sim;
  env: SimEnv;
  commits: GroupCommit;
  live: SocketPages;
  alarm: Alarm | undefined;
}

/** Loading takes the thread most of a second, so the sim plays on until it has. */
async function inThread({ sim, commits }: OpenSim, job: ThreadJob): Promise<Response> {
  const thread = new Worker(join(packageRoot(), 'dist/src/hosts/node/request-thread.js'), { execArgv: [] });
  try {
    await once(thread, 'message');
    const [{ status, headers, body, faults }] = (await commits.lend(() => {
      thread.postMessage(job);
      return once(thread, 'message');
    })) as [ThreadOutcome];
    for (const fault of faults) sim.host.report(fault);
    sim.host.publish?.(sim, []);
    return new Response(body, { status, headers });
  } finally {
    void thread.terminate();
  }
}

function sharing(opened: OpenSim, file: SqliteFile, deployment: Deployment): SimEnv['sharing'] {
  const turns = new Turns();
  return {
    inTurn: (work) => turns.take(work),
    async apart({ url, method, headers }, body) {
      const init = { method, headers: [...headers], body: body.length > 0 ? body : null };
      const response = await turns.take(() => inThread(opened, { ...deployment, path: file.database.name, url, init }));
      if (file.database.open && opened.sim.meta('erasing')) await opened.env.compact?.();
      return response;
    },
  };
}

/** With `fair`, as in a running server, it leaves time for the other sims and has an alarm. */
export function openSim(file: SqliteFile, deployment: Deployment, surroundings: Surroundings, fair: boolean): OpenSim {
  const commits = new GroupCommit(file, () => sim.sql.forget());
  const publish: Surroundings['publish'] = (...news) => {
    surroundings.publish?.(...news);
    live.changed();
    alarm?.set();
  };
  const sim: Sim = new Sim(commits, { ...surroundings, publish });
  const env: SimEnv = { ...deployment, sim, scripts: readScripts };
  const handle = (request: Request): Promise<Response> => commits.durably(() => simApp.fetch(request, env));
  const live: SocketPages = new SocketPages({ read: handle, report: surroundings.report });
  // In turn, since a heavy request borrows the file too.
  const borrow = async (write: () => Promise<boolean>): Promise<boolean> =>
    await (env.sharing?.inTurn(() => commits.lend(write)) ?? commits.lend(write));
  env.compact = async () => {
    const erasing = sim.meta('erasing');
    if (!(await compact({ file, borrow, report: surroundings.report }))) return;
    const done = (): void => {
      if (file.database.open && sim.meta('erasing') === erasing) sim.setMeta('erasing', 0);
    };
    await commits.durably(done).catch(surroundings.report);
  };
  if (!file.database.memory) env.snapshot = () => file.snapshot();
  const alarm = fair ? new Alarm({ ...deployment, sim, durably: (run) => commits.durably(run) }) : undefined;
  alarm?.set();
  const opened = { sim, env, commits, live, alarm, handle };
  if (fair) env.sharing = sharing(opened, file, deployment);
  return opened;
}
