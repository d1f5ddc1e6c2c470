import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** Serves `handle(request, body, response)` on a loopback port. */
export async function serve(handle, port = 0) {
  const server = createServer((request, response) => {
    buffer(request)
      .then((body) => handle(request, body.toString(), response))
      .catch((error) => response.writeHead(500).end(String(error.stack)));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

/**
 * A proxy that sends every tunnel to the fake GitHub, and notes in `tunnels` where it was meant to go. The toolkit sends
 * nothing for loopback through a proxy, so `env` gives GitHub a name that only this proxy can reach.
 */
export async function proxyTo(github) {
  const tunnels = new Set();
  const proxy = createServer().on('connect', (request, client) => {
    tunnels.add(request.url);
    const server = connect(new URL(github.url).port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    client
      .on('error', () => server.destroy())
      .pipe(server)
      .pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const env = { GITHUB_API_URL: 'http://github.invalid', http_proxy: `http://127.0.0.1:${proxy.address().port}` };
  return { tunnels, env, close: () => proxy.close() };
}
