/** What each operator and function does to numbers. True is 1 and false is 0. */
import type { Scope } from './formula.ts';
import { LIMITS } from './limits.ts';

/** Within bounds, and whole if only binary fractions kept it from being so: 100 * 1.15 is 115, not 114.99…. */
function settled(value: number): number {
  const whole = Math.round(value);
  return Math.max(-LIMITS.value, Math.min(LIMITS.value, Math.abs(value - whole) < 1e-9 ? whole : value)) || 0;
}

export const roundedDown = (value: number): number => Math.floor(settled(value));

const OPERATORS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (b === 0 ? 0 : a / b),
  '%': (a, b) => (b === 0 ? 0 : a - b * roundedDown(a / b)),
  '<': (a, b) => settled(a - b) < 0,
  '<=': (a, b) => settled(a - b) <= 0,
  '>': (a, b) => settled(a - b) > 0,
  '>=': (a, b) => settled(a - b) >= 0,
  '=': (a, b) => settled(a - b) === 0,
  '!=': (a, b) => settled(a - b) !== 0,
  and: (a, b) => a !== 0 && b !== 0,
  or: (a, b) => a !== 0 || b !== 0,
} satisfies Record<string, (a: number, b: number) => number | boolean>;

export type Operator = keyof typeof OPERATORS;

export const operate = (left: number, operator: Operator, right: number): number =>
  settled(Number(OPERATORS[operator](left, right)));

const OF_ONE = new Map<string, (value: number) => number>([
  ['floor', Math.floor],
  ['ceil', Math.ceil],
  ['round', (value) => roundedDown(value + 0.5)],
  ['abs', Math.abs],
  ['half', (value) => Math.floor(value / 2)],
  ['not', (value) => Number(value === 0)],
]);

export const FUNCTIONS = ['min', 'max', 'if', ...OF_ONE.keys()];

/** Any function but `if`, which rolls only the branch that it takes. A table that is gone gives 0. */
export function call(name: string, values: number[], { tables = {} }: Scope): number {
  if (name === 'min' || name === 'max') return Math[name](...values);
  const [value = 0] = values;
  const rows = Object.hasOwn(tables, name) ? tables[name] : undefined;
  return settled(OF_ONE.get(name)?.(value) ?? (rows?.findLast(([from]) => from <= value) ?? rows?.[0])?.[1] ?? 0);
}
