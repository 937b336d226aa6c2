/** Commands that compete, sent at once to the real server. Each race is run with either sent first. */
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Player, simOn } from '../support/sim.ts';
import { ServerProcess } from './server-process.ts';

const server = new ServerProcess(mkdtempSync(join(tmpdir(), 'obelisk-races-')));
let sims = 0;

beforeAll(() => server.start());
afterAll(async () => {
  await server.kill();
  rmSync(server.data, { recursive: true });
});

/** Ann has attacked Bo and done no harm, and the sides are gathering. */
async function gathering(names, settings = {}) {
  const sim = await simOn(server, { id: `race-${sims++}`, settings: { gatherSeconds: 0, ...settings } });
  const players = [];
  for (const name of ['Ann', 'Bo', ...names]) players.push(await sim.player(name, { maxHp: 20, grit: '4' }));
  await sim.dice(3, 4);
  await players[0].do('attack', { target: players[1].id });
  await players[0].choose('guard');
  const { id } = await sim.fight();
  const entries = async (command) =>
    (await sim.get(`/fights/${id}/log`)).items.filter((entry) => entry.command === command);
  return { sim, players, entries, id };
}

/** The others defend with Bo, and it is Ann's turn. */
async function running(names, settings) {
  const fight = await gathering(names, settings);
  const [ann, ...defenders] = fight.players;
  for (const ally of defenders.slice(1)) await ally.do('join', { side: 'defenders' });
  await ann.do('shuffle');
  await ann.do('lock');
  for (const id of (await fight.sim.fight()).order.slice(0, -1))
    await defenders.find((one) => one.id === id).do('pass');
  return fight;
}

