/** How much a fight gives its players to read and to answer, through the real scripts. `CHAT=FILE` saves the three 4 v 4s. */
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seeds } from '../support/luck.ts';
import { duel, fighter, fightIn, heard, open, sheetOf, startFight } from './scene.ts';

const MODE = 'second-life';

test('a plain hit is two lines with whose turn is next, whether its picks stand or are clicked', async () => {
  const { venue, ann, bob, eve } = await duel(MODE);
  await venue.loadDice(5, 5, 4);
  await ann.type('hack bob');
  await ann.click('Remember', 'Deal damage', 'Keep guard');
  const roll = 'Ann rolls Hack and Slash against Bob: 2d6 [5, 5] +2 STR = 12. A strong hit!';
  const blow = 'Ann chooses: Deal damage and Keep guard. Damage: 1d6 [4] = 4. Bob takes 4 damage';
  expect(heard(eve)).toEqual([roll, `${blow} (16/20 HP). Round 2: it is Bob's turn.`]);

  await bob.type('pass');
  expect(heard(eve)).toEqual(["Bob passes. Round 2: it is Ann's turn."]);
  await venue.loadDice(5, 5, 4);
  await ann.type('hack bob');
  expect(heard(eve)).toEqual([`${roll} ${blow} (12/20 HP).`, "Round 3: it is Bob's turn."]);
});

/** Name, class, main stat, the moves gained by level 5, the Free Move, and the Standard Moves in the order tried. */
const SIDES = [
  [
    ['Brenna', 'fighter', 'str', 'drilled-edge hold-the-line answering-cut', '', 'hack'],
    [
      'Odo',
      'cleric',
      'wis',
      'mantle-of-faith absolve pillar-of-dawn',
      'mantle-of-faith',
      'pillar-of-dawn searing-word',
    ],
    ['Merlin', 'wizard', 'int', 'pane-of-force unravel cinder-storm', '', 'cinder-storm spark'],
    ['Lark', 'bard', 'cha', 'soothing-air heckle crescendo', 'marching-tune', 'barbed-verse'],
  ],
  [
    ['Grom', 'barbarian', 'str', 'pain-is-fuel war-howl too-angry-to-fall', 'war-howl', 'hack'],
    ['Sefa', 'shaman', 'wis', 'steadying-voice send-back never-alone', 'call-an-ancestor', 'spirit-claw'],
    ['Aldric', 'paladin', 'str', 'banner-high judgment unbowed', 'sworn-foe', 'judgment hack'],
    ['Morwen', 'witch', 'int', 'bitter-brew leech pins-in-the-poppet', 'slow-rot', 'pins-in-the-poppet evil-eye'],
  ],
];

async function cast(venue, [name, kind, stat, moves, free, standard], side) {
  const sheet = { class: kind, level: 5, stats: { con: 2, str: 1, [stat]: 3 }, moves: moves.split(' '), armor: 1 };
  const player = await fighter(venue, name, { ...sheet, maxHp: null, grit: null });
  return Object.assign(player, { side, plans: standard.split(' '), free });
}

/** They take up every offer that they are made, and stay to fight. Returns whether anyone was asked. */
async function answerAll(venue, players) {
  let asked = false;
  for (;;) {
    const [prompt] = (await venue.staff('GET', '/prompts')).items.filter(({ kind }) => kind !== 'fate');
    if (!prompt) return asked;
    asked = true;
    const picks = prompt.options.includes('stay') ? ['stay'] : prompt.options.slice(0, prompt.pick);
    await players.find(({ id }) => id === prompt.character).type(`choose ${picks.join(' ')}`);
  }
}

async function takeTurn(venue, players, { turn, round, fighters }) {
  const player = players.find(({ id }) => id === turn);
  const left = (own) =>
    players.filter(
      ({ id, side }) => (side === player.side) === own && !fighters.find(({ character }) => character === id).out,
    );
  const enemies = left(false);
  const foe = enemies[players.indexOf(player) % enemies.length].character;
  const aim = { 'mantle-of-faith': left(true)[0].character, 'sworn-foe': foe, 'slow-rot': foe };
  const commands = [
    ...(round === 1 && player.free ? [`cast ${player.free} ${aim[player.free] ?? ''}`] : []),
    'subdue',
    ...player.plans.map((move) => (move === 'hack' ? `hack ${foe}` : `cast ${move} ${foe}`)),
    (await sheetOf(venue, player)).condition === 'helpless' ? 'run' : 'pass',
    'pass',
  ];
  let asked = false;
  for (const command of commands) {
    player.ignoreDialogs();
    await player.type(command);
    asked = (await answerAll(venue, players)) || asked;
    const now = await fightIn(venue);
    if (now.turn !== turn || now.round !== round) break;
  }
  return asked;
}

async function fourOnFour(seed) {
  const venue = await open(MODE, { newSeed: seeds(seed) });
  await venue.staff('POST', '/packs/starter', {});
  const players = [];
  for (const [side, members] of SIDES.entries()) for (const one of members) players.push(await cast(venue, one, side));
  const onlooker = await venue.arrive('Onlooker');
  await startFight(venue, players.slice(0, 4), players.slice(4));
  for (const player of players) {
    for (const picks of [
      'hack damage guard',
      'last gasp roll stay',
      'taking scarred confused',
      'run away scarred confused',
    ]) {
      await player.type(`usual ${picks}`);
      await player.click('That is all');
    }
    await player.type('usual retaking roll');
    await player.click('That is all');
    await player.type('usual defend 8');
  }
  for (const [at, interrupt] of [
    [2, 'unravel'],
    [3, 'heckle'],
    [5, 'steadying-voice'],
  ])
    await players[at].type(`usual ${interrupt} 8`);
  heard(onlooker);

  const count = { turns: 0, stopped: 0 };
  for (let fight = await fightIn(venue); fight.turn && count.turns < 80; fight = await fightIn(venue)) {
    count.turns += 1;
    if (await takeTurn(venue, players, fight)) count.stopped += 1;
  }
  expect((await fightIn(venue)).phase).toBe('ended');
  return { ...count, lines: heard(onlooker) };
}

test('a 4 v 4 at level 5 is four lines a turn at most, and a question stops one turn in four', async () => {
  const fights = [await fourOnFour('first'), await fourOnFour('second'), await fourOnFour('third')];
  const [turns, stopped] = ['turns', 'stopped'].map((count) => fights.reduce((sum, one) => sum + one[count], 0));
  const lines = fights.flatMap((one) => one.lines);
  if (process.env.CHAT)
    writeFileSync(process.env.CHAT, `${lines.join('\n')}\n${turns} turns, ${lines.length} lines, ${stopped} stopped`);
  expect(turns).toBeGreaterThan(45);
  expect(lines.length / turns).toBeLessThanOrEqual(4);
  expect(stopped / turns).toBeLessThanOrEqual(0.25);
}, 180_000);
