import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { person } from '../support/fake-github.js';
import { caseFile, CASES, caseTree, commandsOf, openPullRequest } from '../support/pull-requests.js';

const CLEAN = { plan: caseFile('no-changes') };
const edited = (tree, file, edit) => ({ ...tree, [file]: edit(tree[file]) });
const places = ({ reviewComments }) => reviewComments.map(({ path, line, side }) => `${path}:${line} ${side}`);
const lineOf = (text, needle) => text.split('\n').findIndex((line) => line.includes(needle)) + 1;

function withClusterName(name) {
  const plan = JSON.parse(caseFile('release-via-tfvars'));
  const { change } = plan.resource_changes.find(({ type }) => type === 'aws_emr_cluster');
  change.before.name = change.after.name = name;
  return JSON.stringify(plan);
}

function pushRelease(github, release) {
  github.push(edited(github.head, 'terraform.tfvars', (text) => text.replace(/emr-[\d.]+/, release)));
  return github.run({}, { plan: caseFile('release-via-tfvars').replaceAll('emr-7.1.0', release) });
}

const located = readdirSync(CASES).flatMap((name) =>
  JSON.parse(caseFile(name, 'expected.json')).findings.flatMap(({ location }) => (location ? [[name, location]] : [])),
);

test.each(located)(
  '%s is annotated on its line, and commented there if the diff has it',
  async (name, { file, lines }) => {
    const github = await openPullRequest(name);
    const run = await github.run();
    const isThere = (place) => (place.path ?? place.file) === file && lines.includes(Number(place.line));
    expect(commandsOf(run).some(isThere)).toBe(true);
    expect(github.reviewComments.some(isThere)).toBe(github.files.length > 0);
    expect(github.reviews).toMatchObject(
      github.files.length > 0 ? [{ event: 'COMMENT', commit_id: github.headCommit }] : [],
    );
  },
);

test('a finding outside the diff stays in the main comment, with a permalink and the fixed line', async () => {
  const base = caseTree('log-uri-no-slash', 'after');
  const github = await openPullRequest('log-uri-no-slash', {
    base,
    head: edited(base, 'main.tf', (text) => `# Note\n${text}`),
  });
  await github.run();
  expect(github.writes).toEqual(['issues/create-comment']);
  expect(github.comments[0].body).toContain('/main.tf#L23). No traced line changed in this diff.');
  expect(github.comments[0].body).toContain('+  log_uri = "s3://example-logs/etl/"\n```');
});

test('a mechanical fix on a line of the diff is a suggestion', async () => {
  const github = await openPullRequest('log-uri-new-cluster');
  await github.run();
  const [{ body, line }] = github.reviewComments;
  const original = github.head['main.tf'].split('\n')[line - 1];
  expect(body).toContain(`\`\`\`suggestion\n${original.replace(/"$/, '/"')}\n\`\`\``);
});

test('a deleted line is commented on the left side', async () => {
  const name = 'release-via-tfvars';
  const base = edited(caseTree(name, 'before'), 'main.tf', (text) => text.replace('{}', '{ default = "emr-7.1.0" }'));
  const github = await openPullRequest(name, {
    base,
    head: edited(base, 'terraform.tfvars', (text) => text.replace(/^.*\n/, '')),
  });
  const run = await github.run();
  expect(places(github)).toEqual(['terraform.tfvars:1 LEFT']);
  expect(commandsOf(run, 'error')[0].file).toBe('terraform.tfvars');
  expect(commandsOf(run, 'error')[0].line).toBeUndefined();
});

test("uses the head's line numbers when the merge commit has others", async () => {
  const github = await openPullRequest('release-via-tfvars');
  const merged = edited(github.head, 'terraform.tfvars', (text) => `${'# From the base branch\n'.repeat(9)}${text}`);
  await github.run({}, { files: merged });
  expect(places(github)).toEqual(['terraform.tfvars:1 RIGHT']);
});

