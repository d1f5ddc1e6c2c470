import { once } from 'node:events';
import { createServer } from 'node:http';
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
