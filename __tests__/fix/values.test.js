import { afterAll, describe, expect, test } from '@jest/globals';
import { cluster, fleetCluster, planOf, step, volume } from '../support/plans.js';
import { removeScratch } from '../support/processes.js';
import { call, fixesFor, IN_MODULE, installed, locals, resource, withVariables } from './stack.js';

afterAll(removeScratch);

const TARGET = 'core_instance_fleet.0.target_on_demand_capacity';
const scaled = (edits, live = 6) =>
  fleetCluster({ before: { [TARGET]: live }, lastApplied: { [TARGET]: 2 }, after: { [TARGET]: 2 }, ...edits });
const fleet = (target, more = '') =>
  resource(`${more}core_instance_fleet {\n    target_on_demand_capacity = ${target}\n  }`);
const SCALED = planOf(scaled());
const kinds = ({ edits }) => edits.map(({ kind }) => kind);

const LABEL = '2.0.20250610.0';
const labelled = (edits) =>
  cluster({
    before: { os_release_label: LABEL },
    lastApplied: { os_release_label: null },
    after: { os_release_label: null },
    ...edits,
  });

describe('the advice opens with what the edit does', () => {
  const COUNT = 'core_instance_group.0.instance_count';
  const resized = cluster({
    action: 'update',
    before: { [COUNT]: 6 },
    lastApplied: { [COUNT]: 2 },
    after: { [COUNT]: 2 },
  });

  test.each([
    ['a scaled fleet', scaled(), fleet(2), 'set-value', /^Set the live target/],
    [
      'a scaled group',
      resized,
      resource('core_instance_group {\n    instance_count = 2\n  }'),
      'ignore',
      /^To let scaling own it, add/,
    ],
    ['a label that can be set', labelled(), resource(''), 'set-value', /^Set `os_release_label/],
    [
      'a label from an expression',
      labelled(),
      resource('os_release_label = data.a.b.c'),
      'ignore',
      /^Add `os_release_label` to `lifecycle.ignore_changes`.* Or set `os_release_label/,
    ],
  ])('%s', async (_, change, code, kind, opening) => {
    const fixes = await fixesFor(planOf(change), code);

    expect([kinds(fixes), fixes.advice]).toEqual([[kind], expect.stringMatching(opening)]);
  });
});

test('the preview of a dropped argument whose value is hidden gives it a line of its own', async () => {
  const plan = planOf(cluster({ before: { configurations_json: null }, after: { configurations_json: 'null' } }));
  const { edits } = await fixesFor(plan, resource('lifecycle {\n  }\n  configurations_json = jsonencode(null)'));

  expect(edits).toMatchObject([{ kind: 'drop', preview: { before: '  }\n  …', after: '  }' } }]);
});

describe('the live value goes where the value comes from, and is never safe', () => {
  test.each([
    ['the resource', 'main.tf', { 'main.tf': fleet('2 # stays') }],
    ['a local', 'locals.tf', { 'main.tf': fleet('local.n'), 'locals.tf': locals('n = 2') }],
    ['a default', 'vars.tf', { 'main.tf': fleet('var.n'), 'vars.tf': 'variable "n" {\n  default = 2\n}\n' }],
    [
      'the planned tfvars',
      'prod.tfvars',
      { 'main.tf': fleet('var.n'), 'prod.tfvars': 'env = "prod"\nn = 2\n', 'dev.tfvars': 'env = "dev"\nn = 2\n' },
    ],
    [
      'YAML',
      'n.yaml',
      { 'main.tf': fleet('yamldecode(file("n.yaml")).core.size'), 'n.yaml': 'core:\n  size: 2 # two\n' },
    ],
    [
      'a Terragrunt input',
      'terragrunt.hcl',
      { 'main.tf': fleet('var.n'), 'terragrunt.hcl': 'inputs = {\n  n = 2\n}\n' },
    ],
  ])('%s', async (_, file, files) => {
    const { changed, isSafe } = await fixesFor(withVariables(SCALED, { env: 'prod', n: 2 }), files);

    expect([changed, isSafe]).toEqual([{ [file]: files[file].replace('2', '6') }, false]);
  });

  test('a list of literals', async () => {
    const plan = planOf(cluster({ before: { applications: ['Spark'] }, after: { applications: ['spark'] } }));
    const text = locals('apps = ["spark"]') + resource('applications = local.apps');

    expect((await fixesFor(plan, text)).changed).toEqual({ 'main.tf': text.replace('spark', 'Spark') });
  });

  test('one of two equal numbers on a line', async () => {
    const files = { 'main.tf': fleet('jsondecode(file("n.json")).b'), 'n.json': '{"a": 2, "b": 2}' };

    expect((await fixesFor(SCALED, files)).changed).toEqual({ 'n.json': '{"a": 2, "b": 6}' });
  });

  test("one instance's entry", async () => {
    const text = fleet('each.value', 'for_each = { a = 2, b = 2 }\n  ');
    const { changed } = await fixesFor(planOf(scaled({ address: 'aws_emr_cluster.main["b"]' })), text);

    expect(changed['main.tf']).toContain('{ a = 2, b = 6 }');
  });

  test("a call, and not its local module's default", async () => {
    const files = {
      'main.tf': call('', './emr'),
      'emr/main.tf': `variable "n" {\n  default = 2\n}\n${fleet('var.n')}`,
    };
    const { changed } = await fixesFor(planOf(scaled({ address: IN_MODULE })), files);

    expect(changed).toEqual({ 'main.tf': expect.stringContaining('\n  n = 6\n}') });
  });

  test.each([
    [
      'lines up with its neighbour',
      'keep_job_flow_alive_when_no_steps = true',
      `\n  os_release_label                  = "${LABEL}"`,
    ],
    ['stands apart from a shorter one', 'tags = {}', `\n\n  os_release_label = "${LABEL}"`],
  ])('a new argument %s', async (_, last, added) => {
    expect((await fixesFor(planOf(labelled()), resource(last))).changed).toEqual({ 'main.tf': resource(last + added) });
  });
});

