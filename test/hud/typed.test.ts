import { describe, expect, test } from 'vitest';
import { practiceSim } from '../support/sim.ts';

const FIGHTER = { stats: { str: 2 }, weapon: 'sword', maxHp: 20 };

/** Ann against Brenna, Brendan and Bo, on her turn. */
async function annsTurn() {
  const sim = await practiceSim();
  const players = [];
  for (const name of ['Ann', 'Brenna', 'Brendan the Bold', 'Bo']) players.push(await sim.player(name, FIGHTER));
  const [ann, brenna, ...others] = players;
  await sim.dice(1, 1);
  await ann.do('attack', { target: brenna.id });
  for (const player of others) await player.do('join', { side: 'defenders' });
  await brenna.do('ready');
  await ann.do('shuffle');
  await ann.do('lock');
  for (const id of (await sim.fight()).order.slice(0, -1)) await players.find((one) => one.id === id).do('pass');
  sim.chat.length = 0;
  await sim.dice(5, 5, 3);
  return { sim, ann, brenna };
}

describe('a command', () => {
  test.each([
    ['hack and slash brenna', 'Brenna'],
    ['HACK   Brenna', 'Brenna'],
    ['hack-and-slash brend', 'Brendan the Bold'],
    ['hac bold', 'Brendan the Bold'],
    ['slash bo', 'Bo'],
  ])('"%s" is aimed at %s', async (words, target) => {
    const { sim, ann } = await annsTurn();
    await ann.type(words);
    expect(sim.chat).toEqual([expect.stringContaining(`Ann rolls Hack and Slash against ${target}:`)]);
  });

  test.each([
    ['hack bren', 'ambiguous', '"bren" could be Brenna or Brendan the Bold'],
    ['hack zed', 'not-understood', 'Try Brenna, Brendan the Bold or Bo.'],
    ['hack ann', 'bad-target', 'other side'],
    ['hack bo now', 'not-understood', 'does not take "now"'],
    ['pass the salt', 'not-understood', 'does not take "the salt"'],
    ['pa', 'unknown-words', '/7 help'],
    ['psas', 'unknown-words', 'Did you mean Pass?'],
    ['hakc bo', 'unknown-words', 'Did you mean Hack and Slash?'],

    ['sitll writing', 'unknown-words', 'Did you mean Still writing?'],
    ['xylophone', 'unknown-words', '"xylophone". Type /7 help'],
    ['help hakc', 'unknown-words', 'Did you mean Hack and Slash?'],
    ['vol bo', 'no-weapon', 'ranged'],
    ['away', 'in-fight', 'Not during a fight'],
    ['roll 2d0', 'invalid', 'That will not do: "2d0" must have'],
    ['choose damage', 'stale-prompt', 'No open question'],
  ])('"%s" is refused, and spends nothing', async (words, error, message) => {
    const { sim, ann } = await annsTurn();
    expect(await ann.type(words)).toMatchObject({ error, message: expect.stringContaining(message) });
    expect(sim.chat).toEqual([]);
  });

  test.each([
    ['pas', 'Pass', 'Ann passes.'],
    ['awa', 'Run Away', 'Ann rolls Run Away'],
  ])('"%s" could be a slip, so it asks first', async (words, label, line) => {
    const { sim, ann } = await annsTurn();
    expect((await ann.type(words)).dialog).toContain(`Did you mean ${label}?`);
    expect(sim.chat).toEqual([]);
    await ann.click('Yes');
    expect(sim.chat[0]).toContain(line);
  });

  test('asks for what was left unsaid', async () => {
    const { ann } = await annsTurn();
    expect((await ann.type('hack')).buttons).toBe('Brenna\nBrendan the Bold\nBo\nBack');
  });

  test('that is begun out of turn says whose turn it is', async () => {
    const { brenna } = await annsTurn();
    expect((await brenna.type('hac ann')).message).toContain("It is Ann's turn.");
  });

  test('from someone with no character says to make one', async () => {
    const newcomer = await (await practiceSim()).avatar();
    expect((await newcomer.type('attack bo')).error).toBe('no-character');
  });

  test("that is a menu's name opens that menu", async () => {
    const { ann } = await annsTurn();
    expect((await ann.type('cog')).buttons).toContain('Call staff');
  });
});

describe('an open question', () => {
  test.each(['damage guard', 'deal damage keep guard', 'choose dam gua'])('is answered by "%s"', async (words) => {
    const { sim, ann } = await annsTurn();
    await ann.type('hack bo');
    await ann.type(words);
    expect(sim.chat.join('\n')).toContain('Ann chooses: Deal damage and Keep guard.');
  });

  test('asks for the picks that are missing', async () => {
    const { ann } = await annsTurn();
    await ann.type('hack bo');
    expect((await ann.type('weak')).dialog).toContain('You have Make weak. Choose 1 more.');
    expect(ann.dialog.buttons).toEqual(['Deal damage', 'Keep guard', 'Expose them', 'Back']);
    await ann.click('Back');
    await ann.click('Debility');
    expect(ann.dialog.buttons).toContain('Make weak');
  });

  test.each(['d g', 'make', 'damage damage', 'damage guard expose'])('stays open after "%s"', async (words) => {
    const { ann } = await annsTurn();
    await ann.type('hack bo');
    expect((await ann.type(words)).ok).toBe(false);
    expect(await ann.prompt()).toMatchObject({ pick: 2 });
  });
});
