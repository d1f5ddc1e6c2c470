import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { proxyTo } from '../support/loopback.js';
import { ROOT } from '../support/processes.js';
import { openPullRequest } from '../support/pull-requests.js';

test('reaches GitHub through the proxy that the runner names', async () => {
  const github = await openPullRequest('release-via-tfvars');
  const proxy = await proxyTo(github);
  await github.run({}, { env: { ...github.env(), ...proxy.env } }).finally(proxy.close);
  expect([...proxy.tunnels]).toEqual(['github.invalid:80']);
  expect(github.writes).toEqual(['issues/create-comment', 'pulls/create-review']);
});

test('the toolkit takes nothing from undici that the stand-in lacks', () => {
  const sources = globSync('node_modules/@actions/**/lib/**/*.js', { cwd: ROOT }).map((file) =>
    readFileSync(join(ROOT, file), 'utf8'),
  );
  const uses = sources.flatMap((source) => source.match(/(?<=undici_\d\.)\w+|(?<=import ).*(?= from 'undici')/g) ?? []);
  expect(new Set(uses.flatMap((names) => names.match(/[\w*]+/g)))).toEqual(new Set(['ProxyAgent', 'fetch']));
});