describe('a value that something else reads stays', () => {
  test.each([
    ['another argument', SCALED, locals('n = 2') + fleet('local.n', 'tags = { n = local.n }\n  ')],
    [
      'a count',
      SCALED,
      `${locals('n = 2')}${fleet('local.n')}resource "aws_eip" "a" {\n  count = local.n\n  vpc = true\n}\n`,
    ],
    ['another instance', planOf(scaled({ address: 'aws_emr_cluster.main[0]' })), fleet(2, 'count = 2\n  ')],
    [
      'instances that are not known',
      planOf(scaled({ address: 'aws_emr_cluster.main["a"]' })),
      fleet(2, 'for_each = data.a.b.c\n  '),
    ],
    [
      'an instance that was scaled differently',
      planOf(scaled({ address: 'aws_emr_cluster.main[0]' }), scaled({ address: 'aws_emr_cluster.main[1]' }, 9)),
      fleet(2, 'count = 2\n  '),
    ],
    ['an output', SCALED, `${locals('n = 2')}${fleet('local.n')}output "n" {\n  value = local.n\n}\n`],
    [
      'instances that merge it in',
      planOf(scaled({ address: 'aws_emr_cluster.main["a"]' })),
      fleet('each.value.n', 'for_each = { for k in ["a", "b"] : k => merge({ n = 2 }, {}) }\n  '),
    ],
    [
      'another call of the module',
      planOf(scaled({ address: IN_MODULE })),
      { 'main.tf': call('', './emr') + call('', './emr').replace('"emr"', '"b"'), 'emr/main.tf': fleet(2) },
    ],
  ])('%s', async (_, plan, files) => {
    const fixes = await fixesFor(plan, files);

    expect([kinds(fixes), fixes.isSafe]).toEqual([['ignore'], false]);
    expect(fixes.advice).toMatch(
      /^To let scaling own it, add .* Or set the live target.*The edit ignores `core_instance_fleet\S+`, since /,
    );
  });

  test('a module that other stacks may call', async () => {
    const files = { 'prod/main.tf': call('', '../emr'), 'emr/main.tf': fleet(2) };

    expect(kinds(await fixesFor(planOf(scaled({ address: IN_MODULE })), files, { directory: 'prod' }))).toEqual([
      'ignore',
    ]);
  });

  test('unless its block has at most one instance', async () => {
    const plan = planOf(scaled({ address: 'aws_emr_cluster.main[0]' }));

    expect(kinds(await fixesFor(plan, fleet(2, 'count = data.a.b.c ? 1 : 0\n  ')))).toEqual(['set-value']);
  });

  test("or it is one workspace's entry", async () => {
    const text = locals('n = { prod = 2, dev = 2 }') + fleet('local.n[terraform.workspace]');

    expect((await fixesFor(SCALED, text, { workspace: 'prod' })).changed['main.tf']).toBe(text.replace('2', '6'));
  });
});

