import { expect, test } from 'vitest';
import { simOn, TestSim } from '../support/sim.ts';
import { describeInBrowser, PHONE, realServer, sees, settled, visit } from './browser.ts';

const LAPTOP = { width: 1366, height: 650 };

/** Runs in the page: what is out of view or covered, and each button that one HUD shows twice. */
function faults() {
  const hidden = ['.nudge', '.chat', '.suggested'].filter((selector) => {
    const part = document.querySelector(selector);
    const { left, top, width, height } = part?.getBoundingClientRect() ?? {};
    return (
      part && ![0.1, 0.9].every((at) => part.contains(document.elementFromPoint(left + width / 2, top + height * at)))
    );
  });
  const twice = [...document.querySelectorAll('.hud')].flatMap((hud) =>
    [...hud.querySelectorAll('button')]
      .map((one) => one.ariaLabel ?? one.textContent)
      .filter((label, at, all) => all.indexOf(label) !== at),
  );
  return [...hidden, ...twice];
}

describeInBrowser('the practice table', () => {
  test.for([LAPTOP, PHONE])('keeps the hint, its button and the chat in view at $width pixels', async (viewport) => {
    const server = await realServer();
    await simOn(server, { practice: false });
    const page = await visit(server, '#/sims/test/practice', { viewport });
    await sees(page, 'Start with Attack');
    await new TestSim(server, 'test-practice').dice(...Array(60).fill(4));
    for (let step = 0; step < 16; step++) {
      await settled(page);
      expect(await page.evaluate(faults), await page.locator('.nudge').innerText()).toEqual([]);
      const suggested = page.locator('.suggested');
      const any = page.locator('.hud.next .hud-buttons button:not(.cog, .notes)');
      await ((await suggested.count()) > 0 ? suggested : any.first()).click();
    }
    await sees(page.getByRole('log'), 'Round 1');
  });
});
