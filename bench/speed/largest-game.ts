/** A game with as many stats, figures, picks, bars, statuses and moves as a definition may have. */
import opposed from '../../packs/games/opposed.json' with { type: 'json' };

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

/** In letters, since a formula would read a digit as a number. */
const idOf = (kind: string, n: number): string => `${kind}${LETTERS[Math.floor(n / 26)]}${LETTERS[n % 26]}`;

function many<Part>(kind: string, count: number, make: (id: string, n: number) => Part): Record<string, Part> {
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [idOf(kind, n), make(idOf(kind, n), n)]));
}

const MOVES = 57;
const LISTS = 8;

const move = (name: string, n: number): object =>
  n % 3 === 0
    ? { name, kind: 'passive', target: 'self', modifiers: [{ on: 'armor', amount: '0' }] }
    : {
        name,
        stat: idOf('stat', n % 38),
        against: idOf('figure', n % 40),
        hit: {
          effects: [
            { type: 'damage', dice: `1d${2 + (n % 7)}+${idOf('figure', n % 40)}` },
            { type: 'status', name: idOf('status', n % 40) },
          ],
        },
      };

const entry = (name: string, n: number): object => ({
  name,
  adds: { [idOf('stat', n % 38)]: 1 },
  moves: [idOf('move', 30 + (n % (MOVES - 30)))],
});

export const LARGEST_GAME = {
  ...opposed,
  stats: { ...opposed.stats, ...many('stat', 38, (name) => ({ name, most: 5 })) },
  figures: many('figure', 40, (name, n) => ({ name, formula: `${idOf('stat', n % 38)}+defense` })),
  picks: many('list', LISTS, (name) => ({ name, most: 6, entries: many(name, 60, entry) })),
  bars: { hp: { max: '999' }, ...many('bar', 5, (_, n) => ({ max: `10+${idOf('figure', n)}` })) },
  statuses: many('status', 40, () => ({ modifiers: [{ on: 'any', amount: '-1' }] })),
  moves: { ...opposed.moves, ...many('move', MOVES, move) },
};

/** As many picks as a character may have. */
export const MOST_PICKS = many('list', LISTS, (list, at) => [0, 1, 2, 3, 4, 5].map((n) => idOf(list, at * 6 + n)));
