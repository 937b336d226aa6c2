/** A sim's own game: staff make it from a template, two players duel in it, and staff change it in mid-fight. */
import type { Player } from './player.ts';
import type { Transcript } from './transcript.ts';
import type { Venue } from './venue.ts';

export async function opposed(venue: Venue, show: Transcript): Promise<void> {
  show.heading('Staff make a game from the template "opposed", with 3 HP, and offer no other');
  const game = await venue.staff<object>('POST', '/games', {
    id: 'steel',
    name: 'Steel',
    template: 'opposed',
    bars: { hp: { max: '3' } },
    only: true,
  });
  const make = async (name: string, attack: string): Promise<Player> => {
    const player = await venue.arrive(name, [126 + venue.players.length, 128, 22]);
    await player.menu('Steel', attack, name);
    return player;
  };
  const sela = await make('Sela', '4');
  show.chat(sela);
  const dorn = await make('Dorn', '2');

  show.heading('Sela attacks. The first rolls tie, so both roll again');
  await sela.post('draws her blade. "Stand aside, Dorn."');
  await venue.loadDice(9, 10, 15, 6);
  await sela.menu('Attack');
  show.dialog(sela);
  await sela.click('Dorn');
  await dorn.menu('Ready');
  await sela.menu('Start');

  show.heading('Staff raise HP to 5. This fight keeps the rules that it began with');
  await venue.staff('PUT', '/games/steel', { ...game, bars: { hp: { max: '5' } } });
  await venue.loadDice(4, 12);
  await dorn.type('attack sela');
  await venue.loadDice(17, 3);
  await sela.type('attack dorn');

  show.heading('Dorn tries to get away, and fails');
  await venue.loadDice(5);
  await dorn.menu('Flee');
  await venue.loadDice(13, 8);
  await sela.type('attack dorn');
  await sela.type('sheet');
  show.chat(sela);
}
