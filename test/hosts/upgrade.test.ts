import { expect, test, vi } from 'vitest';
import { simOn } from '../support/sim.ts';
import { serverOn } from './hosts.ts';

test('a later Obelisk migrates an older export, and older data', async () => {
  const old = await serverOn('node');
  await (await simOn(old, { id: 'vale' })).player('Ann');
  const file = await old.exportOf('vale');
  await old.close();

  const { MIGRATIONS } = await import('../../migrations/index.ts');
  const later = ['ALTER TABLE characters ADD COLUMN motto TEXT', "UPDATE characters SET motto = name || ' endures'"];
  vi.resetModules();
  vi.doMock('../../migrations/index.ts', () => ({ MIGRATIONS: [...MIGRATIONS, later] }));
  const { nodeHost } = await import('../../src/hosts/node/host.ts');

  const fresh = nodeHost({ secret: old.secret });
  const headers = { authorization: `Bearer ${old.token}` };
  await fresh.fetch(new Request('http://localhost/api/sims/import', { method: 'POST', headers, body: file }));
  for (const host of [fresh, nodeHost({ secret: old.secret, data: old.data })]) {
    expect(host.sim('vale').sql.all('SELECT motto FROM characters')).toEqual([{ motto: 'Ann endures' }]);
    host.close();
  }
});
