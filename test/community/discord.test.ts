import { expect, test } from 'vitest';
import { sendOutbox } from '../../src/features/discord/sending.ts';
import { contentOf } from '../../src/features/discord/webhook.ts';
import { nextWaking } from '../../src/sim/unit/waking.ts';
import { staffRequest } from '../support/client.ts';
import { discordStandIn } from '../support/discord.ts';
import { simOn, testServer } from '../support/sim.ts';

async function connected(hooks = { staff: ['call', 'death', 'approval', 'announcement'] }) {
  const discord = await discordStandIn();
  const sim = await simOn(await testServer({ discordOrigin: discord.origin }));
  const inner = sim.server.host.sim(sim.id);
  const send = (timeoutMs) =>
    sendOutbox({ sim: inner, discordOrigin: discord.origin, durably: async (run) => run(), timeoutMs });
  for (const [id, events] of Object.entries(hooks))
    await sim.must('PUT', `/discord/${id}`, { url: discord.urlOf(id), events });
  await send();
  return {
    discord,
    sim,
    send,
    say: (text) => sim.must('POST', '/announcements', { text }),
    hook: async () => (await sim.get('/discord')).items[0],
    waitMs: () => nextWaking(inner) - sim.server.clock.now,
  };
}

test('saving sends a test, in the form that Discord asks for', async () => {
  const { discord, sim } = await connected({ staff: [] });
  expect(discord.posts).toMatchObject([
    {
      url: '/api/webhooks/1/staff?wait=true',
      body: { allowed_mentions: { parse: [] }, content: expect.stringContaining('Obelisk will post here for Test') },
    },
  ]);
  expect(discord.posts[0].headers['user-agent']).toMatch(/^DiscordBot \(http/);
  expect(JSON.stringify([await sim.get('/discord'), await sim.get('/audit')])).not.toContain('webhooks');
});

test('each channel gets its own topics, and nothing is sent by the request that caused it', async () => {
  const { discord, sim, send, say } = await connected({ staff: ['call'], town: ['announcement', 'fight-ended'] });
  const [ann, bo] = [await sim.player('Ann'), await sim.player('Bo')];
  await ann.do('call-staff', { text: 'a private matter' });
  await say('The fair opens');
  await sim.dice(1, 1);
  await ann.do('attack', { target: bo.id });
  await sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'end', reason: 'Enough' });
  expect(discord.requests).toHaveLength(2);
  await send();
  expect(discord.read('staff')).toEqual([expect.stringContaining('Ann calls for staff: a private matter')]);
  expect(discord.read('town')).toEqual(['The fair opens', expect.stringMatching(/^The fight of Ann and Bo is over/)]);
  const [, code] = /#\/proof\/test\/(\S+)>$/.exec(discord.read('town')[1]);
  expect((await sim.staff('GET', '/proof', undefined, code)).status).toBe(200);
});

test('a death to confirm, and a character to approve, are posted', async () => {
  const { discord, sim, send } = await connected({ deaths: ['death'], new: ['approval'] });
  const [ann, bo] = [await sim.player('Ann', { grit: '30' }), await sim.player('Bo')];
  await sim.dice(6, 6, 1, 1);
  await ann.do('attack', { target: bo.id });
  await ann.choose('damage', 'guard');
  for (const command of ['ready', 'start']) await (command === 'ready' ? bo : ann).send(command);
  await sim.must('POST', `/fights/${(await sim.fight()).id}/commands`, { command: 'pass', as: bo.id, reason: 'Gone' });
  await sim.wait(200);
  await ann.choose('dead');
  await sim.must('PATCH', '/settings', { approveCharacters: true });
  await (await sim.avatar()).do('new-mhirdrun', {
    name: 'Cy',
    class: 'bard',
    first: 'str',
    second: 'dex',
    third: 'con',
    fourth: 'int',
    fifth: 'wis',
  });
  await send();
  expect(discord.read('deaths')).toEqual([expect.stringContaining('Bo')]);
  expect(discord.read('new')).toEqual([expect.stringMatching(/^Cy .* is waiting to be approved/)]);
});

test('a refused request posts nothing', async () => {
  const { sim, hook } = await connected();
  expect((await sim.staff('POST', '/announcements', { text: 'Too late', at: 5 })).status).toBe(400);
  expect(await hook()).toMatchObject({ waiting: 0 });
});

test.for([
  ['https://example.org/api/webhooks/1/x', []],
  ['https://discord.com.example.org/api/webhooks/1/x', []],
  ['http://discord.com/api/webhooks/1/x', []],
  ['https://discord.com/api/webhooks/1/x', ['call']],
])('%s with %j is refused for a channel that players read', async ([url, events]) => {
  const sim = await simOn(await testServer());
  expect((await sim.staff('PUT', '/discord/town', { url, events, public: true })).status).toBe(400);
  expect((await sim.get('/discord')).items).toEqual([]);
});

test("players' text makes no ping, link or formatting, and is cut to fit", () => {
  expect(contentOf('@everyone <@&1> **[x](https://a.b)**\n# 1. x')).toBe(
    '\\@everyone \\<\\@&1\\> \\*\\*\\[x\\]\\(https\\://a.b\\)\\*\\*\n\\# 1. x',
  );
  expect(contentOf('*'.repeat(3000), 'https://a.b')).toMatch(/^(\\\*){990,992}…\n<https:\/\/a\.b>$/);
});

