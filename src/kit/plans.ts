/** The objects, in the form that obelisk-builder.lsl reads. */
import { KIT } from './objects.ts';
import { channelsOf, type Part } from './part.ts';

const tuple = (numbers: readonly number[]): string => `<${numbers.map((one) => Number(one.toFixed(4))).join(',')}>`;

function looksOf({ size, position, rotation, top, colour, alpha, bright }: Part): string {
  const tint = tuple(channelsOf(colour).map((channel) => channel / 255));
  return [tuple(size), tuple(position), tuple(rotation), top, tint, alpha, Number(bright)].join('|');
}

/** Prims that look alike share a line, since the lines take much of the builder's memory. */
function partLines(parts: Part[]): string[] {
  const namesOf = (looks: string): string[] => parts.filter((one) => looksOf(one) === looks).map(({ name }) => name);
  return [...new Set(parts.map(looksOf))].map((looks) => `${namesOf(looks).join(',')}|${looks}`);
}

export function withPlans(source: string): string {
  const lines = Object.values(KIT).flatMap(({ name, jobs, attachment, parts }) => [
    ['object', name, jobs.join(' '), attachment].join('|'),
    ...partLines(parts),
  ]);
  return source.replace(
    /^list PLANS = \[\];/m,
    `list PLANS = [\n${lines.map((line) => `    "${line}"`).join(',\n')}\n];`,
  );
}
