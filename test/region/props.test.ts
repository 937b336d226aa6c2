/** The Stone, the titler, the guard, the giver, and what any roleplay HUD offers. */
import { describe, expect, test } from 'vitest';
import { putOnHud } from '../../demo/giver.ts';
import { MODES } from '../../simulated-region/index.ts';
import { duel, fighter, fightIn, heard, open, requests, told } from './scene.ts';

describe.each(MODES)('in %s', (mode) => {
  test('the Stone shows the 2:1 warning, the order and the turn, and goes when the fight is over', async () => {
    const venue = await open(mode);
    const players = [];
    for (const name of ['Ann', 'Bob', 'Cid', 'Dee']) players.push(await fighter(venue, name));
    const [ann, bob, cid, dee] = players;
    await venue.loadDice(1, 1);
    await ann.menu('Attack', 'Bob');
    await ann.menu('Cog', 'Place Stone');
    const stone = venue.stone();
    for (const player of [cid, dee]) await player.touch(stone, 'Attackers');
    expect(stone.hover).toContain('Over 2:1');
    await bob.touch(stone);
    expect(bob.buttons).toContain('Ready');
    await bob.click('Ready');
    await ann.touch(stone, 'Shuffle');
    await ann.touch(stone, 'Lock');
    const { order } = await fightIn(venue);
    const names = order.map((id) => players.find((one) => one.id === id).character);
    for (const [at, name] of names.entries())
      expect(stone.hover).toMatch(new RegExp(`^${at === 0 ? '► ' : ''}${at + 1}\\. . ${name} `, 'm'));

    heard(dee);
    await venue.staff('POST', `/fights/${(await fightIn(venue)).id}/commands`, { command: 'end', reason: 'Bedtime' });
    await venue.region.run(40);
    expect(heard(dee).filter((line) => line.startsWith('The fight is over'))).toHaveLength(1);
    expect(stone.inWorld).toBe(false);
  });

  test('the Stone tells a latecomer why they may not join, and a newcomer to make a character', async () => {
    const { venue, ann } = await duel(mode);
    await ann.type('place stone');
    const late = await fighter(venue, 'Late');
    heard(late);
    await late.touch(venue.stone());
    expect(heard(late)).toEqual([
      expect.stringMatching(/^You were not in this zone before the first attack\. .*leave/),
    ]);
    const nobody = await venue.arrive('Nobody');
    await nobody.touch(venue.stone());
    expect(told(nobody)).toContain('You have no character yet');
  });

  test('once the Stone is taken away, the fight goes on and another can be placed', async () => {
    const { venue, region, ann, bob, eve } = await duel(mode);
    await ann.type('place stone');
    await ann.avatar.take(venue.stone());
    await ann.menu('Pass');
    expect(told(eve)).toContain("it is Bob's turn");
    await region.run(70);
    await bob.menu('Cog', 'Place Stone');
    expect(venue.stone().hover).toContain("Bob's turn");
  });

  test('the titler shows name, condition and IC, OOC or away, and clears when the HUD comes off', async () => {
    const venue = await open(mode, { practice: false });
    const ann = await fighter(venue, 'Ann');
    const titler = await ann.avatar.wear(venue.objects.titler);
    await ann.menu('Cog', 'IC or OOC', 'Out of character');
    expect(titler.hover).toMatch(/^Ann\n.+ - OOC$/);
    await ann.type('afk');
    expect(titler.hover).toMatch(/ - Away$/);
    await venue.staff('PATCH', `/characters/${ann.id}`, { condition: 'unconscious' });
    await ann.type('ic');
    expect(titler.hover).toMatch(/^Ann\nunconscious - IC$/i);
    await ann.avatar.take();
    expect(titler.hover).toBe('');
  });

  test("a guard shows its place's stats to whoever touches it, HUD or no HUD", async () => {
    const venue = await open(mode, { practice: false });
    const npcs = [{ name: 'Old Tam', damage: '1d8' }];
    await venue.staff('PUT', '/places/inn', {
      name: 'The Inn',
      region: 'The Vale',
      min: [0, 0, 0],
      max: [9, 9, 9],
      npcs,
    });
    const [builder, visitor] = [venue.region.addAvatar('Builder'), venue.region.addAvatar('Visitor')];
    await visitor.touch(await builder.rez({ ...venue.objects.guard, description: 'inn' }));
    expect(visitor.heard()).toEqual(['The Inn is guarded by:\nOld Tam: damage 1d8']);
    await visitor.touch(await builder.rez(venue.objects.guard));
    expect(visitor.heard()).toEqual([expect.stringContaining('belongs to no place')]);
  });

  test('the giver hands out a HUD that works', async () => {
    const venue = await open(mode);
    const visitor = venue.region.addAvatar('Visitor');
    await visitor.touch(venue.giver);
    await visitor.click('Get a copy');
    expect(visitor.inventory.map(({ name }) => name)).toEqual(['Obelisk HUD', 'Obelisk Titler']);
    await visitor.touch(await putOnHud(visitor, visitor.inventory[0]));
    expect(visitor.dialog.text).toContain('Welcome to The Vale');
    expect(visitor.heard().join()).not.toContain('newer');
  });

  test('an older HUD is told of the new one once, and still works', async () => {
    const venue = await open(mode);
    const { hud } = venue.objects;
    const link = hud.scripts['obelisk-link.lsl'].replace(/VERSION = \d+/, 'VERSION = 0');
    const ann = venue.region.addAvatar('Ann');
    await putOnHud(ann, { ...hud, scripts: { ...hud.scripts, 'obelisk-link.lsl': link } });
    await venue.region.run(130);
    await ann.touch();
    expect(ann.heard()).toEqual([expect.stringContaining('There is a newer Obelisk HUD')]);
    expect(ann.dialog.buttons).toContain('Mhirdrun');
  });

  test('plain rolls are said aloud, and a bad one is asked for again', async () => {
    const venue = await open(mode);
    const [ann, bob] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob')];
    heard(bob);
    await venue.loadDice(4, 5, 17);
    await ann.menu('Cog', 'Dice', 'Roll dice', '2d0');
    expect(told(ann)).toContain('"2d0" must have 2 to 1000 sides');
    await ann.click('2d6+1');
    await ann.type('d20');
    expect(heard(bob)).toEqual(['Ann rolls 2d6 [4, 5] +1 = 10', 'Ann rolls 1d20 [17] = 17']);
  });

  test('the sheet, the odds and help are for the wearer alone', async () => {
    const venue = await open(mode);
    const [ann, bob] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob')];
    heard(bob);
    for (const button of ['Sheet', 'Odds', 'Help']) await ann.menu('Cog', button);
    const lines = heard(ann);
    expect(lines).toContain('STR +2, DEX +1, CON +1, INT +0, WIS +0, CHA +0');
    expect(lines).toContain('Hack and Slash: 2d6 +2 STR: 42% for 10+, 42% for 7-9, 17% for 6-');
    expect(lines).toContain('Cog > Dice: Roll dice, Roll for staff, Last rolls');
    expect(heard(bob)).toEqual([]);
  });

  test('after a leak only the giver is replaced, and the HUDs that players keep get new keys from it', async () => {
    const venue = await open(mode);
    const ann = await fighter(venue, 'Ann');
    const { id } = (await venue.staff('GET', '/keys?q=enroll')).items.find(({ current }) => current);
    await venue.staff('POST', `/keys/${id}/revoke`, { enrolled: true });
    await venue.build();
    heard(ann);
    await ann.type('d6');
    await ann.click('Yes');
    expect(heard(ann)).toEqual([expect.stringMatching(/^Ann rolls 1d6/)]);
  });

  test('a HUD whose own key is revoked asks the giver again, and its click is played once', async () => {
    const { venue, ann, eve } = await duel(mode);
    await ann.menu();
    const [{ id }] = (await venue.staff('GET', `/keys?q=${ann.avatar.key}`)).items;
    await venue.staff('POST', `/keys/${id}/revoke`, {});
    await ann.click('Pass', 'Yes');
    await venue.region.run(30);
    expect(heard(eve)).toEqual(["Ann passes. Round 2: it is Bob's turn."]);
    expect(requests(ann, 'claim')).toHaveLength(2);
  });
});