describe("a module's expression", () => {
  const GROUPS = 'ec2_attributes.0.additional_master_security_groups';
  const plan = planOf(
    cluster({ address: IN_MODULE, before: { [GROUPS]: 'sg-1,sg-2' }, after: { [GROUPS]: 'sg-1, sg-2' } }),
  );
  const code = (expression) =>
    `variable "ids" {}\n${resource(`ec2_attributes {\n    additional_master_security_groups = ${expression}\n  }`)}`;
  const fixes = (expression) =>
    fixesFor(plan, { 'main.tf': call('ids = ["sg-1", "sg-2"]', './emr'), 'emr/main.tf': code(expression) });

  test('has the literal inside it edited', async () => {
    expect((await fixes('join(", ", var.ids)')).changed).toEqual({ 'emr/main.tf': code('join(",", var.ids)') });
  });

  test("is never replaced by one caller's values", async () => {
    expect((await fixes('"${var.ids[0]}, ${var.ids[1]}"')).edits).toEqual([]);
  });
});

test.each([
  ['number', []],
  ['string', ['"0.30"']],
])('a price in a variable of type %s gets the edits %j', async (type, texts) => {
  const PRICE = 'core_instance_group.0.bid_price';
  const plan = planOf(cluster({ before: { [PRICE]: '0.30' }, after: { [PRICE]: '0.3' } }));
  const text = `variable "a" {\n  type = ${type}\n  default = 0.30\n}\n${resource('core_instance_group {\n    bid_price = var.a\n  }')}`;

  expect((await fixesFor(plan, text)).edits.map((edit) => edit.text)).toEqual(texts);
});