test("links to the head's line in a file that only the base branch changed", async () => {
  const github = await openPullRequest('log-uri-no-slash');
  await github.run({}, { files: edited(github.head, 'main.tf', (text) => `# From the base branch\n${text}`) });
  expect(github.comments[0].body).toContain('/main.tf#L22)');
});

test('finds its file on the third page of the list', async () => {
  const github = await openPullRequest('release-via-tfvars');
  github.files.unshift(
    ...Array.from({ length: 250 }, (_, index) => ({ filename: `docs/${index}.png`, status: 'added' })),
  );
  await github.run();
  expect(places(github)).toEqual(['terraform.tfvars:1 RIGHT']);
});

test('a file with no patch gets no comment, and is not called unchanged', async () => {
  const github = await openPullRequest('release-via-tfvars');
  delete github.files[0].patch;
  const [finding] = (await github.run()).report.stacks[0].findings;
  expect(github.writes).toEqual(['issues/create-comment']);
  expect([finding.locationChanged, finding.causes[0].origin]).toEqual([undefined, 'unknown']);
});

test('a renamed file is commented under its new name', async () => {
  const { 'main.tf': text, ...rest } = caseTree('instance-profile-change', 'after');
  const github = await openPullRequest('instance-profile-change', { head: { ...rest, 'emr cluster.tf': text } });
  await github.run();
  expect(github.files[0].status).toBe('renamed');
  expect(places(github)).toEqual([`emr cluster.tf:${lineOf(text, 'instance_profile')} RIGHT`]);
});

test('a later push repeats nothing, and a new value updates the comment', async () => {
  const github = await openPullRequest('release-via-tfvars');
  await github.run();
  github.push(edited(github.head, 'terraform.tfvars', (text) => `# Moved down\n${text}`));
  await github.run();
  expect(github.writes).toEqual(['issues/update-comment']);

  await pushRelease(github, 'emr-7.2.0');
  expect(github.writes).toEqual(['issues/update-comment', 'pulls/update-review-comment']);
  expect(github.reviewComments.map(({ body }) => body)).toEqual([expect.stringContaining('emr-7.2.0')]);
});

test('an outdated comment is moved only when there is something new to say, and never with its replies', async () => {
  const github = await openPullRequest('release-via-tfvars');
  await github.run();
  github.reviewComments[0].line = null;
  await github.run();
  expect(github.writes).toEqual([]);

  await pushRelease(github, 'emr-7.2.0');
  expect(github.reviewComments).toMatchObject([{ line: 1, body: expect.stringContaining('emr-7.2.0') }]);

  const [own] = github.reviewComments;
  own.line = null;
  github.add(github.reviewComments, person('reviewer'), { body: 'Why?', in_reply_to_id: own.id });
  await pushRelease(github, 'emr-7.3.0');
  expect(github.writes).toEqual(['issues/update-comment', 'pulls/update-review-comment']);
});

test('a second cause updates the comment, and does not make the first look fixed', async () => {
  const github = await openPullRequest('release-via-tfvars');
  await github.run();
  const plan = JSON.parse(caseFile('release-via-tfvars'));
  const { change } = plan.resource_changes.find(({ type }) => type === 'aws_emr_cluster');
  change.after.name = 'renamed';
  change.replace_paths.push(['name']);
  await github.run({}, { plan: JSON.stringify(plan) });
  expect(github.writes).toEqual(['issues/update-comment', 'pulls/update-review-comment']);
  expect(github.reviewComments[0].body).toMatch(/`emr-7.1.0`.*The main comment has 1 more difference/);
});

test('a comment that is not on the line of the fix loses its suggestion', async () => {
  const github = await openPullRequest('log-uri-new-cluster');
  await github.run();
  github.reviewComments[0].line = 2;
  await github.run();
  expect(github.reviewComments.map(({ body }) => body)).toEqual([expect.not.stringContaining('```suggestion')]);
});

