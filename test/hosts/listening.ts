/** A whole server in this process, on a free port, in the shape that `simOn` takes. */
import { startServer } from '../../src/hosts/node/serve.ts';
import { serverOwnerToken } from '../../src/http/tokens.ts';

export async function listening(data) {
  const started = await startServer({ port: 0, data, log: () => {} });
  async function forward(request) {
    const { pathname, search } = new URL(request.url);
    const body = request.body && (await request.arrayBuffer());
    // After a stall, the server may close an idle connection just as it is used again.
    const headers = [...request.headers, ['connection', 'close']];
    return fetch(started.url + pathname + search, { method: request.method, headers, body });
  }
  return { ...started, data, token: await serverOwnerToken(started.secret), fetch: forward };
}
