/** How many inputs each job takes through the real scripts. A touch, a button and a text box each count as one. */
import { expect, test } from 'vitest';
import { duel, fighter, fightIn, open, requests, sheetOf, told } from './scene.ts';

const MODE = 'second-life';

async function inputsOf(players, job) {
  const count = () =>
    players.flatMap((one) => ['menu', 'click', 'type'].flatMap((command) => requests(one, command))).length;
  const before = count();
  await job();
  return count() - before;
}

test('a duel opens in six, with a choice on the first blow', async () => {
  const venue = await open(MODE);
  const [ann, bob] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob')];
  await venue.loadDice(4, 2, 3);
  const inputs = await inputsOf([ann, bob], async () => {
    await ann.menu('Attack');
    expect(ann.avatar.dialog.text).toContain('Hack and Slash with your Sword.');
    await ann.click('Bob', 'Deal damage');
    expect(bob.avatar.dialog.text).toContain('Press Ready');
    await bob.click('Ready');
    await ann.click('Start');
  });
  expect([inputs, (await fightIn(venue)).phase]).toEqual([6, 'running']);
});

test('from the face, a duel opens in six even with the two picks of a strong hit', async () => {
  const venue = await open(MODE);
  const [ann, bob] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob')];
  // The face learns of a character that staff made at the giver's next report.
  await venue.region.run(5);
  await venue.loadDice(6, 6, 3);
  const inputs = await inputsOf([ann, bob], async () => {
    for (const name of ['Attack', 'Bob', 'Deal damage', 'Keep guard']) await ann.avatar.press(name);
    expect(ann.avatar.dialog).toBeUndefined();
    await bob.click('Ready');
    await ann.avatar.press('Start');
  });
  expect([inputs, (await fightIn(venue)).phase]).toEqual([6, 'running']);
});

test('Start still pops up when the victim was ready before the first blow was settled, and fists are on offer', async () => {
  const venue = await open(MODE);
  const [ann, bob, cid, dee] = [
    await fighter(venue, 'Ann'),
    await fighter(venue, 'Bob'),
    await fighter(venue, 'Cid'),
    await fighter(venue, 'Dee'),
  ];
  await venue.loadDice(4, 2, 3, 1, 1);
  await ann.type('attack bob');
  await bob.type('ready');
  await ann.click('Deal damage', 'Start');
  await cid.menu('Attack', 'Use fists');
  expect(cid.avatar.dialog.text).toContain('Brawl with your fists.');
  await cid.click('Dee');
  expect(told(dee)).toContain('Cid rolls Brawl against Dee');
  expect((await sheetOf(venue, cid)).weapon).toBeNull();
});

test('a turn against one enemy is the move and its picks, by menu or typed', async () => {
  const { venue, ann, bob } = await duel(MODE);
  await venue.loadDice(4, 2, 3, 4, 2, 3);
  expect(await inputsOf([ann], () => ann.click('Hack and Slash', 'Deal damage'))).toBe(2);
  const typed = async () => {
    await bob.type('hack');
    await bob.type('damage');
  };
  expect(await inputsOf([bob], typed)).toBe(2);
  expect([(await sheetOf(venue, ann)).hp, (await sheetOf(venue, bob)).hp]).toEqual([17, 17]);
});

test('Hack and Slash comes before Dismiss, and help explains it', async () => {
  const { ann, bob } = await duel(MODE);
  expect(ann.buttons[0]).toBe('Hack and Slash');
  await bob.type('help hack');
  expect(told(bob)).toMatch(
    /^Hack and Slash: Attacks with.*\nYour odds: 2d6 \+2 STR.*\nType \/7 hack and slash or \/7 hack.*It is Ann's turn/,
  );
});

test.each([
  ['stonetop', 'Roll', 'STR', '2d6 [3, 4] +2 STR'],
  ['hope-and-fear', 'Action roll', 'Agility', '+2 Agility'],
])('a roll at a %s table is two presses, with a modifier to hand', async (ruleset, button, stat, said) => {
  const venue = await open(MODE);
  const wren = await venue.arrive('Wren');
  await venue.staff('POST', '/characters', {
    avatar: wren.avatar.key,
    name: 'Wren',
    ruleset,
    stats: { [stat.toLowerCase()]: 2 },
  });
  await wren.type('open table');
  await venue.loadDice(3, 4, 6, 4, 6, 4);
  const inputs = await inputsOf([wren], async () => {
    await wren.avatar.press(button);
    await wren.click(stat);
  });
  expect(inputs).toBe(2);
  expect(told(wren)).toContain(said);
  await wren.menu(button, 'Modifier', '+3', stat);
  await wren.type(`${button} ${stat} +5`);
  expect(told(wren)).toMatch(/\+3 bonus[\s\S]*\+5 bonus/);
});

test('a first character takes six, with each class described', async () => {
  const venue = await open(MODE);
  const lark = await venue.arrive('Lark');
  const inputs = await inputsOf([lark], async () => {
    await lark.menu('Mhirdrun');
    expect(lark.avatar.dialog.text.match(/^\w+: [a-z ]+, \d+ HP$/gm)).toHaveLength(12);
    await lark.click('Ranger');
    expect(lark.avatar.dialog.text).toContain('18 HP plus twice CON, 1d8 damage');
    await lark.click('Suggested', 'Bow', 'Lark');
  });
  expect(inputs).toBe(6);
  expect((await venue.staff('GET', '/characters')).items).toMatchObject([
    { name: 'Lark', weapon: 'bow', stats: { dex: 3, wis: 2, con: 2, str: 1, int: 1, cha: 0 } },
  ]);
});
