/** A HUD that staff have paired. */
import { describe, expect, test } from 'vitest';
import { putOnHud } from '../../demo/giver.ts';
import { MODES } from '../../simulated-region/index.ts';
import { EXAMPLES } from '../mhirdrun/school.ts';
import { fighter, fightIn, heard, open, sheetOf, startFight, told, turnOf } from './scene.ts';

async function staffer(venue, position) {
  const player = await venue.arrive('Warden', position);
  await player.type(`pair ${(await venue.staff('POST', '/pairing')).code}`);
  expect(told(player)).toContain('This HUD is paired');
  return player;
}

describe.each(MODES)('in %s', (mode) => {
  test('a roll for staff reaches the roller and a paired HUD, and nobody else', async () => {
    const venue = await open(mode);
    const [ann, bob] = [await fighter(venue, 'Ann'), await fighter(venue, 'Bob')];
    const warden = await staffer(venue, [10, 10, 22]);
    heard(ann);
    heard(bob);
    await venue.loadDice(13);
    await ann.menu('Cog', 'Dice', 'Roll for staff', 'd20');
    expect(heard(ann)).toEqual(['Ann rolls for staff alone: 1d20 [13] = 13']);
    expect(heard(warden)).toEqual(['[Staff] Ann rolls for staff alone: 1d20 [13] = 13']);
    expect(heard(bob)).toEqual([]);
  });

  test("a call for staff reaches a paired HUD, and not the same avatar's unpaired one", async () => {
    const venue = await open(mode);
    const ann = await fighter(venue, 'Ann');
    const warden = await staffer(venue, [10, 10, 22]);
    await ann.menu('Cog', 'Call staff', 'Bob has no HUD');
    expect(heard(warden)).toEqual([
      expect.stringMatching(/^\[Staff\] Ann calls for staff: Bob has no HUD \(player0, .+\)$/),
    ]);

    await venue.region.run(200);
    const paired = await warden.avatar.take();
    await putOnHud(warden.avatar, venue.objects.hud);
    await ann.type('call staff Still here');
    await warden.menu();
    await venue.region.run(200);
    expect(heard(warden)).toEqual([]);
    expect(warden.buttons).not.toContain('Staff');
    await warden.type('help');
    await venue.region.run(200);
    heard(warden);

    await warden.avatar.take();
    await warden.avatar.wear(paired);
    expect(heard(warden)).toEqual(['[Staff] Ann calls for staff: Still here (player0, The Vale 128/128/22)']);
  });

  test('a wizard binds an NPC that staff play, and it saves and strikes back', async () => {
    const venue = await open(mode);
    await venue.staff('PUT', '/catalog/house-moves/binding-word', EXAMPLES['binding-word']);
    const ogre = await venue.staff('POST', '/characters', { npc: true, name: 'Ogre', weapon: 'mace', maxHp: 30 });
    const ann = await fighter(venue, 'Ann', { class: 'wizard', stats: { str: 2, int: 2 } });
    const bob = await fighter(venue, 'Bob');
    const warden = await staffer(venue);
    await startFight(venue, [ann], [bob]);
    await warden.menu('Staff', 'Mhirdrun', 'Add NPC', 'Ogre', 'Defenders', 'It heard the noise');
    await turnOf(venue, ann);
    heard(bob);

    await venue.loadDice(5, 5, 2, 3, 6, 6, 1, 1);
    await ann.menu('Moves', 'Binding Word', 'Ogre');
    expect(warden.avatar.dialog.text).toMatch(/Ogre \(NPC\)[\s\S]*YOUR TURN/);
    expect(warden.buttons).not.toContain('Hack and Slash');
    await warden.click('Pass', 'Roll');
    expect(heard(bob).filter((line) => / rolls /.test(line))).toEqual([
      expect.stringMatching(
        /^Ann rolls Binding Word on Ogre: 2d6 \[5, 5\] \+2 INT = 12.*Ogre rolls a Saving Throw: 2d6 \[2, 3\].*They fail/,
      ),
      expect.stringMatching(/^Ogre rolls a Saving Throw: 2d6 \[6, 6\].*They resist/),
    ]);
    expect((await sheetOf(venue, ann)).mana).toBe(2);

    await bob.menu('Pass');
    await ann.menu('Pass');
    expect((await fightIn(venue)).turn).toBe(ogre.id);
    await venue.loadDice(4, 4, 3);
    await warden.menu('Hack and Slash', 'Deal damage');
    expect(heard(bob).join('\n')).toContain('Ann takes 2 damage (18/20 HP).');
    await warden.menu('Staff', 'Play as', 'Myself');
    expect(warden.avatar.hud.hover).not.toContain('Ogre');
  });
});
