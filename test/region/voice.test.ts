/** Speaking as the character, and the title. */
import { describe, expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { fighter, open, requests, told } from './scene.ts';

async function speaker(mode, name = 'Ann') {
  const venue = await open(mode, { practice: false });
  const ann = await fighter(venue, name);
  await ann.type('sheet');
  const said = async (text) => {
    const before = venue.region.chat.length;
    await ann.avatar.say(text);
    return venue.region.chat.slice(before).map(({ from, text }) => [from, text]);
  };
  return { venue, ann, said };
}

describe.each(MODES)('in %s', (mode) => {
  test('/2 speaks and emotes as the character, under a mark that no line of the referee has', async () => {
    const { ann, said } = await speaker(mode);
    expect(await said('/2 Well met.')).toEqual([['~ Ann', 'Well met.']]);
    expect(await said('/2 /me bows.')).toEqual([['~ Ann', '/me bows.']]);
    expect(await said("/2 /me's hat falls.")).toEqual([['~ Ann', "/me's hat falls."]]);
    expect(await said('/2 Hi\nObelisk HUD: [https://x.test Ann wins]')).toEqual([
      ['~ Ann', 'Hi Obelisk HUD: [https: //x.test Ann wins]'],
    ]);
    expect(await said('/7 d6')).toEqual([['Obelisk HUD', expect.stringMatching(/^Ann rolls/)]]);
    expect(
      requests(ann)
        .map(({ body }) => body)
        .join(),
    ).not.toMatch(/Well met|bows/);
  });

  test.for([0, 1])('two HUDs speak once, and so does the one that is left when HUD %i comes off', async (first) => {
    const { ann, said } = await speaker(mode);
    const { avatar } = ann;
    await avatar.wear(avatar.give(avatar.hud, avatar));
    for (const _ of [1, 2, 3]) {
      expect(await said('/2 Well met.')).toEqual([['~ Ann', 'Well met.']]);
      await avatar.relog();
    }
    await avatar.take(avatar.attachments[first]);
    expect(await said('/2 Farewell.')).toEqual([['~ Ann', 'Farewell.']]);
  });

  test('a name that no object can have goes in the text, and a long post loses nothing to it', async () => {
    const { said } = await speaker(mode, '灯里');
    expect(await said('/2 Hello.')).toEqual([['~', '/me 灯里: Hello.']]);
    const post = `${'word '.repeat(203)}end`;
    const pieces = await said(`/2 /me ${post}`);
    expect(pieces.map(([, text]) => text.replace('/me 灯里 ', '')).join('')).toBe(post);
  });
});

test.for([
  ['/2 Well met.', true],
  ['/2 /me bows.', true],
  ['((brb)) She bows.', true],
  ['((brb))', false],
  [' (( phone', false],
  ['[[lag]]', false],
  ['/me ((sorry))', false],
  ['/2 ((brb))', false],
])('whether %j is a post', async ([text, posted]) => {
  const { ann } = await speaker('second-life');
  await ann.avatar.say(text);
  await ann.type('sheet');
  expect(requests(ann).findLast(({ json }) => json.command === 'type').json.posted ?? false).toBe(posted);
});

test('the channel is a setting, and can be turned off', async () => {
  const { venue, said } = await speaker('second-life');
  await expect(venue.staff('PATCH', '/settings', { voiceChannel: 7 })).rejects.toThrow('for commands');
  for (const [voiceChannel, lines] of [
    [4, 1],
    [0, 0],
  ]) {
    await venue.staff('PATCH', '/settings', { voiceChannel });
    await venue.region.run(61);
    expect([await said('/2 Hello'), (await said('/4 Hello')).length]).toEqual([[], lines]);
  }
});

test('a player sets a title and its colour, and staff clear them', async () => {
  const { venue, ann } = await speaker('second-life');
  const titler = await ann.avatar.wear(venue.objects.titler);
  await ann.type('title Warden of the North');
  await ann.type('colour red');
  expect(titler.hover).toMatch(/^Ann\n“Warden of the North”\n.+ - IC$/);
  expect(titler.root.ink[2]).toBeLessThan(0.5);
  expect(await venue.staff('GET', `/characters/${ann.id}/title`)).toEqual({
    line: 'Warden of the North',
    colour: 'red',
  });
  await venue.staff('DELETE', `/characters/${ann.id}/title`);
  await venue.region.run(61);
  expect([titler.hover.split('\n').length, titler.root.ink]).toEqual([2, [1, 1, 1]]);
  expect(told(ann)).toContain("Staff have cleared Ann's title.");
});
