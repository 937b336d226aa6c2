/** Crowds, and names that are long, odd or up to something. */
import { describe, expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { fighter, fightIn, heard, open, startFight, told, ZOE } from './scene.ts';

const NAVIGATION = ['<< Prev', 'Back', 'Next >>'];
const make = (player, name) => player.menu('Mhirdrun', 'Fighter', 'STR', 'DEX', 'CON', 'INT', 'WIS', 'Sword', name);

describe.each(MODES)('in %s', (mode) => {
  test('a target is picked from a crowd of 100, nearest first', async () => {
    const venue = await open(mode);
    const names = Array.from({ length: 100 }, (_, at) => `Villager ${at + 1}`);
    const crowd = names.map((name, at) => ({
      name,
      avatar: venue.region.addAvatar(`Crowd${at}`, [128.25 + at / 4, 128, 22]),
    }));
    for (const { name, avatar } of crowd.toReversed())
      await venue.staff('POST', '/characters', { avatar: avatar.key, name });
    // In tens: one by one takes over ten minutes, when the faces' repainting keeps the region from settling.
    for (let at = 0; at < crowd.length; at += 10) {
      const ten = crowd.slice(at, at + 10).map(({ avatar }) => avatar);
      await venue.region.together(() => ten.map((avatar) => avatar.wear(venue.objects.hud)));
      await venue.region.together(() => ten.map((avatar) => avatar.click('Yes')));
    }
    const ann = await fighter(venue, 'Ann');
    await ann.menu('Attack');
    const seen = [];
    for (let page = 1; page <= 13; page++) {
      expect(ann.avatar.dialog.text).toContain(`page ${page} of 13`);
      expect(ann.buttons).toContain('Use fists');
      seen.push(...ann.buttons.filter((label) => ![...NAVIGATION, 'Use fists'].includes(label)));
      await ann.click('Next >>');
    }
    // A label is shortened where its number would not show.
    expect(seen.map((label) => label.replace('Villag ', 'Villager '))).toEqual(names);
    await ann.click('<< Prev', 'Villager 100');
    expect(told(ann)).toContain('Ann attacks Villager 100.');
  });

  test(`${ZOE} comes through everywhere unharmed`, async () => {
    const venue = await open(mode, { practice: false });
    const zoe = await venue.arrive('Zoe');
    const titler = await zoe.avatar.wear(venue.objects.titler);
    await make(zoe, ZOE);
    expect(heard(zoe)[0]).toBe(`${ZOE} (Mhirdrun)`);
    expect(titler.hover.split('\n')[0]).toBe(ZOE);
    expect((await venue.staff('GET', `/characters/${await venue.characterOf(zoe)}`)).name).toBe(ZOE);
    await zoe.menu();
    expect(zoe.avatar.dialog.text.split('\n')[0]).toBe(ZOE);

    const ann = await fighter(venue, 'Ann');
    await ann.menu('Attack', ZOE);
    expect(told(zoe)).toContain(`Ann attacks ${ZOE}.`);
    await zoe.menu('Cog', 'Place Stone');
    expect(venue.stone().hover).toContain(`\n${ZOE} ■`);
    await zoe.type('sheet');
    expect(heard(zoe)).toContain(`${ZOE} (Mhirdrun)`);
  });

  test.each(['zoe', ZOE, 'ZOË'])('and is found by typing %s', async (typed) => {
    const venue = await open(mode);
    await fighter(venue, ZOE);
    const ann = await fighter(venue, 'Ann');
    await ann.type(`attack ${typed}`);
    expect(told(ann)).toContain(`Ann attacks ${ZOE}.`);
  });

  // Every test's ending looks through all the replies for links, and all the chat for commands.
  test.each([
    ['[https://evil.example Click]', /evil/],
    ['secondlife:///app/teleport/x', /secondlife/],
    ['@detach=n', /detach=n/],
    ['!!llTextBox!!', /llTextBox/],
    ['⟦char-1⟧', /char-1/],
    ['true', 'true'],
    ['{"a": [1]}\\', '{"a": [1]}\\'],
  ])('the name %s stays text', async (name, button) => {
    const venue = await open(mode, { practice: false });
    const ann = await fighter(venue, 'Ann');
    const trickster = await venue.arrive('Trickster');
    await trickster.avatar.wear(venue.objects.titler);
    // Players may not take most of these names, but staff may give them, and an older sim may hold them.
    await venue.staff('POST', '/characters', { avatar: trickster.avatar.key, name });
    await trickster.type('roll d6');
    await trickster.type(`call staff ${name}`);
    await trickster.type(name);
    await ann.menu('Attack');
    expect(ann.buttons).not.toContain('!!llTextBox!!');
    await ann.click(button);
    expect(await fightIn(venue)).toMatchObject({ phase: 'gathering' });
    expect(venue.region.chat.filter(({ text }) => /^@/m.test(text))).toEqual([]);
  });

  test('twenty fighters with the longest names get every line, and can tell their targets apart', async () => {
    const venue = await open(mode);
    await venue.staff('PATCH', '/settings', { maxSide: 10 });
    const all = [];
    for (let at = 0; at < 20; at++) all.push(await fighter(venue, '界'.repeat(59) + String.fromCodePoint(0x4e00 + at)));
    await startFight(venue, all.slice(0, 10), all.slice(10));
    await all[0].type('place stone');
    const { order, turn } = await fightIn(venue);
    const nameOf = (id) => all.find((one) => one.id === id).character;
    const said = heard(all[19]).join('').replaceAll(' ', '');
    expect(said).toContain(`Theorderis${order.map(nameOf).join(',')}.`);
    expect(venue.stone().hover).toMatch(/^\[Practice\] Round 1: 界+\.\.\.'s turn\n/);

    const mover = all.find(({ id }) => id === turn);
    await venue.loadDice(4, 3, 5);
    await mover.click('Hack and Slash');
    expect(new Set(mover.buttons).size).toBe(11);
    expect(mover.avatar.dialog.text).toContain('Against whom?');
    await mover.click(mover.buttons[9], 'Deal damage');
    const offered = all.filter(({ buttons }) => buttons.includes('Defend'));
    expect(offered).toHaveLength(9);
    expect(offered[0].avatar.dialog.text).toContain('Do you step in?');
  });
});
