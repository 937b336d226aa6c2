/** For the command line and the panel alike, so it imports nothing. */

/** Most of a sim's rows have one index, whose entry counts as a row too. */
const WRITES_A_ROW = 2;

/** Undefined unless an export of so many lines would leave less than half of the free day for play. */
export function importWarning(lines: number, freeRowsADay: number | null): string | undefined {
  const writes = lines * WRITES_A_ROW;
  if (freeRowsADay === null || writes < freeRowsADay / 2) return undefined;
  const [about, free] = [Math.round(writes / 1000) * 1000, freeRowsADay].map((count) => count.toLocaleString('en'));
  const outcome = writes < freeRowsADay ? 'That leaves little for play, and past' : 'The import would fail, since past';
  return (
    `This import writes about ${about} rows, and Cloudflare's free plan allows ${free} a day. ${outcome} the limit ` +
    'every sim on the account stops until midnight UTC. The paid plan, taken for one month, lifts it.'
  );
}
