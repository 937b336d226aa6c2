import type { Type } from './syntax.ts';

export type Vector = readonly [number, number, number];
export type Rotation = readonly [number, number, number, number];

/** A list keeps each item's type: 1 and 1.0 are different items, and so are a key and its text. */
export type Item = { readonly type: Type; readonly value: Value };
export type List = readonly Item[];

/** Values are never changed in place, so they can be shared freely. */
export type Values = {
  integer: number;
  float: number;
  string: string;
  key: string;
  vector: Vector;
  rotation: Rotation;
  list: List;
};
export type Value = number | string | Vector | Rotation | List;

export const NULL_KEY = '00000000-0000-0000-0000-000000000000';

export const EMPTY: Values = {
  integer: 0,
  float: 0,
  string: '',
  key: '',
  vector: [0, 0, 0],
  rotation: [0, 0, 0, 1],
  list: [],
};

export function isTrue(type: Type, value: Value): boolean {
  if (typeof value === 'number') return value !== 0;
  if (type === 'key') return value !== NULL_KEY && /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value as string);
  if (type === 'string' || type === 'list') return value.length > 0;
  return String(value) !== String(EMPTY[type]);
}

// A float has seven significant digits, however many places are printed.
const decimal = (value: number, places: number) => Number(value.toPrecision(7)).toFixed(places);

function text(type: Type, value: Value, vectorPlaces: number): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return type === 'float' ? decimal(value, 6) : String(value);
  if (type === 'list') return (value as List).map(itemText).join('');
  return `<${(value as Vector).map((part) => decimal(part, vectorPlaces)).join(', ')}>`;
}

export const itemText = (item: Item): string => text(item.type, item.value, 6);

function readInteger(source: string): number {
  const [, hex, digits] = /^\s*(?:(0x[\da-f]+)|([-+]?\d+))/i.exec(source) ?? [];
  const value = Number(hex ?? digits ?? 0);
  return Math.abs(value) > 0xffffffff ? -1 : value | 0;
}

function readComponents(source: string, type: 'vector' | 'rotation'): Value {
  const size = EMPTY[type].length;
  const parts = source.startsWith('<') ? source.slice(1).split(',').slice(0, size).map(Number.parseFloat) : [];
  if (parts.length < size || parts.some(Number.isNaN)) return EMPTY[type];
  return parts.map(Math.fround) as unknown as Vector;
}

const isNumeric = (type: Type) => type === 'integer' || type === 'float';

/** Whether a value is accepted as another type without a cast. */
export const fits = (from: Type, to: Type): boolean =>
  from === to ||
  (from === 'integer' && to === 'float') ||
  (from === 'string' && to === 'key') ||
  (from === 'key' && to === 'string');

export const castable = (from: Type, to: Type): boolean =>
  from === to || from === 'string' || to === 'string' || to === 'list' || (isNumeric(from) && isNumeric(to));

export function cast(from: Type, to: Type, value: Value): Value {
  if (from === to) return value;
  switch (to) {
    case 'list':
      return [{ type: from, value }];
    case 'string':
    case 'key':
      return text(from, value, 5);
    case 'float':
      return Math.fround(typeof value === 'number' ? value : Number.parseFloat(value as string) || 0);
    case 'integer':
      if (typeof value !== 'number') return readInteger(value as string);
      return Math.abs(value) < 2 ** 31 ? value | 0 : -(2 ** 31);
    default:
      return readComponents(value as string, to);
  }
}
