import { INTEGERS } from './lsl/library.ts';
import type { Type } from './lsl/syntax.ts';
import { EMPTY, type List, NULL_KEY, type Rotation, type Value, type Vector } from './lsl/values.ts';
import { cut } from './text.ts';

/** One box of an object. Its position and rotation are from the root, or for a worn root from its attachment point. */
export type Prim = {
  key: string;
  name: string;
  size: Vector;
  position: Vector;
  rotation: Rotation;
  /** The top's width as a share of the bottom's. */
  top: number;
  colour: Vector;
  alpha: number;
  bright: boolean;
  text: string;
  ink: Vector;
};

const SMALLEST = 0.01;
const TEXT_BYTES = 254;

export const newPrim = (name: string): Prim => ({
  key: NULL_KEY,
  name,
  size: [0.5, 0.5, 0.5],
  position: EMPTY.vector,
  rotation: EMPTY.rotation,
  top: 1,
  colour: [1, 1, 1],
  alpha: 1,
  bright: false,
  text: '',
  ink: [1, 1, 1],
});

/** A name is 63 printable ASCII characters without a bar. */
export const primName = (name: string): string => name.replace(/[^ -{}~]/gu, '?').slice(0, 63);

type Rule = { takes: Type[]; change(...values: never[]): Partial<Prim> };

/** The rules of llSetLinkPrimitiveParamsFast that the scripts use. Every face of a prim looks the same here. */
const RULES: Record<number, Rule> = {
  [INTEGERS.PRIM_NAME]: { takes: ['string'], change: (name: string) => ({ name: primName(name) }) },
  [INTEGERS.PRIM_SIZE]: {
    takes: ['vector'],
    change: ([x, y, z]: Vector) => ({ size: [Math.max(x, SMALLEST), Math.max(y, SMALLEST), Math.max(z, SMALLEST)] }),
  },
  [INTEGERS.PRIM_POS_LOCAL]: { takes: ['vector'], change: (position: Vector) => ({ position }) },
  [INTEGERS.PRIM_ROT_LOCAL]: { takes: ['rotation'], change: (rotation: Rotation) => ({ rotation }) },
  [INTEGERS.PRIM_COLOR]: {
    takes: ['integer', 'vector', 'float'],
    change: (_: number, colour: Vector, alpha: number) => ({ colour, alpha }),
  },
  [INTEGERS.PRIM_FULLBRIGHT]: {
    takes: ['integer', 'integer'],
    change: (_: number, on: number) => ({ bright: on !== 0 }),
  },
  [INTEGERS.PRIM_TEXT]: {
    takes: ['string', 'vector', 'float'],
    change: (text: string, ink: Vector) => ({ text: cut(text, TEXT_BYTES), ink }),
  },
  [INTEGERS.PRIM_TYPE]: {
    takes: ['integer', 'integer', 'vector', 'float', 'vector', 'vector', 'vector'],
    change: (...values: Value[]) => ({ top: (values[5] as Vector)[0] }),
  },
  [INTEGERS.PRIM_TEXTURE]: { takes: ['integer', 'string', 'vector', 'vector', 'float'], change: () => ({}) },
  [INTEGERS.PRIM_PHANTOM]: { takes: ['integer'], change: () => ({}) },
};

/** Returns what is wrong with the list, if anything. */
export function applyRules(prim: Prim, list: List): string | undefined {
  for (let at = 0; at < list.length; ) {
    const rule = list[at]?.type === 'integer' ? RULES[list[at]?.value as number] : undefined;
    if (!rule) return `item ${at} is not a rule`;
    const given = list.slice(at + 1, at + 1 + rule.takes.length);
    if (String(given.map(({ type }) => type)) !== String(rule.takes))
      return `rule ${list[at]?.value} takes ${rule.takes}`;
    Object.assign(prim, rule.change(...(given.map(({ value }) => value) as never[])));
    at += 1 + given.length;
  }
  return undefined;
}
