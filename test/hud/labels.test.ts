import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BACK, screenFields } from '../../src/hud/screen.ts';
import { bytes } from '../../src/hud/text.ts';

function dialogOf(labels, note = undefined) {
  const buttons = labels.map((label) => ({ label, note, pick: { to: 'value', value: 1 } }));
  const dialog = { text: 'Which?', buttons, foot: [BACK], token: { stamp: '' } };
  const fields = screenFields({ dialog }, { named: (text) => text, practice: false });
  return { text: fields.dialog, buttons: fields.buttons.split('\n') };
}

test.each([
  ['Captain Aldric Vane|Captain Aldric Roth', 'Vane|Roth'],
  ['Captain Aldric|Captain Aldric Roth', 'Captain Aldric|Roth'],
  ['Captain Aldric Vane|Captain Aldric Roth|Captain Alys', 'Vane|Roth|Alys'],
  ['Captain Aldric Vane|Captain Aldric Roth|Vane', 'Vane (2)|Roth|Vane'],
  ['Bartholomew|Bartholomea', 'Bart..mew|Bart..mea'],
  ['Castle Guard 1|Castle Guard 2', 'Guard 1|Guard 2'],
  ['Guard|Guard', 'Guard|Guard (2)'],
  ['Skeleton Archer|Skeleton Archer', 'Skeleton Archer|(2) Skeleton Archer'],
  ['東方不敗大将軍一|東方不敗大将軍二', '東..軍一|東..軍二'],
  ['Back', 'Back (2)'],
  ['Client_Side_Mute|Bo', 'Client Side Mute|Bo'],
  ['Client_Side_Ignore', 'Client Side Ignore'],
  ['The Dread Lord Client_Side_Mute|The Dread Lord Bo', 'Client Side Mute|Bo'],
  ['!!llTextBox!!', '! !llTextBox!!'],
  ['Hack and Slash|Still writing|Roll dice|Roll for staff', 'Hack and Slash|Still writing|Roll dice|Roll for staff'],
])('%s are shown as %s', (labels, shown) => {
  expect(dialogOf(labels.split('|')).buttons).toEqual([...shown.split('|'), 'Back']);
});

test('a shortened label is spelled out above the buttons', () => {
  expect(dialogOf(['Captain Aldric Vane', 'Captain Aldric Roth'], '5 m').text).toBe(
    'Which?\nVane (Captain Aldric Vane): 5 m\nRoth (Captain Aldric Roth): 5 m',
  );
});

test('no two buttons look alike in their first ten characters, whatever the names', () => {
  const word = fc.constantFrom(
    'Captain',
    'Aldric',
    'aldric',
    'Bartholomew',
    'Bartholomea',
    '(2)',
    '1',
    'Back',
    '界界界',
  );
  const name = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(fc.array(name, { minLength: 1, maxLength: 14, size: 'max' }), (names) => {
      const { buttons } = dialogOf(names);
      expect(new Set(buttons.map((label) => label.slice(0, 10).trim().toLowerCase())).size).toBe(buttons.length);
      expect(Math.max(...buttons.map(bytes))).toBeLessThanOrEqual(24);
    }),
    { seed: 3, numRuns: 300 },
  );
});
