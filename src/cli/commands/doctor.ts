/** Looks for damage, and calls the server as a script would. */
import { Failure } from '../../hosts/node/failure.ts';
import { checkServerAnswers, checkSimAnswers, doubtAbout } from '../../http/round-trip.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { Credentials } from '../../sim/devices/keys.ts';
import { type Command, print, webAddress } from './command.ts';
import { type Server, simPath, WHERE, withServer } from './server.ts';
import { describeDamage } from './sims.ts';

async function expectPass(check: Promise<Refusal | undefined>, passed: string): Promise<void> {
  const refusal = await check;
  if (refusal) throw new Failure(refusal.message);
  print(`ok    ${passed}`);
}

async function simToSignFor(server: Server, chosen: string | undefined): Promise<string> {
  const { damaged } = await server.health('check');
  for (const damage of damaged) console.error(describeDamage(damage));
  if (damaged.length > 0) process.exitCode = 1;
  if (chosen) return chosen;
  const sound = (await server.sims()).filter((sim) => !damaged.some(({ id }) => id === sim.id));
  for (const { id } of sound.toReversed().toSorted((a, b) => Number(a.practice) - Number(b.practice))) {
    const { movedTo } = await server.ask<{ movedTo: string | null }>('GET', simPath(id));
    if (!movedTo) return id;
    print(`note  "${id}" has moved to ${movedTo}, or is held for that.`);
  }
  throw new Failure(
    damaged.length + sound.length > 0
      ? 'There is no other sim to sign for.'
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
