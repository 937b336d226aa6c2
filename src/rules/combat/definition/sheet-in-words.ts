/** A game's sheet read back in plain sentences, for the editor, the rulebook and the HUD's menus. */

import { signed } from '../../../dice/roll.ts';
import { inWords } from '../../../dice/words.ts';
import { capitalized, counted, duration, listed } from '../../core/text.ts';
import type { Definition } from './definition.ts';
import { barName, type Entry, type PickList, type SheetBar, type Stat } from './sheet.ts';
import { poolsOf } from './stats.ts';

/** What a name in a formula is called in this game. */
export function nameInWords(definition: Definition, name: string): string {
  const { stats, figures, bars, picks } = definition;
  if (name.startsWith('target.')) return `the target's ${nameInWords(definition, name.slice('target.'.length))}`;
  const [key = '', inner] = name.replaceAll('_', '-').split('.');
  const spaced = (inner ?? key).replaceAll('-', ' ');
  if (key === 'weapon' && inner) return inner === 'bonus' ? "weapon's bonus" : `weapon is ${spaced}`;
  if (inner) return `${picks[key]?.name ?? 'creature'} is ${picks[key]?.entries[inner]?.name ?? spaced}`;
  const of = key.replace(/^max-/, '');
  if (bars[of]) return `${of === key ? '' : 'maximum '}${barName(of, bars[of])}`;
  return (stats[key] ?? figures[key])?.name ?? (key === 'temp-hp' ? 'temporary HP' : spaced);
}

export const formulaInWords = (definition: Definition, text: string): string =>
  inWords(text, (name) => nameInWords(definition, name));

/** `1 point`, or `5 skill points`. */
export function pointsInWords(definition: Definition, count: number, pool: string): string {
  const name = poolsOf(definition)[pool]?.name ?? 'points';
  return counted(count, name.replace(/s$/, ''), name);
}

/** `2 points; +1 Strength; grants Rage`. */
export function entryInWords(definition: Definition, { from }: PickList, entry: Entry): string {
  const { price, needs, by, sets, adds, moves, tags } = entry;
  const numbers = [
    ...Object.entries(sets).map(([key, value]) => `${nameInWords(definition, key)} ${value}`),
    ...Object.entries(adds).map(([key, value]) => `${signed(value)} ${nameInWords(definition, key)}`),
  ];
  return [
    price > 0 && pointsInWords(definition, price, from),
    numbers.join(', '),
    moves.length > 0 && `grants ${listed(moves.map((key) => definition.moves[key]?.name ?? key))}`,
    tags.length > 0 && `is ${listed(tags)}`,
    needs && `needs that ${formulaInWords(definition, needs)}`,
    { player: '', approval: "needs staff's approval", staff: 'given only by staff' }[by],
  ]
    .filter(Boolean)
    .join('; ');
}

function statsInWords(definition: Definition): string[] {
  const { stats, array } = definition;
  const range = ({ name, least, most, price }: Stat): string =>
    `${name} (${least} to ${most}${price > 1 ? `, at ${price} a step` : ''})`;
  const lead = (from: string): string => {
    const points = poolsOf(definition)[from]?.points;
    if (points) return `A new character shares ${pointsInWords(definition, points, from)} among`;
    if (from === 'array') return `A new character gives one each of ${listed(array.map(String))} to`;
    return from === 'player' ? 'Players enter their own' : 'Staff set';
  };
  const all = Object.values(stats);
  return [...new Set(all.map(({ from }) => from))].map(
    (from) => `${lead(from)} ${listed(all.filter((one) => one.from === from).map(range))}.`,
  );
}

const AT_ZERO = { out: 'they are out', 'finishes-round': 'they finish the round and are then out', 'plays-on': '' };

function barInWords(definition: Definition, key: string, bar: SheetBar): string {
  const { max, starts, rests, restore, overTime, statusAtZero, atZero = key === 'hp' ? 'out' : 'plays-on' } = bar;
  const zero = [AT_ZERO[atZero], statusAtZero && `they are ${statusAtZero}`].flatMap((one) => one || []);
  const every = overTime && `${Math.abs(overTime.by)} every ${duration(overTime.minutes * 60)}`;
  return [
    `${capitalized(barName(key, bar))} goes up to ${formulaInWords(definition, max)}${starts === 'empty' ? ', and starts empty' : ''}.`,
    overTime && (overTime.by > 0 ? `It gains ${every}.` : `It loses ${every} that its player is in the sim.`),
    bar.public && 'The titler shows it.',
    !rests && 'A rest does not restore it.',
    restore && 'Players may restore their own outside a fight.',
    zero.length > 0 && `At 0 ${listed(zero)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function listInWords(definition: Definition, list: PickList): string[] {
  const { name, least, most, entries } = list;
  const count = least === most ? `${most}` : least === 0 ? `up to ${most}` : `${least} to ${most}`;
  const shown = Object.values(entries).filter(({ hidden }) => !hidden);
  return [
    `${name}: a character has ${count} of these.`,
    ...shown.map((one) => `${[one.name, entryInWords(definition, list, one)].filter(Boolean).join(': ')}.`),
  ];
}

/** Sentences by part. Hidden entries are left out. */
export function sheetInWords(definition: Definition): Record<'stats' | 'picks' | 'bars' | 'texts', string[]> {
  const { figures, tables, picks, bars, texts } = definition;
  return {
    stats: [
      ...statsInWords(definition),
      ...Object.values(figures).map(({ name, formula }) => `${name} is ${formulaInWords(definition, formula)}.`),
      ...Object.entries(tables).map(
        ([key, rows]) => `The table "${key}" gives ${listed(rows.map(([from, value]) => `${value} from ${from}`))}.`,
      ),
    ],
    picks: Object.values(picks).flatMap((list) => listInWords(definition, list)),
    bars: Object.entries(bars).map(([key, bar]) => barInWords(definition, key, bar)),
    texts: Object.values(texts).map(
      ({ name, public: shown }) => `Players write their ${name}, which ${shown ? 'the titler shows' : 'is private'}.`,
    ),
  };
}
