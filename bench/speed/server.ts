import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';

import { fileURLToPath } from 'node:url';
import { serverOwnerToken } from '../../src/http/tokens.ts';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export interface Server {
  port: number;
  /** It is the last release, which has no `picks`. */
  released: boolean;
  /** The header that makes a request the server owner's. */
  authorization: string;
  /** A staff route that must succeed. */
  api<Reply>(method: string, path: string, body?: object | string): Promise<Reply>;
  /** `rss` is the bytes in memory now, and `live` those of the heap after its last full collection. */
  usage(): Promise<NodeJS.ResourceUsage & { rss: number; live: number }>;
  /** To disk so far, as Linux counts it. */
  bytesWritten(): number;
  /** How long its main thread has run so far, in milliseconds, as Linux counts it. */
  threadTime(): number;
  stop(): Promise<void>;
}

/** Obelisk on the folder `data`. `checkout` names another built copy to run, and `flags` are for Node. */
export async function startChild(data: string, checkout = ROOT, flags: string[] = []): Promise<Server> {
  const execArgv = [...process.execArgv, ...flags];
  const child = fork(new URL('child.js', import.meta.url), [checkout, data], { execArgv });
  const [{ port, secret }] = (await once(child, 'message')) as [{ port: number; secret: string }];
  const authorization = `Bearer ${await serverOwnerToken(secret)}`;
  return {
    port,
    released: checkout !== ROOT,
    authorization,
    async api<Reply>(method: string, path: string, body?: object | string): Promise<Reply> {
      const response = await fetch(`http://127.0.0.1:${port}/api${path}`, {
        method,
        headers: { authorization },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return (await response.json()) as Reply;
    },
    async usage() {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    bytesWritten: () => Number(/^write_bytes: (\d+)/m.exec(readFileSync(`/proc/${child.pid}/io`, 'utf8'))?.[1]),
    threadTime: () => Number.parseInt(readFileSync(`/proc/${child.pid}/schedstat`, 'utf8'), 10) / 1e6,
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}
