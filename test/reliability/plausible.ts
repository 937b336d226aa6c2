/** Values that fit a schema, or nearly, so that a made-up body gets past the first check and reaches the rules. */
import { z } from 'zod';

const PLAIN = ['2d6+1', '1d4', 'Old Maud', 'A debt to the mill', 'grit', 'sword', 'bow', 'keep', 'wardens', 'attack'];

const shapes = new WeakMap();

export function shapeOfSchema(schema) {
  if (!shapes.has(schema)) shapes.set(schema, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
  return shapes.get(schema);
}

function number(whim, { minimum = -5, maximum = 300 }) {
  const [least, most] = [Math.max(minimum, -1e6), Math.min(maximum, 1e6)];
  if (whim.odds(0.1)) return whim.oneOf([minimum, maximum]);
  const from = Math.max(least, -2);
  return whim.between(from, Math.min(most, from + 8));
}

function text(whim, { pattern, format }, names, field) {
  if (format === 'date-time') return new Date(whim.between(0, 4e9) * 1000).toISOString();
  const pool = names[field] ?? (pattern || whim.odds(0.2) ? Object.values(names).flat() : PLAIN);
  const fitting = pattern ? pool.filter((one) => new RegExp(pattern).test(one)) : pool;
  return whim.oneOf(fitting) ?? 'nobody';
}

/** `names` holds what exists in the sim, by the name of the field that it suits. */
export function plausible(whim, shape, names, field = '') {
  const inner = (part, name = field) => plausible(whim, part, names, name);
  const choices = shape.anyOf ?? shape.oneOf;
  if (choices) return inner(whim.oneOf(choices));
  if (shape.enum) return whim.oneOf(shape.enum);
  if ('const' in shape) return shape.const;
  switch (whim.oneOf([shape.type].flat())) {
    case 'object':
      return Object.fromEntries(
        Object.entries(shape.properties ?? {})
          .filter(([name]) => shape.required?.includes(name) || whim.odds(0.35))
          .map(([name, part]) => [name, inner(part, name)]),
      );
    case 'array': {
      const length = whim.between(shape.minItems ?? 0, Math.min(shape.maxItems ?? 2, (shape.minItems ?? 0) + 2));
      return shape.prefixItems?.map((part) => inner(part)) ?? Array.from({ length }, () => inner(shape.items ?? {}));
    }
    case 'integer':
    case 'number':
      return number(whim, shape);
    case 'boolean':
      return whim.odds(0.5);
    case 'null':
      return null;
    default:
      return text(whim, shape, names, field);
  }
}
