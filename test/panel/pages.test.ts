import { beforeAll, expect, test } from 'vitest';
import {
  barriersOn,
  button,
  DESKTOP,
  describeInBrowser,
  link,
  PHONE,
  realServer,
  sees,
  settled,
  visit,
} from './browser.ts';
import { evening, pagesOf } from './evening.ts';

describeInBrowser('every page of the panel', () => {
  let server;
  let played;
  beforeAll(async () => {
    server = await realServer();
    played = await evening(server);
  });

  test.for([
    ['on a desktop', { viewport: DESKTOP }],
    ['on a phone, in the dark', { viewport: PHONE, colorScheme: 'dark' }],
  ])('has nothing that axe finds serious, no error and no raw data, %s', async ([, options]) => {
    const page = await visit(server, '#/all-sims', options);
    const problems = [];
    for (const address of [
      ...pagesOf(played),
      ...Object.values(played.links),
      '#/all-sims',
      '#/new-sim',
      '#/reference',
      '#/nowhere',
    ]) {
      await page.evaluate(() => document.querySelector('h1')?.setAttribute('data-left', ''));
      await page.goto(new URL(address, server.url).href);
      await page.locator('h1:not([data-left])').waitFor();
      const found = [...(await barriersOn(page)), ...(await page.getByRole('alert').allInnerTexts())];
      const raw =
        (await page.locator('main').innerText()).match(/char-\d+|scene-\d+|debility:|\{"|\[object|undefined|NaN/g) ??
        [];
      problems.push(...[...found, ...raw].map((problem) => `${address}: ${problem}`));
    }
    await page.goto(`${server.url}/${pagesOf(played)[2]}`);
    await button(page, 'Sheet of Corvin Hale').waitFor();
    await settled(page);
    await button(page, 'Sheet of Corvin Hale').click();
    await settled(page);
    await button(page, 'Correct the sheet').click();
    await button(page, 'Save the correction').waitFor();
    problems.push(...(await barriersOn(page)));
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    if (options.viewport === PHONE) await page.getByRole('button', { name: /^Menu/ }).click();
    await button(page, 'Sign out').click();
    expect([...problems, ...(await barriersOn(page))]).toEqual([]);
  });

  test('the pages above are all that the menu offers, and a lost connection is said and mended', async () => {
    const page = await visit(server, '#/sims/mhirdrun', { viewport: PHONE });
    await page.getByRole('button', { name: /^Menu/ }).click();
    const offered = await page.locator('nav a[href^="#/sims"]').evaluateAll((links) => links.map(({ hash }) => hash));
    expect(offered.length).toBeGreaterThan(10);
    expect(pagesOf(played)).toEqual(expect.arrayContaining(offered));

    await page.context().setOffline(true);
    await link(page, 'Characters').click();
    await page.getByRole('heading', { name: 'Characters' }).waitFor();
    await sees(page, 'The server did not answer');
    await page.context().setOffline(false);
    await button(page, 'Try again').first().click();
    await link(page, 'Brenna Ashdown').waitFor();
  });
});
