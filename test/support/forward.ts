/** Sends a request, whatever its own origin, to a server that a test has started. */
export async function forward(url, request) {
  const { pathname, search } = new URL(request.url);
  const body = request.body && (await request.arrayBuffer());
  // After a stall, the server may close an idle connection just as it is used again.
  const headers = [...request.headers, ['connection', 'close']];
  return fetch(url + pathname + search, { method: request.method, headers, body });
}
