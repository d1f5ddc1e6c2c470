import { describe, expect, test } from '@jest/globals';
import { acceptedIds } from '../../src/github/accept-command.js';
import { MERGE_COMMIT, person } from '../support/fake-github.js';
import { caseFile, commandsOf, openPullRequest } from '../support/pull-requests.js';

const GATE = { 'fail-on-severity': 'error' };
const MAINTAINER = person('maintainer');

/** A pull request whose first run failed, and the lines that its comment says to paste. */
async function blocked(name = 'release-via-tfvars') {
  const github = await openPullRequest(name);
  github.permissions = { maintainer: 'write', 'helper[bot]': 'admin' };
  expect((await github.run(GATE)).status).toBe(1);
  return [github, ...github.comments[0].body.match(/^\/emr-guard accept [0-9a-f]{32}$/gm)];
}

test.each(['comments', 'reviews', 'reviewComments'])(
  'a line in the %s lets a re-run pass, and says who wrote it',
  async (list) => {
    const [github, command] = await blocked();
    github.add(github[list], MAINTAINER, { body: `Planned for Tuesday.\r\n${command}\r\n` });
    const run = await github.run(GATE);
    expect(run.status).toBe(0);
    expect(github.comments[0].body).toContain('**Accepted** by maintainer. That does not cover hidden values.');
    expect(run.report.stacks[0].findings[0]).toMatchObject({ acceptedBy: 'maintainer', id: command.slice(-32) });
    expect(commandsOf(run, 'error')).toEqual([]);
  },
);

test('it survives an unrelated push, and lapses when the planned value or the cluster changes', async () => {
  const [github, command] = await blocked();
  github.add(github.comments, MAINTAINER, { body: command });
  github.push({ ...github.head, 'terraform.tfvars': `# Moved down\n${github.head['terraform.tfvars']}` });
  expect((await github.run(GATE)).status).toBe(0);
  const otherCluster = caseFile('release-via-tfvars').replace(/j-[A-Z0-9]+/g, 'j-PROD');
  expect((await github.run({ ...GATE, 'comment-key': 'prod' }, { plan: otherCluster })).status).toBe(1);
  expect(
    (await github.run(GATE, { plan: caseFile('release-via-tfvars').replaceAll('emr-7.1.0', 'emr-7.2.0') })).status,
  ).toBe(1);
});

test('each item needs its own line', async () => {
  const [github, replacement, protection] = await blocked('protected-replace');
  github.add(github.comments, MAINTAINER, { body: replacement });
  expect((await github.run(GATE)).status).toBe(1);
  github.add(github.comments, MAINTAINER, { body: protection });
  expect((await github.run(GATE)).status).toBe(0);
});

test('it holds on the push that merges the pull request, and on no other push', async () => {
  const [github, command] = await blocked();
  github.add(github.comments, MAINTAINER, { body: command });
  const env = github.env('push', { ref: 'refs/heads/main' });
  expect((await github.run(GATE, { env })).status).toBe(1);
  expect((await github.run(GATE, { env: { ...env, GITHUB_SHA: github.headCommit } })).status).toBe(1);

  github.mergedAs = MERGE_COMMIT;
  const run = await github.run(GATE, { env });
  expect(run.status).toBe(0);
  expect(run.summary).toContain('**Accepted** by maintainer');
  expect(github.writes).toEqual([]);
});

test('readers, bots, quotes, unsubmitted reviews and our own comments accept nothing', async () => {
  const [github, command] = await blocked();
  github.add(github.comments, person('visitor'), { body: command });
  github.add(github.comments, { login: 'helper[bot]', type: 'Bot' }, { body: command });
  github.add(github.comments, null, { body: command });
  github.add(github.comments, MAINTAINER, { body: `> ${command}` });
  github.add(github.comments, MAINTAINER, { body: `<!-- emr-guard:v1 key=00 -->\n\n${command}` });
  github.add(github.reviews, MAINTAINER, { body: command, state: 'PENDING' });
  expect((await github.run(GATE)).status).toBe(1);
});

test('nobody accepts when their permission cannot be read', async () => {
  const [github, command] = await blocked();
  github.add(github.comments, MAINTAINER, { body: command });
  github.faults.push({ operation: 'repos/get-collaborator-permission-level', status: 403 });
  const run = await github.run(GATE);
  expect(run.status).toBe(1);
  expect(commandsOf(run, 'warning')[0].message).toContain('sign-offs');
});

test.each([403, 404])("a %i for one person's permission leaves another's sign-off standing", async (status) => {
  const [github, command] = await blocked();
  github.permissions.departed = status;
  for (const user of [person('departed'), MAINTAINER]) github.add(github.comments, user, { body: command });
  expect((await github.run(GATE)).status).toBe(0);
  expect(github.comments[0].body).toContain('**Accepted** by maintainer');
});

