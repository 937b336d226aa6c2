/** A stand-in for Discord on loopback. `answers` scripts the next replies; after them it takes every post. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export async function discordStandIn() {
  const discord = { answers: [], requests: [], posts: [] };
  const server = createServer(async (request, response) => {
    const seen = { url: request.url, headers: request.headers, body: await json(request) };
    discord.requests.push(seen);
    const answer = discord.answers.shift() ?? { status: 200 };
    if (answer === 'hang') return;
    if (answer === 'drop') return request.socket.destroy();
    if (answer.status === 200) discord.posts.push(seen);
    response.writeHead(answer.status, answer.headers).end(answer.body ?? '{}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const vanish = () => server.close().closeAllConnections();
  onTestFinished(vanish);
  return Object.assign(discord, {
    origin,
    vanish,
    urlOf: (channel) => `${origin}/api/webhooks/1/${channel}`,
    /** What a reader of the channel sees, without the test that saving sends. */
    read: (channel) =>
      discord.posts
        .filter(({ url }) => url.includes(`/${channel}?`))
        .map(({ body }) => body.content.replace(/\\(.)/g, '$1').replace('[Practice] ', ''))
        .filter((text) => !text.startsWith('Obelisk will post here')),
  });
}
