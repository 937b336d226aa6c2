/** The built program, run as its own process. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { scratch } from './hosts.ts';

const PROGRAM = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

export function start(args, { env = {}, cwd = scratch() } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('OBELISK_'));
  const child = spawn(process.execPath, [PROGRAM, ...args], { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of Object.keys(output)) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop('SIGKILL'));
  /** Resolves once the stream has shown the text. */
  const shows = (name, text) =>
    new Promise((resolve, reject) => {
      const look = () => output[name].includes(text) && resolve(output[name]);
      child[name].on('data', look);
      look();
      ended.then(() => reject(new Error(`It ended without saying "${text}": ${output.stderr}`)));
    });
  return { ended, stop, shows };
}

export const obelisk = (args, options) => start(args, options).ended;

export async function serve(data = scratch(), options = {}) {
  const running = start(['serve', '--port', '0', '--data', data], options);
  const [, url, code] = /(http\S+)\/#\/setup\/(\w+)/.exec(await running.shows('stdout', 'Ctrl+C'));
  return { ...running, data, url, code };
}
