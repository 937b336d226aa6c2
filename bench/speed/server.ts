import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { serverOwnerToken } from '../../src/http/tokens.ts';

export interface Server {
  port: number;
  /** A staff route that must succeed. */
  api<Reply>(method: string, path: string, body?: object | string): Promise<Reply>;
  peakMegabytes(): Promise<number>;
  stop(): Promise<void>;
}

/** Obelisk on the folder `data`, or with none the echo. */
export async function startChild(data?: string): Promise<Server> {
  const child = fork(fileURLToPath(new URL('./child.js', import.meta.url)), data ? [data] : []);
  const [{ port, secret }] = (await once(child, 'message')) as [{ port: number; secret: string }];
  const authorization = secret && `Bearer ${await serverOwnerToken(secret)}`;
  return {
    port,
    async api<Reply>(method: string, path: string, body?: object | string): Promise<Reply> {
      const response = await fetch(`http://127.0.0.1:${port}/api${path}`, {
        method,
        headers: { authorization },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return (await response.json()) as Reply;
    },
    async peakMegabytes() {
      child.send('memory');
      return ((await once(child, 'message')) as [{ peakMegabytes: number }])[0].peakMegabytes;
    },
    async stop() {
      child.disconnect();
      await once(child, 'exit');
    },
  };
}
