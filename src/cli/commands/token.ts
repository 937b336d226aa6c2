import { lockFolder, rootSecret, runningServer } from '../../hosts/node/data-folder.ts';
import { Failure } from '../../hosts/node/failure.ts';
import { type Command, DEFAULT_DATA, print } from './command.ts';

export async function ownerToken(data: string): Promise<string> {
  if (!process.env.OBELISK_SECRET && runningServer(data)?.secretFromEnvironment) {
    const free = lockFolder(data);
    if (!free) throw new Failure('The server on that folder was started with OBELISK_SECRET. Set it here too.');
    free.release();
  }
  const { serverOwnerToken } = await import('../../http/tokens.ts');
  return serverOwnerToken(rootSecret(data));
}

export const token: Command = {
  options: ['data'],
  about: "Print the server owner's token, which is good for a year",
  run: async (_, { data = DEFAULT_DATA }) => print(await ownerToken(data)),
};
