import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { committed } from '../git/repository.js';
import { analysed, main } from '../source/analysed.js';
import { BUMP } from '../source/pull-request.js';
import { cluster, planOf, SLASH, UNKNOWN, volume } from '../support/plans.js';
import { ROOT, runNode, scratch, writeFiles } from '../support/processes.js';
import { openPullRequest } from '../support/pull-requests.js';

/* What we could not read is never "no edit". */

const DISKS = 'core_instance_group.0.ebs_config';
const IN_MODULE = { address: 'module.emr.aws_emr_cluster.main' };

/** The live cluster has a disk, and its new plan leaves the disks to AWS. */
const PLANS = {
  needless: (rest) =>
    planOf(
      cluster({
        before: { ...SLASH.before, [DISKS]: [volume(500, 1)] },
        after: { ...SLASH.after, [DISKS]: UNKNOWN },
        forces: ['log_uri'],
        ...rest,
      }),
    ),
  raised: (rest) =>
    planOf(
      cluster({
        before: { release_label: BUMP[0], [DISKS]: [volume(500, 1)] },
        after: { release_label: BUMP[1], [DISKS]: UNKNOWN },
        forces: ['release_label'],
        ...rest,
      }),
    ),
  unchanged: (rest) => planOf(cluster({ action: 'no-op', both: { [DISKS]: [volume(500, 1)] }, ...rest })),
};

const withDisks = (disks, more = '') =>
  main(
    `log_uri = local.logs\n${more}\ncore_instance_group {\ndynamic "ebs_config" {\nfor_each = ${disks}\ncontent {\nsize = ebs_config.value\ntype = "gp2"\n}\n}\n}`,
  );
const LOGS = { 'logs.tf': 'locals {\nlogs = data.a.logs.uri\n}\n' };
const DELETE = ['[500]', '[]'];
const call = 'module "emr" {\nsource = "example/emr/aws"\nversion = "1.0.0"\ndisks = [500]\n}\n';
const INSTALLED = {
  'main.tf': call,
  '.terraform/modules/modules.json': '{"Modules":[{"Key":"emr","Dir":".terraform/modules/emr"}]}',
  '.terraform/modules/emr/main.tf': `variable "disks" {}\n${withDisks('var.disks')}${LOGS['logs.tf']}`,
};

