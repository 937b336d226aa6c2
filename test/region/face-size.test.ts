/** Where the real scripts put the face and its labels, in pixels, on screens of three heights. */
import { expect, test } from 'vitest';
import { FACE_SIZES } from '../../src/hud/face/tiles.ts';
import { duel } from './scene.ts';

/** In tenths of a pixel: DejaVu Sans at 12, from the space to the tilde. */
const ADVANCES =
  `38 48 55 101 76 114 94 33 47 47 60 101 38 43 38 40 76 76 76 76 76 76 76 76 76 76 40 40 101 101 101 64 120
  82 82 84 92 76 69 93 90 35 35 79 67 104 90 94 72 94 83 76 73 88 82 119 82 73 82 47 40 47 101 60 60
  74 76 66 76 74 42 76 76 33 33 69 33 117 76 73 76 76 49 63 47 76 71 98 71 71 63 76 40 76 101`.split(/\s+/);
const widthOf = (line) =>
  [...line].reduce((sum, one) => sum + (one === '·' ? 38 : Number(ADVANCES[one.charCodeAt(0) - 32] ?? 120)) / 10, 0);

function overflowing(hud, pixels) {
  const labels = hud.prims.filter(({ name, text }) => name.startsWith('text:') && text !== '');
  expect(labels.length).toBeGreaterThan(8);
  return labels.filter(({ name, text, position }) => {
    const tile = hud.prim(name.replace('text:', 'face:'));
    const lines = text.split('\n');
    const baseline = (position[2] + 0.006 - tile.position[2]) * pixels + 12;
    const [top, bottom] = [baseline + (lines.length - 1) * 15 + 9, baseline - 3];
    const high = Math.max(top, -bottom) > (tile.size[2] * pixels) / 2;
    return high || Math.max(...lines.map(widthOf)) > tile.size[1] * pixels;
  });
}

test('at each size no label overflows its screen, and the size outlasts a log-in', async () => {
  const allies = ['Wolfram von Wymmwood-Mowbray', '灯里灯里灯里灯里灯里灯里灯里'];
  const { venue, region, ann } = await duel('second-life', { allies });
  const debilities = ['weak', 'shaky', 'sick', 'stunned', 'confused', 'scarred'];
  await venue.staff('PATCH', `/characters/${ann.id}`, { name: 'W'.repeat(40), maxMana: 100, debilities });
  await region.run(11);
  for (const [size, pixels] of Object.entries(FACE_SIZES)) {
    await ann.menu('Cog', 'Size', new RegExp(size, 'i'));
    await ann.avatar.relog();
    expect(overflowing(ann.avatar.hud, pixels), size).toEqual([]);
    await ann.avatar.press('Hack and Slash');
    expect(overflowing(ann.avatar.hud, pixels), size).toEqual([]);
  }
  await ann.type('size small');
  expect(overflowing(ann.avatar.hud, FACE_SIZES.large)).not.toEqual([]);
});

test('the largest face is all on a 4:3 screen, at each attachment point', async () => {
  const { ann } = await duel('second-life');
  await ann.type('size large');
  const HALF = 2 / 3;
  const POINTS = {
    31: [0, 0],
    32: [-HALF, 0.5],
    33: [0, 0.5],
    34: [HALF, 0.5],
    35: [0, 0],
    36: [HALF, -0.5],
    37: [0, -0.5],
    38: [-HALF, -0.5],
  };
  for (const [point, [y, z]] of Object.entries(POINTS)) {
    const hud = await ann.avatar.take();
    Object.assign(hud, { attachment: Number(point) }).root.position = [0, 0, 0];
    await ann.avatar.wear(hud);
    const { position, size } = hud.prim('face:rim');
    const reach = (axis, from) => Math.abs(from + hud.root.position[axis] + position[axis]) + size[axis] / 2;
    expect(size[1]).toBeGreaterThan(0.5);
    expect(Math.max(reach(1, y) - HALF, reach(2, z) - 0.5), point).toBeLessThan(0.001);
  }
});
