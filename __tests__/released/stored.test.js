import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { groupBy } from '../../src/base/group-by.js';
import { isDeletion, isReplacement, itemsOf } from '../../src/report/items.js';
import { parseReport } from '../../src/report/stored.js';
import { ROOT, runAction, runCli } from '../support/processes.js';
import { CASES, openPullRequest } from '../support/pull-requests.js';

/* What releases computed and posted for the recorded plans. Users have stored the like, so these files never change. */

const RELEASED = join(ROOT, '__tests__/fixtures/released');
const released = (file) => JSON.parse(readFileSync(join(RELEASED, file), 'utf8'));

const ids = [...groupBy(released('1.2.0/ids.json'), ({ providerVersion }) => providerVersion ?? '')];

test.each(ids)('every sign-off id is still computed, with --provider-version "%s"', async (version, rows) => {
  const plans = [...new Set(rows.map(({ plan }) => plan))];
  // Outside a repository, a stack is named by its path from the current folder.
  const env = { GIT_DIR: join(CASES, 'none') };
  const flags = ['--format', 'json', ...(version ? ['--provider-version', version] : [])];
  const { stdout } = await runCli(['analyze', ...plans, ...flags], { cwd: CASES, env });

  const today = new Map(
    itemsOf(JSON.parse(stdout).stacks).map(({ stack, lead }) => [
      [stack, lead.rule, lead.address, lead.topic].join(),
      lead.id,
    ]),
  );
  // A later release may stop reporting a finding, but not a loss.
  const expected = rows
    .map(({ plan, rule, address, topic, id }) => ({ rule, key: [plan, rule, address, topic].join(), id }))
    .filter((row) => today.has(row.key) || isReplacement(row) || isDeletion(row));
  expect(expected.map(({ key }) => [key, today.get(key)])).toEqual(expected.map(({ key, id }) => [key, id]));
});

test.each(['1.0.0', '1.1.0'])('a report of %s is published whole, with new ids', async (release) => {
  const { report, summary } = await runAction({ mode: 'publish', reports: join(RELEASED, release, 'report.json') });
  const stored = released(`${release}/report.json`);
  for (const finding of stored.stacks.flatMap(({ findings }) => findings)) finding.id = expect.any(String);
  const byName = ({ stacks }) => Object.fromEntries(stacks.map((stack) => [stack.name, stack]));
  expect(byName(report)).toMatchObject(byName(stored));
  expect(summary.split('\n')[0]).toContain('the apply is set to fail');
});

test.each(Object.entries(released('1.0.0/comments.json')))(
  'the comments on %s are taken over',
  async (name, posted) => {
    const github = await openPullRequest(name);
    const lists = ['comments', 'reviewComments'];
    for (const list of lists) for (const { user, ...fields } of posted[list]) github.add(github[list], user, fields);

    await github.run();
    const marker = ({ id, body }) => [id, body.split('\n')[0]];
    for (const list of lists) expect(github[list].map(marker)).toEqual(posted[list].map(marker));
  },
);

test('an issue of 1.1.0 is taken over, and nobody is told that it got worse', async () => {
  const github = await openPullRequest('log-uri-no-slash');
  const { user, ...fields } = released('1.1.0/issue.json');
  github.addIssue(user, fields);
  await github.run({ 'open-issue': 'true' }, { env: github.env('schedule', {}) });
  expect(github.issues).toMatchObject([{ state: 'open' }]);
  expect(github.writes).not.toContain('issues/create-comment');
});

test('an older report gets the verdicts that its comment showed', () => {
  const finding = { rule: 'forced-replacement', severity: 'error', address: 'a', message: '' };
  const masked = { attribute: 'kerberos_attributes.0.kdc_admin_password', verdict: 'phantom', proven: false };
  const findings = [
    {
      ...finding,
      causes: [{ ...masked, origin: 'edit' }],
      diffRiders: ['kerberos_attributes.kdc_admin_password', 'step'],
    },
    { ...finding, causes: [{ attribute: 'name', verdict: 'edited', proven: false, origin: 'elsewhere' }] },
  ];
  const { stacks } = parseReport(
    Buffer.from(JSON.stringify({ version: 1, commit: null, stacks: [{ name: 'a', findings }] })),
  );

  expect(stacks[0].findings).toMatchObject([
    { causes: [{ verdict: 'edited' }], diffRiders: ['step'] },
    { unasked: true },
  ]);
});
