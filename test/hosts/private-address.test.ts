import { expect, test } from 'vitest';
import { isPrivate } from '../../src/shared/private-address.ts';

test.each([
  'localhost:8787',
  'my-laptop',
  'nas.local',
  '0.0.0.0',
  '10.1.2.3',
  '172.31.0.1',
  '[::]',
  '[::1]',
  '[fd00::1]',
])('the grid cannot reach %s', (host) => expect(isPrivate(`http://${host}`)).toBe(true));

test.each(['obelisk.example.org', '10.example.org', '172.32.0.1', '[2001:db8::1]'])('the grid may reach %s', (host) =>
  expect(isPrivate(`https://${host}`)).toBe(false),
);
