import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIGHT_RULES } from '../../src/rules/combat/definition/fight.ts';
import { nameKey } from '../../src/shared/spelling.ts';
import { simOn, TestSim } from '../support/sim.ts';
import {
  ask,
  barriersOn,
  button,
  DESKTOP,
  describeInBrowser,
  fetchField,
  fill,
  link,
  PHONE,
  realServer,
  sees,
  settled,
  toasted,
  visit,
} from './browser.ts';
import { followNudges } from './nudges.ts';

/** A press of a button or a link, or a field that is changed. A choice from a list counts twice: to open it, and to pick. */
function countInputs() {
  const changed = new Set();
  window.inputs = 0;
  addEventListener('click', ({ target }) => target.closest('button, a, summary') && inputs++, true);
  const count = ({ target }) => {
    if (!changed.has(target)) inputs += target.tagName === 'SELECT' ? 2 : 1;
    changed.add(target);
  };
  addEventListener('input', count, true);
}

/** Opens every part, with its amounts as formulas, and gives all that its fields then show. */
async function openAll() {
  const card = document.querySelector('.editor > .card');
  for (;;) {
    const links = [...card.querySelectorAll('.amount > .quiet-link, .part:not([open]) > summary')];
    if (links.length === 0) break;
    for (const one of links) one.click();
    await new Promise((done) => setTimeout(done, 20));
  }
  const inputs = [...card.querySelectorAll('input:not([type=checkbox]), textarea')].map(({ value }) => value);
  const labels = [...card.querySelectorAll('.part > summary, option:checked, label:has(:checked)')];
  return [...inputs, ...labels.map(({ textContent }) => textContent)].join('|');
}

async function expectNoBarriers(page) {
  for (const viewport of [PHONE, DESKTOP]) {
    await page.setViewportSize(viewport);
    expect(await barriersOn(page)).toEqual([]);
  }
}

const group = (scope, name) => scope.getByRole('group', { name, exact: true });
const part = (page, name) => page.locator('.part', { has: page.locator(`> summary:text-is("${name}")`) });
const tab = (page, name) => button(page.getByRole('navigation', { name: 'Parts of the game' }), name).click();

async function add(scope, one, name) {
  await fill(scope, `New ${one}`, name);
  await button(scope, `Add ${one}`).click();
}

async function editing(id) {
  const server = await realServer();
  const sim = await simOn(server, { id, practice: false });
  await sim.must('POST', '/games', { id: 'steel', name: 'Steel', template: 'opposed', only: true });
  const page = await visit(server, `#/sims/${id}/games/steel/edit`);
  return { sim, page };
}

