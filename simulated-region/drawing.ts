/**
 * Draws objects as SVG, from their prims' parameters. It follows the viewer's source in where floating text goes, but
 * it is a drawing: a viewer's fonts and light will differ.
 */
import { rotate } from './lsl/operators.ts';
import type { Vector } from './lsl/values.ts';
import type { Prim } from './prim.ts';
import type { Thing } from './thing.ts';

/** Where the root prim goes in the picture, how many pixels make a metre, and the angles in degrees that it is seen from. */
export type Camera = { x: number; y: number; scale: number; turn?: number; tilt?: number };

const LINE_PIXELS = 15;
/** Text stands 0.6 of a prim's height above its middle, on this much padding. */
const TEXT_PADDING = 12;
const SUN: Vector = [-0.62, 0.5, 0.6];
/** Corners are numbered round the bottom, and then round the top. Each face runs anticlockwise as seen from outside. */
const FACES = [
  [3, 2, 1, 0],
  [4, 5, 6, 7],
  [0, 1, 5, 4],
  [1, 2, 6, 5],
  [2, 3, 7, 6],
  [3, 0, 4, 7],
];
const ROUND = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

const add = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

function normalOf(a: Vector, b: Vector, c: Vector): Vector {
  const [u, v] = [add(b, a, -1), add(c, a, -1)];
  const normal: Vector = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  return add([0, 0, 0], normal, 1 / Math.hypot(...normal));
}

function cornersOf({ size: [x, y, z], top, position, rotation }: Prim): Vector[] {
  const ring = (share: number, height: number): Vector[] =>
    ROUND.map(([dx, dy]) => add(position, rotate([(dx * share * x) / 2, (dy * share * y) / 2, height], rotation)));
  return [...ring(1, -z / 2), ...ring(top, z / 2)];
}

const rgb = (colour: Vector, light = 1): string =>
  `#${Buffer.from(colour.map((part) => Math.min(255, Math.round(part * light * 255)))).toString('hex')}`;

const escaped = (text: string): string => text.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The elements that show one object, to go inside an `svg`. */
export function draw(thing: Thing, { x, y, scale, turn = 0, tilt = 0 }: Camera): string {
  const [yaw, pitch] = [(turn * Math.PI) / 180, (tilt * Math.PI) / 180];
  const ahead: Vector = [Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch)];
  const right: Vector = [Math.sin(yaw), -Math.cos(yaw), 0];
  const up: Vector = [Math.cos(yaw) * Math.sin(pitch), Math.sin(yaw) * Math.sin(pitch), Math.cos(pitch)];
  const pixel = (point: Vector, rise = 0): string[] =>
    [x + dot(point, right) * scale, y - dot(point, up) * scale - rise].map((part) => part.toFixed(1));

  const sides = (prim: Prim): string[] => {
    const corners = cornersOf(prim);
    return FACES.flatMap((face) => {
      const points = face.map((at) => corners[at]) as [Vector, Vector, Vector, Vector];
      const normal = normalOf(points[0], points[1], points[2]);
      if (!(dot(normal, ahead) < -1e-6)) return [];
      const fill = rgb(prim.colour, prim.bright ? 1 : 0.55 + 0.7 * Math.max(0, dot(normal, SUN)));
      return `<polygon points="${points.map((point) => pixel(point)).join(' ')}" fill="${fill}"/>`;
    });
  };
  const label = ({ text, ink, position, size }: Prim): string[] =>
    text
      .split('\n')
      .filter(Boolean)
      .toReversed()
      .flatMap((line, at) => {
        const [left, baseline] = pixel(add(position, [0, 0, size[2]], 0.6), TEXT_PADDING + at * LINE_PIXELS);
        return line.trim() && `<text x="${left}" y="${baseline}" fill="${rgb(ink)}">${escaped(line)}</text>`;
      });

  const prims = thing.prims.with(0, { ...thing.root, position: [0, 0, 0], rotation: [0, 0, 0, 1] });
  const solid = prims.filter(({ alpha }) => alpha > 0).sort((a, b) => dot(b.position, ahead) - dot(a.position, ahead));
  const style = 'font:12px DejaVu Sans,Verdana,sans-serif;text-anchor:middle;text-shadow:1px 1px #000';
  return [...solid.flatMap(sides), `<g style="${style}">`, ...prims.flatMap(label), '</g>'].filter(Boolean).join('\n');
}
