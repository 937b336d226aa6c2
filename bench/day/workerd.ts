/** Runs the Worker on workerd, Cloudflare's own runtime, bundled and bound as wrangler.toml says. */
import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Miniflare } from 'miniflare';
import { unstable_getMiniflareWorkerOptions } from 'wrangler';
import { packageRoot } from '../../src/hosts/node/scripts.ts';

export interface Workerd {
  url: string;
  miniflare: Miniflare;
  /** The request may name any address, as it would behind Cloudflare. */
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
}

export interface WorkerdOptions {
  secret?: string;
  /** In place of wrangler.toml's `main`. */
  entry?: string;
  /** A folder where the Durable Objects outlive this run. */
  data?: string;
}

export async function startWorkerd({ secret, entry, data }: WorkerdOptions): Promise<Workerd> {
  const root = packageRoot();
  const bundle = await mkdtemp(join(tmpdir(), 'obelisk-worker-'));
  const wrangler = join(root, 'node_modules', 'wrangler', 'bin', 'wrangler.js');
  await promisify(execFile)(
    process.execPath,
    [wrangler, 'deploy', ...(entry ? [entry] : []), '--dry-run', '--outdir', bundle],
    { cwd: root, env: { ...process.env, WRANGLER_SEND_METRICS: 'false' } },
  );
  const files = await readdir(bundle);
  const modules = (ending: string, type: 'ESModule' | 'Text') =>
    files.filter((name) => name.endsWith(ending)).map((name) => ({ type, path: join(bundle, name) }));
  const { workerOptions } = unstable_getMiniflareWorkerOptions(join(root, 'wrangler.toml'));
  const miniflare = new Miniflare({
    ...workerOptions,
    modulesRoot: bundle,
    modules: [...modules('.js', 'ESModule'), ...modules('.lsl', 'Text')],
    bindings: {
      ...(secret !== undefined && { OBELISK_SECRET: secret }),
      OBELISK_DISCORD_ORIGIN: process.env.OBELISK_DISCORD_ORIGIN ?? '',
    },
    durableObjectsPersist: data,
    cf: false,
  });
  return {
    url: (await miniflare.ready).origin,
    miniflare,
    async fetch(request) {
      const { url, method } = request;
      const headers = new Headers(request.headers);
      const body = request.body && (await request.arrayBuffer());
      // As a script or a browser does. A body of unknown length that is too large is cut off, and its answer with it.
      if (body) headers.set('content-length', String(body.byteLength));
      const response = await miniflare.dispatchFetch(url, { method, headers: [...headers], body });
      return new Response(response.body as ReadableStream | null, {
        status: response.status,
        headers: [...response.headers],
      });
    },
    async close() {
      await miniflare.dispose();
      await rm(bundle, { recursive: true, force: true });
    },
  };
}
