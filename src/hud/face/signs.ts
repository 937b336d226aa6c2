/** What floats over a Stone: a heading, and under it the order of turns, or until there is one each side in its colour. */
import { SIDE_MARKS, type Standing, type Standings } from '../../rules/core/glance.ts';
import { who } from '../../rules/core/text.ts';
import { fitted, type Wording } from '../screen.ts';
import { bytes, clip, inert } from '../text.ts';
import type { Tile } from './tiles.ts';
import { COLOURS } from './tiles.ts';

const TEXT_BYTES = 254;
const PIPS = 5;
/** A side that does not fit gives up its bars for numbers, and then more and more of its names. */
const STYLES = [
  { nameBytes: 30, bars: true },
  { nameBytes: 18, bars: true },
  { nameBytes: 15, bars: false },
  { nameBytes: 9, bars: false },
];
const SIDES = ['side1', 'side2'] as const;

function healthOf({ health }: Standing, bars: boolean): string {
  if (!health) return '';
  if (!bars) return `${health.value}/${health.most}`;
  const full = Math.min(PIPS, Math.ceil((PIPS * Math.max(0, health.value)) / health.most));
  return '■'.repeat(full) + '□'.repeat(PIPS - full);
}

type Row = Standing & { mark?: string | undefined };

function sideText(side: Row[], room: number, { named }: Wording): string {
  let text = '';
  for (const { nameBytes, bars } of STYLES) {
    const row = (one: Row): string => {
      const name = clip(inert(named(who(one.character))).replaceAll('|', '¦'), nameBytes);
      const state = one.note ? `(${one.note})` : healthOf(one, bars);
      return [one.turn && '►', one.place && `${one.place}.`, one.mark, name, state].filter(Boolean).join(' ');
    };
    text = side.map(row).join('\n');
    if (bytes(text) <= room) break;
  }
  return clip(text, room);
}

/** One sign holds too few names, so the column is in two halves. */
function inOrder(sides: Standing[][]): Row[][] | undefined {
  const rows = sides.flatMap((side, at) => side.map((one) => ({ ...one, mark: SIDE_MARKS[at] })));
  if (!rows.some(({ place }) => place)) return undefined;
  rows.sort((a, b) => (a.place ?? rows.length) - (b.place ?? rows.length));
  const half = Math.floor(rows.length / 2);
  return [rows.slice(0, half), rows.slice(half)];
}

/** All the signs are at one point, so each is lifted by a blank line for every line below it, at any distance. */
export function layOutSigns({ heading, sides }: Standings, wording: Wording): Tile[] {
  const column = inOrder(sides);
  let lift = '';
  const below = SIDES.toReversed().map((name): Tile => {
    const lines = sideText((column ?? sides)[SIDES.indexOf(name)] ?? [], TEXT_BYTES - lift.length, wording);
    const text = lines && lines + lift;
    if (lines) lift += '\n '.repeat(lines.split('\n').length);
    return { name, ink: column ? 'ffffff' : COLOURS[name], text };
  });
  const acting = SIDES[sides.findIndex((side) => side.some(({ turn }) => turn))];
  const top = heading && fitted(heading, TEXT_BYTES - lift.length, wording) + lift;
  return [
    { name: 'heading', ink: COLOURS.gold, text: top },
    ...below,
    { name: 'cap', tint: COLOURS[acting ?? 'gold'] },
  ];
}
