/** The server's processor time for each thing that players and staff do in a sim's own game, small or at its limits. */
import opposed from '../../packs/games/opposed.json' with { type: 'json' };
import { LARGEST_GAME, MOST_PICKS } from './largest-game.ts';
import { type BenchSim, type Device, newPlayer } from './players.ts';
import { type Line, Wire } from './wire.ts';

const MOST_TIMES = Number(process.env.PAIRS ?? 100);
const MOST_MS = 1500;

const GAMES = {
  small: { definition: { ...opposed, bars: { hp: { max: '999' } } }, sheet: {} },
  large: { definition: LARGEST_GAME, sheet: MOST_PICKS },
};

type Requests = Record<string, () => Promise<unknown>>;

/** As the script of a HUD with a face sends it. */
const PAINTED = { face: true, shown: '' };

async function requestsTo(sim: BenchSim, line: Line, id: keyof typeof GAMES): Promise<Requests> {
  const { definition, sheet } = GAMES[id];
  const staff = <Reply>(method: string, path: string, body?: object): Promise<Reply> =>
    sim.server.api(method, `/sims/${sim.id}${path}`, body);
  await staff('POST', '/games', { ...definition, id, name: id });
  const player = (): Promise<Device> => newPlayer(sim, line, { ruleset: id, stats: { attack: 5 }, ...sheet });
  let [mover, other] = [await player(), await player()];
  const idler = await player();
  await mover.send(line, { command: 'attack', target: other.character });
  await other.send(line, { command: 'ready' });
  await mover.send(line, { command: 'start' });
  const fight = `/fights/${(await staff<{ items: { id: string }[] }>('GET', '/fights?limit=1')).items[0]?.id}`;
  const pages = ['/schemas', '/characters', `/characters/${idler.character}`, fight, `${fight}/commands`];
  let saves = 0;
  return {
    'a strike': () => {
      [mover, other] = [other, mover];
      return mover.send(line, { command: 'house-move', move: 'strike', target: other.character, ...PAINTED });
    },
    "a face on one's turn": () => other.send(line, { command: 'sync', ...PAINTED }),
    'a face outside a fight': () => idler.send(line, { command: 'sync', ...PAINTED }),
    'a menu': () => other.send(line, { command: 'menu' }),
    ...Object.fromEntries(
      ['odds', 'sheet', 'help', '2d6+1'].map((text) => [
        `/7 ${text}`,
        () => other.send(line, { command: 'type', text }),
      ]),
    ),
    'a new character': player,
    ...Object.fromEntries(
      [...pages, `/games/${id}`, `/games/${id}/rulebook`].map((path) => [`GET ${path}`, () => staff('GET', path)]),
    ),
    'saving the game': () => staff('PUT', `/games/${id}`, { ...definition, name: `${id} ${++saves}` }),
  };
}

/** The first time is left out: it fills the caches. */
async function cost({ server }: BenchSim, request: () => Promise<unknown>): Promise<number> {
  await request();
  const [used, end] = [server.threadTime(), performance.now() + MOST_MS];
  let times = 0;
  for (; times < MOST_TIMES && performance.now() < end; times++) await request();
  return (server.threadTime() - used) / times;
}

export async function* features(sim: BenchSim): AsyncGenerator<{ name: string; small: number; large: number }> {
  const wire = new Wire(sim.server.port);
  const small = Object.values(await requestsTo(sim, wire, 'small'));
  for (const [at, [name, large]] of Object.entries(await requestsTo(sim, wire, 'large')).entries())
    yield { name, small: await cost(sim, small[at] ?? large), large: await cost(sim, large) };
  wire.close();
}
