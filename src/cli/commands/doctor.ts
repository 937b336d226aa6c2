/** Looks for damage, and calls the server as a script would. */
import { Failure } from '../../hosts/node/failure.ts';
import { checkServerAnswers, checkSimAnswers, doubtAbout } from '../../http/round-trip.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { Credentials } from '../../sim/devices/keys.ts';
import { type Command, print, webAddress } from './command.ts';
import { describeHold } from './moving.ts';
import { type Server, simPath, WHERE, withServer } from './server.ts';
import { describeDamage } from './sims.ts';

async function expectPass(check: Promise<Refusal | undefined>, passed: string): Promise<void> {
  const refusal = await check;
  if (refusal) throw new Failure(refusal.message);
  print(`ok    ${passed}`);
}

function reportFault(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** Says which sims are damaged, unsaved, held or moved. Returns the first real sim of the others, or else a practice sim. */
async function simToSignFor(server: Server, chosen: string | undefined): Promise<string> {
  const { damaged, unsaved } = await server.health('check');
  for (const damage of damaged) reportFault(describeDamage(damage));
  for (const { id, reason } of unsaved)
    reportFault(`Today's backup of "${id}" failed: ${reason}. The server tries again each hour, and when it starts.`);
  if (chosen) return chosen;
  const sound = (await server.sims()).filter((sim) => !damaged.some(({ id }) => id === sim.id));
  let first: string | undefined;
  for (const { id } of sound.toReversed().toSorted((a, b) => Number(a.practice) - Number(b.practice))) {
    const { movedTo, moveHeld } = await server.moveOf(id);
    if (!movedTo) first ??= id;
    else if (moveHeld) reportFault(describeHold(id, movedTo));
    else print(`note  "${id}" has moved to ${movedTo}.`);
  }
  if (first) return first;
  throw new Failure(
    damaged.length + sound.length > 0
      ? 'There is no sim to sign for: each is damaged, is held or has moved.'
      : 'There is no sim to sign for yet. "obelisk create SIM" makes one.',
  );
}

export const doctor: Command = {
  takes: '[ADDRESS]',
  options: ['sim', ...WHERE],
  about: "Check the sims' files, make a signed round trip to the public address, and say what is wrong",
  async run([given], options) {
    const asked = given === undefined ? undefined : webAddress('ADDRESS', given);
    const answers = (address: string): Promise<void> =>
      expectPass(checkServerAnswers(address), `Obelisk answers at ${address}.`);
    // Before anything that needs a token, since this much can be told without one.
    if (asked) await answers(asked);
    const { sim, enrollKey, ...handedOut } = await withServer(options, async (server) => {
      const sim = await simToSignFor(server, options.sim);
      const scripts = await server.ask<{ address: string; enrollKey: Credentials }>('GET', simPath(sim, '/scripts'));
      return { sim, ...scripts };
    });
    const address = asked ?? handedOut.address;
    if (!asked) await answers(address);
    await expectPass(
      checkSimAnswers(address, sim, enrollKey),
      `A request signed for "${sim}" arrived whole, and the answer came back.`,
    );
    const doubt = doubtAbout(address);
    if (doubt) print(`note  ${doubt}`);
    if (address !== handedOut.address)
      print(
        `note  New scripts are given ${handedOut.address}. Change that on the panel's Scripts page, or with --public-url.`,
      );
  },
};
