/** The thread that serves one heavy request, such as a large roster's, on a connection of its own. See `openSim`. */

import { once } from 'node:events';
import { type MessagePort, parentPort } from 'node:worker_threads';
import { BUILT_IN } from '../../app/built-in.ts';
import { simApp } from '../../app/sim-app.ts';
import type { Deployment } from '../../http/host.ts';
import { Sim } from '../../sim/sim.ts';
import { readScripts } from './scripts.ts';
import { SqliteFile } from './sqlite.ts';

export interface ThreadJob extends Deployment {
  path: string;
  url: string;
  init: { method: string; headers: [string, string][]; body: Uint8Array | null };
}

export interface ThreadOutcome {
  status: number;
  headers: [string, string][];
  body: ArrayBuffer;
  faults: unknown[];
}

const parent = parentPort as MessagePort;
parent.postMessage('loaded');
const [{ path, url, init, ...deployment }] = (await once(parent, 'message')) as [ThreadJob];
const file = new SqliteFile(path);
const faults: unknown[] = [];
const sim = new Sim(file, { ...BUILT_IN, now: Date.now, report: (error) => faults.push(error) });
const response = await simApp.fetch(new Request(url, init), { ...deployment, sim, scripts: readScripts });
const outcome: ThreadOutcome = {
  status: response.status,
  headers: [...response.headers],
  body: await response.arrayBuffer(),
  faults,
};
file.close();
parent.postMessage(outcome);
