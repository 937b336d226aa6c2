/** What the objects look like when they are built. The root prim of each comes first. */

import { COLOURS, LABELLED_TILES, PLAIN_TILES, ROOT_UNITS, UNITS_A_METRE } from '../hud/face/tiles.ts';
import { type Part, part, type Rotation, SMALLEST, type Vector } from './part.ts';

const BASALT = '343945';
const GRANITE = '5a6172';
const STEEL = 'dde3ec';
const LEATHER = '5b3a24';

/** On a screen, x points away, y to the left and z up. A metre is the height of the window. */
const EMBLEM: Vector = [0.01, ROOT_UNITS / UNITS_A_METRE, ROOT_UNITS / UNITS_A_METRE];
/** Behind the emblem, until obelisk-show has something to put there. */
const TUCKED: Vector = [0.02, 0, 0];

const onScreen = (name: string, size: Vector, position: Vector, more: Partial<Part> = {}): Part =>
  part(name, size, position, { bright: true, colour: COLOURS.plate, ...more });

export const HUD_PARTS: Part[] = [
  onScreen('Obelisk HUD', EMBLEM, [0, 0, 0]),
  onScreen('face:fold', EMBLEM, [-0.004, 0, 0]),
  onScreen('mark:fold', [0.01, 0.0135, 0.022], [-0.012, 0, -0.005], { top: 0.74, colour: STEEL }),
  onScreen('mark:fold', SMALLEST, [-0.012, 0, 0.0115], { top: 0, colour: COLOURS.gold }),
  ...[...PLAIN_TILES, ...LABELLED_TILES].map((name) => onScreen(`face:${name}`, SMALLEST, TUCKED)),
  ...LABELLED_TILES.map((name) => onScreen(`text:${name}`, SMALLEST, TUCKED, { alpha: 0 })),
];

const SHAFT = { width: 0.46, height: 1.6, foot: 0.24, top: 0.62 };
const LEAN = Math.atan((SHAFT.width * (1 - SHAFT.top)) / 2 / SHAFT.height);

/** A piece of the sword, which lies point down against the side that faces whoever placed the Stone. */
function swordPiece(size: Vector, height: number, degrees: number, more: Partial<Part>): Part {
  const x = -SHAFT.width / 2 + (height - SHAFT.foot) * Math.tan(LEAN) - 0.02;
  const [roll, lean] = [(degrees * Math.PI) / 360, LEAN / 2];
  const rotation: Rotation = [
    Math.sin(roll) * Math.cos(lean),
    Math.cos(roll) * Math.sin(lean),
    -Math.sin(roll) * Math.sin(lean),
    Math.cos(roll) * Math.cos(lean),
  ];
  return part('Sword', size, [x, 0, height], { rotation, ...more });
}

const plinth = (name: string): Part[] => [
  part(name, [0.9, 0.9, 0.16], [0, 0, 0], { colour: BASALT, top: 0.96 }),
  part('Step', [0.68, 0.68, 0.16], [0, 0, 0.16], { colour: '454b5a', top: 0.92 }),
];

const CAP_WIDTH = SHAFT.width * SHAFT.top;

export const STONE_PARTS: Part[] = [
  ...plinth('Obelisk Stone'),
  part('Shaft', [SHAFT.width, SHAFT.width, SHAFT.height], [0, 0, 1.04], { colour: GRANITE, top: SHAFT.top }),
  part('sign:cap', [CAP_WIDTH, CAP_WIDTH, 0.3], [0, 0, 1.99], { colour: COLOURS.gold, top: 0 }),
  swordPiece([0.02, 0.07, 0.14], 0.46, 180, { colour: STEEL, top: 0 }),
  swordPiece([0.028, 0.1, 0.8], 0.93, 180, { colour: STEEL, top: 0.7 }),
  swordPiece([0.05, 0.33, 0.045], 1.35, 0, { colour: COLOURS.gold, top: 0.85 }),
  swordPiece([0.036, 0.042, 0.19], 1.465, 0, { colour: LEATHER }),
  swordPiece([0.05, 0.062, 0.062], 1.59, 45, { colour: COLOURS.gold }),
  ...['heading', 'side1', 'side2'].map((name) => part(`sign:${name}`, SMALLEST, [0, 0, 2.15], { alpha: 0 })),
];

export const TITLER_PARTS: Part[] = [part('Obelisk Titler', [0.05, 0.05, 0.7], [0, 0, 0], { alpha: 0 })];

export const GIVER_PARTS: Part[] = [part('Obelisk Giver', [0.5, 0.5, 0.9], [0, 0, 0], { colour: GRANITE, top: 0.6 })];

export const GUARD_PARTS: Part[] = [part('Obelisk Prop', [0.4, 0.4, 0.6], [0, 0, 0], { colour: LEATHER, top: 0.8 })];
