/**
 * Three against two around the Initiative Stone. Every roll is loaded, but a shuffle cannot be, so each fighter has a
 * part for whenever their turn comes.
 */
import type { Thing } from '../simulated-region/index.ts';
import type { Player } from './player.ts';
import { spoils } from './spoils.ts';
import type { Transcript } from './transcript.ts';
import type { Venue } from './venue.ts';

const STRONG = ['STR', 'CON', 'DEX', 'WIS', 'CHA'];
const QUICK = ['DEX', 'STR', 'CON', 'WIS', 'INT'];
const LEARNED = ['INT', 'WIS', 'DEX', 'CHA', 'STR'];

type Cast = Record<'garrick' | 'morwen' | 'rook' | 'brenna' | 'tobin' | 'zoe' | 'hob', Player>;

async function makeCharacters(venue: Venue, show: Transcript): Promise<Cast> {
  const make = async (name: string, job: string, stats: string[], weapon: string): Promise<Player> => {
    const player = await venue.arrive(name, [124 + venue.players.length, 128, 22]);
    await player.menu('Mhirdrun', job, ...stats, 'Race', 'Human', weapon, name);
    return player;
  };
  show.heading('Seven players put on the HUD, and each makes a character from its menus');
  const brenna = await make('Brenna', 'Paladin', STRONG, 'Sword');
  show.chat(brenna);
  return {
    brenna,
    tobin: await make('Tobin', 'Wizard', LEARNED, 'Staff'),
    garrick: await make('Garrick', 'Fighter', STRONG, 'Axe'),
    morwen: await make('Morwen', 'Ranger', QUICK, 'Bow'),
    rook: await make('Rook', 'Thief', QUICK, 'Dagger'),
    zoe: await make('Zoë', 'Cleric', STRONG, 'Mace'),
    hob: await make('Hob', 'Commoner', STRONG, 'Spear'),
  };
}

async function gather(venue: Venue, show: Transcript, cast: Cast): Promise<Thing> {
  const { garrick, morwen, rook, brenna, tobin } = cast;
  show.heading('Garrick attacks');
  await garrick.post('steps into the road, axe raised. "The book, wizard."');
  await venue.loadDice(5, 4, 8);
  await garrick.menu('Attack');
  show.dialog(garrick);
  await garrick.click('Tobin', 'Deal damage', 'Keep guard');

  show.heading('The sides gather at the Stone');
  await garrick.menu('Cog', 'Place Stone');
  const stone = venue.stone();
  await morwen.touch(stone, 'Attackers');
  await rook.type('join attackers');
  await brenna.touch(stone, 'Defenders');
  await tobin.touch(stone, 'Ready');
  await garrick.touch(stone, 'Start');
  show.box('Over the Stone', stone.hover);
  return stone;
}

async function comeLate(show: Transcript, stone: Thing, { zoe, hob }: Cast): Promise<void> {
  show.heading('Zoë joins the outnumbered side. That makes it even, so Hob may not');
  await zoe.touch(stone, 'Defenders');
  await hob.touch(stone);
  show.chat(hob);
  await hob.avatar.moveTo([200, 128, 22]);
}

/** What each does with their turn in the first round. */
function parts(venue: Venue, show: Transcript, cast: Cast): Map<Player, () => Promise<void>> {
  const { garrick, morwen, rook, brenna, tobin, zoe } = cast;
  const standAside = async (): Promise<void> => {
    for (const player of venue.players) if (player.buttons.includes('Decline')) await player.click('Decline');
  };
  const shoot = async (): Promise<void> => {
    await venue.loadDice(4, 5, 6, 5, 4);
    await morwen.menu('Volley', 'Tobin');
    show.dialog(brenna);
    await brenna.click('Defend');
    zoe.ignoreDialogs();
  };
  const stab = async (): Promise<void> => {
    await venue.loadDice(1, 2);
    await rook.type('hack brenna');
  };
  const stumble = async (): Promise<void> => {
    await venue.loadDice(2, 3);
    await tobin.menu('Run Away', 'Drop weapon');
  };
  const strike = (player: Player) => async (): Promise<void> => {
    await venue.loadDice(6, 3, 4, 4);
    await player.menu('Hack and Slash', 'Garrick', 'Deal damage', 'Keep guard');
    await standAside();
  };
  const fell = async (): Promise<void> => {
    await venue.loadDice(3, 3, 9, 6, 5, 4, 5);
    await garrick.menu('Hack and Slash', 'Tobin', 'Deal damage');
    await standAside();
    show.dialog(tobin);
    await tobin.click('Roll', /scarred/i, 'Run');
    show.chat(tobin);
    await tobin.avatar.teleport([128, 128, 22], 'Far Away');
  };
  return new Map([
    [morwen, shoot],
    [rook, stab],
    [tobin, stumble],
    [brenna, strike(brenna)],
    [garrick, fell],
    [zoe, strike(zoe)],
  ]);
}

export async function fight(venue: Venue, show: Transcript): Promise<void> {
  const cast = await makeCharacters(venue, show);
  const stone = await gather(venue, show, cast);
  await comeLate(show, stone, cast);

  show.heading('The first round');
  const left = parts(venue, show, cast);
  while (left.size > 0) {
    const turn = [...left].find(([{ name }]) => stone.hover.includes(`${name}'s turn`));
    if (!turn) throw new Error(`Nobody has a part to play, and the Stone says: ${stone.hover}`);
    const [player, play] = turn;
    left.delete(player);
    await play();
  }

  show.box('Over the Stone', stone.hover);
  await spoils(venue, show, cast);
}
