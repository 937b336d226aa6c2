import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Clock } from '../../simulated-region/clock.ts';
import { linksIn, MODES, Region } from '../../simulated-region/index.ts';
import { box, json, onStart, sandbox } from './sandbox.ts';

const ECHO = 'listen(integer channel, string name, key id, string text) { llOwnerSay(text); }';
const listener = (channel) => box(onStart(`llListen(${channel}, "", "", "");`, ECHO));
const quoted = (labels) => labels.map((label) => `"${label}"`).join(', ');
const dialog = (text, labels) =>
  box(
    onStart(
      `llListen(-5, "", "", ""); llDialog(llGetOwner(), "${text}", [${quoted(labels)}], -5); llSay(0, "up");`,
      ECHO,
    ),
  );

describe.each(MODES)('in %s', (mode) => {
  test('a dialog is laid out from the bottom up, sleeps a second, and can be clicked a day later', async () => {
    const { ann, region } = sandbox(mode);
    const start = region.now();
    await ann.rez(dialog('Well?', ['a', 'b', 'c', 'd']));
    expect(ann.dialog.rows).toEqual([['d'], ['a', 'b', 'c']]);
    expect(ann.chat[0].at - start).toBeGreaterThanOrEqual(1000);
    await ann.moveTo([10, 10, 20]);
    await region.run(86400);
    await ann.click('b');
    expect(ann.heard()).toEqual(['up', 'b']);
    expect(ann.dialog).toBeUndefined();
  });

  test.each([
    ['x'.repeat(511), Array(12).fill('⚔'.repeat(8)), undefined],
    ['é'.repeat(256), ['a'], '1 to 511 bytes'],
    ['', ['a'], '1 to 511 bytes'],
    ['Well?', Array(13).fill('a'), 'at most 12 buttons'],
    ['Well?', [`${'⚔'.repeat(8)}a`], '1 to 24 bytes'],
    ['Well?', [''], '1 to 24 bytes'],
  ])('a dialog keeps to its limits (%#)', async (text, labels, fault) => {
    const { ann, errors } = sandbox(mode);
    await ann.rez(dialog(text, labels));
    expect(errors).toEqual(fault ? [expect.stringContaining(fault)] : []);
    expect(ann.dialogs).toHaveLength(fault ? 0 : 1);
  });

  test('a new dialog closes the last from the same object, and no other', async () => {
    const { ann } = sandbox(mode);
    await ann.rez(dialog('Other', ['a']));
    await ann.rez(box(onStart('llTextBox(llGetOwner(), "Name?", -5); llDialog(llGetOwner(), "Turn", ["b"], -5);')));
    expect(ann.dialogs.map(({ text }) => text)).toEqual(['Other', 'Turn']);
  });

  test('a button shows ten characters, and the viewer keeps three labels for itself', async () => {
    const { ann } = sandbox(mode);
    const thing = await ann.rez(dialog('Who?', ['Captain Aldric Vane', 'Client_Side_Mute']));
    expect(ann.dialog.shown).toEqual(['Captain Al', 'Client_Sid']);
    await ann.click('Client_Side_Mute');
    await thing.resetScripts();
    expect([ann.heard(), ann.dialog]).toEqual([['up', 'up'], undefined]);
    await ann.rez(dialog('Who?', ['Client_Side_Ignore']));
    await ann.click('Client_Side_Ignore');
    await ann.rez(dialog('Who?', ['a', '!!llTextBox!!']));
    expect([ann.heard(), ann.dialog.kind]).toEqual([['up', 'up'], 'textbox']);
  });

  test('a text box gives back 250 bytes', async () => {
    const { ann } = sandbox(mode);
    await ann.rez(box(onStart('llListen(-5, "", "", ""); llTextBox(llGetOwner(), "Name?", -5);', ECHO)));
    await ann.answer('⚔'.repeat(100));
    expect(ann.heard()).toEqual(['⚔'.repeat(83)]);
  });

  test('hover text is cut at 254 bytes, chat at 1,024, and a URL at 255 characters', async () => {
    const { ann } = sandbox(mode);
    const calls = 'llSetText(long, ZERO_VECTOR, 1); llSay(0, long); llLoadURL(llGetOwner(), "", long);';
    const thing = await ann.rez(box(`string long = "${'é'.repeat(600)}"; ${onStart(calls)}`));
    expect([thing.hover.length, ann.heard()[0].length, ann.pages[0].url.length]).toEqual([127, 512, 255]);
  });

  test('a whisper carries 10 m, a say 20 m and a shout 100 m', async () => {
    const { ann, region } = sandbox(mode);
    const others = [10, 11, 20, 21, 100, 101].map((metres) => region.addAvatar(`At${metres}`, [100 + metres, 100, 20]));
    await ann.say('whisper', 'whisper');
    await ann.rez(box(onStart('llSay(0, "say"); llShout(0, "shout");')));
    const heard = others.map((avatar) => avatar.heard().join(' '));
    expect(heard).toEqual(['whisper say shout', 'say shout', 'say shout', 'shout', 'shout', '']);
  });

  test("a worn object hears anyone's llRegionSayTo across the region, and no further", async () => {
    const { ann, region } = sandbox(mode);
    const bob = region.addAvatar('Bob', [250, 250, 3000]);
    await bob.wear(listener(-9));
    await ann.wear(listener(-9));
    const poker = await ann.rez(box(`default { touch_start(integer n) { llRegionSayTo("${bob.key}", -9, "poke"); } }`));
    await ann.touch(poker);
    await bob.teleport([100, 100, 20], 'Elsewhere');
    await ann.touch(poker);
    expect([ann.heard(), bob.heard()]).toEqual([[], ['poke']]);
  });

  test('a prim does not hear itself', async () => {
    const { ann } = sandbox(mode);
    await ann.wear(box(onStart('llListen(1, "", "", ""); llSay(1, "a"); llRegionSayTo(llGetOwner(), 1, "b");', ECHO)));
    await ann.say('/1 c');
    expect(ann.heard()).toEqual(['c']);
  });

  test('RLV obeys an llOwnerSay that starts with @, but not an llRegionSayTo', async () => {
    const { ann } = sandbox(mode);
    await ann.wear(box(onStart('llOwnerSay("@detach=n"); llRegionSayTo(llGetOwner(), 0, "@fly=n");')));
    expect([ann.rlvCommands, ann.heard()]).toEqual([['@detach=n'], ['@fly=n']]);
  });

  test.each([
    [10, false, ['rezzed with 42', 'object_rez']],
    [11, false, []],
    [1, true, []],
  ])('rezzing %d m away (forbidden: %s) gives %j, and never an error', async (metres, forbidden, heard) => {
    const { ann, region, errors } = sandbox(mode);
    if (forbidden) region.forbidRezzing([90, 90, 0], [110, 110, 0]);
    const child = box('default { on_rez(integer n) { llOwnerSay("rezzed with " + (string)n); } }', { name: 'Child' });
    const rez = `llRezAtRoot("Child", llGetPos() + <${metres}, 0, 0>, ZERO_VECTOR, ZERO_ROTATION, 42);`;
    await ann.wear(box(onStart(rez, 'object_rez(key id) { llOwnerSay("object_rez"); }'), { inventory: [child] }));
    expect([ann.heard(), errors]).toEqual([heard, []]);
  });

  describe('linkset data', () => {
    const counter = box(`default { touch_start(integer n) {
      string count = (string)((integer)llLinksetDataReadProtected("count", "pass") + 1);
      llLinksetDataWriteProtected("count", count, "pass");
      llOwnerSay(count);
    } changed(integer change) { if (change & CHANGED_OWNER) llOwnerSay("new owner"); } }`);

    test('outlasts a reset, goes with a copy, and may revert', async () => {
      const { ann, region } = sandbox(mode);
      const bob = region.addAvatar('Bob');
      const thing = await ann.wear(counter);
      await ann.touch();
      thing.linksetData.save();
      await thing.resetScripts();
      await ann.touch();
      await bob.wear(ann.give(thing, bob));
      await bob.touch();
      thing.linksetData.rollBack();
      await ann.touch();
      expect(ann.heard()).toEqual(['1', '2', '2']);
      expect(bob.heard()).toEqual(['new owner', '3']);
    });

    test('holds 128 KiB, and needs its password', async () => {
      const { linksetData } = await sandbox(mode).ann.rez(counter);
      expect(linksetData.write('a', 'x'.repeat(128 * 1024), '')).toBe(1);
      expect(linksetData.write('a', 'x'.repeat(127 * 1024), 'pass')).toBe(0);
      expect([linksetData.write('a', 'y', ''), linksetData.read('a', '')]).toEqual([3, '']);
    });
  });

  test('a script is frozen while it is in an inventory', async () => {
    const { ann, region } = sandbox(mode);
    const thing = await ann.wear(
      box(`integer n; ${onStart('llSetTimerEvent(10);', 'timer() { llOwnerSay((string)(++n)); }')}`),
    );
    await region.run(10);
    await ann.take();
    await region.run(100);
    await ann.wear(thing);
    await region.run(10);
    expect(ann.heard()).toEqual(['1', '2']);
  });
});

