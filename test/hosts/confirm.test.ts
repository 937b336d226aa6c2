import { PassThrough, Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { confirm } from '../../src/cli/commands/command.ts';

test.each([
  [' Yes\r\n', true],
  ['no\n', false],
  ['\n', false],
  ['', false],
])('%j, and then the end of input, is %s', async (typed, answer) => {
  expect(await confirm('Go on?', undefined, Readable.from([typed]))).toBe(answer);
});

test('an interrupt is no', async () => {
  const stop = new AbortController();
  const asked = confirm('Go on?', stop.signal, new PassThrough());
  stop.abort();
  expect(await asked).toBe(false);
});
