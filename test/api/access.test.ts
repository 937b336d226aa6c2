import { beforeAll, describe, expect, test } from 'vitest';
import { STAFF_ROUTES } from '../../src/app/routes.ts';
import { signToken } from '../../src/http/tokens.ts';
import { staffRequest } from '../support/client.ts';
import { practiceSim, simOn, testServer } from '../support/sim.ts';

const ROLES = ['owner', 'admin', 'dm'];

async function invite(sim, role, by = undefined) {
  const { body: invitation } = await sim.staff('POST', '/staff', { name: `The ${role}`, role }, by);
  return { ...invitation, ...(await sim.staff('POST', '/sign-in', undefined, invitation.code)).body };
}

describe('every staff route', () => {
  let sim;
  const tokens = {};
  beforeAll(async () => {
    const server = await testServer();
    sim = await simOn(server, { id: 'ours' });
    for (const role of ROLES) tokens[role] = (await invite(sim, role)).token;
    tokens.stranger = (await invite(await simOn(server, { id: 'theirs' }), 'owner')).token;
    tokens.forged = await signToken('another secret', { sim: '*', role: 'owner' }, 3600, server.clock.now);
  });

  describe.each(STAFF_ROUTES.map((route) => [`${route.method} ~${route.path}`, route]))(
    '%s',
    (_, { method, path, access }) => {
      const status = async (token) => (await sim.staff(method, path.replace(/:\w+/g, 'x'), undefined, token)).status;

      test('refuses no token, a forged one, too low a role and another sim, and lets its own role in', async () => {
        expect(await status('')).toBe(401);
        expect(await status(tokens.forged)).toBe(401);
        expect(await status(sim.enrollKey.secret)).toBe(401);
        // A link's route takes its own code and no staff token at all.
        const isRole = ROLES.includes(access);
        if (isRole) expect([401, 403]).not.toContain(await status((await invite(sim, access)).token));
        expect(await status(tokens.stranger)).toBe(isRole ? 403 : 401);
        for (const role of ROLES.slice(ROLES.indexOf(access) + 1))
          expect(await status(tokens[role])).toBe(isRole ? 403 : 401);
      });
    },
  );

  test.each([
    ['GET', '/api/sims'],
    ['POST', '/api/sims'],
    ['POST', '/api/sims/import'],
  ])("%s %s is for the server's owner alone", async (method, path) => {
    const status = async (token) => (await sim.fetch(staffRequest(token, method, path))).status;
    expect([await status(''), await status(tokens.forged), await status(tokens.owner)]).toEqual([401, 401, 403]);
  });

  test('is in the reference', async () => {
    const { paths } = await (await sim.fetch(staffRequest('', 'GET', '/api/openapi.json'))).json();
    for (const { method, path } of STAFF_ROUTES) {
      expect(paths[`/api/sims/{sim}${path.replace(/:(\w+)/g, '{$1}')}`]).toHaveProperty(method.toLowerCase());
    }
  });
});

test('the practice routes are refused in a real sim, whose staff get a practice twin that opens nothing else', async () => {
  const server = await testServer();
  const sim = await simOn(server, { id: 'real', practice: false });
  for (const { method, path } of STAFF_ROUTES.filter(({ path }) => path.startsWith('/practice/'))) {
    expect(await sim.staff(method, path, method === 'GET' ? undefined : { faces: [6] })).toMatchObject({
      status: 403,
      body: { error: 'not-practice' },
    });
  }
  const { body: twin } = await sim.staff('POST', '/practice-sim', undefined, (await invite(sim, 'dm')).token);
  expect(
    (await server.fetch(staffRequest(twin.token, 'POST', `/api/sims/${twin.id}/practice/dice`, { faces: [6] }))).status,
  ).toBe(200);
  expect((await sim.staff('GET', '/settings', undefined, twin.token)).status).toBe(403);
  expect((await sim.staff('POST', '/practice-sim', undefined, '')).status).toBe(401);
});

test("a real sim that has the twin's name is not opened to another sim's staff", async () => {
  const server = await testServer();
  const sim = await simOn(server, { id: 'real', practice: false });
  await simOn(server, { id: 'real-practice', practice: false });
  expect(await sim.staff('POST', '/practice-sim')).toMatchObject({ status: 409 });
});

describe('staff', () => {
  test('an invitation works once, and not after a week', async () => {
    const sim = await practiceSim();
    const { code } = await invite(sim, 'dm');
    expect((await sim.staff('POST', '/sign-in', undefined, code)).status).toBe(401);
    const late = await sim.must('POST', '/staff', { name: 'Late', role: 'dm' });
    sim.skip(8 * 86_400);
    expect((await sim.staff('POST', '/sign-in', undefined, late.code)).status).toBe(401);
  });

  test('signing out, a change of role and revoking each take effect at once', async () => {
    const sim = await practiceSim();
    const [one, two] = [await invite(sim, 'admin'), await invite(sim, 'admin')];
    const status = async ({ token }) => (await sim.staff('GET', '/audit', undefined, token)).status;
    await sim.staff('POST', '/sign-out', undefined, one.token);
    expect([await status(one), await status(two)]).toEqual([401, 200]);
    await sim.must('PATCH', `/staff/${two.id}`, { role: 'dm' });
    expect(await status(two)).toBe(403);

    const ann = await sim.player('Ann');
    await ann.do('pair', { code: (await sim.staff('POST', '/pairing', undefined, two.token)).body.code });
    expect(await ann.menu()).toContain('Staff');
    await sim.must('DELETE', `/staff/${two.id}`);
    expect(await status(two)).toBe(401);
    expect(await ann.menu()).not.toContain('Staff');
  });

  test('a token that signing out cannot end is told so', async () => {
    const sim = await simOn(await testServer(), { practice: false });
    const twin = await sim.must('POST', '/practice-sim');
    const fromTwin = await sim.fetch(staffRequest(twin.token, 'POST', `/api/sims/${twin.id}/sign-out`));
    const refusals = [(await sim.staff('POST', '/sign-out')).body, await fromTwin.json()];
    expect(refusals).toMatchObject([{ error: 'not-invited' }, { error: 'not-invited' }]);
  });

  test('an admin cannot make, become or sign in as an owner', async () => {
    const sim = await practiceSim();
    const [owner, admin] = [await invite(sim, 'owner'), await invite(sim, 'admin')];
    const dm = await invite(sim, 'dm', admin.token);
    for (const [method, path, body] of [
      ['POST', '/staff', { name: 'Me again', role: 'owner' }],
      ['PATCH', `/staff/${admin.id}`, { role: 'owner' }],
      ['PATCH', `/staff/${dm.id}`, { role: 'owner' }],
      ['POST', `/staff/${owner.id}/invitation`],
      ['DELETE', `/staff/${owner.id}`],
    ]) {
      expect((await sim.staff(method, path, body, admin.token)).status, path).toBe(403);
    }
  });
});
