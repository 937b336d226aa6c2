/** What comes from outside stays text, and only staff's addresses arrive as links. */
import { expect, test } from 'vitest';
import { outsideJson } from '../../src/shared/outside-text.ts';
import { duel } from '../mhirdrun/arena.ts';
import { lesson } from '../mhirdrun/school.ts';

const LINK = 'https://vale.example/rules_of-play?a=1&b=(2)#top';

test('no way of writing a mention gets a name', async () => {
  const { sim, ann } = await duel();
  const { id } = await sim.player('Secret');
  const mention = `⟦${id}⟧ ⟦@${id}⟧`;
  const token = (state) => Buffer.from(JSON.stringify({ stamp: '', as: ann.id, ...state })).toString('base64url');
  for (const text of [mention, `attack ${mention}`, `help ${mention}`, `choose ${mention}`, `dice ${mention}`])
    await ann.type(text);
  await ann.send(mention);
  await ann.send('sync', { [mention]: 1 });
  await ann.send('click', { token: token({ menu: mention }), pick: '>0' });
  await ann.send('click', { token: token({ action: 'call-staff', args: { text: mention } }), pick: '>0' });
  const escaped = await ann.raw(`{"command":"type","text":"\\u27E6${id}\\u27e7"}`);
  expect(escaped.message).toContain(`"[${id}]"`);
  expect(JSON.stringify(ann.replies)).not.toMatch(/Secret|player2/);
});

test('a backslash before the letters of an escape is kept', () => {
  expect(outsideJson(JSON.stringify({ '⟦': '\\u27e6 \\⟧' }))).toEqual({ '[': '\\u27e6 \\]' });
});

test("staff's links arrive whole, and a player's do not", async () => {
  const { sim, ann, bo } = await duel();
  const text = `Read ${LINK}.`;
  await bo.do('call-staff', { text: 'Help' });
  const said = [
    ['POST', '/announcements', { text }],
    ['PATCH', '/settings', { greeting: text }],
    ['POST', `/people/${bo.avatar}/warnings`, { text }],
    ['POST', '/awards', { characters: [bo.id], xp: 1, reason: text }],
    ['POST', '/transfers', { holder: bo.id, coins: 1, reason: text }],
    ['POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'pause', reason: text }],
    ['PUT', `/people/${bo.avatar}/ban`, { reason: text }],
  ];
  await bo.pair();
  await ann.do('call-staff', { text: `${LINK} ⟦link:${LINK}⟧` });
  await sim.sync();
  expect([...bo.told, ...sim.chat].join()).toContain('https: //vale');
  expect([...bo.told, ...sim.chat].join()).not.toContain('https://');
  for (const request of said) {
    bo.told.length = sim.chat.length = 0;
    await sim.must(...request);
    expect([...bo.told, ...sim.chat].join(), request[1]).toContain(text);
  }
});

test("staff's links are whole in the offer of an Interrupt, and in Level Up", async () => {
  const text = 'See https://vale.example/a';
  const moves = {
    foil: {
      name: 'Foil',
      text,
      stat: 'wis',
      kind: 'interrupt',
      answers: ['hack-and-slash'],
      gained: 'staff',
      hit: { effects: [{ type: 'cancel' }] },
    },
    zap: { name: 'Zap', text, gained: 'level-up', stat: 'wis', hit: { effects: [{ type: 'damage', dice: '1' }] } },
  };
  const { sim, ann, bo } = await lesson(moves, { Ann: {} });
  await bo.set({ moves: ['foil'] });
  await ann.do('hack-and-slash', { target: bo.id });
  await sim.sync();
  expect(bo.dialog.text).toContain(text);
  const cy = await sim.fighter('Cy', { xp: 50 });
  await cy.type('level up');
  expect(cy.dialog.text).toContain(text);
});
