/** A whole server on Node: the sims of one data folder, and the panel, on one port. */

import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { PANEL_HEADERS } from '../../http/panel-headers.ts';
import { randomHex } from '../../sim/crypto.ts';
import type { Surroundings } from '../../sim/sim.ts';
import { SHORTEST_SECRET, sameSecret } from '../root-secret.ts';
import { lockFolder, rootSecret, runningServer } from './data-folder.ts';
import { codeOf, Failure, reasonOf } from './failure.ts';
import { type NodeHost, nodeHost } from './host.ts';
import { handshakes, LiveOrPlainRequest } from './live.ts';
import { type Log, logToStderr, reportTo } from './log.ts';
import { packageRoot } from './scripts.ts';
import { keepUp } from './upkeep.ts';

export interface ServerOptions extends Pick<Surroundings, 'newSeed'> {
  /** 0 takes any that is free. */
  port?: number;
  host?: string;
  data: string;
  publicUrl?: string | undefined;
  log?: Log;
}

export interface StartedServer {
  url: string;
  /** Signs the server's owner in to the panel, once. */
  setupUrl: string;
  secret: string;
  /** Takes no new requests, answers those under way, and closes the data. */
  close(): Promise<void>;
}

/** The link is printed, and so may end up in a log. */
const SETUP_LINK_MS = 3600_000;
const SHUTDOWN_GRACE_MS = 10_000;
/**
 * Caddy keeps an idle connection for 2 minutes, and a POST that it sends down one which we have just closed is a 502.
 * An import may take any time, as long as it does not fall silent.
 */
const PATIENCE = { keepAliveTimeout: 150_000, headersTimeout: 60_000, requestTimeout: 0 };
const SILENCE_MS = 600_000;

function doorkeeper(secret: string): { code: string; admits(given: string): boolean } {
  const code = randomHex(16);
  let goodUntil = Date.now() + SETUP_LINK_MS;
  return {
    code,
    admits(given) {
      if (!sameSecret(given, code)) return secret.trim().length >= SHORTEST_SECRET && sameSecret(given, secret);
      const good = Date.now() < goodUntil;
      goodUntil = 0;
      return good;
    },
  };
}

function router(sims: NodeHost, log: Log): (request: Request, env: object) => Response | Promise<Response> {
  const app = new Hono();
  app.use(async (c, next) => {
    await next();
    const { method, path } = c.req;
    if (!['GET', 'HEAD'].includes(method) || c.res.status >= 400)
      log('info', 'request', { method, path: path.slice(0, 200), status: c.res.status });
  });
  const panel = serveStatic({ root: join(packageRoot(), 'dist', 'panel') });
  // The panel routes by the hash, so these are all its paths.
  app.on('GET', ['/', '/assets/*', '/api/openapi.json'], (c, next) => {
    for (const [name, value] of Object.entries(PANEL_HEADERS)) c.header(name, value);
    return panel(c, next);
  });
  app.get('/api/sims/:sim{[a-z0-9-]{1,64}}/live', async (c, next) => {
    const opened = c.req.header('upgrade')?.toLowerCase() === 'websocket' && sims.shelf.get(c.req.param('sim'));
    return opened ? opened.live.open(opened.env, c) : next();
  });
  app.all('*', (c) => sims.fetch(c.req.raw));
  // In-world requests are nearly all of them, and the journal is their record.
  return (request, env) =>
    request.url.startsWith('/v1/', request.url.indexOf('/', 8)) ? sims.fetch(request) : app.fetch(request, env);
}

async function listen(server: Server, port: number, host: string): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE')
      throw new Failure(`Port ${port} is already in use on ${host}. Stop what has it, or choose another with --port.`);
    throw new Failure(`Cannot listen on ${host}, port ${port}: ${reasonOf(error)}. Check --host and --port.`);
  }
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}

async function drain(server: Server, sims: NodeHost): Promise<void> {
  const closed = new Promise((done) => server.close(done));
  // A connection that is kept alive falls idle only once its answer has gone.
  const sweep = setInterval(() => {
    server.closeIdleConnections();
    sims.hangUp();
  }, 50);
  const cutOff = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(cutOff);
}

export async function startServer(options: ServerOptions): Promise<StartedServer> {
  const { port = 8787, host = '127.0.0.1', data, publicUrl, newSeed, log = logToStderr } = options;
  const lock = lockFolder(data);
  if (!lock) {
    const other = runningServer(data);
    const who = other ? `server (process ${other.pid}, at ${other.url})` : 'command';
    throw new Failure(`Another Obelisk ${who} is already using ${resolve(data)}. Stop it, or choose another --data.`);
  }
  const undo: (() => void | Promise<void>)[] = [lock.release];
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => {
    closing ??= (async () => {
      for (const step of undo.toReversed()) await step();
    })();
    return closing;
  };

  try {
    const secret = rootSecret(data);
    if (secret.length < SHORTEST_SECRET)
      log('warn', 'short-secret', { advice: `Give the root secret at least ${SHORTEST_SECRET} random characters.` });
    const { code, admits } = doorkeeper(secret);
    const sims = nodeHost({
      data,
      secret,
      publicUrl,
      admits,
      newSeed,
      fair: true,
      callsOut: true,
      discordOrigin: process.env.OBELISK_DISCORD_ORIGIN,
      log,
      report: reportTo(log),
    });
    undo.push(sims.close);
    // Data from a newer Obelisk should stop the start, and damage be named before any player meets it.
    sims.everySim();
    const server = createAdaptorServer({
      fetch: router(sims, log),
      serverOptions: { ...PATIENCE, IncomingMessage: LiveOrPlainRequest },
      websocket: { server: handshakes() },
    }) as Server;
    server.setTimeout(SILENCE_MS);
    const url = await listen(server, port, host);
    undo.push(keepUp(sims, data, log), () => drain(server, sims));
    lock.announce({ pid: process.pid, url, secretFromEnvironment: Boolean(process.env.OBELISK_SECRET) });
    return { url, setupUrl: `${publicUrl?.replace(/\/+$/, '') ?? url}/#/setup/${code}`, secret, close };
  } catch (error) {
    await close();
    throw error;
  }
}
