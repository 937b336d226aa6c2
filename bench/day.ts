/** Counts what a busy day costs on Cloudflare, and fails if that is over a quarter of the free requests, or a third of the rows. */

import { blueprints, commandOf, Region } from '../simulated-region/index.ts';
import { serverOwnerToken } from '../src/http/tokens.ts';
import { randomHex } from '../src/sim/crypto.ts';
import { EVENING, Evening, type Staff } from './day/evening.ts';
import { StaffPage } from './day/staff-page.ts';
import { startWorkerd } from './day/workerd.ts';

/** A day's, on the Workers Free plan: developers.cloudflare.com/durable-objects/platform/pricing */
const FREE = { Requests: 100_000, 'Rows read': 5_000_000, 'Rows written': 100_000 };
const ADDRESS = 'https://obelisk.example';
/** A turn every two minutes. With fewer, the players were stuck and the count would flatter. */
const FEWEST_TURNS = (EVENING.fights * EVENING.fightMinutes) / 2;

const secret = randomHex(32);
const workerd = await startWorkerd({ secret, entry: 'bench/day/counting-worker.ts' });
let requests = 0;
let later = 0;

function send(request: Request): Promise<Response> {
  requests++;
  request.headers.set('x-region-time', `${region.now() + later}`);
  return workerd.fetch(request);
}

const region = new Region({ mode: 'second-life', fetch: send });
const token = await serverOwnerToken(secret);
const headers = { authorization: `Bearer ${token}` };

async function call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  const response = await send(new Request(ADDRESS + path, { method, headers, body: JSON.stringify(body) }));
  if (!response.ok) throw new Error(`${method} ${path} was refused: ${await response.text()}`);
  return (await response.json()) as Reply;
}

try {
  await call('POST', '/api/sims', { id: 'vale', name: 'The Vale' });
  const staff: Staff = (method, path, body) => call(method, `/api/sims/vale${path}`, body);
  await staff('PATCH', '/settings', { xpMinutes: 30, xpPerWeek: 25 });
  const { scripts } = await staff<{ scripts: Record<string, string> }>('GET', '/scripts');
  const evening = new Evening(region, staff);
  const open = (): Promise<StaffPage> => StaffPage.open(workerd.url, 'vale', token, staff, region.now());
  const [today, watching] = [await open(), await open()];
  await today.show(
    ['/queue', '/fights?live=true', '/tables?live=true', '/discord'],
    ['', '/schemas', '/activity?days=30'],
  );
  await evening.play(blueprints(scripts), console.error, async () => {
    const { items } = await staff<{ items: { id: string }[] }>('GET', '/fights?limit=1');
    const fight = `/fights/${items[0]?.id}`;
    await watching.show(['/queue', fight, `${fight}/commands`, `${fight}/log?limit=20`], ['/zones']);
  });
  for (const page of [today, watching]) requests += page.close(EVENING.hours, evening.turns / 4);
  if (evening.turns < FEWEST_TURNS) throw new Error(`Only ${evening.turns} turns were played`);
  const failed = region.http.log.find(({ error, response }) => error || (response?.status ?? 0) >= 500);
  if (failed) throw new Error(`A request failed: ${failed.error ?? failed.response?.body}`);

  // Deleting counts as writing, and each day pays for the pruning of an earlier one.
  later = 31 * 86_400_000;
  await staff('GET', '');

  const counted = await workerd.fetch(new Request(`${ADDRESS}/rows`));
  const rows = (await counted.json()) as Record<string, { read: number; written: number }>;
  const sum = (kind: 'read' | 'written'): number => Object.values(rows).reduce((all, table) => all + table[kind], 0);
  const used = { Requests: requests, 'Rows read': sum('read'), 'Rows written': sum('written') };
  const commands: Record<string, number> = {};
  for (const exchange of region.http.log) {
    const name = `${exchange.thing.name}: ${commandOf(exchange)}`;
    commands[name] = (commands[name] ?? 0) + 1;
  }

  console.table(commands);
  console.table(rows);
  console.log(
    `${EVENING.players} players for ${EVENING.hours} hours, ${EVENING.elsewhere} HUDs elsewhere and two staff pages; ${EVENING.fights} fights, ${evening.turns} turns`,
  );
  for (const [name, free] of Object.entries(FREE)) {
    const count = used[name as keyof typeof FREE];
    const [some, all] = [count, free].map((number) => number.toLocaleString('en'));
    console.log(`${name}: ${some} of ${all} (${Math.round((100 * count) / free)}%)`);
    if (count === 0 || count > free / (name === 'Requests' ? 4 : 3)) process.exitCode = 1;
  }
} finally {
  await workerd.close();
}
