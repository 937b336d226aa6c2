import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { limitBody } from '../../src/http/json.ts';

test('a fault that a host throws on is not taken for a body that was cut off', async () => {
  const app = new Hono().use(limitBody(10)).post('/', () => Promise.reject(new Error('Broken')));
  app.onError((error) => {
    throw error;
  });
  await expect(app.request('/', { method: 'POST', body: '{}' })).rejects.toThrow('Broken');
  expect((await app.request('/', { method: 'POST', body: '{"long": "enough"}' })).status).toBe(413);
});