test("a fixed finding's comment is removed, and no other job's is", async () => {
  const github = await openPullRequest('release-via-tfvars');
  await github.run({ 'stack-name': 'staging' });
  await github.run({ 'stack-name': 'prod' });
  const [staging, prod] = github.reviewComments;
  const copy = github.add(github.reviewComments, person('visitor'), {
    body: prod.body,
    path: prod.path,
    line: prod.line,
  });
  await github.run({ 'stack-name': 'prod' }, CLEAN);
  expect(github.reviewComments).toEqual([staging, copy]);
});

test('a thread with a reply is marked as fixed once, and the finding gets a new comment if it returns', async () => {
  const github = await openPullRequest('log-uri-new-cluster');
  await github.run();
  const [own] = github.reviewComments;
  github.add(github.reviewComments, person('reviewer'), { body: 'Thanks.', in_reply_to_id: own.id });
  const clean = { ...CLEAN, files: caseTree('no-changes', 'after') };
  await github.run({}, clean);
  expect(own.body).toContain(`**Fixed** as of \`${github.headCommit.slice(0, 7)}\``);
  expect(own.body).not.toContain('```suggestion');
  await github.run({}, clean);
  expect(github.writes).toEqual([]);

  await github.run();
  expect(github.reviews).toHaveLength(2);
});

test('a clean plan whose source is not in the checkout starts no comment, and leaves no old one standing', async () => {
  const github = await openPullRequest('release-via-tfvars');
  const { summary } = await github.run({}, CLEAN);
  expect([summary, github.writes]).toEqual([expect.stringContaining('Not checked'), []]);

  await github.run();
  const [own] = github.reviewComments;
  github.add(github.reviewComments, person('reviewer'), { body: 'Why?', in_reply_to_id: own.id });
  await github.run({}, CLEAN);
  expect(github.comments[0].body).toContain('Not checked');
  expect(own.body).toContain('**No longer found**');
});

test.each([
  ['cannot be read', ''],
  ['is targeted', JSON.stringify({ ...JSON.parse(CLEAN.plan), complete: false })],
])('nothing is marked as fixed by a plan that %s', async (_, plan) => {
  const github = await openPullRequest('release-via-tfvars');
  await github.run();
  await github.run({ 'ignore-rules': 'incomplete-plan' }, { plan });
  expect(github.writes).toEqual(['issues/update-comment']);
});

test('one line that replaces clusters in many stacks gets one comment', async () => {
  const github = await openPullRequest('release-via-tfvars');
  const files = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [`plans/${index}.json`, caseFile('release-via-tfvars')]),
  );
  await github.run({ 'plan-file': 'plans/*.json' }, { files });
  expect(places(github)).toEqual(['terraform.tfvars:1 RIGHT']);
  expect(github.reviewComments[0].body).toMatch(/in `plans\/0.json`[^]*\d+ more findings/);
});

test('a review has at most 30 comments, and a rerun adds none', async () => {
  const name = 'release-via-tfvars';
  const stacks = Array.from({ length: 35 }, (_, index) => `stacks/${index}/`);
  const tree = (side) => Object.assign({}, ...stacks.map((stack) => caseTree(name, side, stack)));
  const github = await openPullRequest(name, { base: tree('before'), head: tree('after') });
  const files = Object.fromEntries(stacks.map((stack) => [`${stack}plan.json`, caseFile(name)]));
  await github.run({ 'plan-file': 'stacks/*/plan.json' }, { files });
  expect([github.writes.length, github.reviewComments.length]).toEqual([2, 30]);
  await github.run({ 'plan-file': 'stacks/*/plan.json' }, { files });
  expect(github.writes).toEqual([]);
});