test('a reply by email that carries our comment accepts nothing, and the log says why', async () => {
  const [github] = await blocked();
  const asText = github.comments[0].body.replace(/^.*\n/, '').replaceAll(/^```.*$/gm, '');
  for (const start of ['________________________________', 'From: github-actions[bot]', 'Sent from my phone']) {
    github.add(github.comments, MAINTAINER, { body: `Do not merge this\n\n${start}\n\n${asText}` });
  }
  const run = await github.run(GATE);
  expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining('above any earlier email') });
});

test('with no gate, only a lost cluster has a line to paste, and the comment says who posted it', async () => {
  const github = await openPullRequest('protected-replace');
  github.permissions.maintainer = 'write';
  expect((await github.run()).status).toBe(0);
  const commands = github.comments[0].body.match(/^\/emr-guard accept \w+$/gm);
  expect(commands).toHaveLength(1);

  github.add(github.comments, MAINTAINER, { body: commands[0] });
  await github.run();
  expect(github.comments[0].body).toContain('**Accepted** by maintainer');
});

test('our comment answers each line that did not count, until one does', async () => {
  const [github, command] = await blocked();
  github.permissions.author = 'write';
  const policy = { ...GATE, 'allow-self-accept': 'false' };
  github.add(github.comments, person('author'), { body: command });
  github.add(github.comments, person('visitor'), { body: command });
  github.add(github.comments, MAINTAINER, { body: `\`${command}\`` });
  github.add(github.comments, MAINTAINER, { body: `/emr-guard accept ${'0'.repeat(32)}` });
  github.add(github.comments, person('curious'), { body: 'What does /emr-guard accept do?' });
  await github.run(policy);
  expect(github.comments[0].body.match(/(?<=The line from ).*/g)).toEqual([
    expect.stringMatching(/^author does not count: they opened the pull request/),
    expect.stringMatching(/^visitor does not count: they have no write access/),
    expect.stringMatching(/^maintainer does not count: it must stand alone/),
    expect.stringMatching(/^maintainer does not count: nothing here has its id/),
  ]);

  github.add(github.comments, MAINTAINER, { body: command });
  await github.run(policy);
  expect(github.comments[0].body).not.toContain('does not count');
});

test('fail-on-rules fails on one warning, at the addresses that it names, until that is accepted', async () => {
  const github = await openPullRequest('log-uri-new-cluster');
  github.permissions.maintainer = 'write';
  const runWith = (rules) => github.run({ ...GATE, 'fail-on-rules': rules });
  expect((await runWith('lost-edit\nlog-uri-slash:module.*')).status).toBe(0);
  expect(await runWith('typo')).toMatchObject({ status: 1, stdout: expect.stringContaining('which is no rule') });
  expect(await runWith('log-uri-slash:*.etl')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('fail-on-rules matches 1 finding, of log-uri-slash'),
  });

  github.add(github.comments, MAINTAINER, { body: /^\/emr-guard accept \w+$/m.exec(github.comments[0].body)[0] });
  expect((await runWith('log-uri-slash:*.etl')).status).toBe(0);
});

describe('the command', () => {
  const id = '0123456789abcdef'.repeat(2);
  const command = `/emr-guard accept ${id}`;

  test.each([
    command,
    `  ${command}  `,
    `Agreed.\n${command}\nThanks`,
    `> Quoted\n\n${command}`,
    `\`\`\`\ncode\n\`\`\`\n${command}`,
    `<!-- template -->\n\n${command}`,
    `${command}\r\n\r\n________________________________\r\nFrom: github-actions[bot]`,
    `On Monday, github-actions[bot] wrote:\n> post this line and re-run the job\n\n${command}`,
  ])('counts in %j', (body) => expect(acceptedIds(body)).toEqual([id]));

  test.each([
    `> ${command}`,
    `> Quoted, and continued\n${command}`,
    `\`\`\`\n${command}\n\`\`\``,
    `~~~text\n${command}`,
    `    ${command}`,
    `\`${command}\``,
    `\`\`code\n${command}\nends\`\``,
    `~~${command}~~`,
    `~~struck\n${command}\nout~~`,
    `Do not post ${command}`,
    `${command} is wrong`,
    `${command}0`,
    `- ${command}`,
    ...[
      '________________________________',
      'From: github-actions[bot]',
      '**From:** github-actions[bot]',
      'Von: github-actions[bot]',
      '-----Original Message-----',
      '---------- Forwarded message ---------',
      'On Monday, github-actions[bot] wrote:',
    ].flatMap((start) => ['\n', '\r\n'].map((end) => ['Do not merge this', start, '', command].join(end))),
    `<!--\n${command}\n-->`,
    `<blockquote>\n\n${command}\n\n</blockquote>`,
    `<details><summary>Earlier</summary>\n\n${command}\n\n</details>`,
  ])('does not count in %j', (body) => expect(acceptedIds(body)).toEqual([]));
});
