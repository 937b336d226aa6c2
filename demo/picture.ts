/** Prints the README's drawing of the face and the Stone, in the middle of a fight: `node dist/demo/picture.js`. */
import { draw } from '../simulated-region/index.ts';
import { FACE_SIZES } from '../src/hud/face/tiles.ts';
import type { Player } from './player.ts';
import { Venue } from './venue.ts';

const CAST = [
  { name: 'Brenna Ashgrove', hp: 15, maxHp: 22, weapon: 'sword', maxMana: 6, mana: 4 },
  { name: 'Old Corvin', hp: 6, maxHp: 20, weapon: 'sword', debilities: ['shaky'] },
  { name: 'Wren', hp: 18, maxHp: 18, weapon: 'sword' },
  { name: 'Sir Aldric', hp: 14, maxHp: 24, weapon: 'sword' },
];

const venue = await Venue.open({ practice: false, newSeed: () => 'picture' });
const players: Player[] = [];
for (const sheet of CAST) {
  const player = await venue.arrive(`Player${players.length}`);
  await venue.staff('POST', '/characters', { avatar: player.avatar.key, ...sheet });
  await player.post('arrives.');
  players.push(player);
}
const [brenna, corvin, wren, aldric] = players as [Player, Player, Player, Player];

/** Gives every open question its second answer, which does little. */
async function answerAll(): Promise<void> {
  for (const player of players)
    while (/Waiting for YOU|Choose \d more/.test(player.avatar.hud.hover)) {
      await venue.region.run(1);
      await player.avatar.touch(player.avatar.hud, 'face:b2');
    }
}

await brenna.type('attack corvin');
await answerAll();
await brenna.type('place stone');
await wren.type('join attackers');
await aldric.type('join defenders');
await corvin.type('ready');
await brenna.type('start');
for (let round = 0; round < 3 && !brenna.avatar.hud.hover.includes('YOUR TURN'); round++)
  await players.find(({ avatar }) => avatar.hud.hover.includes('YOUR TURN'))?.type('pass');
await venue.region.run(70);

const caption = (x: number, y: number, text: string): string =>
  `<text x="${x}" y="${y}" fill="#8891a5" style="font:12px DejaVu Sans,Verdana,sans-serif">${text}</text>`;

console.log(
  [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 820 660" width="820" height="660">',
    '<title>A drawing of the HUD and the Initiative Stone</title>',
    '<linearGradient id="dusk" x2="0" y2="1"><stop stop-color="#10141f"/><stop offset=".8" stop-color="#2a3247"/>',
    '<stop offset=".8" stop-color="#20281f"/><stop offset="1" stop-color="#161c16"/></linearGradient>',
    '<rect width="820" height="660" rx="10" fill="url(#dusk)"/>',
    '<ellipse cx="625" cy="590" rx="125" ry="25" fill="#000" opacity=".3"/>',
    caption(30, 36, 'On your turn'),
    draw(brenna.avatar.hud, { x: 56, y: 74, scale: FACE_SIZES.medium }),
    caption(30, 356, 'While you wait'),
    draw(corvin.avatar.hud, { x: 56, y: 394, scale: FACE_SIZES.medium }),
    draw(venue.stone(), { x: 620, y: 576, scale: 200, turn: 24, tilt: 11 }),
    '</svg>',
  ].join('\n'),
);
venue.stopServer();