test('an OpenSim region has 1,000 listens in all', async () => {
  const { ann } = sandbox('opensim');
  const greedy = box(
    onStart('integer i; for (; i < 50; ++i) if (llListen(i, "", "", "") < 0) llOwnerSay("none left");'),
  );
  for (let i = 0; i < 20; i++) await ann.rez(greedy);
  expect(ann.heard()).toEqual([]);
  await ann.rez(greedy);
  expect(ann.heard()).toHaveLength(50);
});

test('the text that a viewer would turn into a link is recognised', () => {
  expect(linksIn('see [https://obelisk.test free gold] or secondlife:///app/teleport/X')).toHaveLength(2);
  expect(linksIn('Zoë "⚔" [OOC] https://obelisk.test')).toEqual([]);
});

test('a script error fails whoever is running the region, unless they asked to be told', async () => {
  const ann = new Region({ mode: 'second-life', fetch: async () => json('') }).addAvatar('Ann');
  await expect(ann.rez(box(onStart('1 / 0;')))).rejects.toThrow('Box, box.lsl: Math Error');
});

test('the clock runs things in order of time, and then of asking', async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(30), { size: 'medium' }), async (delays) => {
    const clock = new Clock(0);
    const ran = [];
    for (const [index, delay] of delays.entries()) clock.after(delay, () => ran.push([clock.now, index]));
    await clock.runUntil(() => 30);
    expect(ran).toEqual(delays.map((delay, index) => [delay, index]).sort((a, b) => a[0] - b[0]));
  });
  await fc.assert(property, { seed: 1 });
});
