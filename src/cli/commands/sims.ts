import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Failure, Misuse, reasonOf } from '../../hosts/node/failure.ts';
import type { Damage } from '../../http/host.ts';
import { isPrivate } from '../../shared/private-address.ts';
import { type Command, print, webAddress } from './command.ts';
import { simPath, WHERE, withServer } from './server.ts';

export function describeDamage({ id, problem, lastBackup }: Damage): string {
  const remedy = lastBackup
    ? `"obelisk restore ${id}" puts back its backup of ${lastBackup}.`
    : 'There is no backup of it here: import one of your own.';
  return `The sim "${id}" is damaged: ${problem}. ${remedy}`;
}

export const sims: Command = {
  options: WHERE,
  about: 'List the sims',
  run: (_, options) =>
    withServer(options, async (server) => {
      const items = await server.sims();
      const { damaged } = await server.health();
      for (const damage of damaged) console.error(describeDamage(damage));
      if (items.length + damaged.length === 0) console.error('There are no sims yet. "obelisk create SIM" makes one.');
      for (const { id, name, practice } of items) print([id, name, ...(practice ? ['practice'] : [])].join('\t'));
    }),
};

export const create: Command = {
  takes: 'SIM',
  options: ['name', 'practice', ...WHERE],
  about: 'Make a sim',
  run: ([id], { name = id, practice, ...options }) =>
    withServer({ ...options, mayBeNew: true }, async (server) => {
      await server.ask('POST', '/api/sims', { id, name, practice });
      return print(`Made the ${practice ? 'practice ' : ''}sim "${id}". Next: obelisk scripts ${id}`);
    }),
};

export const remove: Command = {
  takes: 'SIM',
  options: ['yes', ...WHERE],
  about: 'Delete a sim and all that is in it',
  async run([id = ''], options) {
    if (!options.yes) throw new Misuse(`That deletes "${id}" for good. Export it first, and then add --yes.`);
    await withServer(options, (server) => server.delete(id));
    return print(`Deleted "${id}".`);
  },
};

interface Scripts {
  address: string;
  objects: Record<string, string[]>;
  scripts: Record<string, string>;
}

export const scripts: Command = {
  takes: 'SIM',
  options: ['out', 'public-url', ...WHERE],
  about: "Write a sim's LSL scripts and its OpenSim archive, with its address and key filled in",
  async run([id = ''], { out = `${id}-scripts`, 'public-url': given, ...options }) {
    const query = given ? `?address=${encodeURIComponent(webAddress('--public-url', given))}` : '';
    const { filled, archive } = await withServer(options, async (server) => ({
      filled: await server.ask<Scripts>('GET', simPath(id, `/scripts${query}`)),
      archive: await (await server.send('GET', simPath(id, `/scripts/kit.iar${query}`))).arrayBuffer(),
    }));
    try {
      mkdirSync(out, { recursive: true });
      for (const [name, source] of Object.entries(filled.scripts))
        writeFileSync(join(out, basename(name)), source, { mode: 0o600 });
      writeFileSync(join(out, 'kit.iar'), new Uint8Array(archive), { mode: 0o600 });
    } catch (error) {
      throw new Failure(`Cannot write to ${out}: ${reasonOf(error)}.`);
    }
    if (isPrivate(filled.address))
      console.error(`The grid cannot reach ${filled.address}. Give the server's public address with --public-url.`);
    return print(
      `Wrote the scripts to ${out}. They call ${filled.address}, and obelisk-giver.lsl holds the enrollment key.`,
      ...Object.entries(filled.objects).map(([object, names]) => `  ${object}: ${names.join(', ')}`),
      'On OpenSim, load kit.iar, which holds the finished objects and the key too.',
      'In Second Life, start with obelisk-builder.lsl. The Scripts page of the panel has the steps.',
    );
  },
};
