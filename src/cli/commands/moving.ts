import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure, Misuse, reasonOf } from '../../hosts/node/failure.ts';
import { download, upload } from './backup.ts';
import { type Command, print, webAddress } from './command.ts';
import { remote, type Server, simPath, WHERE, withServer } from './server.ts';

const sentOn = (sim: string, address: string): string =>
  `Scripts that call for "${sim}" are now sent to ${address}. Keep this server running until everyone has been by.`;

export const moved: Command = {
  takes: 'SIM [ADDRESS]',
  options: ['hold', 'undo', ...WHERE],
  about: "Take no more changes here, and send a sim's scripts to its new address",
  async run([sim = '', given], { hold = false, undo = false, ...options }) {
    if (undo === (given !== undefined) || (undo && hold)) throw new Misuse('Give either the new address or --undo.');
    const address = given === undefined ? undefined : webAddress('ADDRESS', given);
    const path = simPath(sim, '/moved');
    await withServer(options, (server) =>
      address ? server.ask('PUT', path, { address, hold }) : server.ask('DELETE', path),
    );
    if (!address) return print(`"${sim}" takes changes here again.`);
    return print(
      hold ? `"${sim}" is held. Export it, import it, and run this again without --hold.` : sentOn(sim, address),
    );
  },
};

async function carry(sim: string, from: Server, to: Server): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'obelisk-'));
  try {
    await download(from, sim, join(folder, 'sim.ndjson'));
    await upload(to, join(folder, 'sim.ndjson'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export const move: Command = {
  takes: 'SIM ADDRESS',
  options: ['new-token', ...WHERE],
  about: 'Move a sim to the server at that address, with its HUDs and any fight in play',
  run([sim = '', given = ''], { 'new-token': token = process.env.OBELISK_NEW_TOKEN, ...options }) {
    const address = webAddress('ADDRESS', given);
    const to = remote(address, token, 'set OBELISK_NEW_TOKEN, or give --new-token');
    const path = simPath(sim, '/moved');
    return withServer(options, async (from) => {
      const { movedTo, moveHeld } = await from.ask<{ movedTo: string | null; moveHeld: boolean }>('GET', simPath(sim));
      if (movedTo && !moveHeld) throw new Failure(`"${sim}" has already moved to ${movedTo}. Move it from there.`);
      if ((await to.sims()).some(({ id }) => id === sim))
        throw new Failure(`${address} already has a sim "${sim}". If it is an old copy, delete it there first.`);

      await from.ask('PUT', path, { address, hold: true });
      try {
        await carry(sim, from, to);
      } catch (error) {
        const outcome = await from.ask('DELETE', path).then(
          () => 'The move is called off, and play goes on where it was.',
          () => `The sim is still held: run "obelisk moved ${sim} --undo".`,
        );
        throw new Failure(`${reasonOf(error)}\n${outcome}`);
      }
      await from.ask('PUT', path, { address }).catch((error) => {
        throw new Failure(`${reasonOf(error)}\nThe sim has arrived. Finish with "obelisk moved ${sim} ${address}".`);
      });
      return print(sentOn(sim, address));
    });
  },
};
