import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { ROOT } from '../support/processes.js';
import { openPullRequest } from '../support/pull-requests.js';

test('reaches GitHub through the proxy that the runner names', async () => {
  const github = await openPullRequest('release-via-tfvars');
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

  // The toolkit sends nothing for loopback through a proxy. Only the proxy above can reach this name.
  const env = {
    ...github.env(),
    GITHUB_API_URL: 'http://github.invalid',
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
  };
  await github.run({}, { env }).finally(() => proxy.close());
  expect([...tunnels]).toEqual(['github.invalid:80']);
  expect(github.writes).toEqual(['issues/create-comment', 'pulls/create-review']);
});

test('the toolkit takes nothing from undici that the stand-in lacks', () => {
  const sources = globSync('node_modules/@actions/**/lib/**/*.js', { cwd: ROOT }).map((file) =>
    readFileSync(join(ROOT, file), 'utf8'),
  );
  const uses = sources.flatMap((source) => source.match(/(?<=undici_\d\.)\w+|(?<=import ).*(?= from 'undici')/g) ?? []);
  expect(new Set(uses.flatMap((names) => names.match(/[\w*]+/g)))).toEqual(new Set(['ProxyAgent', 'fetch']));
});
