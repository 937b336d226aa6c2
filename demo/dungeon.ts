/** Two rooms, run from a paired HUD by a DM who has no character. */
import type { Player } from './player.ts';
import type { Transcript } from './transcript.ts';
import type { Venue } from './venue.ts';

const TEMPLATES = `name,HP,damage,armor,XP,coins,loot
Crypt Rat,3,d4,0,1,1d6,
Bone Warden,6,"d8, 1 piercing",4,2,20,Silver key`;

export async function dungeon(venue: Venue, show: Transcript): Promise<void> {
  await venue.staff('PUT', '/catalog/items/silver-key', { name: 'Silver key' });
  await venue.staff('POST', '/dungeon/templates', TEMPLATES);
  await venue.staff('PUT', '/catalog/encounters/cellar', {
    name: 'Cellar',
    text: 'Something moves among the barrels.',
    npcs: [{ template: 'Crypt Rat', count: 2 }],
  });
  await venue.staff('PUT', '/catalog/encounters/tomb', {
    name: 'Tomb',
    npcs: [{ template: 'Bone Warden', count: 1 }],
    first: 'npcs',
  });
  const make = async (name: string, stats: object): Promise<Player> => {
    const player = await venue.arrive(name, [126 + venue.players.length, 128, 22]);
    await venue.staff('POST', '/characters', { avatar: player.avatar.key, name, stats, maxHp: 16, armor: 1 });
    await player.type('ic');
    return player;
  };
  const [brenna, hob] = [await make('Brenna', { str: 2 }), await make('Hob', { str: 1, dex: 1, int: 2 })];
  const dm = await venue.arrive('Mira', [129, 128, 22]);
  await dm.type(`pair ${(await venue.staff<{ code: string }>('POST', '/pairing')).code}`);
  const strike = async (player: Player, target: string, ...dice: number[]): Promise<void> => {
    await venue.loadDice(...dice);
    await player.type(`hack ${target}`);
    await player.type('damage guard');
  };

  show.heading('The first room. Mira is the DM, and starts a saved encounter in three presses');
  await dm.type('narrate The stairs end in a flooded cellar.');
  await dm.menu('Staff', 'Encounter');
  show.dialog(dm);
  await dm.click('Cellar');

  show.heading('Hob casts a spell that staff have not typed in, and Mira rules on it');
  await venue.loadDice(4, 5);
  await hob.type('other int crypt rat 2 Candle dart');
  await hob.type('adjust crypt rat 2 hp -3');
  await dm.menu('Staff', 'Rule');
  show.dialog(dm);
  await dm.click('Accept');
  await strike(brenna, 'crypt rat 1', 5, 5, 4);

  show.heading('The passage: a check, and a trap');
  await dm.type('check everyone wis to spot the wire');
  show.dialog(brenna);
  await venue.loadDice(2, 3, 1, 4);
  await brenna.click('Roll');
  await hob.click('Roll');
  await venue.loadDice(6, 4, 2, 2, 5);
  await dm.type('trap everyone dex 1d6 Darts');

  show.heading('The second room. The warden goes first, and the server plays it');
  await dm.type('npc Bone Warden: None pass the tomb.');
  await venue.loadDice(1, 2);
  await dm.type('encounter tomb');
  await venue.region.run(30);
  await dm.type('add npcs crypt rat 1');
  await strike(hob, 'crypt rat', 6, 4, 5);
  await strike(brenna, 'warden', 6, 6, 6);

  show.heading('Mira awards what lay in the tomb');
  await dm.menu('Staff', 'Award', 'This zone', '1 XP, 15 coins', 'The tomb');
  await brenna.type('pack');
  show.chat(brenna);
}
