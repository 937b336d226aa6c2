import { expect, test } from 'vitest';
import { staffRequest } from '../support/client.ts';
import { practiceSim } from '../support/sim.ts';

const NPC = { npc: true, name: 'Goblin' };

async function post(sim, key, body = NPC, path = '/characters') {
  const request = staffRequest(sim.server.token, 'POST', `/api/sims/${sim.id}${path}`, body);
  if (key !== undefined) request.headers.set('Idempotency-Key', key);
  const response = await sim.fetch(request);
  return { status: response.status, body: await response.json() };
}

const count = async (sim) => (await sim.get('/characters')).items.length;

test('a staff write sent twice with one key is done once, and both get the first reply', async () => {
  const sim = await practiceSim();
  const first = await post(sim, 'one');
  expect(first.status).toBe(201);
  expect(await post(sim, 'one')).toEqual(first);
  expect(await count(sim)).toBe(1);
});

test('with another key, or with none, it is done again', async () => {
  const sim = await practiceSim();
  for (const key of ['one', 'two', undefined, undefined]) await post(sim, key);
  expect(await count(sim)).toBe(4);
});

test('a key cannot be used for another body, and has a limit', async () => {
  const sim = await practiceSim();
  await post(sim, 'one');
  expect(await post(sim, 'one', { ...NPC, name: 'Orc' })).toMatchObject({
    status: 409,
    body: { error: 'request-reused' },
  });
  expect(await post(sim, 'k'.repeat(201))).toMatchObject({
    status: 400,
    body: { message: expect.stringMatching(/^Idempotency-Key/) },
  });
  expect(await count(sim)).toBe(1);
});

test.for(['/staff', '/pairing', '/practice/links'])(
  'a resend to %s gets the same code, which no backup holds',
  async (path) => {
    const sim = await practiceSim();
    const send = () => post(sim, 'one', { name: 'Rowan', role: 'owner' }, path);
    const first = await send();
    const code = first.body.code ?? first.body.url.split('/').at(-1);
    expect(code).toMatch(/^[0-9a-f]{12,}$/);
    expect(await send()).toEqual(first);
    expect(await sim.get('/export')).not.toContain(code);
  },
);
