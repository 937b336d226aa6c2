/** The objects, in the form that obelisk-builder.lsl reads. */
import { KIT } from './objects.ts';
import { channelsOf, type Part } from './part.ts';

const tuple = (numbers: readonly number[]): string => `<${numbers.map((one) => Number(one.toFixed(4))).join(',')}>`;

function partLine({ name, size, position, rotation, top, colour, alpha, bright }: Part): string {
  const tint = tuple(channelsOf(colour).map((channel) => channel / 255));
  return [name, tuple(size), tuple(position), tuple(rotation), top, tint, alpha, Number(bright)].join('|');
}

export function withPlans(source: string): string {
  const lines = Object.values(KIT).flatMap(({ name, jobs, attachment, parts }) => [
    ['object', name, jobs.join(' '), attachment].join('|'),
    ...parts.map(partLine),
  ]);
  return source.replace(
    /^list PLANS = \[\];/m,
    `list PLANS = [\n${lines.map((line) => `    "${line}"`).join(',\n')}\n];`,
  );
}
