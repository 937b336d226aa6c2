/** A built checkout's server on a data folder, in a process of its own. */
import { join } from 'node:path';
import { constants, PerformanceObserver } from 'node:perf_hooks';
import { pathToFileURL } from 'node:url';
import type * as Serving from '../../src/hosts/node/serve.ts';

const [checkout = '', data = ''] = process.argv.slice(2);
const { startServer }: typeof Serving = await import(
  pathToFileURL(join(checkout, 'dist/src/hosts/node/serve.js')).href
);
const { url, secret, close } = await startServer({
  port: 0,
  data,
  log: (level, ...rest) => level === 'error' && console.error(...rest),
});
process.on('disconnect', () => close().then(() => process.exit()));
let live = 0;
new PerformanceObserver((list) => {
  const kinds = list.getEntries().map((entry) => entry.toJSON().detail.kind);
  if (kinds.includes(constants.NODE_PERFORMANCE_GC_MAJOR)) live = process.memoryUsage().heapUsed;
}).observe({ entryTypes: ['gc'] });
process.on('message', () => process.send?.({ ...process.resourceUsage(), rss: process.memoryUsage.rss(), live }));
process.send?.({ port: Number(new URL(url).port), secret });
