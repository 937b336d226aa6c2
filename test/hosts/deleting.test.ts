import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { signedRequest, staffRequest } from '../support/client.ts';
import { simOn } from '../support/sim.ts';
import { HOSTS, serverOn } from './hosts.ts';

/** Sends all of a request but its last byte. The function that it returns sends that, and gives the answer. */
async function heldBack(server, request) {
  const bytes = new Uint8Array(await request.arrayBuffer());
  const { readable: body, writable } = new TransformStream();
  const stream = writable.getWriter();
  void stream.write(bytes.slice(0, -1));
  const url = new URL(new URL(request.url).pathname, server.url ?? request.url);
  const slow = new Request(url, { method: request.method, headers: request.headers, body, duplex: 'half' });
  const answer = server.url ? fetch(slow) : server.fetch(slow);
  return async () => {
    await stream.write(bytes.slice(-1));
    await stream.close();
    const response = await answer;
    return [response.status, (await response.json()).message];
  };
}

test.each(HOSTS)('on %s, requests under way when their sim is deleted are told that it is gone', async (kind) => {
  const faults = vi.spyOn(console, 'error');
  onTestFinished(() => faults.mockRestore());
  const server = await serverOn(kind);
  const sim = await simOn(server, { id: 'vale' });
  const enrolling = { sim: 'vale', route: 'enroll', key: sim.enrollKey, owner: randomUUID(), body: { kind: 'hud' } };
  const saving = staffRequest(server.token, 'PUT', '/api/sims/vale/catalog/items/key', { name: 'Key' });
  const finishEnrolling = await heldBack(server, signedRequest(enrolling));
  const finishSaving = await heldBack(server, saving);
  await sim.get('');
  await sim.must('DELETE', '?confirm=vale');

  const gone = [404, 'There is no sim "vale" on this server.'];
  expect(await finishEnrolling()).toEqual(gone);
  const namesake = await simOn(server, { id: 'vale' });
  expect(await finishSaving()).toEqual(gone);
  expect([(await namesake.get('/catalog/items')).items, faults.mock.calls]).toEqual([[], []]);
});
