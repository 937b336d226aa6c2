import { resolve } from 'node:path';
import { Misuse } from '../../hosts/node/failure.ts';
import { logToStderr as log } from '../../hosts/node/log.ts';
import { type Command, DEFAULT_DATA, print, webAddress } from './command.ts';

const NOT_PUBLIC = [
  '',
  "The grid cannot reach this computer as it is, so HUDs need a public address, which you give on the panel's",
  'Scripts page or with --public-url: see docs/hosting.md. The panel and its practice table work without one.',
];

export const serve: Command = {
  options: ['port', 'host', 'data', 'public-url'],
  about: 'Run the server',
  async run(_, { port = '8787', host = '127.0.0.1', data = DEFAULT_DATA, 'public-url': given }) {
    if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535)
      throw new Misuse(`--port must be a number from 0 to 65535, not "${port}".`);
    const publicUrl = given && webAddress('--public-url', given);
    const { startServer } = await import('../../hosts/node/serve.ts');
    // A signal may come twice, from the terminal and from npm, and the second must not cut the first short.
    const stop = new Promise((done) => process.on('SIGINT', done).on('SIGTERM', done));
    const server = await startServer({ port: Number(port), host, data, publicUrl });
    log('info', 'started', { url: server.url, publicUrl, data: resolve(data) });
    print(
      `Obelisk is running at ${server.url}, with its data in ${resolve(data)}.`,
      '',
      'Next, open this link to sign in and set up your sim. It works once, within the hour:',
      '',
      `  ${server.setupUrl}`,
      ...(publicUrl ? [] : NOT_PUBLIC),
      '',
      'Press Ctrl+C to stop.',
    );
    log('info', 'stopping', { signal: await stop });
    await server.close();
    log('info', 'stopped');
  },
};
