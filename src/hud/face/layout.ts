/** Lays out a HUD's face. On a screen 1,080 pixels high, a unit is about a pixel. */
import type { Gauge, Glance } from '../../rules/core/glance.ts';
import { capitalized } from '../../rules/core/text.ts';
import { distinctLabels } from '../labels.ts';
import type { Button, Wording } from '../screen.ts';
import { clip, inert, practiceMark } from '../text.ts';
import { writePick } from '../token.ts';
import { BUTTON_TILES, COLOURS, ROOT_UNITS, type Tile } from './tiles.ts';

export interface Face extends Glance {
  name: string;
  buttons: Button[];
  cog: Button | undefined;
}

const WIDTH = 348;
const GAP = 3;
const COLUMNS = 3;
const HEIGHTS = { bar: 22, notes: 20, turn: 26, button: 30 };
const CLOCK_WIDTH = 63;
const MOST_BARS = 3;
/** No prim is narrower. */
const THINNEST = 10;
/** What a Latin letter takes. A wider script takes more bytes too, so cutting by bytes suits both. */
const LETTER_UNITS = 6.5;
const LOW_HEALTH = 1 / 3;
const MORE: Button = { label: 'All', pick: { to: 'menu', path: '' } };

const LIT = { tint: COLOURS.lit, ink: COLOURS.litInk };
const UNLIT = { tint: COLOURS.button, ink: COLOURS.ink };

const share = (count: number): number => Math.floor((WIDTH - GAP * (count - 1)) / count);

function fillColour({ kind, value, most }: Gauge): string {
  return kind === 'health' && value <= most * LOW_HEALTH ? COLOURS.lowHealth : COLOURS[kind];
}

/** Rows are added from the top down. */
class Rows {
  readonly tiles: Tile[] = [];
  top = 0;
  readonly #wording: Wording;

  constructor(wording: Wording) {
    this.#wording = wording;
  }

  add(
    name: string,
    [left, width, height]: [number, number, number],
    looks: Omit<Tile, 'name' | 'box'>,
    layer = 2,
  ): void {
    const line = inert(this.#wording.named(looks.text ?? '')).replaceAll('\n', ' ');
    const text = clip(line, Math.floor(width / LETTER_UNITS));
    this.tiles.push({ name, box: [left, this.top, width, height, layer], ...looks, text });
  }

  next(height: number): void {
    this.top += height + GAP;
  }
}

function addHeader(rows: Rows, { name, cog, acting }: Face, practice: boolean): void {
  const side = ROOT_UNITS;
  const tint = COLOURS.panel;
  rows.add('fold', [0, side, side], { tint: acting ? COLOURS.lit : tint });
  rows.add('name', [side + GAP, WIDTH - 2 * (side + GAP), side], {
    tint,
    ink: COLOURS.gold,
    text: practiceMark(practice) + name,
  });
  rows.add('cog', [WIDTH - side, side, side], { tint, ink: COLOURS.ink, pick: cog && writePick(cog.pick), text: '⚙' });
  rows.next(side);
}

function addBars(rows: Rows, gauges: Gauge[]): void {
  const width = share(gauges.length);
  for (const [at, gauge] of gauges.entries()) {
    const { label, value, most } = gauge;
    const left = at * (width + GAP);
    const text = `${label} ${value}/${most}`;
    rows.add(`bar${at + 1}`, [left, width, HEIGHTS.bar], { tint: COLOURS.panel, ink: COLOURS.ink, text });
    const filled = Math.max(THINNEST, Math.round(width * Math.min(1, value / most)));
    if (value > 0) rows.add(`fill${at + 1}`, [left, filled, HEIGHTS.bar], { tint: fillColour(gauge) }, 3);
  }
  if (gauges.length > 0) rows.next(HEIGHTS.bar);
}

function addNotes(rows: Rows, { conditions, notes }: Face): void {
  const text = [...conditions, ...notes].map(capitalized).join(' · ');
  if (text === '') return;
  const ink = conditions.length > 0 ? COLOURS.warningInk : COLOURS.dimInk;
  rows.add('notes', [0, WIDTH, HEIGHTS.notes], { tint: COLOURS.plate, ink, text });
  rows.next(HEIGHTS.notes);
}

function addTurn(rows: Rows, { situation, acting, until }: Face): void {
  if (situation === '') return;
  const looks = acting ? { tint: COLOURS.litPanel, ink: COLOURS.gold } : { tint: COLOURS.panel, ink: COLOURS.dimInk };
  rows.add('turn', [0, until === null ? WIDTH : WIDTH - CLOCK_WIDTH - GAP, HEIGHTS.turn], {
    ...looks,
    text: situation,
  });
  if (until !== null) rows.add('clock', [WIDTH - CLOCK_WIDTH, CLOCK_WIDTH, HEIGHTS.turn], looks);
  rows.next(HEIGHTS.turn);
}

function addButtons(rows: Rows, { buttons, acting }: Face, { named }: Wording): void {
  const shown = buttons.length > BUTTON_TILES.length ? [...buttons.slice(0, BUTTON_TILES.length - 1), MORE] : buttons;
  const labels = distinctLabels(shown.map(({ label }) => named(label)));

  for (let first = 0; first < shown.length; first += COLUMNS) {
    const row = shown.slice(first, first + COLUMNS);
    const width = share(row.length);
    for (const [column, button] of row.entries()) {
      // A pick with a bar in it would spoil its line, so that button opens the dialog instead.
      const pick = writePick(button.pick).replace(/^.*[|\n].*$/s, '');
      const leadsOn = button.pick.to === 'menu';
      const text = `${labels[first + column]}${leadsOn ? ' ›' : ''}`;
      const looks = acting && !leadsOn ? LIT : UNLIT;
      rows.add(`b${first + column + 1}`, [column * (width + GAP), width, HEIGHTS.button], { ...looks, pick, text });
    }
    rows.next(HEIGHTS.button);
  }
}

export function layOutFace(face: Face, wording: Wording): Tile[] {
  const rows = new Rows(wording);
  addHeader(rows, face, wording.practice);
  addBars(rows, face.gauges.slice(0, MOST_BARS));
  addNotes(rows, face);
  addTurn(rows, face);
  addButtons(rows, face, wording);
  const behind = (name: string, margin: number, layer: number, tint: string): Tile => ({
    name,
    box: [-margin, -margin, WIDTH + 2 * margin, rows.top - GAP + 2 * margin, layer],
    tint,
  });
  return [
    behind('rim', 6, 0, face.acting ? COLOURS.gold : COLOURS.rim),
    behind('plate', 4, 1, COLOURS.plate),
    ...rows.tiles,
  ];
}
