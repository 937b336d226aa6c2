import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';

const copy = mkdtempSync(join(tmpdir(), 'obelisk-layers-'));
for (const folder of ['src', 'simulated-region']) cpSync(folder, join(copy, folder), { recursive: true });
afterAll(() => rmSync(copy, { recursive: true }));

const check = () => spawnSync(process.execPath, ['scripts/check-layers.js', copy], { encoding: 'utf8' });

test('the folders are layers', () => expect(check()).toMatchObject({ stderr: '', status: 0 }));

test.for([
  ['sim', '../games/rulesets.ts', 'sim does not stand on games'],
  ['sim/people', '../../features/discord/index.ts', 'sim does not stand on features'],
  ['features/roster', '../discord/index.ts', 'features do not import each other'],
  ['rules/core', 'node:crypto', 'rules may not use it'],
  ['sim', './play/perform.ts', 'These folders import each other'],
  ['sim/content', '../commands/dispatch.ts', 'These folders import each other'],
])('in %s, a type from %s is refused', ([folder, name, why]) => {
  const planted = join(copy, 'src', folder, 'planted.ts');
  writeFileSync(planted, `import type { Any } from '${name}';\n`);
  onTestFinished(() => rmSync(planted));
  expect(check()).toMatchObject({ status: 1, stderr: expect.stringContaining(why) });
});
