/** A volunteer follows the builder's own advice, and gets the objects that the archive holds. */
import { describe, expect, test } from 'vitest';
import { blueprints, MODES } from '../../simulated-region/index.ts';
import { fillScripts } from '../../src/kit/scripts.ts';
import { HASTY, SOURCES, stage } from './stage.ts';

const SCRIPTS = fillScripts(SOURCES, {
  address: 'https://obelisk.test',
  sim: 'vale',
  key: 'enroll-1',
  secret: 'open-sesame',
});
const COPY_ONLY = { copy: true, modify: false };
/** New Script, paste, save. */
const STEPS_A_SCRIPT = 3;

async function workshop(mode) {
  const world = await stage(mode, { wear: false });
  const { ann, region } = world;
  const count = { steps: 0 };
  const step = async (action, steps = 1) => {
    count.steps += steps;
    const result = await action();
    await region.run(3);
    return result;
  };
  const box = await step(() => ann.rez({ name: 'Object', scripts: {} }));
  box.next = { copy: false, modify: false };
  const paste = (job) => step(() => box.addScript(SCRIPTS[`obelisk-${job}.lsl`]), STEPS_A_SCRIPT);
  return { ...world, box, count, step, paste };
}

async function fill({ ann, box, step, paste }, extra = []) {
  await paste('builder');
  for (const job of extra) await paste(job);
  for (let asked = /paste in obelisk-(\w+)/.exec(box.hover); asked; asked = /paste in obelisk-(\w+)/.exec(box.hover))
    await paste(asked[1]);
  expect(box.hover).toMatch(/Content tab.*tick Copy and untick Modify/);
  await step(() => box.scripts.map((script) => Object.assign(script, { next: COPY_ONLY })));
  expect(box.hover).toMatch(/General tab.*tick Copy and untick Modify/);
  await step(() => Object.assign(box, { next: COPY_ONLY }));
  expect(box.hover).toContain('Take Copy');
  const copy = await step(() => ann.give(box, ann));
  await step(() => box.putIn(copy));
}

/** Lowest first, since link order is the grid's own affair. The root's own place is wherever it was rezzed. */
const figuresOf = ([root, ...children]) =>
  [{ ...root, position: [], rotation: [] }, ...children.toSorted((a, b) => a.position[2] - b.position[2])].flatMap(
    ({ size, position, rotation, top, colour, alpha, bright }) =>
      [size, position, rotation, top, colour, alpha, +bright].flat(),
  );

describe.each(MODES)('the builder, in %s', (mode) => {
  test('makes the Stone, the HUD, the titler and a stocked giver in 35 steps', async () => {
    const world = await workshop(mode);
    const { ann, bob, region, server, box, count, step } = world;
    await fill(world);
    expect(ann.questions.map(({ from }) => from.name)).toEqual(['Obelisk Stone', 'Obelisk HUD', 'Obelisk Titler']);
    while (ann.questions.length > 0) await step(() => ann.permit());
    const [stone, hud] = [region.find('Obelisk Stone'), region.find('Obelisk HUD')];
    expect(hud.hover).toContain('drag the Obelisk Stone');
    const builder = hud.scripts[0];
    await step(() => ann.take(stone));
    await step(() => hud.putIn(stone));
    const [titler] = ann.attachments;
    expect([hud.worn, hud.attachment, titler.name, titler.attachment]).toEqual([true, 34, 'Obelisk Titler', 2]);
    for (const worn of [hud, titler]) await step(() => ann.take(worn));
    for (const worn of [hud, titler]) await step(() => box.putIn(worn));
    expect(count.steps).toBeLessThanOrEqual(35);

    expect([...region.things.values()].map(({ name }) => name)).toEqual([HASTY, 'Obelisk Giver']);
    expect([stone, hud, titler, box].map(({ scripts }) => scripts.length)).toEqual([3, 3, 1, 1]);
    expect([stone, hud, titler].map(({ inventory }) => inventory.length)).toEqual([0, 1, 0]);
    const isGiver = ({ name }) => name === box.scripts[0].name;
    expect([stone, hud, titler].flatMap(({ scripts }) => scripts.filter(isGiver))).toEqual([]);
    const planned = blueprints(SCRIPTS);
    const figures = figuresOf([planned.stone.root, ...planned.stone.prims]);
    expect(figuresOf(stone.prims)).toEqual(figures.map((figure) => expect.closeTo(figure, 3)));
    expect(hud.prims.map(({ name }) => name).sort()).toEqual(
      [planned.hud.root, ...planned.hud.prims].map(({ name }) => name).sort(),
    );
    expect(builder.estimatedPeakBytes).toBeLessThan(45 * 1024);

    await bob.touch(box);
    await bob.click('Get a copy');
    await bob.wear(bob.inventory[0]);
    server.next('type', { rez: 'Obelisk Stone' });
    await bob.say('/7 stone');
    expect(server.applied.at(-1)).toMatchObject({ owner: bob.key, body: { command: 'place-stone', face: true } });
  });

  test("makes a prop too if it has the guard's script, and asks again after a No", async () => {
    const world = await workshop(mode);
    const { ann, region } = world;
    await fill(world, ['guard']);
    expect(region.find('Obelisk Prop').scripts).toHaveLength(3);
    await ann.permit(false);
    const stone = region.find('Obelisk Stone');
    expect(stone.hover).toContain('Touch it to be asked again');
    await ann.touch(stone);
    expect(ann.questions.at(-1).from).toBe(stone);
  });

  test('asks again for a script that was deleted, and finds one that was renamed or says how to', async () => {
    const { ann, region, box, paste } = await workshop(mode);
    for (const job of ['builder', 'link', 'show', 'hud']) await paste(job);
    box.takeOut(box.scripts[3].name);
    await region.run(5);
    expect(box.hover).toContain('paste in obelisk-hud');
    ann.heard();
    box.scripts[1].name = 'obelisk-link';
    await region.run(20);
    const advice = [expect.stringContaining('called "New Script 1"'), expect.stringContaining('paste in obelisk-link')];
    expect(ann.heard()).toEqual(mode === 'opensim' ? advice : []);
  });

  test('says so where nothing may be rezzed', async () => {
    const world = await workshop(mode);
    world.region.forbidRezzing();
    await fill(world);
    await world.region.run(25);
    expect(world.box.hover).toContain('Build where you may rez');
  });
});
