import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure, Misuse, reasonOf } from '../../hosts/node/failure.ts';
import { checkSimAnswers } from '../../http/round-trip.ts';
import type { Credentials } from '../../sim/devices/keys.ts';
import { type Command, interruptible, print, webAddress } from './command.ts';
import { remote, type Server, simPath, WHERE, withServer } from './server.ts';
import { download, upload, warnOfCost } from './transfer.ts';

interface Move {
  from: Server;
  sim: string;
  address: string;
}

export const describeHold = (sim: string, address: string): string =>
  `"${sim}" is held for a move, so nobody can play. If it has arrived, finish with "obelisk moved ${sim} ${address}". ` +
  `"obelisk moved ${sim} --undo" calls the move off.`;

/** The address is tested from this computer, which may reach what the old server cannot. */
const mark = ({ from, sim, address }: Move, hold: boolean): Promise<unknown> =>
  from.ask('PUT', simPath(sim, '/moved?untested=true'), { address, hold });

const sentOn = ({ sim, address }: Move): string[] => [
  `Scripts that call for "${sim}" are now sent to ${address}. Keep this server running until everyone has been by.`,
  'Put new scripts in the giver, and send your staff new invitations from the new server.',
];

/** A HUD that is sent on never asks here again, so it must not be sent to where its sim is not. */
async function checkArrived(move: Move): Promise<void> {
  const { from, sim, address } = move;
  const { movedTo, moveHeld, changedAt, heldAt } = await from.moveOf(sim);
  const fromHere = async (): Promise<string | undefined> => {
    const { enrollKey } = await from.ask<{ enrollKey: Credentials }>('GET', simPath(sim, '/scripts/key'));
    return (await checkSimAnswers(address, sim, enrollKey, changedAt ? { changedAt, heldAt } : undefined))?.message;
  };
  // A copy that has moved gives out no key, but can call with it itself.
  const fromThere = async (): Promise<string | null> =>
    (await from.ask<{ problem: string | null }>('POST', simPath(sim, '/address-check'), { address })).problem;
  const problem = await (movedTo && !moveHeld ? fromThere() : fromHere());
  if (problem) throw new Failure(`"${sim}" does not answer at ${address}, so no script is sent there. ${problem}`);
}

/** Holds the sim for `work`, and lets it go again if that fails. */
async function whileHeld(move: Move, work: () => Promise<void>): Promise<void> {
  await mark(move, true);
  try {
    await work();
  } catch (error) {
    const outcome = await move.from.ask('DELETE', simPath(move.sim, '/moved')).then(
      () => 'The move is called off, and play goes on where it was.',
      () => `The sim is still held: run "obelisk moved ${move.sim} --undo".`,
    );
    throw new Failure(`${reasonOf(error)}\n${outcome}`);
  }
}

async function sendOn(move: Move): Promise<void> {
  await checkArrived(move);
  // The address may be this very server's, which answers only until it is held.
  if (!(await move.from.moveOf(move.sim)).movedTo) await whileHeld(move, () => checkArrived(move));
  await mark(move, false);
}

async function callOff(from: Server, sim: string): Promise<void> {
  const { movedTo, moveHeld } = await from.moveOf(sim);
  await from.ask('DELETE', simPath(sim, '/moved'));
  print(`"${sim}" takes changes here again.`);
  if (movedTo && !moveHeld)
    print(
      `Scripts already sent to ${movedTo} stay there, as does all that was played there. If that server comes back, delete this copy and move that one here.`,
    );
}

export const moved: Command = {
  takes: 'SIM [ADDRESS]',
  options: ['hold', 'undo', 'yes', ...WHERE],
  about: "Take no more changes here, and send a sim's scripts to its new address, once it answers there",
  async run([sim = '', given], { hold = false, undo = false, yes = false, ...options }) {
    if (undo === (given !== undefined) || (undo && hold)) throw new Misuse('Give either the new address or --undo.');
    const address = given === undefined ? undefined : webAddress('ADDRESS', given);
    return withServer(options, async (from) => {
      if (!address) return callOff(from, sim);
      const move = { from, sim, address };
      await (hold || yes ? mark(move, hold) : interruptible(() => sendOn(move)));
      return hold
        ? print(`"${sim}" is held. Export it, import it, and run this again without --hold.`)
        : print(...sentOn(move));
    });
  },
};

async function carry(move: Move, to: Server, yes: boolean, signal: AbortSignal): Promise<void> {
  const { from, sim, address } = move;
  const folder = await mkdtemp(join(tmpdir(), 'obelisk-'));
  const file = join(folder, 'sim.ndjson');
  let arrived = false;
  try {
    await download(from, sim, file, signal);
    await warnOfCost(to, file, yes, signal);
    await upload(to, file, signal);
    arrived = true;
    await checkArrived(move);
    signal.throwIfAborted();
  } catch (error) {
    // An upload that was interrupted at its very end may have gone in. Two live copies would drift apart.
    if (arrived || signal.aborted) await to.delete(sim).catch(() => {});
    throw error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  await to.ask('PATCH', simPath(sim, '/settings'), { publicUrl: address });
}

export const move: Command = {
  takes: 'SIM ADDRESS',
  options: ['new-token', 'yes', ...WHERE],
  about: 'Move a sim to the server at that address, with its HUDs and any fight in play',
  run([sim = '', given = ''], { 'new-token': token = process.env.OBELISK_NEW_TOKEN, yes = false, ...options }) {
    const address = webAddress('ADDRESS', given);
    const to = remote(address, token, 'set OBELISK_NEW_TOKEN, or give --new-token');
    return withServer(options, async (from) => {
      const move = { from, sim, address };
      const { movedTo, moveHeld } = await from.moveOf(sim);
      if (movedTo && !moveHeld) throw new Failure(`"${sim}" has already moved to ${movedTo}. Move it from there.`);
      if ((await to.sims()).some(({ id }) => id === sim)) {
        const taken = `${address} already has a sim "${sim}". If it is an old copy, delete it there first.`;
        throw new Failure(moveHeld ? `${taken}\n${describeHold(sim, address)}` : taken);
      }

      await interruptible(async (signal) => {
        await whileHeld(move, () => carry(move, to, yes, signal));
        await mark(move, false).catch((error) => {
          throw new Failure(`${reasonOf(error)}\nThe sim has arrived. Finish with "obelisk moved ${sim} ${address}".`);
        });
      });
      // Older servers have no such route, and the first HUD to call in does the same.
      await to.ask('POST', simPath(sim, '/go-live')).catch(() => {});
      return print(...sentOn(move));
    });
  },
};
