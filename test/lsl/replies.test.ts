import { describe, expect, test } from 'vitest';
import { MODES } from '../../simulated-region/index.ts';
import { commands, gaps, menu, sent, stage, ZOE } from './stage.ts';

describe.each(MODES)('what the HUD does with a reply, in %s', (mode) => {
  test('says, shouts and then tells', async () => {
    const { ann, bob, region, reply } = await stage(mode);
    const far = region.addAvatar('Far', [160, 100, 20]);
    await reply({ tell: 'Your turn.', say: `${ZOE} rolls\n6 + 4`, shout: 'ATTAAAAACK!', fromTheFuture: 7 });
    expect(ann.heard()).toEqual([`${ZOE} rolls\n6 + 4`, 'ATTAAAAACK!', 'Your turn.']);
    expect(bob.heard()).toEqual([`${ZOE} rolls\n6 + 4`, 'ATTAAAAACK!']);
    expect(far.heard()).toEqual(['ATTAAAAACK!']);
  });

  test('tells a refusal, and acts on its other fields', async () => {
    const { ann, bob, reply } = await stage(mode);
    await reply({ status: 409, error: 'not-your-turn', message: 'Not yet.', hover: 'Waiting', ...menu('t', 'Wait') });
    expect([ann.heard(), bob.heard(), ann.hud.hover, ann.dialog.buttons]).toEqual([
      ['Not yet.'],
      [],
      'Waiting',
      ['Wait'],
    ]);
  });

  test('never gives RLV a command', async () => {
    const { ann, reply } = await stage(mode);
    await reply({ message: '@detach=n', tell: '@fly=n', notice: '@sit=n' });
    expect([ann.rlvCommands, ann.heard()]).toEqual([[], ['@detach=n', '@fly=n', '@sit=n']]);
  });

  test('shows 1 to 12 buttons in reading order, and sends the pick behind the one clicked', async () => {
    const { ann, server, reply } = await stage(mode);
    for (let count = 1; count <= 12; count++) {
      const labels = Array.from({ length: count }, (_, i) => (i === 0 ? ZOE : `${i}`));
      await reply(menu(`t${count}`, ...labels));
      expect(ann.dialog.buttons).toEqual(labels);
      await ann.click(labels.at(-1));
      expect(server.got('click').at(-1)).toEqual({
        command: 'click',
        token: `t${count}`,
        pick: `pick:${labels.at(-1)}`,
      });
    }
  });

  test('a dialog left from before a re-attach sends its own token', async () => {
    const { ann, server, reply } = await stage(mode);
    await reply(menu('turn-1', 'Attack', 'Pass'));
    await ann.wear(await ann.take());
    await reply(menu('turn-2', 'Attack', 'Pass'));
    await ann.click('Attack', ann.dialogs[0]);
    await ann.click('Pass');
    expect(server.got('click').map(({ token, pick }) => [token, pick])).toEqual([
      ['turn-1', 'pick:Attack'],
      ['turn-2', 'pick:Pass'],
    ]);
  });

  test('listens do not pile up', async () => {
    const { ann, reply } = await stage(mode);
    for (let turn = 1; turn <= 70; turn++) await reply(menu(`turn-${turn}`, 'Attack'));
    expect(ann.hud.scripts.reduce((sum, { listens }) => sum + listens.size, 0)).toBe(6);
  });

  test("nobody else can answer the wearer's dialog", async () => {
    const { ann, bob, server, reply } = await stage(mode);
    await reply(menu('t', 'Yield'));
    await bob.say(`/${ann.dialog.channel} Yield`);
    expect(server.got('click')).toEqual([]);
  });

  test('a dialog without buttons is only read', async () => {
    const { ann, server, reply } = await stage(mode);
    await reply({ dialog: 'Your sheet' });
    await ann.click('OK');
    expect(server.got('click')).toEqual([]);
  });

  test('offers a web page', async () => {
    const { ann, reply } = await stage(mode);
    await reply({ url: 'https://obelisk.test/sheet', urlText: 'Your sheet' });
    expect(ann.pages).toEqual([{ url: 'https://obelisk.test/sheet', text: 'Your sheet' }]);
  });

  test('keeps its hover text until it is changed or emptied', async () => {
    const { ann, reply } = await stage(mode);
    await reply({ hover: `${ZOE}\n9 HP` });
    await reply({});
    expect(ann.hud.hover).toBe(`${ZOE}\n9 HP`);
    await reply({ hover: '' });
    expect(ann.hud.hover).toBe('');
  });

  test('tells of a newer HUD', async () => {
    const { ann, reply } = await stage(mode);
    await reply({ notice: 'Fetch a new HUD at the inn.' });
    expect(ann.heard()).toEqual(['Fetch a new HUD at the inn.']);
  });

  test('fetches more at once, each time with the last cursor', async () => {
    const { ann, server, reply } = await stage(mode);
    server.next('sync', { tell: 'two', cursor: '2', more: 1 });
    server.next('sync', { tell: 'three', cursor: '3' });
    await reply({ tell: 'one', cursor: '1', more: 1 });
    expect(ann.heard()).toEqual(['one', 'two', 'three']);
    expect(server.got('sync').map(({ cursor }) => cursor)).toEqual([undefined, '1', '2']);
  });

  test('polls when it is told to, and never after a 0', async () => {
    const { ann, region, server, reply } = await stage(mode);
    server.next('sync', { poll: 30 });
    server.next('sync', {});
    server.next('sync', { poll: 0 });
    await reply({ poll: 10 });
    await region.run(3600);
    expect(gaps(ann.hud.requests.slice(2)).map(Math.floor)).toEqual([10, 30, 30]);
  });

  test('pokes others, who sync', async () => {
    const { ann, bob, region, server, objects, reply } = await stage(mode);
    const cat = region.addAvatar('Cat', [250, 250, 20]);
    await bob.wear(objects.hud);
    await cat.wear(objects.hud);
    server.usual = ({ owner }) => ({ tell: `news for ${region.avatars.get(owner).name}` });
    await reply({ poke: [cat.key, ann.key].join('\n') });
    expect([ann.heard(), bob.heard(), cat.heard()]).toEqual([['news for Ann Resident'], [], ['news for Cat Resident']]);
  });

  test('syncs at most once in 2 s however often it is poked, and after the last poke', async () => {
    const { ann, bob, region } = await stage(mode);
    const poke = `default { touch_start(integer n) { llRegionSayTo("${ann.key}", -71000701, "vale"); } }`;
    const poker = await bob.rez({ name: 'Poker', scripts: { poke } });
    const last = region.now() + 19_900;
    for (let tenth = 0; tenth < 200; tenth++) region.after(tenth / 10, () => bob.touch(poker));
    await region.run(30);
    const syncs = sent(ann.hud, 'sync').slice(1);
    expect(Math.min(...gaps(syncs))).toBeGreaterThanOrEqual(2);
    expect(syncs.length).toBeGreaterThanOrEqual(10);
    expect(syncs.at(-1).at).toBeGreaterThan(last);
  });

  test('keeps a new address, through a reset too', async () => {
    const { ann, reply } = await stage(mode);
    await reply({ address: 'https://new.obelisk.test' });
    await ann.hud.resetScripts();
    expect(ann.hud.requests.at(-1).url).toBe('https://new.obelisk.test/v1/vale/command');
    expect(commands(ann.hud)).toEqual(['claim', 'sync', 'type', 'sync']);
  });
});
