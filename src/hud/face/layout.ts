/** Lays out a HUD's face in pixels, and then scales it to the wearer's window. */
import type { Gauge, Glance, Standings } from '../../rules/core/glance.ts';
import { capitalized, who } from '../../rules/core/text.ts';
import { distinctLabels } from '../labels.ts';
import type { Button, Wording } from '../screen.ts';
import { inert, jsonBytes, practiceMark } from '../text.ts';
import { writePick } from '../token.ts';
import { cutToWidth, onTwoLines } from './lettering.ts';
import { BUTTON_TILES, COLOURS, ROOT_UNITS, type Tile, UNITS_A_METRE, writePaint } from './tiles.ts';

/** A `dim` one would be refused, and a press says why. */
export type FaceButton = Button & { dim?: boolean };

export interface Face extends Glance {
  name: string;
  buttons: FaceButton[];
  /** Opens a dialog of all the buttons, where they do not fit. */
  all: Button;
  /** What a question is about, in place of the notes. */
  detail?: string[] | undefined;
  standings: Standings | undefined;
  /** How many of them make a metre on the wearer's screen. */
  pixels: number;
}

const WIDTH = 348;
const GAP = 3;
const PADDING = 3;
const COLUMNS = 3;
const HEIGHTS = { header: 40, bar: 22, turn: 26, button: 36, line: 15 };
const CLOCK_WIDTH = 63;
const ORDER_NAME_WIDTH = 90;
const MOST_BARS = 3;
/** No prim is narrower. */
const THINNEST = 10;
const LOW_HEALTH = 1 / 3;
/** What is left of a reply, beside the title and the rest that come with a face. */
const PAINT_BYTES = 1450;

const LIT = { tint: COLOURS.lit, ink: COLOURS.litInk };
const UNLIT = { tint: COLOURS.button, ink: COLOURS.ink };
const DIM = { tint: COLOURS.panel, ink: COLOURS.fadedInk };

const share = (count: number): number => Math.floor((WIDTH - GAP * (count - 1)) / count);

function fillColour({ kind, value, most }: Gauge): string {
  return kind === 'health' && value <= most * LOW_HEALTH ? COLOURS.lowHealth : COLOURS[kind];
}

type Looks = Pick<Tile, 'tint' | 'ink' | 'pick'>;

/** Rows are added from the top down. */
class Rows {
  readonly tiles: Tile[] = [];
  top = 0;
  readonly #wording: Wording;

  constructor(wording: Wording) {
    this.#wording = wording;
  }