test.for([
  ['limits', { status: 429, body: '{"retry_after": 12.5}' }, 12_500],
  ['limits, with no JSON', { status: 429, body: '<html>' }, 5000],
  ['fails', { status: 502 }, 5000],
  ['redirects', { status: 307, headers: { location: '/elsewhere' } }, 5000],
  ['hangs', 'hang', 5000],
  ['drops the connection', 'drop', 5000],
])('when Discord %s, the posts wait, and then go in order', async ([, answer, wait]) => {
  const { discord, sim, send, say, hook, waitMs } = await connected();
  await say('One');
  await say('Two');
  discord.answers.push(answer);
  await send(answer === 'hang' ? 200 : undefined);
  expect(waitMs()).toBe(wait);
  expect(await hook()).toMatchObject({ waiting: 2, off: false, failure: expect.any(String) });
  await send();
  expect(discord.read('staff')).toEqual([]);
  sim.skip(13);
  await send();
  expect(discord.read('staff')).toEqual(['One', 'Two']);
  expect(await hook()).toMatchObject({ waiting: 0, failure: null });
});

test('a post that Discord refuses is not tried again, and holds up no other', async () => {
  const { discord, send, say } = await connected();
  await say('One');
  await say('Two');
  discord.answers.push({ status: 400 });
  await send();
  expect(discord.read('staff')).toEqual(['Two']);
});

test.for([
  [{ code: 200000, message: 'Blocked by AutoMod' }, /: "Blocked by AutoMod" \(code 200000\)\.$/],
  [{ code: 220001, message: 'A forum' }, /"A forum".*Add \?thread_id=/],
  ['<html>', /gave no reason/],
])('when Discord refuses a post with %j, staff are shown its reason', async ([body, shown]) => {
  const { discord, send, say, hook } = await connected();
  await say('One');
  discord.answers.push({ status: 400, body: body.code ? JSON.stringify(body) : body });
  await send();
  expect((await hook()).failure).toMatch(shown);
});

test.for([
  [false, [expect.stringContaining('Ann calls for staff: help')]],
  [true, []],
])(
  'saving a failing channel sends its waiting calls at once, unless players now read it (%s)',
  async ([open, read]) => {
    const { discord, sim, send } = await connected();
    await (await sim.player('Ann')).do('call-staff', { text: 'help' });
    discord.answers.push({ status: 502 });
    await send();
    const body = { url: discord.urlOf('mended'), public: open, events: open ? [] : ['call'] };
    for (let times = 0; times < 2; times++) await sim.must('PUT', '/discord/staff', body);
    await send();
    expect(discord.read('mended')).toEqual(read);
    expect(discord.posts.filter(({ url }) => url.includes('mended'))).toHaveLength(read.length + 1);
  },
);

test.for(['a HUD calls in', 'its owner says so'])('a copy posts nothing until %s', async (how) => {
  const { discord, sim } = await connected();
  // `must` would have the HUD call in.
  const say = (text) => sim.staff('POST', '/announcements', { text });
  const ann = await sim.player('Ann');
  const file = await sim.get('/export');
  sim.server = await testServer({ discordOrigin: discord.origin, clock: sim.server.clock });
  await sim.fetch(staffRequest(sim.server.token, 'POST', '/api/sims/import', file));
  const copy = sim.server.host.sim(sim.id);
  const send = () => sendOutbox({ sim: copy, discordOrigin: discord.origin, durably: async (run) => run() });
  await say('Long ago');
  sim.skip(2 * 86_400);
  await say('Today');
  await send();
  expect([discord.read('staff'), nextWaking(copy)]).toEqual([[], Number.POSITIVE_INFINITY]);
  await (how === 'a HUD calls in' ? ann.do('sync') : sim.staff('POST', '/go-live'));
  await send();
  expect(discord.read('staff')).toEqual(['Today']);
});

test('a deleted webhook is turned off until a new one is pasted', async () => {
  const { discord, sim, send, say, hook } = await connected();
  await say('One');
  discord.answers.push({ status: 404 });
  await send();
  await say('Two');
  expect(await hook()).toMatchObject({ off: true, waiting: 0, failure: expect.stringContaining('no longer knows') });
  await sim.must('PUT', '/discord/staff', { url: discord.urlOf('other'), events: ['announcement'] });
  await say('Three');
  await send();
  expect([discord.read('staff'), discord.read('other')]).toEqual([[], ['Three']]);
});

test('when Discord vanishes, the waits double up to an hour, and a post is dropped after a day', async () => {
  const { discord, sim, send, say, hook, waitMs } = await connected();
  discord.vanish();
  await say('One');
  const waits = [];
  for (await send(); Number.isFinite(waitMs()); await send()) {
    waits.push(waitMs() / 1000);
    sim.skip(waits.at(-1));
  }
  expect([...waits.slice(0, 3), Math.max(...waits)]).toEqual([5, 10, 20, 3600]);
  expect(await hook()).toMatchObject({ waiting: 0, failure: 'Discord did not answer.' });
});

test("staff's links arrive whole, and a player's do not", async () => {
  const { discord, sim, send, say } = await connected();
  await say('See https://vale.example/the_fair');
  await (await sim.player('Ann')).do('call-staff', { text: 'See https://bad.example' });
  await send();
  const [announced, called] = discord.posts.slice(-2).map(({ body }) => body.content);
  expect(announced).toContain('See https://vale.example/the_fair');
  expect(called).toContain('See https\\://bad.example');
});