describe.each([
  ['a block that does not parse', { ...LOGS, 'main.tf': withDisks('[500]', 'a = = 1') }, { 'main.tf': DELETE }],
  [
    'a function that is not evaluated',
    { ...LOGS, 'main.tf': withDisks('provider::a::b([500])') },
    { 'main.tf': DELETE },
  ],
  [
    'a data source whose arguments are edited',
    { ...LOGS, 'main.tf': withDisks('data.a.b.c'), 'a.tf': 'data "a" "b" {\nsizes = [500]\n}\n' },
    { 'a.tf': DELETE },
  ],
  [
    'a file that is too large to read',
    { ...LOGS, 'main.tf': withDisks('yamldecode(file("a.yml"))'), 'a.yml': `[500]\n${'# padding\n'.repeat(430_000)}` },
    { 'a.yml': DELETE },
  ],
  ['a module that is not installed', { 'main.tf': call }, { 'main.tf': DELETE }, IN_MODULE],
])('%s', (_, files, edits, rest) => {
  test('leaves a replacement probably needless, with no safe edit', async () => {
    const { replaced, findings, notChecked } = await analysed(PLANS.needless(rest), files, edits);

    expect(replaced).toMatchObject([{ avoidable: false, probablyAvoidable: true }]);
    expect(notChecked).toEqual([expect.stringMatching(/aws_emr_cluster\.main`.*, because /)]);
    expect(findings.flatMap(({ edits = [] }) => edits).filter(({ caveat }) => !caveat)).toEqual([]);
  });

  test('never says that the pull request did not ask', async () => {
    const [{ unasked, causes }] = (await analysed(PLANS.raised(rest), files, edits)).replaced;

    expect([unasked, causes[0].origin]).toEqual([undefined, 'unknown']);
  });

  test('is listed where the plan changes nothing', async () => {
    const { findings, notChecked, text } = await analysed(PLANS.unchanged(rest), files, edits);

    expect([findings, notChecked.length]).toEqual([[], 1]);
    expect(text).toContain(notChecked[0]);
  });

  test.each([
    ['a README', { 'README.md': 'words' }],
    ['another resource', { 'other.tf': 'resource "aws_s3_bucket" "other" {\nbucket = "a"\n}\n' }],
  ])('does not matter to a pull request that only adds %s', async (_, unrelated) => {
    expect((await analysed(PLANS.unchanged(rest), files, unrelated)).notChecked).toEqual([]);
    expect((await analysed(PLANS.needless(rest), files, unrelated)).replaced).toMatchObject([{ avoidable: true }]);
  });
});

test('a value that the account picks is never called untouched', async () => {
  const files = {
    'main.tf': main('release_label = local.releases[data.aws_caller_identity.a.account_id]'),
    'a.tf': `locals {\nreleases = {\n"1" = "${BUMP[0]}"\n"2" = "emr-5.36.0"\n}\n}\n`,
  };
  const [{ unasked, causes }] = (await analysed(PLANS.raised(), files, { 'a.tf': BUMP })).replaced;

  expect([unasked, causes[0].origin === 'elsewhere']).toEqual([undefined, false]);
});

test('a value from the command line is not called untouched when a workflow may set it', async () => {
  const plan = { ...PLANS.raised(), variables: { release: { value: BUMP[1] } } };
  const files = { 'main.tf': `variable "release" {}\n${main('release_label = var.release')}` };
  const workflow = { '.github/workflows/plan.yml': 'run: terraform plan -var "$RELEASE"\n' };
  const [{ unasked, locationChanged }] = (await analysed(plan, files, workflow)).replaced;

  expect([unasked, locationChanged]).toEqual([undefined, undefined]);
});

test.each([
  ['the network module that gives it a subnet', { 'vpc.tf': ['team-a', 'team-b'] }],
  ['its tags, which the plan would show', { 'main.tf': ['team-a', 'team-b'] }],
])('an edit of %s leaves a cluster quiet', async (_, edit) => {
  const body =
    'tags = merge(data.a.b.tags, { team = "team-a" })\nec2_attributes {\nsubnet_id = module.vpc.subnets[0]\n}';
  const vpc = 'module "vpc" {\nsource = "example/vpc/aws"\nname = "team-a"\n}\n';
  const { findings, notChecked } = await analysed(PLANS.unchanged(), { 'main.tf': main(body), 'vpc.tf': vpc }, edit);

  expect([findings, notChecked]).toEqual([[], []]);
});

describe('a plan whose source is in another folder', () => {
  const files = { 'emr/main.tf': withDisks('[500]') };

  test.each(Object.keys(PLANS))('says where to look, once: %s', async (kind) => {
    const { notChecked } = await analysed(PLANS[kind](), files, { 'emr/main.tf': DELETE });

    expect(notChecked).toEqual([expect.stringContaining('set `working-directory`')]);
  });

  test.each(Object.keys(PLANS))('says nothing if no Terraform file changed: %s', async (kind) => {
    expect((await analysed(PLANS[kind](), files, { 'job.py': 'pass' })).notChecked).toEqual([]);
  });
});

describe('plan text', () => {
  const REFRESHED = 'aws_emr_cluster.main: Refreshing state... [id=j-1]\n\n';
  const UNCHANGED = `${REFRESHED}No changes. Your infrastructure matches the configuration.\n`;
  const RESIZED = `${REFRESHED}Terraform will perform the following actions:

  # aws_emr_cluster.main will be updated in-place
  ~ resource "aws_emr_cluster" "main" {
        id = "j-1"

      ~ core_instance_group {
          ~ instance_count = 2 -> 3
        }
    }

Plan: 0 to add, 1 to change, 0 to destroy.
`;
  const core = (count, disks) => ({ 'main.tf': main(`core_instance_group {\ninstance_count = ${count}\n${disks}}`) });
  const DISK = 'ebs_config {\nsize = 500\ntype = "gp2"\n}\n';

  test.each([
    ['leaves alone', UNCHANGED, 2],
    ['updates', RESIZED, 3],
    ['does not name', UNCHANGED.replace(REFRESHED, ''), 2],
  ])('cannot rule out a lost edit in a cluster that it %s', async (_, plan, count) => {
    const { findings, notChecked } = await analysed(plan, core(2, DISK), core(count, ''));

    expect(findings).toEqual([]);
    expect(notChecked).toEqual([expect.stringMatching(/`core_instance_group.ebs_config` of .*as JSON/)]);
  });

  test('that names nothing has the clusters of modules looked for, and no others', async () => {
    const plan = UNCHANGED.replace(REFRESHED, '');
    const files = { 'main.tf': 'module "lake" {\nsource = "./lake"\n}\n', 'lake/main.tf': core(2, DISK)['main.tf'] };

    expect((await analysed(plan, files, { 'lake/main.tf': [DISK, ''] })).notChecked).toEqual([
      expect.stringContaining('`module.lake.aws_emr_cluster.main`'),
    ]);
    expect((await analysed(plan, files, { 'other.tf': 'locals {\na = 1\n}\n' })).notChecked).toEqual([]);
  });

  test('is enough for an edit that it shows', async () => {
    expect((await analysed(RESIZED, core(2, DISK), core(3, DISK))).notChecked).toEqual([]);
  });
});

test('an installation without the grammar says so, and proves nothing needless', async () => {
  const root = committed({ ...LOGS, 'main.tf': withDisks('[500]') });
  writeFiles(root, { 'main.tf': withDisks('[]'), 'plan.json': JSON.stringify(PLANS.needless()) });
  const broken = scratch({});
  cpSync(join(ROOT, 'package.json'), join(broken, 'package.json'));
  cpSync(join(ROOT, 'dist/cli'), join(broken, 'dist/cli'), {
    recursive: true,
    filter: (path) => !path.endsWith('-hcl.wasm'),
  });

  const args = ['analyze', 'plan.json', '--base', 'HEAD', '--format', 'json'];
  const [stack] = JSON.parse((await runNode(join(broken, 'dist/cli/index.js'), args, { cwd: root })).stdout).stacks;

  expect(stack.findings[0]).toMatchObject({ avoidable: false, probablyAvoidable: true });
  expect(stack.notChecked).toEqual([expect.stringContaining('HCL parser')]);
});

describe("an upgraded module's old code", () => {
  const upgrade = { 'main.tf': ['1.0.0', '2.0.0'] };

  test('may have set what the new one leaves to AWS', async () => {
    const { replaced } = await analysed(PLANS.needless(IN_MODULE), INSTALLED, upgrade);
    const { notChecked } = await analysed(PLANS.unchanged(IN_MODULE), INSTALLED, upgrade);

    expect(replaced).toMatchObject([{ avoidable: false, probablyAvoidable: true }]);
    expect(notChecked).toEqual([expect.stringContaining('only its new code')]);
  });

  test('is not listed where the upgrade is named as the cause', async () => {
    const raised = { ...INSTALLED, '.terraform/modules/emr/main.tf': main(`release_label = "${BUMP[1]}"`) };
    const { replaced, notChecked } = await analysed(PLANS.raised(IN_MODULE), raised, upgrade);

    expect(replaced[0].causes).toMatchObject([{ upgrade: { kind: 'module', to: '2.0.0' } }]);
    expect(notChecked).toEqual([]);
  });

  test('is not missed by someone who ignores lost edits', async () => {
    const inputs = { 'ignore-rules': 'lost-edit' };

    expect((await analysed(PLANS.unchanged(IN_MODULE), INSTALLED, upgrade, { inputs })).notChecked).toEqual([]);
  });
});

describe('on GitHub', () => {
  const base = { ...LOGS, 'main.tf': withDisks('[500]') };
  const head = { ...LOGS, 'main.tf': withDisks('[]') };
  const run = (github, plan) => github.run({}, { plan: JSON.stringify(plan) });

  describe.each([
    ['a patch that is withheld', (github) => delete github.files[0].patch, '`main.tf`'],
    [
      'a diff that is refused',
      ({ faults }) => faults.push({ operation: 'pulls/list-files', status: 403 }),
      'did not give',
    ],
  ])('%s', (_, damage, reason) => {
    test('is in the summary and the report', async () => {
      const github = await openPullRequest('no-changes', { base, head });
      damage(github);

      const { report, summary, status } = await run(github, PLANS.unchanged());

      expect(report.stacks).toMatchObject([{ findings: [], notChecked: [expect.stringContaining(reason)] }]);
      expect(summary).toMatch(new RegExp(`Not checked[^]*${reason}`));
      expect(status).toBe(0);
    });

    test('withdraws "needless", and is in the comment', async () => {
      const github = await openPullRequest('no-changes', { base, head });
      damage(github);

      const { report } = await run(github, PLANS.needless());

      expect(report.stacks[0].findings[0]).toMatchObject({ avoidable: false, probablyAvoidable: true });
      expect(github.comments[0].body).toMatch(new RegExp(`Not checked[^]*${reason}`));
    });
  });

  test('a pull request that touches no input of the cluster gets no comment', async () => {
    const github = await openPullRequest('no-changes', { base, head: { ...base, 'big.tf': 'locals {\na = 1\n}\n' } });

    const { report } = await run(github, PLANS.unchanged());

    expect([report.stacks[0].notChecked, github.comments]).toEqual([undefined, []]);
  });
});