describe('an installed module', () => {
  const inModule = (plan, body, code, options, source) =>
    fixesFor(plan, { 'main.tf': call(body, source), ...installed(code) }, options);

  test.each([
    ['an input', 'nodes = 2', `variable "nodes" {}\n${fleet('var.nodes')}`, 'nodes = 6'],
    [
      'an input that is left out',
      'other = 1',
      `variable "nodes" {\n  default = 2\n}\n${fleet('var.nodes')}`,
      'nodes = 6',
    ],
    [
      'a key with a fallback',
      'core = { a = 1 }',
      `variable "core" {}\n${fleet('try(var.core.nodes, 2)')}`,
      '{ nodes = 6, a = 1 }',
    ],
    [
      'a dynamic block, as in terraform-aws-modules/emr',
      'core = { nodes = 2 }',
      `variable "core" {}\n${resource(`count = var.create && length(var.core) > 0 ? 1 : 0
  dynamic "core_instance_fleet" {
    for_each = length(var.core) > 0 ? [var.core] : []
    content {
      name = try(core_instance_fleet.value.name, null)
      target_on_demand_capacity = try(core_instance_fleet.value.nodes, null)
    }
  }`)}`,
      '{ nodes = 6 }',
    ],
    [
      'a key that is looked up',
      'core = {}',
      `variable "core" {}\n${fleet('lookup(var.core, "nodes", 2)')}`,
      '{ nodes = 6 }',
    ],
  ])('is fixed through %s', async (_, body, code, written) => {
    const { changed, advice } = await inModule(planOf(scaled({ address: IN_MODULE })), body, code);

    expect(changed).toEqual({ 'main.tf': expect.stringContaining(written) });
    expect(advice).toContain('set `nodes` to `6`');
    expect(advice).not.toContain('ignore_changes');
  });

  test('with no input for it, the advice names the versions that help', async () => {
    const { edits, advice } = await inModule(
      planOf(labelled({ address: IN_MODULE })),
      '',
      resource(''),
      {},
      'terraform-aws-modules/emr/aws',
    );

    expect(edits).toEqual([]);
    expect(advice).toMatch(
      /^The module has no input for `os_release_label`\. .*version 3\.0\.0.* provider before 6\.2\.0/,
    );
  });

  test('is never told to ignore changes', async () => {
    const plan = planOf(
      cluster({
        address: IN_MODULE,
        before: { step: [step('a'), step('b')] },
        lastApplied: { step: [step('a')] },
        after: { step: [step('a')] },
      }),
    );
    const { edits, advice } = await inModule(plan, '', resource('step {\n  }'));

    expect([edits, advice]).toEqual([[], expect.stringMatching(/^A module's call cannot ignore `step`/)]);
  });

  test('an input that the module reads twice stays', async () => {
    const code = `variable "nodes" {}\n${fleet('var.nodes')}resource "aws_ssm_parameter" "n" {\n  value = var.nodes\n}\n`;
    const { edits, advice } = await inModule(planOf(scaled({ address: IN_MODULE })), 'nodes = 2', code);

    expect([edits, advice]).toEqual([
      [],
      expect.stringContaining('`module.emr.aws_ssm_parameter.n` reads the same value'),
    ]);
  });

  describe('whose default changed', () => {
    const DISKS = 'core_instance_group.0.ebs_config';
    const code = `variable "release_label" {\n  default = null\n}
variable "disks" {\n  type = list(object({ size = optional(number, 256), type = string }))\n}
${resource(`release_label = coalesce(var.release_label, data.aws_emr_release_labels.this.release_labels[0])
  core_instance_group {
    dynamic "ebs_config" {
      for_each = var.disks
      content {
        size = ebs_config.value.size
        type = ebs_config.value.type
      }
    }
  }`)}`;
    const disks = 'disks = [{ type = "st1", size = 500 }, { type = "gp2" }]';
    const upgrade = (after = {}) => ({
      ...planOf(
        cluster({
          address: IN_MODULE,
          before: { [DISKS]: [volume(64, 1), volume(500, 1, 'st1')] },
          after: { [DISKS]: [volume(256, 1), volume(500, 1, 'st1')], release_label: 'emr-7.9.0', ...after },
        }),
      ),
      configuration: {
        root_module: {
          module_calls: {
            emr: {
              module: {
                resources: [
                  {
                    address: 'aws_emr_cluster.main',
                    expressions: { release_label: { references: ['data.aws_emr_release_labels.this.release_labels'] } },
                  },
                ],
              },
            },
          },
        },
      },
    });
    const from = (body) => ({ base: { 'main.tf': call(`version = "2.4.3"\n  ${body}`) } });

    test('is named, with the old value to set', async () => {
      const { changed, advice, isSafe } = await inModule(upgrade(), `version = "3.0.0"\n  ${disks}`, code, from(disks));

      expect(changed['main.tf']).toMatch(/\{ size = 64, type = "gp2" \}\]\n\n {2}release_label = "emr-6.15.0"\n/);
      expect(advice).toContain(
        "The module's default for `core_instance_group.ebs_config.size` changed from `64` to `256`.",
      );
      expect(isSafe).toBe(false);
    });

    test('is no cause when the diff removed the value, and then pinning the release promises nothing', async () => {
      const { advice, edits } = await inModule(
        upgrade(),
        `version = "3.0.0"\n  ${disks}`,
        code,
        from(disks.replace('"gp2"', '"gp2", size = 64')),
      );

      expect(edits).toHaveLength(1);
      expect(advice).toContain('That alone does not keep the cluster');
      expect(advice).not.toMatch(/default|keeps/);
    });
  });
});

describe('ignore_changes', () => {
  const steps = {
    before: { step: [step('a'), step('b')] },
    lastApplied: { step: [step('a')] },
    after: { step: [step('a')] },
  };
  const lifecycle = (body) => resource(`lifecycle {\n    ${body}\n  }`);

  test.each([
    ['create_before_destroy = true', 'create_before_destroy = true\n    ignore_changes        = [step]'],
    ['ignore_changes = []', 'ignore_changes = [step]'],
    ['ignore_changes = [tags /* all of them */]', 'ignore_changes = [step, tags /* all of them */]'],
    ['ignore_changes = [tags["Call"], tags["step"]]', 'ignore_changes = [step, tags["Call"], tags["step"]]'],
    ['ignore_changes = [\n      tags # why\n    ]', 'ignore_changes = [\n      step,\n      tags # why\n    ]'],
  ])('joins %j', async (before, after) => {
    expect((await fixesFor(planOf(cluster(steps)), lifecycle(before))).changed).toEqual({
      'main.tf': lifecycle(after),
    });
  });

  test.each(['all', '["*"]', '["step"]', '[tags["a#b"], step]'])('finds the fix already made in %s', async (list) => {
    const fixes = await fixesFor(planOf(cluster(steps)), lifecycle(`ignore_changes = ${list}`));

    expect(fixes).toMatchObject({ status: 'made', edits: [] });
  });

  test('two findings share one block', async () => {
    const [before, after] = ['********', 'hunter2'].map((password) => JSON.stringify([{ Properties: { password } }]));
    const both = cluster({
      ...steps,
      before: { ...steps.before, configurations_json: before },
      after: { ...steps.after, configurations_json: after },
    });
    const { edits } = await fixesFor(planOf(both), resource('tags = {}'));

    expect(new Set(edits.map(({ text }) => text))).toEqual(
      new Set(['\n  lifecycle {\n    ignore_changes = [configurations_json, step]\n  }\n']),
    );
  });
});

test('beside a real change, a live value needs --unsafe, since the new cluster would get it', async () => {
  const plan = planOf(labelled({ after: { os_release_label: null, release_label: 'emr-7.1.0' } }));

  expect((await fixesFor(plan, resource('release_label = "emr-7.1.0"'))).edits).toMatchObject([
    { kind: 'set-value', caveat: expect.stringContaining('the new one gets this value too') },
  ]);
});

test.each([
  'triggers_replace = filemd5("${path.module}/n.yaml")',
  'source = "n.yaml"',
  'source = "${var.env}.yaml"',
  'content = file(local.path)',
])('a file stays if another resource has %s', async (use) => {
  const text = `${fleet('yamldecode(file("n.yaml")).size')}resource "a" "b" {\n  ${use}\n}\n`;

  expect(kinds(await fixesFor(SCALED, { 'main.tf': text, 'n.yaml': 'size: 2\n' }))).toEqual(['ignore']);
});

test('a live value that must stay hidden is not written', async () => {
  const fixes = await fixesFor(planOf(labelled({ marked: ['os_release_label'] })), resource('tags = {}'));

  expect(kinds(fixes)).toEqual(['ignore']);
  expect(JSON.stringify(fixes.findings)).not.toContain(LABEL);
});

describe('files that were edited after the plan', () => {
  const vars = {
    'main.tf': `variable "n" {\n  default = 2\n}\n${fleet('var.n')}`,
    'dev.tfvars': 'env = "dev"\nn = 2\n',
  };

  test.each([
    ['made', 'the fix', { 'main.tf': fleet(6) }],
    [
      'made',
      'the fix in tfvars, while a default has the planned value',
      { ...vars, 'prod.tfvars': 'env = "prod"\nn = 6\n' },
    ],
    [
      'made',
      'ignore_changes',
      { 'main.tf': fleet(2, 'lifecycle {\n    ignore_changes = [core_instance_fleet]\n  }\n  ') },
    ],
    ['stale', 'a third value', { 'main.tf': fleet(3) }],
    [
      'stale',
      'a third value in tfvars',
      { ...vars, 'main.tf': fleet('var.n'), 'prod.tfvars': 'env = "prod"\nn = 3\n' },
    ],
    [
      'stale',
      'a third value in tfvars, while a default has the planned value',
      { ...vars, 'prod.tfvars': 'env = "prod"\nn = 3\n' },
    ],
    ['stale', 'another release', { 'main.tf': fleet(2, 'release_label = "emr-7.1.0"\n  ') }],
  ])('are %s with %s', async (expected, _, files) => {
    const { edits, status } = await fixesFor(withVariables(SCALED, { env: 'prod', n: 2 }), files, {
      writesFixes: true,
    });

    expect([status, edits]).toEqual([expected, []]);
  });
});

test.each([
  ['replace', 'release_label = "emr-7.1.0"\n  lifecycle {\n    ignore_changes = [release_label]\n  }'],
  ['update', 'service_role = "arn:aws:iam::123456789012:role/emr"'],
])('files are not stale for an argument that a plan to %s may leave at its live value', async (action, more) => {
  const { status } = await fixesFor(planOf(scaled({ action })), fleet(2, `${more}\n  `), { writesFixes: true });

  expect(status).toBe('complete');
});

test('a masked password is not ignored when the diff changes it', async () => {
  const document = (password) => JSON.stringify([{ Properties: { password } }]);
  const setting = (password) =>
    resource(`configurations_json = jsonencode([{ Properties = { password = "${password}" } }])`);
  const plan = planOf(
    cluster({ before: { configurations_json: document('********') }, after: { configurations_json: document('new') } }),
  );
  const kindsFrom = async (old) =>
    kinds(await fixesFor(plan, setting('new'), { base: { 'main.tf': `# Old\n${setting(old)}` } }));

  expect([await kindsFrom('new'), await kindsFrom('old')]).toEqual([['ignore'], []]);
});

test('a resource that does not parse gets no edit, and the advice names its file', async () => {
  const { edits, advice } = await fixesFor(SCALED, fleet(2, 'tags = = {}\n  '));

  expect([edits, advice]).toEqual([[], expect.stringMatching(/no edit, since .*`main\.tf/)]);
});
