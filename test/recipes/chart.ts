/** The month's chart, for the manual. */

const [LEFT, WIDTH, HEIGHT] = [56, 560, 150];
const INK = '#333a45';

const text = (x, y, words, anchor = 'start') => `<text x="${x}" y="${y}" text-anchor="${anchor}">${words}</text>`;

/** `held` has the coins at the start and after each day. `news` has, for each regular player, the days of something new. */
export function chart(held, news) {
  const days = held.length - 1;
  const xOf = (day) => Math.round(LEFT + (day * WIDTH) / days);
  const top = Math.ceil(Math.max(...held) / 500) * 500;
  const yOf = (coins) => Math.round(36 + HEIGHT * (1 - coins / top));
  const [rowsAt, bottom] = [HEIGHT + 80, HEIGHT + 86 + news.length * 6];
  const weeks = [0, 7, 14, 21, 28];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 ${bottom + 28}" font-family="sans-serif" font-size="12" fill="${INK}">`,
    '<title>A simulated month of forty players</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    text(LEFT, 20, 'Coins in circulation, among forty players'),
    ...[0, top / 2, top].flatMap((coins) => [
      `<path d="M${LEFT} ${yOf(coins)}h${WIDTH}" stroke="#dde1e7"/>`,
      text(LEFT - 8, yOf(coins) + 4, coins, 'end'),
    ]),
    ...weeks.flatMap((day) => [
      `<path d="M${xOf(day)} 36v${HEIGHT}M${xOf(day)} ${rowsAt - 4}V${bottom}" stroke="#dde1e7"/>`,
      text(xOf(day), bottom + 16, `Day ${day}`, 'middle'),
    ]),
    `<polyline points="${held.map((coins, day) => `${xOf(day)},${yOf(coins)}`).join(' ')}" fill="none" stroke="#b7791f" stroke-width="2.5"/>`,
    text(LEFT, rowsAt - 14, 'A new level, tool, piece of gear or keepsake. Each row is one regular player'),
    ...news.map(
      (own, row) =>
        `<path d="${own.map((day) => `M${xOf(day + 0.5) - 4} ${rowsAt + row * 6}h8`).join('')}" stroke="#2b6cb0" stroke-width="4"/>`,
    ),
    '</svg>\n',
  ].join('\n');
}
