/** A scene of each game, played through the real scripts and the real server in a simulated region. */
import { dungeon } from './dungeon.ts';
import { fight } from './fight.ts';
import { hopeAndFear } from './hope-and-fear.ts';
import { opposed } from './opposed.ts';
import { stonetop } from './stonetop.ts';
import { Transcript } from './transcript.ts';
import { Venue, type VenueOptions } from './venue.ts';

type Demo = (venue: Venue, transcript: Transcript) => Promise<void>;

const SCENES = new Map<string, Demo>([
  ['mhirdrun', fight],
  ['stonetop', stonetop],
  ['hope-and-fear', hopeAndFear],
  ['opposed', opposed],
  ['dungeon', dungeon],
]);

/** The ids of the games and of a template, and a dungeon. The first is played when none is named. */
export const DEMOS: string[] = [...SCENES.keys()];

export async function runDemo(
  ruleset: string | undefined,
  write: (line: string) => void,
  options: VenueOptions = {},
): Promise<void> {
  const play = SCENES.get(ruleset ?? 'mhirdrun');
  if (!play) throw new Error(`There is no demo of "${ruleset}". There are: ${DEMOS.join(', ')}.`);
  const venue = await Venue.open(options);
  const transcript = new Transcript(venue, write);
  write('The real scripts and server, in a simulated region. It is a practice sim, so that the dice can be loaded.');
  try {
    await play(venue, transcript);
    transcript.chat();
  } finally {
    venue.stopServer();
  }
  if (venue.faults.length > 0) throw new AggregateError(venue.faults, 'The server reported a fault');
}
