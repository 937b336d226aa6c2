/** What a move, a menu and each staff page cost in a large sim, over their cost in a small one. */
import { BUILT_IN } from '../../src/app/built-in.ts';
import { STAFF_ROUTES } from '../../src/app/routes.ts';
import type { Route } from '../../src/http/route.ts';
import { type BenchSim, type Device, Duel, newPlayer } from './players.ts';
import { median } from './throughput.ts';
import { type Line, Wire } from './wire.ts';

const PAIRS = Number(process.env.PAIRS ?? 100);

/** Files to download, and pages of what the benchmark does not set up. */
const NOT_MEASURED = /export$|^\/scripts(\/kit|$)|^\/tables\/|^\/practice/;
const ROLES: readonly string[] = ['dm', 'admin', 'owner'];
const isPage = ({ method, access, path }: Route): boolean =>
  method === 'GET' && ROLES.includes(access) && !NOT_MEASURED.test(path);

/** As the panel asks for a catalog. */
const FIRST_PAGE = 'limit=50';

type Send = (line: Line) => Promise<unknown>;
type Requests = Map<string, Send>;

function pathsFor({ path }: Route, avatar: string): string[] {
  if (path === '/references/:kind/:id')
    return ['/references/weapons/bow', '/references/house-moves/made-up-1', '/references/items/made-up-1'];
  if (path === '/references/:kind') return ['/references/weapons', '/references/items'];
  if (path === '/catalog/:kind/:id') return ['/catalog/house-moves/made-up-1'];
  const ofEachKind = [...BUILT_IN.games.catalogs.keys()].map((kind) => path.replace(':kind', kind));
  if (path === '/catalog/:kind')
    return ofEachKind.flatMap((one) => [one, `${one}?${FIRST_PAGE}&q=`, `${one}?${FIRST_PAGE}&q=nobody`]);
  if (path === '/characters') return [path, `${path}?npc=true`, `${path}?q=nobody`];
  if (path === '/games/:id/renames') return ['/games/opposed/renames?from=1&to=1'];
  if (path.startsWith('/games/:id')) return [path.replace(':id', 'opposed').replace(/:\w+/, '1')];
  if (path === '/keys') return [path, `${path}?enroll=true`];
  if (path === '/people' || path === '/audit') return [path, `${path}?q=nobody`];
  return [path.replace(':avatar', avatar).replace(/:id|:holder/, path.startsWith('/fights') ? 'scene-1' : 'char-9')];
}

async function requestsTo(sim: BenchSim, setUp: Line): Promise<Requests> {
  await sim.server.api('POST', `/sims/${sim.id}/games`, { id: 'opposed', name: 'Opposed', template: 'opposed' });
  const player = (): Promise<Device> => newPlayer(sim, setUp);
  const [fighter, idler] = [await player(), await player()];
  const duel = await new Duel(await player(), await player()).open(setUp);
  await new Duel(fighter, await player()).open(setUp);
  const requests: Requests = new Map<string, Send>([
    ['a move', (line) => duel.move(line)],
    ['a menu in a fight', (line) => fighter.send(line, { command: 'menu' })],
    ['a menu outside one', (line) => idler.send(line, { command: 'menu' })],
  ]);
  for (const path of STAFF_ROUTES.filter(isPage).flatMap((route) => pathsFor(route, idler.owner))) {
    const request = `GET /api/sims/${sim.id}${path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: ${sim.server.authorization}\r\n\r\n`;
    requests.set(`GET ${path.replace(idler.owner, ':avatar') || '/'}`, async (line) => {
      const { status, body } = await line.send(request);
      if (status !== 200) throw new Error(`${path} was answered ${status}: ${body}`);
    });
  }
  return requests;
}

export interface Growth {
  name: string;
  /** The median milliseconds in each sim. */
  small: number;
  large: number;
}

/** The two sims are on one server, and are sent each request in turn. */
export async function* growth(small: BenchSim, large: BenchSim): AsyncGenerator<Growth> {
  const wire = new Wire(small.server.port);
  const sims = { small: await requestsTo(small, wire), large: await requestsTo(large, wire) };
  for (const name of [...sims.small.keys()].filter((one) => one.includes(process.env.ONLY ?? ''))) {
    const times = { small: [] as number[], large: [] as number[] };
    const end = performance.now() + 2000;
    for (let pair = 0; pair < PAIRS && (pair < 5 || performance.now() < end); pair++) {
      for (const size of pair % 2 ? (['small', 'large'] as const) : (['large', 'small'] as const)) {
        const start = performance.now();
        await sims[size].get(name)?.(wire);
        times[size].push(performance.now() - start);
      }
    }
    yield { name, small: median(times.small), large: median(times.large) };
  }
  wire.close();
}
