import { expect, test } from 'vitest';
import { scratch } from '../hosts/hosts.ts';
import { simOn, testServer } from '../support/sim.ts';

test.each(['{"name":"Duel","stats":7}', '{"name":"Du'])(
  'a game stored as %s stops alone, until it is mended',
  async (text) => {
    const data = scratch();
    const sim = await simOn(await testServer({ data }), { settings: { gatherSeconds: 0 } });
    const game = await sim.must('POST', '/games', { id: 'duel', name: 'Duel', template: 'opposed' });
    const duellist = (name) => sim.player(name, { ruleset: 'duel', stats: { attack: 3, defense: 2 } });
    const [ada, bo, eve] = [await duellist('Ada'), await duellist('Bo'), await duellist('Eve')];
    const [cy, dee] = [
      await sim.player('Cy', { ruleset: 'mhirdrun' }),
      await sim.player('Dee', { ruleset: 'mhirdrun' }),
    ];
    await ada.do('attack', { target: bo.id });
    const [{ id: fight }, before] = [await sim.fight(), await eve.sheet()];
    sim.server.host.sim('test').sql.run('UPDATE games SET definition = ?', [text]);
    sim.server.host.close();
    const faults = [];
    sim.server = await testServer({ data, clock: sim.server.clock, report: ({ message }) => faults.push(message) });

    await cy.do('attack', { target: dee.id });
    for (const path of [
      '',
      '/characters',
      '/settings',
      '/schemas',
      '/games',
      '/games/duel',
      '/fights',
      '/queue',
      '/export',
    ])
      await sim.get(path);
    await sim.sync();
    expect((await eve.send('attack', { target: ada.id })).message).toContain('cannot be read');
    expect((await sim.staff('PATCH', `/characters/${eve.id}`, { hp: 1 })).body.message).toContain('cannot be read');
    await sim.must('POST', `/fights/${fight}/commands`, { command: 'end', reason: 'Broken' });

    await sim.must('PUT', '/games/duel', game);
    expect(await eve.sheet()).toMatchObject({ stats: before.stats, hp: before.hp, maxHp: before.maxHp });
    await eve.do('attack', { target: ada.id });
    expect(faults.filter((fault) => !fault.includes('set aside'))).toEqual([]);
    sim.server.host.close();
  },
);
