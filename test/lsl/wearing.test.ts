/** Getting the HUD on, and keeping it working while it is worn. */
import { describe, expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { commands, stage } from './stage.ts';

describe.each(MODES)('in %s', (mode) => {
  async function atGiver() {
    const world = await stage(mode, { wear: false });
    const giver = await world.ann.rez(world.objects.giver);
    await world.bob.touch(giver);
    return { ...world, giver };
  }

  test('the giver puts a HUD straight on a visitor, as theirs, until they log out', async () => {
    const { bob, server } = await atGiver();
    await bob.click('Wear now');
    await bob.permit();
    await bob.say('/7 sheet');
    expect(server.applied.at(-1)).toMatchObject({ owner: bob.key, kind: 'hud', body: { text: 'sheet' } });
    await bob.relog();
    expect([bob.attachments, bob.inventory]).toEqual([[], []]);
  });

  test.each(['refused', 'ignored'])('a HUD that is %s does not stay on the ground', async (how) => {
    const { bob, region } = await atGiver();
    await bob.click('Wear now');
    expect(region.find('Obelisk HUD')).toBeDefined();
    await (how === 'refused' ? bob.permit(false) : region.run(70));
    expect(region.find('Obelisk HUD')).toBeUndefined();
  });

  test('where the giver cannot rez, it gives a folder instead', async () => {
    const { bob, region } = await atGiver();
    region.forbidRezzing();
    await bob.click('Wear now');
    await region.run(12);
    expect(bob.inventory).toHaveLength(2);
  });

  test('the giver tells those who must wait, and serves each once', async () => {
    const { region, giver } = await atGiver();
    const crowd = Array.from({ length: 4 }, (_, i) => region.addAvatar(`Guest${i}`, [101, 100, 20]));
    for (const guest of crowd) await guest.touch(giver);
    await Promise.all(crowd.map((guest) => guest.click('Get a copy')));
    await region.run(15);
    expect(crowd[3].heard()[0]).toContain('You are number 4 in the queue');
    expect(crowd.map(({ inventory }) => inventory.length)).toEqual([2, 2, 2, 2]);
  });

  test('taking off a second HUD leaves the title', async () => {
    const { ann, server, objects, reply } = await stage(mode);
    server.usual = () => ({ title: 'Ann' });
    const titler = await ann.wear(objects.titler);
    await reply({ title: 'Ann' });
    await ann.take(await ann.wear(objects.hud));
    expect(titler.hover).toBe('Ann');
  });

  test.each(['guard', 'hud'])("the %s leaves other scripts' linkset data alone", async (kind) => {
    const { ann, bob, objects } = await stage(mode, { wear: false });
    const built = await ann.rez(objects[kind]);
    built.linksetData.write('door', 'locked', '');
    const copy = ann.give(await ann.take(built), bob);
    await bob.touch(await (kind === 'hud' ? bob.wear(copy) : bob.rez(copy)));
    expect(commands(copy)).toContain('claim');
    expect(copy.linksetData.peek().door).toBe('locked');
  });

  test('the HUD and the titler run on where a parcel forbids scripts, and a Stone does not', async () => {
    const { ann, region, server, objects, reply } = await stage(mode);
    const [titler, stone] = [await ann.wear(objects.titler), await ann.rez(objects.stone)];
    region.forbidScripts();
    await reply({ title: 'Ann' });
    await ann.touch(stone);
    expect([titler.hover, server.got('touch')]).toEqual(['Ann', []]);
  });
});

test('in an OpenSim region named Château, the HUD names the real cause once, and works again elsewhere', async () => {
  const { ann, region, reply } = await stage('opensim');
  await ann.teleport([10, 10, 20], 'Château');
  await region.run(300);
  expect(ann.heard()).toEqual([expect.stringMatching(/name of the region.*not ASCII/)]);
  await ann.teleport([10, 10, 20], region.name);
  await reply({ tell: 'Back.' });
  expect(ann.heard()).toEqual(['Back.']);
});