test('a refused review only warns', async () => {
  const github = await openPullRequest('release-via-tfvars');
  github.faults.push({ operation: 'pulls/create-review', status: 422 });
  const run = await github.run();
  expect(run.status).toBe(0);
  expect(run.outputs['comment-url']).toBe(github.comments[0].html_url);
  expect(commandsOf(run, 'warning')[0].message).toContain('review comments');
});

test('the fake refuses a whole review for one line outside the diff', async () => {
  const github = await openPullRequest('instance-profile-change');
  const line = lineOf(github.head['main.tf'], 'instance_profile');
  const review = (...comments) =>
    fetch(`${github.url}/repos/acme/platform/pulls/7/reviews`, {
      method: 'POST',
      headers: { authorization: 'token test' },
      body: JSON.stringify({ commit_id: github.headCommit, event: 'COMMENT', body: 'Review', comments }),
    }).then(({ status }) => status);
  const comment = { path: 'main.tf', line, side: 'RIGHT', body: 'Comment' };
  expect(await review(comment, { ...comment, line: line - 4 })).toBe(422);
  expect(await review({ ...comment, line: line - 1, side: 'LEFT' })).toBe(422);
  expect(await review({ ...comment, lien: line })).toBe(400);
  expect(github.violations.splice(0)).toHaveLength(1);
  expect(await review(comment, { ...comment, line: line - 3 })).toBe(200);
});

test("a job that cannot read the diff still gives the head's line", async () => {
  const github = await openPullRequest('release-via-tfvars');
  github.faults.push({ operation: 'pulls/list-files', status: 403 });
  const merged = edited(github.head, 'terraform.tfvars', (text) => `# From the base branch\n${text}`);
  const { report } = await github.run({ 'comment-pr': 'never' }, { files: merged });
  expect(report.stacks[0].findings[0].location).toMatchObject({ file: 'terraform.tfvars', line: 1 });
});

test('a finding that may only be ignored is not called fixed', async () => {
  const github = await openPullRequest('release-via-tfvars');
  await github.run();
  const [own] = github.reviewComments;
  github.add(github.reviewComments, person('reviewer'), { body: 'Why?', in_reply_to_id: own.id });
  await github.run({ 'ignore-rules': 'forced-replacement' });
  expect(own.body).toContain('**Fixed or ignored**');
});

test.each([
  ['stack-name', (name) => [{ 'stack-name': name }, {}]],
  ['workspace', (name) => [{}, { TF_WORKSPACE: name }]],
])('jobs that differ in their %s each say on the line which cluster they mean', async (_, jobOf) => {
  const github = await openPullRequest('release-via-tfvars');
  const run = (name, plan = withClusterName(`etl-${name}`)) => {
    const [inputs, env] = jobOf(name);
    return github.run(inputs, { plan, env: { ...github.env(), ...env } });
  };
  const openings = () => github.reviewComments.map(({ body }) => body.split('\n')[1]);
  const naming = (name) =>
    expect.stringMatching(`\\(\`etl-${name}\`, \`j-\\w+\`\\) in \`[^\`]*${name}\\)?\` will be replaced`);

  await run('prod');
  await run('staging');
  expect(places(github)).toEqual(Array(2).fill('terraform.tfvars:1 RIGHT'));
  expect(openings()).toEqual(['prod', 'staging'].map(naming));
  expect(github.comments.map(({ body }) => /^### .* · `(.*)`$/m.exec(body)[1])).toEqual(['prod', 'staging']);

  await run('staging', CLEAN.plan);
  expect(openings()).toEqual([naming('prod')]);
});

test('stacks of one job share the comment on their line, and each is named', async () => {
  const github = await openPullRequest('release-via-tfvars');
  const plan = caseFile('release-via-tfvars');
  await github.run({ 'plan-file': 'prod.json\nstaging.json' }, { files: { 'prod.json': plan, 'staging.json': plan } });
  expect(github.reviewComments).toMatchObject([{ body: expect.stringMatching(/in `prod.json`[^]*in `staging.json`/) }]);
});