describe.for([
  ['the first', false],
  ['the second', true],
])('with %s sent first', ([, reversed]) => {
  /** The replies, in the order given. */
  async function race(...senders) {
    const replies = await Promise.all((reversed ? senders.toReversed() : senders).map((send) => send()));
    return reversed ? replies.toReversed() : replies;
  }

  /** Returns the place of the one that was accepted. */
  function soleWinner(replies) {
    expect(replies.map(({ status }) => status).sort(), JSON.stringify(replies)).toEqual([200, 409]);
    return replies.findIndex(({ status }) => status === 200);
  }

  test('of two Defends one is rolled, and takes the blow', async () => {
    const { sim, players, entries } = await running(['Cy', 'Di']);
    const [ann, bo, ...allies] = players;
    await sim.dice(5, 5, 6, 6, 6, 6);
    await ann.do('hack-and-slash', { target: bo.id });
    await ann.choose('damage', 'guard');
    const won = soleWinner(await race(...allies.map((ally) => () => ally.raw({ command: 'defend' }))));
    const hp = async (player) => (await player.sheet()).hp;
    expect([await hp(bo), await hp(allies[won]), await hp(allies[1 - won])]).toEqual([20, 16, 20]);
    expect(await entries('Defend')).toHaveLength(1);
  });

  test('of two joiners one gets the last place', async () => {
    const { sim, players } = await gathering(['Cy', 'Di'], { maxSide: 2 });
    const joiners = players.slice(2);
    const replies = await race(...joiners.map((one) => () => one.raw({ command: 'join', side: 'defenders' })));
    const won = soleWinner(replies);
    expect(replies[1 - won].error).toBe('side-full');
    expect((await sim.fight()).fighters.map(({ character }) => character)).toEqual(
      [players[0], players[1], joiners[won]].map(({ id }) => id),
    );
  });

  test('of two XP claims one is paid', async () => {
    const { sim, players } = await gathering([]);
    const claim = () => players[0].raw({ command: 'gain-xp' });
    soleWinner(await race(claim, claim));
    expect((await players[0].sheet()).xp).toBe(1);
    expect((await sim.get(`/ledger?thing=xp&holder=${players[0].id}`)).items).toHaveLength(1);
  });

  test('of two Stones one is placed, and its owner is the controller', async () => {
    const { sim, players } = await gathering([]);
    const stones = [await players[0].stone(), await players[1].stone()];
    const won = soleWinner(await race(...stones.map((stone) => () => stone.raw({ command: 'place-stone' }))));
    expect((await sim.fight()).controller).toBe(players[won].id);
  });

  test('of two answers to a yield the first decides', async () => {
    const { sim, players } = await running(['Cy']);
    const [ann, ...enemies] = players;
    await ann.do('yield');
    const [{ id: prompt }] = await sim.prompts();
    const answer = (at, pick) => () => enemies[at].raw({ command: 'choose', prompt, picks: [pick] });
    const replies = await race(answer(0, 'accept'), answer(1, 'refuse'));
    const won = soleWinner(replies);
    expect(replies[1 - won].error).toBe('stale-prompt');
    expect((await sim.fight()).phase).toBe(won === 0 ? 'ended' : 'running');
  });

  test('of two who attack each other, one opens a fight', async () => {
    const { sim, players } = await gathering(['Cy', 'Di']);
    const [cy, di] = players.slice(2);
    const attack = (by, target) => () => by.raw({ command: 'attack', target: target.id });
    soleWinner(await race(attack(cy, di), attack(di, cy)));
    expect((await sim.get('/fights')).items).toHaveLength(2);
  });

  test('a turn is either played or timed out', async () => {
    const { sim, players, id } = await running([], { turnSeconds: 600 });
    const [ann, bo] = players;
    const lines = async () => JSON.stringify((await sim.get(`/fights/${id}/log`)).items);
    await sim.dice(1, 1);
    const [move] = await race(
      () => ann.raw({ command: 'hack-and-slash', target: bo.id }),
      () => sim.staff('POST', '/practice/clock', { now: new Date(Date.now() + 601_000).toISOString() }),
      () => bo.raw({ command: 'sync' }),
    );
    expect(move.ok || move.error).toBeOneOf([true, 'not-your-turn']);
    expect([(await lines()).includes("Ann's time is up"), (await ann.sheet()).vulnerable]).toEqual([!move.ok, move.ok]);
  });

  test('of two buyers one gets the last item, and only they pay', async () => {
    const { sim, players } = await gathering(['Cy', 'Di']);
    const buyers = players.slice(2);
    await sim.must('PUT', '/catalog/items/rope', { name: 'Rope' });
    await sim.must('PUT', '/catalog/shops/store', {
      name: 'Store',
      wares: [{ item: 'rope', price: 3, limited: true }],
    });
    await sim.must('POST', '/transfers', { holder: 'shop:store', items: { rope: 1 }, reason: 'Stock' });
    for (const buyer of buyers) await buyer.set({ coins: 5 });
    const replies = await race(...buyers.map((one) => () => one.raw({ command: 'buy', shop: 'store', item: 'rope' })));
    const won = soleWinner(replies);
    expect(replies[1 - won].error).toBe('sold-out');
    expect(await buyers[won].sheet()).toMatchObject({ coins: 2, items: { rope: 1 } });
    expect((await buyers[1 - won].sheet()).coins).toBe(5);
  });

  test("one player's two tries of a daily recipe make one, and so do two tries with goods for one", async () => {
    const { sim, players } = await gathering(['Cy']);
    const cy = players[2];
    await sim.must('PUT', '/catalog/items/rope', { name: 'Rope' });
    await sim.must('PUT', '/catalog/recipes/wage', { name: 'Wage', pays: 5, mostPerDay: 1 });
    await sim.must('PUT', '/catalog/recipes/twist', { name: 'Twist', coins: 5, gives: { rope: 1 } });
    for (const recipe of ['wage', 'twist'])
      soleWinner(await race(...[1, 2].map(() => () => cy.raw({ command: 'make', recipe }))));
    expect(await cy.sheet()).toMatchObject({ coins: 0, items: { rope: 1 } });
  });

  test('coins that are offered in two swaps buy one thing, and the other stays with its owner', async () => {
    const { sim, players } = await gathering(['Cy', 'Di', 'Ed']);
    const [buyer, ...sellers] = players.slice(2);
    await sim.must('PUT', '/catalog/items/rope', { name: 'Rope' });
    await buyer.set({ coins: 5 });
    for (const seller of sellers) {
      await seller.set({ items: { rope: 1 } });
      await buyer.do('swap', { target: seller.id, terms: '5 for rope' });
    }
    const offers = await Promise.all(sellers.map((seller) => seller.prompt()));
    await race(
      ...sellers.map((one, at) => () => one.raw({ command: 'choose', prompt: offers[at].id, picks: ['accept'] })),
    );
    const sheets = await Promise.all(sellers.map((seller) => seller.sheet()));
    expect(sheets.map(({ coins, items }) => `${coins} ${items.rope ?? 0}`).sort()).toEqual(['0 1', '5 0']);
    expect(await buyer.sheet()).toMatchObject({ coins: 0, items: { rope: 1 } });
  });

  test('coins that are offered to two are given to one', async () => {
    const { players } = await gathering(['Cy', 'Di', 'Ed']);
    const [giver, ...takers] = players.slice(2);
    await giver.set({ coins: 5 });
    for (const taker of takers) await giver.do('give', { target: taker.id, coins: 5 });
    const offers = await Promise.all(takers.map((taker) => taker.prompt()));
    await race(
      ...takers.map((one, at) => () => one.raw({ command: 'choose', prompt: offers[at].id, picks: ['accept'] })),
    );
    const coins = await Promise.all([giver, ...takers].map(async (one) => (await one.sheet()).coins));
    expect([coins[0], coins.slice(1).sort()]).toEqual([0, [0, 5]]);
  });

  test('two HUDs claim the day once, and spend the same XP once', async () => {
    const { sim } = await gathering([]);
    await sim.must('POST', '/games', { id: 'own', name: 'Own', template: 'opposed' });
    const cy = await sim.player('Cy', { ruleset: 'own', xp: 9 });
    const spare = await new Player(sim, cy.avatar, cy.at).enroll('hud');
    const fromBoth = (...bodies) => race(...[cy, spare].map((hud, at) => () => hud.raw(bodies[at] ?? bodies[0])));
    soleWinner(await fromBoth({ command: 'gain-xp' }));
    const won = soleWinner(await fromBoth({ command: 'raise', stat: 'attack' }, { command: 'raise', stat: 'defense' }));
    expect(await cy.sheet()).toMatchObject({ xp: 0, stats: { attack: 1 - won, defense: won } });
  });

  test('a request that arrives twice is played once, and answered alike', async () => {
    const { sim, players, entries } = await running([]);
    const id = randomUUID();
    const send = () => players[0].raw({ command: 'hack-and-slash', target: players[1].id }, { id });
    await sim.dice(1, 1);
    const [first, second] = await race(send, send);
    expect(first.status).toBe(200);
    expect(second).toEqual(first);
    expect(await entries('Hack and Slash')).toHaveLength(1);
  });
});
