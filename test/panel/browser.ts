/** A real server with the built panel, and Chromium pages that fail their test on any fault of the panel's. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { serverOn } from '../hosts/hosts.ts';
import { listening } from '../hosts/listening.ts';
import { forward } from '../support/forward.ts';
import { executablePath } from './chromium.ts';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Chromium's own note of a refusal, or of being offline. A socket is refused with 404 once its sim is deleted. */
const NETWORK_NOTE = /^Failed to load resource|^WebSocket connection .*(ERR_INTERNET_DISCONNECTED|code: 404)/;

/** Far beyond need, so that only a fault runs them out, and never a slow machine. */
export const PATIENCE_MS = 120_000;
const TEST_MS = 900_000;

export const DESKTOP = { width: 1280, height: 860 };
export const PHONE = { width: 375, height: 740 };

let browser;
const servers = [];
const visits = [];

/** `describe`, with a browser. Without one it skips, and the run ends by saying so. */
export function describeInBrowser(title, tests) {
  describe.skipIf(!executablePath)(title, { timeout: TEST_MS }, () => {
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: QUIET });
    });
    afterEach(async () => {
      const ended = visits.splice(0);
      await Promise.all(ended.map(({ context }) => context.close()));
      expect(ended.flatMap(({ faults }) => faults)).toEqual([]);
    });
    afterAll(async () => {
      await browser?.close();
      for (const { close, data } of servers.splice(0)) {
        await close();
        rmSync(data, { recursive: true, force: true });
      }
    });
    tests();
  });
}

/** On Node, unless it is given `workerd`, or PANEL_HOST says that for a whole run. */
export async function realServer(kind = process.env.PANEL_HOST ?? 'node') {
  const data = mkdtempSync(join(tmpdir(), 'obelisk-panel-'));
  const server = kind === 'node' ? await listening(data) : await serverOn(kind, data);
  // At its own address, so that the links that it makes can be opened.
  server.fetch = (request) => forward(server.url, request);
  servers.push(server);
  return server;
}

/** Runs in each page. It counts the requests under way, and keeps the toasts, which fade whether seen or not. */
function watchPage() {
  addEventListener('securitypolicyviolation', (event) =>
    reportViolation(`${event.violatedDirective} ${event.blockedURI}`),
  );
  const watched = { sent: 0, answered: 0, toasts: new Set() };
  const send = fetch;
  window.watched = watched;
  window.fetch = async (...request) => {
    watched.sent++;
    try {
      const response = await send(...request);
      await response.clone().arrayBuffer();
      return response;
    } finally {
      watched.answered++;
    }
  };
  const keepToast = () => watched.toasts.add(document.querySelector('.toasts p')?.firstChild.textContent);
  new MutationObserver(keepToast).observe(document, { subtree: true, childList: true, characterData: true });
}

/** Opens an address, or a route such as `#/sims/test`, in a browser that has never been there. */
export async function visit(server, address, { signedIn = true, viewport = DESKTOP, ...options } = {}) {
  const localStorage = signedIn ? [{ name: 'obelisk.tokens', value: JSON.stringify({ '*': server.token }) }] : [];
  const storageState = { cookies: [], origins: [{ origin: server.url, localStorage }] };
  const context = await browser.newContext({ viewport, storageState, reducedMotion: 'reduce', ...options });
  const faults = [];
  visits.push({ context, faults });
  context.setDefaultTimeout(PATIENCE_MS);
  await context.exposeFunction('reportViolation', (text) => faults.push(`Content security policy: ${text}`));
  await context.addInitScript(watchPage);
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== server.url) faults.push(`A request to ${request.url()}`);
  });
  context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().stack}`));
  context.on('console', (message) => {
    if (message.type() === 'error' && !NETWORK_NOTE.test(message.text())) faults.push(message.text());
  });
  const page = await context.newPage();
  await page.goto(new URL(address, server.url).href);
  return page;
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const sees = (scope, text) => scope.getByText(text).first().waitFor();
export const toasted = (page, text) => page.waitForFunction((one) => watched.toasts.has(one), text);

/** Presses a button, fills in the dialog that it opens, and waits for that to be accepted. */
export async function ask(page, opener, values = {}) {
  await settled(page);
  await (typeof opener === 'string' ? button(page, opener) : opener).click();
  const dialog = page.getByRole('dialog');
  for (const [name, value] of Object.entries(values)) await fill(dialog, name, value);
  const submit = dialog.locator('[type=submit]');
  await submit.click();
  await submit.waitFor({ state: 'detached' });
}

export async function fill(scope, name, value) {
  const input = field(scope, name);
  if ((await input.evaluate(({ tagName }) => tagName)) === 'SELECT') await input.selectOption({ label: value });
  else await input.fill(value);
}

/** Brings out a field that is folded away, from the last "More" that has it. */
export async function fetchField(scope, name) {
  for (const more of (await scope.locator('.more > summary').all()).reverse()) {
    await more.click();
    await more.locator('..').getByRole('button').first().waitFor();
    const wanted = more.locator('..').getByRole('button').getByText(name, { exact: true });
    if (await wanted.count()) return wanted.click();
    await more.click();
  }
  throw new Error(`"${name}" is not folded away here`);
}

/** Waits until nothing is loading, so that no button is about to move or to change its meaning. */
export async function settled(page) {
  const quiet = async () => {
    const { sent, answered } = watched;
    // What one answer leads the page to load next is asked for after the next frame.
    for (let frames = 0; frames < 2; frames++)
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const drawn = document.querySelector('h1') && !document.querySelector('.loading, [aria-busy=true]');
    return Boolean(drawn) && answered === sent && watched.sent === sent;
  };
  await expect.poll(() => page.evaluate(quiet), { timeout: PATIENCE_MS, interval: 10 }).toBe(true);
}

/** What axe finds serious, and whether the page is wider than its window. */
export async function barriersOn(page) {
  await settled(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'], preload: false });
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    const found = serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    return document.documentElement.scrollWidth > innerWidth ? [...found, 'scrolls sideways'] : found;
  });
}
