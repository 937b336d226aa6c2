import { expect, test } from 'vitest';
import { simOn } from '../support/sim.ts';
import { barriersOn, button, describeInBrowser, field, link, realServer, sees, toasted, visit } from './browser.ts';

describeInBrowser('recipes', () => {
  test('are listed with their yields, and the form warns of one that makes coins without end', async () => {
    const server = await realServer();
    const sim = await simOn(server, { id: 'vale' });
    await sim.must('POST', '/packs/starter');
    const page = await visit(server, '#/sims/vale/coins/recipes');
    await sees(page, 'It yields 4 coins an hour');
    expect(await barriersOn(page)).toEqual([]);
    await link(page, 'Dig ore').click();
    await sees(page, 'It succeeds');
    expect(await barriersOn(page)).toEqual([]);
    await page.goBack();
    await link(page, 'Write a recipe').click();
    await field(page, 'Name').fill('Busk');
    const gives = page.getByRole('group', { name: 'Gives' });
    await field(gives, 'New give').selectOption({ label: 'Iron ore' });
    await button(gives, 'Add give').click();
    await field(gives, 'Iron ore').fill('2');
    await sees(page, 'makes coins without end');
    await button(page, 'Save').click();
    await toasted(page, 'Saved.');
    expect((await sim.get('/yields')).items).toContainEqual(
      expect.objectContaining({ reading: 'It gives Iron ore x2.' }),
    );
  });
});
