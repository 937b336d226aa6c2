/** What the things on a game's sheet are called, in the rulebook and the HUD's menus. */

import { signed } from '../../../dice/roll.ts';
import { inWords } from '../../../dice/words.ts';
import { counted, listed, spaced } from '../../core/text.ts';
import type { Definition } from './definition.ts';
import type { MoveNamer } from './in-words.ts';
import { idOf } from './names.ts';
import { barName, type Entry, type PickList } from './sheet.ts';
import { poolsOf } from './stats.ts';

/** What a name in a formula is called in this game. A hidden entry is not named. */
export function nameInWords(definition: Definition, name: string): string {
  const { stats, figures, bars, picks } = definition;
  if (name.startsWith('target.'))
    return `the target's ${nameInWords(definition, name.slice('target.'.length)).replace(/^the /, '')}`;
  const [key = '', inner] = idOf(name).split('.');
  const [list, bar] = [picks[key], key.replace(/^max-/, '')];
  const entry = list?.entries[inner ?? ''];
  if (list && inner) return `the ${list.name} ${entry && !entry.hidden ? entry.name : 'that is a secret'}`;
  if (inner) return key === 'is' ? `being ${spaced(inner)}` : `the ${key}'s ${spaced(inner)}`;
  if (bars[bar]) return `${bar === key ? '' : 'maximum '}${barName(bar, bars[bar])}`;
  return (stats[key] ?? figures[key])?.name ?? { stat: 'the stat', 'temp-hp': 'temporary HP' }[key] ?? spaced(key);
}

/** For reading a move in the game's own words. */
export const namerIn = (definition: Definition, move: (id: string) => string): MoveNamer =>
  Object.assign((id: string) => move(id), { names: (name: string) => nameInWords(definition, name) });

export const formulaInWords = (definition: Definition, text: string): string =>
  inWords(text, (name) => nameInWords(definition, name));

/** `1 point`, or `5 skill points`. */
export function pointsInWords(definition: Definition, count: number, pool: string): string {
  const name = poolsOf(definition)[pool]?.name ?? 'points';
  return counted(count, name.replace(/s$/, ''), name);
}

/** `2 points; +1 Strength; grants Rage`. */
export function entryInWords(definition: Definition, { from }: PickList, entry: Entry): string {
  const { price, needs, by, sets, adds, tags } = entry;
  const moves = entry.moves.filter((key) => !definition.moves[key]?.hidden);
  const numbers = [
    ...Object.entries(sets).map(([key, value]) => `${nameInWords(definition, key)} ${value}`),
    ...Object.entries(adds).map(([key, value]) => `${signed(value)} ${nameInWords(definition, key)}`),
  ];
  return [
    price > 0 && pointsInWords(definition, price, from),
    numbers.join(', '),
    moves.length > 0 && `grants ${listed(moves.map((key) => definition.moves[key]?.name ?? key))}`,
    tags.length > 0 && `is ${listed(tags)}`,
    needs && `needs: ${formulaInWords(definition, needs)}`,
    { player: '', approval: "needs staff's approval", staff: 'given only by staff' }[by],
  ]
    .filter(Boolean)
    .join('; ');
}
