/** The built program, as a process of its own on a free port of 127.0.0.1. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { serverOwnerToken } from '../../src/http/tokens.ts';
import { forward } from '../support/forward.ts';
import { SECRET } from '../support/sim.ts';

const PROGRAM = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

/** It has the `fetch` and `token` that a test sim needs of its server. */
export class ServerProcess {
  log = '';

  constructor(data) {
    this.data = data;
  }

  async start() {
    this.token ??= await serverOwnerToken(SECRET);
    const args = [PROGRAM, 'serve', '--host', '127.0.0.1', '--port', '0', '--data', this.data];
    this.child = spawn(process.execPath, args, { env: { ...process.env, OBELISK_SECRET: SECRET } });
    this.exited = once(this.child, 'exit');
    this.child.stderr.on('data', (text) => {
      this.log = `${this.log}${text}`.slice(-20_000);
    });
    this.url = await new Promise((resolve, reject) => {
      let printed = '';
      this.child.stdout.on('data', (text) => {
        printed += text;
        const url = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(printed)?.[0];
        if (url) resolve(url);
      });
      this.exited.then(() => reject(new Error(`The server did not start:\n${this.log}`)));
    });
    return this;
  }

  async kill() {
    this.child?.kill('SIGKILL');
    await this.exited;
  }

  fetch(request) {
    return forward(this.url, request);
  }
}
