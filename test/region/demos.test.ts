import { expect, test } from 'vitest';
import { DEMOS, runDemo } from '../../demo/index.ts';
import { diceStream } from '../../src/dice/stream.ts';
import { RULESETS } from '../../src/games/rulesets.ts';
import { shuffled } from '../../src/rules/combat/fight/order.ts';
import { hashes } from '../../src/sim/crypto.ts';
import { enumerate } from '../support/enumerate.ts';
import { seeds } from '../support/luck.ts';

async function chatOf(ruleset, newSeed = seeds()) {
  const lines = [];
  await runDemo(ruleset, (line) => lines.push(line), { newSeed });
  return lines.join('\n');
}

function expectOnce(chat, patterns) {
  for (const pattern of patterns) expect(chat.match(new RegExp(pattern, 'g')), `${pattern}`).toHaveLength(1);
}

const orderOf = (draw) => shuffled('Garrick', ['Morwen', 'Rook'], ['Tobin', 'Brenna'], draw).join(', ');

function seedFor(order) {
  const next = seeds();
  for (;;) {
    const seed = next();
    if (orderOf(diceStream(hashes, seed, 0, []).draw) === order) return seed;
  }
}

const diceIn = (chat) => chat.match(/\d+d\d+\w* \[.*?\]/g).sort();

test('every game has a demo, and no other name does', async () => {
  expect(DEMOS).toEqual([...RULESETS.map(({ id }) => id), 'opposed', 'dungeon']);
  await expect(chatOf('chess')).rejects.toThrow('There is no demo of "chess". There are: mhirdrun, ');
});

test('in any order, the fight has the same dice, a late joiner, a Defend, a Last Gasp, an escape and a rescue', async () => {
  const dice = [];
  for (const order of enumerate(orderOf).keys()) {
    const chat = await chatOf(undefined, () => seedFor(order));
    dice.push(diceIn(chat));
    expectOnce(chat, [
      `The order is ${order}`,
      /The fight is on: Garrick, Morwen and Rook against Tobin and Brenna\./,
      /Zoë joins the fray with the defenders/,
      /\(to Hob\) .*not outnumbered.*please leave/,
      /Brenna rolls Defend: 2d6 \[5, 4\] \+2 CON = 11/,
      /Tobin rolls Last Gasp: 2d6 \[6, 5\]/,
      /Tobin rolls Run Away: 2d6 \[4, 5\] \+2 Last Gasp = 11\. They escape!/,
      /The fight is over/,
      /\(to Brenna\) Garrick takes 10 coins and Silver cup from Brenna/,
      /Garrick binds Brenna/,
      /\(to Hob\) Garrick is near their captive/,
      /Hob releases Brenna/,
    ]);
  }
  expect(dice).toEqual(Array(4).fill(dice[0]));
});

test.each(['stonetop', 'hope-and-fear'])('%s leaves nothing to chance but its seed', async (ruleset) => {
  const story = async (name) => (await chatOf(ruleset, seeds(name))).replace(/: The dice.*/g, '');
  expect(await story('one')).toBe(await story('another'));
});

test("Stonetop has a miss, a burn, Death's Door and the End of Session", async () => {
  expectOnce(await chatOf('stonetop'), [
    /Rhianna rolls.* = 6/,
    /Caradoc burns/i,
    /Caradoc faces Death's Door/,
    /Caradoc bears a mark: His hair/,
    /Rhianna marks XP for their instinct, and has 5/,
    /The dice's seed was/,
  ]);
});

test('Hope and Fear has the Stone as its tracker', async () => {
  expectOnce(await chatOf('hope-and-fear'), [
    /Ysolde makes an action roll.*help from Bram.*Success with Hope/,
    /Bram makes an action roll.*Success with Fear/,
    /\| Fear 1\/12\n {2}\| Tokens 2/,
    /The GM converts 2 tokens into 1 Fear/,
    /Critical success/,
  ]);
});

test("a sim's own game has a tie rolled again, a fight that keeps its rules, and a knockout", async () => {
  const chat = await chatOf('opposed');
  expectOnce(chat, [/a tie; then/, /\(0\/3 HP\)/, /HP 5\/5/]);
  expect(chat).not.toContain('Mhirdrun');
});

test('the dungeon has two rooms, a ruling, a trap, a monster that the server plays, and spoils', async () => {
  expectOnce(await chatOf('dungeon'), [
    /The fight is on: Hob and Brenna against Crypt Rat 1 and Crypt Rat 2/,
    /By hand \(Hob\): Crypt Rat 2 loses 3 HP \(0\/3\)\. Crypt Rat 2 is dead/,
    /\[Trap\] Darts: Brenna .* loses 5 HP/,
    /Bone Warden 1 rolls Hack and Slash/,
    /Crypt Rat 1 joins the attackers/,
    /The spoils: 3 XP, \d+ coins and Silver key/,
    /Staff award Brenna 1 XP and 15 coins/,
  ]);
});
