/** Every Mhirdrun command gives the same chat by menu as by typing. Each is played once in each mode. */
import { expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { recipes } from '../../src/features/recipes/index.ts';
import { mhirdrun } from '../../src/games/mhirdrun/index.ts';
import { EXAMPLES } from '../mhirdrun/school.ts';
import { fighter, heard, open, startFight, turnOf } from './scene.ts';

const INN = { name: 'The Inn', region: 'The Vale', min: [120, 120, 0], max: [136, 136, 40] };
const set = ({ venue }, player, fields) => venue.staff('PATCH', `/characters/${player.id}`, fields);
const inn = ({ venue }, fields) => venue.staff('PUT', '/places/inn', { ...INN, ...fields });

const atPeace = () => {};
async function gathering({ venue, ann, bob }) {
  await venue.loadDice(1, 1);
  await ann.type('attack bob');
  await bob.type('ready');
}
async function myTurn({ venue, ann, bob }) {
  await startFight(venue, [ann], [bob]);
  await turnOf(venue, ann);
}
async function attacked({ venue, ann, bob }) {
  await startFight(venue, [bob], [ann]);
  await turnOf(venue, bob);
}
const after =
  (...steps) =>
  async (scene) => {
    for (const step of steps) await step(scene);
  };
const sheet = (fields) => (scene) => set(scene, scene.ann, fields);
const types =
  (name, text, ...dice) =>
  async (scene) => {
    await scene.venue.loadDice(...dice);
    await scene[name].type(text);
  };
const wizard = after(
  ({ venue }) => venue.staff('PUT', '/catalog/house-moves/binding-word', EXAMPLES['binding-word']),
  sheet({ class: 'wizard', maxMana: 4, mana: 4 }),
);
const bobFalls = after(
  myTurn,
  types('ann', 'pass'),
  types('bob', 'hack ann', 1, 1),
  (scene) => set(scene, scene.bob, { hp: 1 }),
  types('ann', 'hack bob', 3, 3, 6),
  types('ann', 'damage', 6),
);
const withAlly = async ({ venue, ann, bob, cid }) => {
  await startFight(venue, [ann], [bob, cid]);
  await turnOf(venue, ann);
};
const outnumbered = async ({ venue, ann, bob }) =>
  startFight(venue, [ann], [bob, await fighter(venue, 'Dee'), await fighter(venue, 'Eve')]);
const annWins = after(myTurn, types('bob', 'yield'), types('ann', 'accept'));
const bobIsBound = after(annWins, types('ann', 'bind bob'));
const starterPack = ({ venue }) => venue.staff('POST', '/packs/starter');
const bobHasHound = after(
  starterPack,
  (scene) => set(scene, scene.bob, { class: 'ranger', level: 2, maxMana: 1, mana: 1, moves: ['whistle-up-the-hound'] }),
  myTurn,
  types('ann', 'pass'),
  types('bob', 'whistle up the hound'),
  types('bob', 'pass', 6, 6, 1),
);
const annAtHome = (scene) => inn(scene, { holders: [scene.ann.id], npcs: [{ name: 'Tam', damage: '1d8' }] });

/** How the scene is set, the buttons, the words, what is then read, and who does it if not Ann. */
const MOVES = {
  attack: [atPeace, 'Attack > Bob', 'attack bob', /Ann attacks Bob/],
  join: [gathering, 'Join > Defenders', 'join defenders', /Cid joins the defenders/, 'cid'],
  'join-the-fray': [outnumbered, 'Join The Fray > Attackers', 'join attackers', /Cid joins the fray/, 'cid'],
  ready: [after(gathering, types('cid', 'join defenders')), 'Ready', 'ready', /Ann is ready/],
  start: [gathering, 'Start', 'start', /The order is Bob, Ann\. Ann locks/],
  shuffle: [
    after(gathering, types('cid', 'join defenders')),
    'Shuffle',
    'shuffle',
    /The order is (Bob, Cid|Cid, Bob), Ann/,
  ],
  lock: [after(gathering, types('cid', 'join defenders')), 'Lock', 'lock', /Ann locks/],
  unlock: [after(gathering, types('ann', 'lock')), 'Unlock', 'unlock', /Ann unlocks/],
  dismiss: [after(gathering, types('cid', 'join attackers')), 'Dismiss > Cid', 'dismiss cid', /dismisses Cid/],
  'place-stone': [gathering, 'Cog > Place Stone', 'place stone', /places the Initiative Stone/],
  'hack-and-slash': [myTurn, 'Hack and Slash', 'hack and slash bob', /rolls Hack and Slash against Bob/],
  volley: [
    after(sheet({ weapons: ['sword', 'bow'], ammo: 3 }), myTurn, types('ann', 'switch bow')),
    'Volley',
    'volley bob',
    /rolls Volley/,
  ],
  brawl: [after(myTurn, types('ann', 'switch empty hands')), 'Brawl', 'brawl bob', /rolls Brawl/],
  'house-move': [after(wizard, myTurn), 'Moves > Binding Word', 'binding word bob', /rolls Binding Word on Bob/],
  'strike-summons': [bobHasHound, 'Hit summons', 'hit summons bob', /Ann rolls an attack on a summoned ally/],
  'let-go': [after(wizard, myTurn, types('ann', 'cast binding bob', 6, 6, 1, 1)), 'Let go', 'let go', /Bob/],
  'call-guard': [
    after(annAtHome, attacked, (scene) => set(scene, scene.bob, { vulnerable: true })),
    'Call Guard > Bob',
    'call guard bob',
    /Tam strikes at Bob/,
  ],
  subdue: [
    after(
      myTurn,
      (scene) => set(scene, scene.bob, { condition: 'helpless' }),
      types('ann', 'pass'),
      types('bob', 'pass'),
    ),
    'Subdue',
    'subdue',
    /Ann subdues Bob/,
  ],
  again: [after(withAlly), 'Again', 'again', /rolls Hack and Slash against Bob/],
  'run-away': [myTurn, 'Run Away', 'flee', /rolls Run Away/],
  'switch-it-up': [myTurn, 'Switch It Up > Empty hands', 'switch empty hands', /uses Switch It Up/],
  pass: [myTurn, 'Pass', 'pass', /Ann passes/],
  'still-writing': [myTurn, 'Still writing', 'still writing', /is still writing/],
  defend: [
    after(withAlly, types('ann', 'hack bob', 3, 3), types('ann', 'damage', 4)),
    'Defend',
    'defend',
    /Cid rolls Defend/,
    'cid',
  ],
  'last-gasp': [bobFalls, 'Roll', 'last gasp', /Bob rolls Last Gasp/, 'bob'],
  'six-questions': [
    after(bobFalls, types('bob', 'roll', 1, 1)),
    'Six questions > Yes > No > No > No > No > Yes',
    'six questions yes no no no no yes',
    /2 yes, 4 no/,
  ],
  recover: [sheet({ debilities: ['weak'] }), 'Recover', 'recover', /recover/i],
  rest: [sheet({ hp: 3 }), 'Rest', 'rest', /rest/i],
  'defy-danger': [atPeace, 'Daring > Defy Danger > DEX', 'defy danger dex', /rolls Defy Danger.*DEX/],
  'saving-throw': [atPeace, 'Daring > Saving Throw > CON', 'save con', /rolls a Saving Throw.*CON/],
  'long-drop': [atPeace, 'Daring > Long Drop', 'long drop', /Long Drop/],
  'bend-bars': [sheet({ stats: { str: 3 } }), 'Daring > Bend Bars', 'bend bars', /rolls Bend Bars/],
  'defend-object': [atPeace, 'Daring > Defend a thing > the gate', 'defend a thing the gate', /Defend for "the gate"/],
  'rip-redshirt': [
    (scene) => inn(scene, { npcs: [{ name: 'Tam' }] }),
    'Daring > R.I.P. Redshirt > The Inn',
    'redshirt inn',
    /guards of The Inn die/,
  ],
  'pillage-and-plunder': [inn, 'Daring > Pillage and Plunder > The Inn', 'pillage the inn', /rolls Pillage/],
  ritual: [atPeace, 'Daring > Ritual > We sang', 'ritual We sang', /Your ritual is with staff/],
  yield: [myTurn, 'More > Yield', 'yield', /yield/],
  'agree-end': [myTurn, 'More > Truce', 'truce', /asks to end the fight/],
  'agree-pause': [myTurn, 'More > Pause clocks', 'pause clocks', /asks to pause/],
  search: [annWins, 'Search > Bob', 'search bob', /Ann searches Bob/],
  bind: [annWins, 'Bind > Bob', 'bind bob', /Ann binds Bob/],
  release: [bobIsBound, 'Daring > Release > Bob', 'release bob', /Ann releases Bob/],
  'slip-free': [bobIsBound, 'Slip free', 'slip free', /Bob rolls Slip free/, 'bob'],
  give: [sheet({ coins: 5 }), 'Pack > Give > Bob > Coins > 5', 'give bob 5', /5 coins/],
  swap: [
    after(starterPack, sheet({ coins: 5 })),
    'Pack > Swap > Bob > 5 coins for rope',
    'swap bob 5 coins for rope',
    /You offer Bob 5 coins for Rope/,
  ],
  make: [starterPack, 'Pack > Make > Odd jobs', 'make odd jobs', /Odd jobs: You get 4 coins/],
  recipes: [starterPack, 'Pack > Recipes > Dig ore', 'recipes dig ore', /Dig ore: It takes 1 hp/],
  'use-item': [
    after(({ venue }) => venue.staff('PUT', '/catalog/items/rope', { name: 'Rope' }), sheet({ items: { rope: 1 } })),
    'Pack > Use item > Rope',
    'use rope',
    /Rope/,
  ],
  'other-move': [
    myTurn,
    'By hand > Other move > INT > Bob > Hex',
    'other int bob Hex',
    /Ann rolls "Hex" \(by hand\) on Bob/,
  ],
  adjust: [atPeace, 'By hand > Adjust > Mine > HP > -3', 'adjust hp -3', /By hand \(Ann\): Ann loses 3 HP/],
  bout: [atPeace, 'By hand > Bout > Bob', 'bout bob', /Ann challenges Bob to a bout/],
  'gain-xp': [atPeace, 'Cog > Gain XP', 'xp', /XP/],
  'level-up': [sheet({ xp: 8 }), 'Level Up > Cleave', 'level up Cleave', /reaches level 2.*"Cleave"/],
  carry: [atPeace, 'Cog > Gear > Carry weapon > Bow', 'carry bow', /Bow/],
  'leave-weapon': [sheet({ weapons: ['sword', 'bow'] }), 'Cog > Gear > Leave weapon > Bow', 'leave weapon bow', /Bow/],
  'take-shield': [atPeace, 'Cog > Gear > Take shield', 'take shield', /take up a shield/],
  'leave-shield': [sheet({ shield: true }), 'Cog > Gear > Leave shield', 'leave shield', /leave your shield/],
  'set-race': [atPeace, 'Cog > Gear > Race > Elf', 'race Elf', /race is now Elf/],
};

async function play(mode, [setUp, , , , who = 'ann'], act) {
  const venue = await open(mode);
  const scene = { venue };
  for (const name of ['Ann', 'Bob', 'Cid']) scene[name.toLowerCase()] = await fighter(venue, name);
  await setUp(scene);
  const player = scene[who];
  // Its next poll tells it what staff did to the sheet.
  await venue.region.run(60);
  heard(player);
  await venue.loadDice(4, 3, 2, 2, 2, 2);
  const before = venue.region.http.log.length;
  await act(player);
  expect(venue.region.http.log.slice(before).flatMap(({ response }) => response?.json.message ?? [])).toEqual([]);
  return heard(player).map((line) => line.replace(/The dice are sealed: \w+/, ''));
}

test("the table has every command of the players'", () => {
  const commands = [...mhirdrun.commands, ...recipes.commands]
    .filter(({ by, sentBy }) => by !== 'staff' && sentBy !== 'server')
    .map(({ id }) => id);
  expect(Object.keys(MOVES).sort()).toEqual(commands.sort());
});

test.each(Object.keys(MOVES))('%s', async (id) => {
  const [, buttons, words, read] = MOVES[id];
  const [first, second] = Object.keys(MOVES).indexOf(id) % 2 ? MODES : MODES.toReversed();
  const clicked = await play(first, MOVES[id], (player) => player.menu(...buttons.split(' > ')));
  const typed = await play(second, MOVES[id], (player) => player.type(words));
  expect(clicked.join('\n')).toMatch(read);
  expect(typed).toEqual(clicked);
});
