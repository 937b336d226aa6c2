/** Whatever there is to say or show, it is cut to what the grid allows and nothing that waits is lost. */

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dialogFault } from '../../simulated-region/dialog.ts';
import { writeReply } from '../../src/hud/reply.ts';
import { BACK, fitted, screenFields } from '../../src/hud/screen.ts';
import { bytes, clip, inert, jsonBytes, LINE_BYTES } from '../../src/hud/text.ts';
import { showMessage, toMessages } from '../../src/sim/outgoing.ts';

const RUNS = { seed: 7, numRuns: 150 };
const wording = { named: (text) => text.replace(/⟦[^⟧]*⟧/g, '界'.repeat(60)), practice: true };
const unit = fc.constantFrom('a', ' ', '"', '\\', '\n', 'ë', '界', '🗡', '@', '://', '⟦char-1⟧', '\ud800');
const text = (maxLength) => fc.string({ unit, minLength: 1, maxLength, size: 'max' });
const maybe = (value) => fc.option(value, { nil: undefined });
const button = (label, value = label) => ({ label, pick: { to: 'value', value } });

const sent = (lines, how = wording) => toMessages(lines, how).map((message) => showMessage(message, how));

const dialog = fc.record({
  text: text(400),
  buttons: fc.array(
    fc
      .tuple(text(30), maybe(text(60)), fc.nat(80))
      .map(([label, note, size]) => ({ ...button(label, 'v'.repeat(size)), note })),
    { minLength: 1, maxLength: 16, size: 'max' },
  ),
  foot: fc.constant([BACK]),
  page: fc.integer({ min: -3, max: 3 }),
  token: text(60).map((words) => ({ stamp: '1.1', args: { words } })),
});

test('any reply fits, and the replies that follow it bring every line, once and in order', () => {
  const contents = fc.record({
    refusal: maybe(text(400).map((message) => ({ error: 'no', message }))),
    screen: fc.record({ dialog: maybe(dialog) }),
    pokes: fc.array(fc.uuid(), { maxLength: 25, size: 'max' }),
    hover: text(200),
    title: text(200),
  });
  fc.assert(
    fc.property(contents, fc.array(text(300), { maxLength: 6 }), dialog, (first, lines, popUp) => {
      const messages = sent(lines);
      const waiting = [
        { screen: () => ({ dialog: popUp }) },
        ...messages.map((one) => ({ mode: 'say', text: one })),
      ].map((item, at) => ({ ...item, cursor: at + 1 }));
      const said = [];
      let reply = { more: 1, cursor: '0' };
      for (let count = 0; reply.more; count++) {
        expect(count).toBeLessThan(waiting.length + 3);
        const cursor = Number(reply.cursor);
        const own = count === 0 ? first : { screen: {}, pokes: [], hover: first.hover, title: first.title };
        const body = writeReply(
          { ...own, backlog: { cursor, waiting: waiting.slice(cursor), more: false }, poll: 10 },
          wording,
        );
        expect(bytes(body)).toBeLessThanOrEqual(2048);
        expect(body).not.toMatch(/(?<!\\)(\\\\)*\\u/);
        reply = JSON.parse(body);
        if (reply.say) said.push(reply.say);
        expect(bytes(reply.say ?? '')).toBeLessThanOrEqual(1024);
        expect(bytes(reply.hover ?? '')).toBeLessThanOrEqual(254);
        if (!reply.dialog) continue;
        const buttons = reply.buttons.split('\n');
        expect(dialogFault(reply.dialog, buttons)).toBeUndefined();
        expect(new Set(buttons).size).toBe(reply.picks.split('\n').length);
      }
      expect(said.join('\n')).toBe(messages.join('\n'));
    }),
    RUNS,
  );
});

test.each([1, 11, 12, 13, 18, 19, 100])('%i buttons are each on one page', (count) => {
  const labels = Array.from({ length: count }, (_, at) => `Choice ${at}`);
  const shown = (page) => {
    const fields = {
      text: 'Which?',
      buttons: labels.map((label) => button(label)),
      foot: [BACK],
      page,
      token: { stamp: '' },
    };
    return screenFields({ dialog: fields }, wording)
      .buttons.split('\n')
      .filter((label) => labels.includes(label));
  };
  const pages = count <= 12 ? 1 : Math.ceil(count / 9);
  expect(Array.from({ length: pages }, (_, page) => shown(page)).flat()).toEqual(labels);
  expect(shown(-1)).toEqual(shown(pages - 1));
});

test('text is never cut inside a character', () => {
  expect(clip('ab界界界', 11)).toBe('ab界界界');
  expect(clip('ab界界界', 10)).toBe('ab界...');
  expect(clip('🗡🗡🗡', 10)).toBe('🗡...');
  expect(clip('"""""', 8, jsonBytes)).toBe('""...');
});

test('long names give way before the words around them', () => {
  expect(fitted('⟦a⟧ attacks ⟦b⟧. Do you step in?', 100, wording)).toBe(
    '[Practice] 界界界界界界界... attacks 界界界界界界界.... Do you step in?',
  );
});

test('a long line is split at a space, and no piece starts a command', () => {
  const full = 'word '.repeat(LINE_BYTES / 5).trim();
  expect(sent([`${full} @three four`], { ...wording, practice: false })).toEqual([full, '(at)three four']);
});

test.each([
  ['[https://a.example b]', '[https: //a.example b]'],
  ['secondlife:///app/x', 'secondlife: ///app/x'],
  ['hello\n @detach=n', 'hello\n (at)detach=n'],
  ['<nolink>x', '< nolink>x'],
  ['SecondLife:x', 'SecondLife: x'],
  ['WWW.a.example', 'WWW .a.example'],
  ['!!llTextBox!!', '! !llTextBox!!'],
  ['a\tb', 'a b'],
  ['a\x7fb', 'a b'],
  ['a\x9fb', 'a b'],
  ['a\ud800b', 'a b'],
  ['a🗡b', 'a🗡b'],
  ['Zoë "⚔" [OOC]', 'Zoë "⚔" [OOC]'],
])('%j is shown as %j', (given, shown) => {
  expect(inert(given)).toBe(shown);
  expect(inert(shown)).toBe(shown);
});

test('a text is measured as JSON would write it', () => {
  const texts = fc.oneof(fc.string({ unit: 'binary-ascii' }), fc.string({ unit: 'binary' }), fc.string());
  const holds = (text) => jsonBytes(`${text}\n`) === Buffer.byteLength(JSON.stringify(`${text}\n`)) - 2;
  fc.assert(fc.property(texts, holds), { seed: 1, numRuns: 300 });
});
