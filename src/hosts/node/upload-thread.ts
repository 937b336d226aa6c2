/** The thread that serves one large upload, such as a roster, on a connection of its own. See `openSim`. */
import { parentPort, workerData } from 'node:worker_threads';
import type { Deployment } from '../../http/host.ts';
import { simApp } from '../../http/sim-app.ts';
import { Sim } from '../../sim/sim.ts';
import { readScripts } from './scripts.ts';
import { SqliteFile } from './sqlite.ts';

export interface UploadJob extends Deployment {
  path: string;
  url: string;
  init: { method: string; headers: [string, string][]; body: Uint8Array };
}

export interface UploadOutcome {
  status: number;
  body: string;
  faults: unknown[];
}

const { path, url, init, ...deployment } = workerData as UploadJob;
const file = new SqliteFile(path);
const faults: unknown[] = [];
const sim = new Sim(file, { now: Date.now, report: (error) => faults.push(error) });
const response = await simApp.fetch(new Request(url, init), { ...deployment, sim, scripts: readScripts });
const outcome: UploadOutcome = { status: response.status, body: await response.text(), faults };
file.close();
parentPort?.postMessage(outcome);
