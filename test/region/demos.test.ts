import { expect, test } from 'vitest';
import { RULESETS } from '../../src/rules/rulesets.ts';
import { DEMOS, runDemo } from '../../world/demo/index.ts';

async function chatOf(ruleset) {
  const lines = [];
  await runDemo(ruleset, (line) => lines.push(line));
  return lines.join('\n');
}

function expectOnce(chat, patterns) {
  for (const pattern of patterns) expect(chat.match(new RegExp(pattern, 'g')), `${pattern}`).toHaveLength(1);
}

test('every game has a demo, and no other name does', async () => {
  expect(DEMOS).toEqual(RULESETS.map(({ id }) => id));
  await expect(chatOf('chess')).rejects.toThrow('There is no demo of "chess". There are: mhirdrun, ');
});

test('the fight has a late joiner, a refused one, a Defend, a Last Gasp and an escape', async () => {
  expectOnce(await chatOf(undefined), [
    /The fight is on: Garrick, Morwen and Rook against Tobin and Brenna\./,
    /Zoë joins the fray with the defenders/,
    /\(to Hob\) .*not outnumbered.*please leave/,
    /Brenna rolls Defend: 2d6 \[5, 4\] \+2 CON = 11/,
    /Tobin rolls Last Gasp: 2d6 \[6, 5\]/,
    /Tobin rolls Run Away: 2d6 \[4, 5\] \+2 Last Gasp = 11\. They escape!/,
    /The fight is over/,
  ]);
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
    /Obelisk Stone: The GM converts 2 tokens into 1 Fear/,
    /Critical success/,
  ]);
});
