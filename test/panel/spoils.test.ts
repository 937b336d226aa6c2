import { expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { ask, barriersOn, describeInBrowser, link, realServer, sees, visit } from './browser.ts';

describeInBrowser('coins and items', () => {
  test('are granted, charted and reversed, and a shop is stocked', async () => {
    const server = await realServer();
    const sim = await simOn(server, { id: 'vale' });
    await sim.must('PUT', '/catalog/items/rope', { name: 'Rope' });
    await sim.must('PUT', '/catalog/shops/store', {
      name: 'Store',
      wares: [{ item: 'rope', price: 5, limited: true }],
    });
    const ann = await sim.player('Ann');

    const page = await visit(server, `#/sims/vale/characters/${ann.id}`);
    await ask(page, 'Grant', { Coins: '30', Reason: 'A prize' });
    await sees(page, 'Pack: 30 coins');
    await ask(page, 'Reverse', { Reason: 'A slip' });
    await sees(page, 'Reversed: A slip');
    await ann.set({ coins: 12 });

    await link(page, 'Coins and items').click();
    await sees(page, '42 made');
    await sees(page, '30 spent');
    await ask(page, 'Grant', { Item: 'Rope', 'How many of it': '3', Reason: 'Stock' });
    await sees(page, 'Rope x3');
    await ann.do('buy', { shop: 'store', item: 'rope', count: 2 });
    await sees(page, 'Store -2 Rope; Ann +2 Rope, -10 coins');
    expect(await barriersOn(page)).toEqual([]);
    await link(page, 'Store (shop)').click();
    await sees(page, 'It holds Rope.');
  });
});
