/** A short evening of Stonetop: a miss, a roll burned brighter, Death's Door and the End of Session. */
import type { Player } from './player.ts';
import type { Transcript } from './transcript.ts';
import type { Venue } from './venue.ts';

const QUESTIONS = ['Yes', 'Yes', 'No', 'Yes'];

export async function stonetop(venue: Venue, show: Transcript): Promise<void> {
  const make = async (name: string, ...stats: string[]): Promise<Player> => {
    const player = await venue.arrive(name, [126 + venue.players.length, 128, 22]);
    await player.menu('Stonetop', ...stats, name);
    return player;
  };
  show.heading('Three friends make characters, and sit down');
  const rhianna = await make('Rhianna', 'WIS', 'DEX', 'CON', 'INT', 'STR');
  show.chat(rhianna);
  const caradoc = await make('Caradoc', 'STR', 'CON', 'CHA', 'DEX', 'WIS');
  const gm = await make('Wren', 'INT', 'WIS', 'CHA', 'DEX', 'CON');
  await venue.staff('PATCH', `/characters/${await venue.characterOf(caradoc)}`, { xp: 8 });
  await gm.menu('Open table');
  await rhianna.menu('Join table', 'Wren');
  await caradoc.type('join table wren');

  show.heading('Rhianna looks for tracks, and misses');
  await gm.post('sets the scene. The flock is gone, and the snow has covered its trail.');
  await venue.loadDice(1, 3);
  await rhianna.menu('Roll');
  show.dialog(rhianna);
  await rhianna.click('WIS');

  show.heading('Caradoc has XP saved from earlier evenings, and burns some');
  await venue.loadDice(4, 1, 3, 5);
  await caradoc.type('str advantage');
  show.dialog(caradoc);
  await caradoc.click('Burn');
  await caradoc.menu('Damage', 'None');

  show.heading("The bear's answer");
  await gm.type('take damage caradoc 18');
  await gm.click('Lethal');
  await venue.loadDice(6, 5);
  await caradoc.menu(
    "Death's Door",
    'A gate of black ice, and crows along its top.',
    'His hair has turned white as the snow.',
  );

  show.heading('End of Session');
  await gm.menu('GM', 'End session');
  show.dialog(rhianna);
  for (const player of [gm, rhianna, caradoc]) await player.click(...QUESTIONS);
  await rhianna.menu('End of Session', 'Instinct', 'I went on alone when I should have waited.');
  for (const player of [rhianna, caradoc, gm]) await player.type('leave table');
}
