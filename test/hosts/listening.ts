/** A whole server in this process, on a free port, in the shape that `simOn` takes. */
import { startServer } from '../../src/hosts/node/serve.ts';
import { serverOwnerToken } from '../../src/http/tokens.ts';
import { forward } from '../support/forward.ts';
import { seeds } from '../support/luck.ts';

export async function listening(data) {
  const started = await startServer({ port: 0, data, newSeed: seeds(), log: () => {} });
  const token = await serverOwnerToken(started.secret);
  return { ...started, data, token, fetch: (request) => forward(started.url, request) };
}
