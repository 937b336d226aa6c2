/** A server in a process of its own: a built checkout's on a data folder, or with none a bare Hono echo. */
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import type * as Serving from '../../src/hosts/node/serve.ts';

const [checkout, data] = process.argv.slice(2);

if (checkout && data) {
  const { startServer }: typeof Serving = await import(
    pathToFileURL(join(checkout, 'dist/src/hosts/node/serve.js')).href
  );
  const { url, secret, close } = await startServer({
    port: 0,
    data,
    log: (level, ...rest) => level === 'error' && console.error(...rest),
  });
  process.on('disconnect', () => close().then(() => process.exit()));
  process.send?.({ port: Number(new URL(url).port), secret });
} else {
  const echo = new Hono().post('*', async (c) => c.json(await c.req.json()));
  serve({ fetch: echo.fetch, port: 0, hostname: '127.0.0.1' }, ({ port }: AddressInfo) =>
    process.send?.({ port, secret: '' }),
  );
  process.on('disconnect', () => process.exit());
}
process.on('message', () => process.send?.(process.resourceUsage()));
