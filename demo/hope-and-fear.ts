/** A short evening of Hope and Fear, with the Stone on the table as its action tracker. */
import type { Player } from './player.ts';
import type { Transcript } from './transcript.ts';
import type { Venue } from './venue.ts';

export async function hopeAndFear(venue: Venue, show: Transcript): Promise<void> {
  const make = async (name: string, ...traits: string[]): Promise<Player> => {
    const player = await venue.arrive(name, [126 + venue.players.length, 128, 22]);
    await player.menu('Hope and Fear', ...traits, name);
    return player;
  };
  show.heading('Three friends make characters, and sit down');
  const ysolde = await make('Ysolde', 'Agility', 'Finesse', 'Instinct', 'Presence', 'Knowledge');
  show.chat(ysolde);
  const bram = await make('Bram', 'Strength', 'Presence', 'Instinct', 'Agility', 'Finesse');
  const gm = await make('Wren', 'Knowledge', 'Presence', 'Instinct', 'Agility', 'Finesse');
  await gm.menu('Open table');
  await ysolde.menu('Join table', 'Wren');
  await bram.type('join table wren');

  show.heading('The GM puts out the tracker');
  await gm.post('lowers her voice. Something is climbing the bridge from below.');
  await gm.menu('Cog', 'Place Stone');
  const stone = venue.stone();
  await gm.touch(stone, 'Tracker', 'Put it out');

  show.heading('Ysolde leaps the gap, with help');
  await bram.menu('Help an ally', 'Ysolde');
  await venue.loadDice(9, 4, 3);
  await ysolde.menu('Action roll', 'Difficulty', '15');
  show.dialog(ysolde);
  await ysolde.click('Agility');

  show.heading('Bram holds the rope, and rolls with Fear');
  await venue.loadDice(5, 10);
  await gm.menu('GM', 'Ask for a roll', 'Bram', 'Action', 'Strength', '14', 'Plain roll');
  await bram.click('Roll as asked');
  show.dialog(gm);
  await gm.click('Take Fear');
  show.box('Over the Stone', stone.hover);

  show.heading('The GM spends what has built up');
  await gm.touch(stone, 'Convert tokens');
  await gm.menu('GM', 'Spend Fear', 'Improvise', 'A plank gives way under Bram.');
  await venue.loadDice(7, 7);
  await bram.type('action agility 12 plain');
  await gm.touch(stone, 'Tracker', 'Put it away');
  show.box('Over the Stone', stone.hover);

  show.heading('Good night');
  for (const player of [ysolde, bram, gm]) await player.type('leave table');
}
