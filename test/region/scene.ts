/** Players in the simulated region, with the real server behind their HUDs. */
import { expect, onTestFinished } from 'vitest';
import { Venue } from '../../demo/venue.ts';
import { commandOf, linksIn } from '../../simulated-region/index.ts';
import { seeds } from '../support/luck.ts';
import { keyOf } from './hostile.ts';

export const ZOE = 'Zoë "⚔" [OOC]';

const FIGHTER = { stats: { str: 2, dex: 1, con: 1 }, weapon: 'sword', maxHp: 20, grit: '1d6' };

/** Whatever the test, the server must not fault, overfill a reply, or let text become a link or a command. */
export async function open(mode, options = {}) {
  const venue = await Venue.open({ mode, newSeed: seeds(), regionSeed: seeds('region')(), ...options });
  onTestFinished(() => {
    venue.stopServer();
    expect(venue.faults).toEqual([]);
    const replies = venue.region.http.log.flatMap(({ response }) => response ?? []);
    expect(replies.filter(({ bytes, status }) => bytes > 2048 || status >= 500)).toEqual([]);
    expect(replies.flatMap(({ json: { url, ...shown } }) => linksIn(Object.values(shown).join('\n')))).toEqual([]);
    expect(replies.filter(({ body }) => /⟦|undefined|\[object/.test(body))).toEqual([]);
    expect(venue.players.flatMap(({ avatar }) => avatar.rlvCommands)).toEqual([]);
  });
  return venue;
}

/** Someone with a character that staff made, who has posted. */
export async function fighter(venue, name, fields = {}, position = undefined) {
  const player = await venue.arrive(`Player${venue.players.length}`, position);
  const { id } = await venue.staff('POST', '/characters', { avatar: player.avatar.key, name, ...FIGHTER, ...fields });
  await player.post('arrives.');
  return Object.assign(player, { id, character: name });
}

export const fightIn = async (venue) => (await venue.staff('GET', '/fights')).items[0];
export const sheetOf = (venue, { id }) => venue.staff('GET', `/characters/${id}`);

/** The others pass until it is this player's turn. */
export async function turnOf(venue, player) {
  for (let { turn } = await fightIn(venue); turn !== player.id; { turn } = await fightIn(venue))
    await venue.players.find(({ id }) => id === turn).menu('Pass');
}

/** The first of each side founds it. The opening blow does no damage and leaves nobody vulnerable. */
export async function startFight(venue, [attacker, ...attackers], [defender, ...defenders]) {
  await venue.loadDice(4, 2);
  await attacker.type(`attack ${defender.id}`);
  await attacker.click('Keep guard');
  for (const player of attackers) await player.type('join attackers');
  for (const player of defenders) await player.type('join defenders');
  await defender.type('ready');
  await attacker.type('shuffle');
  await attacker.type('lock');
}

/** Ann against Bob, on her turn, with Eve looking on. Nobody has anything unread. */
export async function duel(mode, { allies = [], ...options } = {}) {
  const venue = await open(mode, options);
  const [ann, bob, eve] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob'), await fighter(venue, 'Eve')];
  const others = [];
  for (const name of allies) others.push(await fighter(venue, name));
  await startFight(venue, [ann], [bob, ...others]);
  await turnOf(venue, ann);
  for (const player of venue.players) player.avatar.heard();
  return { venue, region: venue.region, ann, bob, eve, others };
}

/** The lines that have come since the last look, without their practice marks. */
export const heard = ({ avatar }) =>
  avatar.heard().flatMap((text) => text.split('\n').map((line) => line.replace('[Practice] ', '')));

export const told = (player) => heard(player).join('\n');

export const requests = ({ avatar }, command) =>
  avatar.region.http.log.filter((one) => one.owner === avatar && (!command || commandOf(one) === command));

export const isPainted = ({ attachments: [hud] }) => Boolean(hud && keyOf(hud) && hud.hover !== '');

export async function wearNow(avatar, giver) {
  await avatar.touch(giver);
  await avatar.click('Wear now');
  await avatar.permit();
}