  shown(text: string): string {
    return inert(this.#wording.named(text)).replaceAll('\n', ' ').replaceAll('|', '¦');
  }

  add(name: string, [left, width, height]: [number, number, number], looks: Looks, lines: string[], layer = 2): void {
    const text = lines.map((line) => cutToWidth(this.shown(line), width - 2 * PADDING)).join('\n');
    this.tiles.push({ name, box: [left, this.top, width, height, layer], ...looks, text });
  }

  next(height: number): void {
    this.top += height + GAP;
  }

  /** A row of text, of one line or two. */
  write(name: string, looks: Looks, parts: string[], glue: string): void {
    if (parts.length === 0) return;
    const lines = onTwoLines(
      parts.map((part) => this.shown(part)),
      glue,
      WIDTH - 2 * PADDING,
    );
    const height = lines.length * HEIGHTS.line + 2 * PADDING;
    this.add(name, [0, WIDTH, height], looks, lines);
    this.next(height);
  }
}

function addHeader(rows: Rows, { name, acting }: Face, practice: boolean): void {
  const side = HEIGHTS.header;
  const tint = COLOURS.panel;
  rows.add('fold', [0, side, side], { tint: acting ? COLOURS.lit : tint }, []);
  rows.add('name', [side + GAP, WIDTH - 2 * (side + GAP), side], { tint, ink: COLOURS.gold }, [
    practiceMark(practice) + name,
  ]);
  const pick = writePick({ to: 'menu', path: 'Cog' });
  rows.add('cog', [WIDTH - side, side, side], { tint, ink: COLOURS.ink, pick }, ['⚙']);
  rows.next(side);
}

const figuresOf = ({ value, most }: Gauge): string => `${value}/${most}`;

function addBars(rows: Rows, gauges: Gauge[]): void {
  const width = share(gauges.length);
  for (const [at, gauge] of gauges.entries()) {
    const { label, value, most } = gauge;
    const left = at * (width + GAP);
    // A long name is cut, and never the figures.
    const text = `${cutToWidth(label, width - 2 * PADDING - 8 * figuresOf(gauge).length)} ${figuresOf(gauge)}`;
    rows.add(`bar${at + 1}`, [left, width, HEIGHTS.bar], { tint: COLOURS.panel, ink: COLOURS.ink }, [text]);
    const filled = Math.max(THINNEST, Math.round(width * Math.min(1, value / most)));
    if (value > 0) rows.add(`fill${at + 1}`, [left, filled, HEIGHTS.bar], { tint: fillColour(gauge) }, [], 3);
  }
  if (gauges.length > 0) rows.next(HEIGHTS.bar);
}

function addTurn(rows: Rows, { situation, acting, until }: Face): void {
  if (situation === '') return;
  const looks = acting ? { tint: COLOURS.litPanel, ink: COLOURS.gold } : { tint: COLOURS.panel, ink: COLOURS.dimInk };
  rows.add('turn', [0, until === null ? WIDTH : WIDTH - CLOCK_WIDTH - GAP, HEIGHTS.turn], looks, [situation]);
  if (until !== null) rows.add('clock', [WIDTH - CLOCK_WIDTH, CLOCK_WIDTH, HEIGHTS.turn], looks, []);
  rows.next(HEIGHTS.turn);
}

function addButtons(rows: Rows, { buttons, all, acting }: Face, most: number): void {
  const shown: FaceButton[] = buttons.length > most ? [...buttons.slice(0, most - 1), all] : buttons;
  const labels = distinctLabels(shown.map(({ label }) => rows.shown(label)));
  const width = share(Math.min(COLUMNS, shown.length));
  for (const [at, { pick, note, dim }] of shown.entries()) {
    const leadsOn = pick.to === 'menu' || pick.to === 'page';
    const looks = dim ? DIM : acting && !leadsOn ? LIT : UNLIT;
    rows.add(
      `b${at + 1}`,
      [(at % COLUMNS) * (width + GAP), width, HEIGHTS.button],
      // A pick with a bar in it would spoil its line, so that button opens the dialog instead.
      { ...looks, pick: writePick(pick).replace(/^.*[|\n].*$/s, '') },
      [`${labels[at]}${leadsOn ? ' ›' : ''}`, ...(note ? [note] : [])],
    );
    if (at % COLUMNS === COLUMNS - 1 || at === shown.length - 1) rows.next(HEIGHTS.button);
  }
}

function addNotes(rows: Rows, { gauges, conditions, notes, detail }: Face): void {
  if (detail) {
    const words = rows.shown(detail.map((line) => line.replace(/[^.?!]$/, '$&.')).join(' ')).split(' ');
    rows.write(
      'notes',
      { tint: COLOURS.plate, ink: COLOURS.ink, pick: writePick({ to: 'page', page: 0 }) },
      words,
      ' ',
    );
    return;
  }
  const bars = gauges.slice(MOST_BARS).map((gauge) => `${gauge.label} ${figuresOf(gauge)}`);
  const looks =
    conditions.length > 0
      ? { ink: COLOURS.warningInk, pick: writePick({ to: 'action', id: 'explain' }) }
      : { ink: COLOURS.dimInk };
  rows.write('notes', { tint: COLOURS.plate, ...looks }, [...conditions, ...bars, ...notes].map(capitalized), ' · ');
}

/** From whoever's turn it is, so that in a big fight those who are next still show. */
function addOrder(rows: Rows, { standings }: Face): void {
  const order = (standings?.sides.flat() ?? [])
    .filter(({ place, note, turn }) => place && (turn || !note || note === 'absent'))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const room = Math.max(ORDER_NAME_WIDTH, WIDTH / Math.ceil(order.length / 2) - 6 * PADDING);
  const now = order.findIndex(({ turn }) => turn);
  const names = [...order.slice(Math.max(0, now)), ...order.slice(0, Math.max(0, now))].map(
    ({ character, turn }) => `${turn ? '► ' : ''}${cutToWidth(rows.shown(who(character)), room)}`,
  );
  rows.write('order', { tint: COLOURS.plate, ink: COLOURS.dimInk }, names, ', ');
}

/** The fold button stays centred on the root prim, whose emblem cannot move. */
function scaled({ box, ...tile }: Tile, pixels: number): Tile {
  const [left = 0, top = 0, width = 0, height = 0, layer = 0] = box ?? [];
  const scale = UNITS_A_METRE / pixels;
  const edge = (at: number): number => Math.round((at - HEIGHTS.header / 2) * scale + ROOT_UNITS / 2);
  return {
    ...tile,
    box: [edge(left), edge(top), edge(left + width) - edge(left), edge(top + height) - edge(top), layer],
  };
}

/** What changes in height comes below the buttons, so that they keep their places. */
function tilesOf(face: Face, wording: Wording, mostButtons: number): Tile[] {
  const rows = new Rows(wording);
  addHeader(rows, face, wording.practice);
  addBars(rows, face.gauges.slice(0, MOST_BARS));
  addTurn(rows, face);
  addButtons(rows, face, mostButtons);
  addNotes(rows, face);
  addOrder(rows, face);
  const behind = (name: string, margin: number, layer: number, tint: string): Tile => ({
    name,
    box: [-margin, -margin, WIDTH + 2 * margin, rows.top - GAP + 2 * margin, layer],
    tint,
  });
  return [
    behind('rim', 6, 0, face.acting ? COLOURS.gold : COLOURS.rim),
    behind('plate', 4, 1, COLOURS.plate),
    ...rows.tiles,
  ].map((tile) => scaled(tile, face.pixels));
}

/** With as many buttons as a reply has room for. */
export function paintFace(face: Face, wording: Wording, mostButtons = BUTTON_TILES.length): string {
  const paint = writePaint(tilesOf(face, wording, mostButtons));
  return jsonBytes(paint) <= PAINT_BYTES || mostButtons === 1 ? paint : paintFace(face, wording, mostButtons - 1);
}
