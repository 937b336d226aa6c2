/** What people type on a guess, and what they read in answer. */
import { expect, test } from 'vitest';
import { duel, fighter, fightIn, open, told } from './scene.ts';

async function typist(withCharacter = true) {
  const venue = await open('second-life');
  const player = withCharacter ? await fighter(venue, 'Ann') : await venue.arrive('Lark');
  async function answerTo(words) {
    told(player);
    await player.type(words);
    return told(player);
  }
  return { venue, player, answerTo };
}

test('signs after a command are part of its text, and signs alone are passed over', async () => {
  const { venue, answerTo } = await typist();
  expect(await answerTo('title ⚔ Knight ⚔')).toBe('Your titler now reads “⚔ Knight ⚔”.');
  await venue.loadDice(3);
  expect(await answerTo('roll ( d8 + 2 ) * 2')).toBe('Ann rolls (1d8 [3] +2) *2 = 10');
  expect(await answerTo('sheet !')).toContain('Ann (Mhirdrun)');
  expect(await answerTo('? hack')).toContain('Hack and Slash: Attacks');
});

test('a sign that stands apart from its number still makes it a modifier, and not a difficulty', async () => {
  const venue = await open('second-life');
  const hal = await venue.arrive('Hal');
  await venue.staff('POST', '/characters', { avatar: hal.avatar.key, name: 'Hal', ruleset: 'hope-and-fear' });
  await hal.type('open table');
  await venue.loadDice(6, 4, 6, 4);
  await hal.type('action agility + 5');
  await hal.type('action agility - 2 15');
  expect(told(hal)).toMatch(/action roll: .*\+5 bonus = 15[\s\S]*against 15: .*-2 bonus = 8/);
});

test('stats shows the sheet, and does not offer to redo it', async () => {
  const { player, answerTo } = await typist();
  expect(await answerTo('stats')).toContain('STR +2, DEX +1');
  expect(player.avatar.dialog).toBeUndefined();
});

test("help tells of the voice, on the sim's channel, unless it is off", async () => {
  const { venue, answerTo } = await typist();
  await venue.staff('PATCH', '/settings', { voiceChannel: 4 });
  for (const words of ['help', 'help voice', 'help /me']) expect(await answerTo(words)).toContain('/4 /me');
  await venue.staff('PATCH', '/settings', { voiceChannel: 0 });
  expect(await answerTo('help')).not.toContain('/me');
});

test('a newcomer is not told that a real command does not exist', async () => {
  const { answerTo } = await typist(false);
  for (const words of ['2d6', 'roll 2d6', 'attack ann'])
    expect(await answerTo(words)).toBe('You have no character yet. Touch your HUD to make one.');
  expect(await answerTo('calll staff')).toContain('Did you mean Call staff?');
});

test("a Saving Throw's dialog gives the odds of each stat", async () => {
  const { player } = await typist();
  await player.type('save');
  expect(player.avatar.dialog.text).toContain('2d6 +2 STR: 28% for 11+');
});

test('a move with a question mark is only offered, and everyday words for a move make it', async () => {
  const { venue, ann, bob } = await duel('second-life');
  await ann.type('run?');
  expect(ann.avatar.dialog.text).toContain('Did you mean Run Away?');
  expect((await fightIn(venue)).turn).toBe(ann.id);
  await ann.type('end turn');
  await venue.loadDice(1, 1);
  await bob.type('hit ann');
  expect(told(bob)).toMatch(/Ann passes[\s\S]*Bob rolls Hack and Slash against Ann/);
});

test('a word that answers no open question is met with its answers', async () => {
  const { ann, bob } = await duel('second-life');
  await ann.type('yield');
  await bob.type('yes');
  expect(told(bob)).toContain('Your open question takes Accept or Refuse.');
});

test('with no enemy to be hit, the reason is theirs, though an ally stands nearer', async () => {
  const { venue, ann, bob } = await duel('second-life', { allies: ['Cid'] });
  await ann.avatar.moveTo([138, 128, 22]);
  await venue.loadDice(4, 4);
  await ann.type('run');
  const next = (await fightIn(venue)).turn === bob.id ? bob : venue.players.at(-1);
  told(next);
  await next.type('hack');
  expect(told(next)).toBe('Ann is out of reach for now, except to ranged attacks.');
});