describeInBrowser("an owner's first game", () => {
  test('from the first link to the end of a practice fight, with 25 inputs at most before it', async () => {
    const server = await realServer();
    const page = await visit(server, server.setupUrl, { signedIn: false });
    await page.evaluate(countInputs);
    await button(page, 'Sign in on this browser').click();
    await fill(page, "Your sim's name", 'Ashen Vale');
    await expectNoBarriers(page);
    await page.getByRole('radio', { name: /^By our own rules/ }).check();
    await fill(page, 'Stats', 'Might, Grace, might');
    await sees(page, '"might" is there twice');
    await fill(page, 'Stats', 'Might, Grace and Grit');
    await fill(page, 'Dice', 'Two d6');
    await fill(page, 'Against', 'A number to reach');
    await fill(page, 'The number', '8');
    await fill(page, 'Damage', "A d6, plus the attacker's stat");
    await fill(page, 'HP', '14');
    await fill(page, 'Added to HP', 'Grit');
    await fill(page, 'Order', 'By a roll of initiative');
    await sees(page, 'An attack hits 42%');
    await sees(page, /A duel lasts \d+ rounds?/);
    await expectNoBarriers(page);
    await button(page, 'Continue').click();
    await sees(page, 'Start with Attack');
    const inputs = await page.evaluate(() => window.inputs);
    expect(inputs).toBeGreaterThan(10);
    expect(inputs).toBeLessThanOrEqual(25);

    await new TestSim(server, 'ashen-vale-practice').dice(...Array(400).fill(6));
    await followNudges(page, () => page.locator('.nudge').getByText('The fight is over').isVisible());
    expect(await page.getByRole('log').innerText()).toMatch(/2d6 \[6, 6\].*Might[\s\S]*Round 1[\s\S]*fight is over/);
    await expectNoBarriers(page);
    const sim = new TestSim(server, 'ashen-vale');
    expect((await sim.get('/settings')).games).toEqual(['ashen-vale']);
    expect(Object.values((await sim.get('/games/ashen-vale')).stats)).toMatchObject(
      ['Might', 'Grace', 'Grit'].map((name) => ({ name })),
    );
    await link(page, 'Edit the rules').click();
    await sees(page, 'In plain words');
  });

  test('it is changed with no formula, and staff see whom that touches before it is saved', async () => {
    const { sim, page } = await editing('changing');
    const ada = await sim.player('Ada', { stats: { attack: 3, defense: 2 } });
    await fill(group(page, 'HP'), 'Number', '3');
    await fill(group(page, 'HP'), 'Plus a stat', 'Attack');
    await fill(group(page, 'A hit takes'), 'Dice', '1d6');
    await sees(page, /A duel lasts [1-4] rounds?/);
    await expectNoBarriers(page);

    await tab(page, 'Stats');
    await part(page, 'Attack').locator('summary').first().click();
    await ask(page, 'Rename Attack', { 'New name': 'Might' });
    await expectNoBarriers(page);
    await tab(page, 'Races and classes');
    await add(page, 'list', 'Race');
    await add(page, 'entry', 'Elf');
    await add(page, 'entry', 'Orc');
    await add(part(page, 'Orc'), 'stat bonus', 'Might');
    await fill(part(page, 'Orc'), 'Might', '3');
    await sees(page, '+3 Might');
    await button(page, 'Spar each Race').click();
    await sees(page, 'A gap of under ten points');
    expect(await page.getByRole('list', { name: 'Standings' }).innerText()).toMatch(/Orc\s+Wins [6-9]\d%/);
    await expectNoBarriers(page);

    await page.reload({ waitUntil: 'load' });
    await button(page, 'Carry on with it').click();
    await button(page, 'Review and save').click();
    await sees(page.getByRole('dialog'), 'Ada');
    await expectNoBarriers(page);
    expect((await sim.get('/games/steel')).version).toBe(1);
    await button(page, 'Save').click();
    await toasted(page, 'Saved.');
    expect(await sim.get('/games/steel')).toMatchObject({
      bars: { hp: { max: '3+might' } },
      moves: { strike: { stat: 'might', hit: { effects: [{ dice: '1d6+1' }] } } },
    });
    expect((await sim.get(`/characters/${ada.id}`)).stats).toEqual({ might: 3, defense: 2 });
    await page.reload();
    await settled(page);
    expect(await button(page, 'Carry on with it').count()).toBe(0);
  });

  test("a fault is shown at its part, and another's save is not overwritten", async () => {
    const { sim, page } = await editing('faults');
    await tab(page, 'Moves');
    await add(page, 'move', 'Fireball');
    const fireball = part(page, 'Fireball');
    await fetchField(fireball, 'Uses per fight');
    await fill(fireball, 'Uses per fight', '1');
    await expectNoBarriers(page);
    await button(fireball, 'Write a formula').click();
    await fill(fireball, 'Amount', '1d6+atack');
    await tab(page, 'The fight');
    await sees(page, /Fireball › On a hit.*attack/);
    await expectNoBarriers(page);
    await button(page, 'Show me').click();
    await fireball.locator('[aria-invalid=true]').fill('1d6+attack');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    for (const name of ['HP and bars', 'Dice']) {
      await tab(page, name);
      await page.locator('.part > summary').first().click();
      await expectNoBarriers(page);
    }

    await sim.must('PUT', '/games/steel', { ...(await sim.get('/games/steel')), points: 6 });
    await button(page, 'Review and save').click();
    await button(page, 'Add my changes to theirs').click();
    await button(page, 'Review and save').click();
    await button(page, 'Save').click();
    await toasted(page, 'Saved.');
    expect(await sim.get('/games/steel')).toMatchObject({ points: 6, moves: { fireball: { usesPerFight: 1 } } });
    const [ada] = [await sim.player('Ada'), await sim.player('Bo')];
    await ada.type('fireball bo');
    expect(sim.chat.join('\n')).toMatch(/Ada rolls Fireball/);
  });

  test('a stat in use is replaced, a move is copied, and XP for fights shows only once it is given', async () => {
    const { sim, page } = await editing('parts');
    await tab(page, 'Stats');
    await part(page, 'Defense').locator('summary').first().click();
    await ask(page, 'Remove Defense', { 'In its place': 'Attack' });
    await tab(page, 'Moves');
    await part(page, 'Strike').locator('summary').first().click();
    await ask(page, 'Copy Strike', { "The copy's name": 'Ward' });
    await part(page, 'Ward').locator('summary').first().click();
    await fill(part(page, 'Ward'), 'What happens', 'Temporary HP');
    await tab(page, 'Growing');
    expect(await group(page, 'Fights').getByRole('spinbutton').count()).toBe(0);
    await button(page, 'Add “Fights”').click();
    await sees(page, 'Growing › Fights › XP: is missing');
    await fill(group(page, 'Fights'), 'XP', '1');
    await expectNoBarriers(page);
    await button(page, 'Review and save').click();
    await button(page, 'Save').click();
    await toasted(page, 'Saved.');
    expect(await sim.get('/games/steel')).toMatchObject({
      moves: { strike: { against: 'attack' }, ward: { hit: { effects: [{ type: 'temp-hp', dice: '1' }] } } },
      advancement: { fights: { xp: 1 } },
    });
  });

  test('every word and number of the sample systems has a field that shows it', async () => {
    const { sim, page } = await editing('systems');
    const folder = new URL('../combat/systems/', import.meta.url);
    const leavesOf = (value) => (value && typeof value === 'object' ? Object.values(value).flatMap(leavesOf) : [value]);
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
      const { format: _, ...game } = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
      const id = file.replace('.json', '');
      await sim.must('POST', '/games', { ...game, id });
      await page.goto(page.url().replace(/[^/]+\/edit$/, `${id}/edit`));
      await page.reload();
      await sees(page, 'In plain words');
      let shown = '';
      for (const one of await page.locator('.tabs button').all()) {
        await one.click();
        shown += await page.evaluate(openAll);
      }
      // A choice is shown in other words, and a part by its name.
      const reworded = [
        true,
        false,
        null,
        'none',
        'approval',
        ...Object.keys({ ...game.figures, ...game.pools }),
        ...Object.values(FIGHT_RULES).flatMap(Object.keys),
      ];
      const missing = leavesOf(game).filter(
        (leaf) => !reworded.includes(leaf) && !nameKey(shown).includes(nameKey(`${leaf}`)),
      );
      expect.soft(missing, id).toEqual([]);
      expect(shown).not.toContain('[object');
      expect(await button(page, 'Review and save').count()).toBe(0);
    }
  });
});
