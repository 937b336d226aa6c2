import { Crash, type Type } from './syntax.ts';
import type { List, Rotation, Value, Values, Vector } from './values.ts';

/** The right operand comes first, because LSL evaluates it first. */
export type Operator = { result: Type; apply: (right: never, left: never) => Value };

const operators = new Map<string, Operator>();

/** A unary operator has no left type. */
export const findOperator = (left: Type | '', operator: string, right: Type): Operator | undefined =>
  operators.get(`${left}${operator}${right}`);

function define<L extends Type, R extends Type>(
  left: L | '',
  operator: string,
  right: R,
  result: Type,
  apply: (right: Values[R], left: Values[L]) => Value,
): void {
  operators.set(`${left}${operator}${right}`, { result, apply });
}

const single = Math.fround;

function divisor(value: number): number {
  if (value === 0) throw new Crash('Math Error');
  return value;
}

type Arithmetic = Record<string, (b: number, a: number) => number>;

const COMPARISONS: Arithmetic = {
  '==': (b, a) => +(a === b),
  '!=': (b, a) => +(a !== b),
  '<': (b, a) => +(a < b),
  '<=': (b, a) => +(a <= b),
  '>': (b, a) => +(a > b),
  '>=': (b, a) => +(a >= b),
};

const ON_INTEGERS: Arithmetic = {
  ...COMPARISONS,
  '+': (b, a) => (a + b) | 0,
  '-': (b, a) => (a - b) | 0,
  '*': Math.imul,
  '/': (b, a) => (a / divisor(b)) | 0,
  '%': (b, a) => (a % divisor(b)) | 0,
  '&': (b, a) => a & b,
  '|': (b, a) => a | b,
  '^': (b, a) => a ^ b,
  '<<': (b, a) => a << b,
  '>>': (b, a) => a >> b,
  '&&': (b, a) => +(a !== 0 && b !== 0),
  '||': (b, a) => +(a !== 0 || b !== 0),
};

const ON_FLOATS: Arithmetic = {
  ...COMPARISONS,
  '+': (b, a) => single(a + b),
  '-': (b, a) => single(a - b),
  '*': (b, a) => single(a * b),
  '/': (b, a) => single(a / divisor(b)),
};

for (const [operator, apply] of Object.entries(ON_INTEGERS)) define('integer', operator, 'integer', 'integer', apply);
for (const [operator, apply] of Object.entries(ON_FLOATS)) {
  const result = operator in COMPARISONS ? 'integer' : 'float';
  define('float', operator, 'float', result, apply);
  define('float', operator, 'integer', result, (b, a) => apply(single(b), a));
  define('integer', operator, 'float', result, (b, a) => apply(b, single(a)));
}
define('', '-', 'integer', 'integer', (b) => -b | 0);
define('', '!', 'integer', 'integer', (b) => +(b === 0));
define('', '~', 'integer', 'integer', (b) => ~b);
define('', '-', 'float', 'float', (b) => -b);

define('string', '+', 'string', 'string', (b, a) => a + b);
for (const left of ['string', 'key'] as const) {
  for (const right of ['string', 'key'] as const) {
    define(left, '==', right, 'integer', (b, a) => +(a === b));
    define(left, '!=', right, 'integer', (b, a) => +(a !== b));
  }
}

// Lists are compared by their lengths alone.
define('list', '==', 'list', 'integer', (b, a) => +(a.length === b.length));
define('list', '!=', 'list', 'integer', (b, a) => a.length - b.length);
define('list', '+', 'list', 'list', (b, a) => [...a, ...b]);
for (const type of ['integer', 'float', 'string', 'key', 'vector', 'rotation'] as const) {
  define('list', '+', type, 'list', (value, a): List => [...a, { type, value }]);
  define(type, '+', 'list', 'list', (b, value): List => [{ type, value }, ...b]);
}

const each = (a: Vector | Rotation, part: (value: number, index: number) => number) =>
  a.map((value, index) => single(part(value, index))) as unknown as Vector;

const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export function rotate(vector: Vector, [x, y, z, s]: Rotation): Vector {
  const once = cross([x, y, z], vector);
  const twice = cross([x, y, z], once);
  return each(vector, (value, i) => value + 2 * (s * (once[i] ?? 0) + (twice[i] ?? 0)));
}

for (const type of ['vector', 'rotation'] as const) {
  define(type, '+', type, type, (b, a) => each(a, (value, i) => value + (b[i] ?? 0)));
  define(type, '-', type, type, (b, a) => each(a, (value, i) => value - (b[i] ?? 0)));
  define(type, '==', type, 'integer', (b, a) => +(String(a) === String(b)));
  define(type, '!=', type, 'integer', (b, a) => +(String(a) !== String(b)));
  define('', '-', type, type, (b) => each(b, (value) => -value));
}
for (const type of ['integer', 'float'] as const) {
  define('vector', '*', type, 'vector', (b, a) => each(a, (value) => value * b));
  define(type, '*', 'vector', 'vector', (b, a) => each(b, (value) => value * a));
  define('vector', '/', type, 'vector', (b, a) => each(a, (value) => value / divisor(b)));
}
define('vector', '*', 'vector', 'float', (b, a) => single(a[0] * b[0] + a[1] * b[1] + a[2] * b[2]));
define('vector', '%', 'vector', 'vector', (b, a) => each(cross(a, b), (value) => value));
define('vector', '*', 'rotation', 'vector', (b, a) => rotate(a, b));
