import { expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { ask, barriersOn, describeInBrowser, link, realServer, sees, visit } from './browser.ts';

describeInBrowser('a deleted character', () => {
  test('is restored from the list of characters, with its pack', async () => {
    const server = await realServer();
    const sim = await simOn(server, { id: 'vale' });
    const [ann] = [await sim.player('Ann', { coins: 12 }), await sim.player('Bo')];
    await ann.do('delete-character', { character: ann.id, sure: true });

    const page = await visit(server, '#/sims/vale/characters');
    await sees(page, 'Restore');
    expect(await barriersOn(page)).toEqual([]);
    await ask(page, 'Restore', { Reason: 'A slip' });
    await link(page, 'Ann').click();
    await sees(page, 'Pack: 12 coins');
  });
});
