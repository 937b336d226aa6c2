import { expect } from 'vitest';
import { button, settled } from './browser.ts';

const TO_THE_END = ['Deal damage', 'Roll', 'Stay', 'Unconscious'];

const namesOf = (buttons) => buttons.map((one) => one.ariaLabel ?? one.textContent);

/** Presses what the practice table points out, as a newcomer would. */
export async function followNudges(page, until) {
  for (let presses = 0; presses < 200; presses++) {
    await settled(page);
    if (await until()) return;
    const labels = await page.locator('.hud.next .hud-buttons button:not(.cog, .notes)').evaluateAll(namesOf);
    const [suggested] = await page.locator('.suggested').evaluateAll(namesOf);
    const label = suggested ?? TO_THE_END.find((one) => labels.includes(one)) ?? labels[0];
    expect(label, await page.locator('main').innerText()).toBeDefined();
    await button(page.locator('.hud.next .hud-buttons'), label).click();
  }
  throw new Error('The nudges lead nowhere');
}
