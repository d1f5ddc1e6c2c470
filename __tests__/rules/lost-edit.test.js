import { describe, expect, test } from '@jest/globals';
import { analysed, main } from '../source/analysed.js';
import {
  cluster,
  configurations,
  fleetCluster,
  planOf,
  resource,
  script,
  step,
  taskGroup,
  volume,
} from '../support/plans.js';
import { openPullRequest } from '../support/pull-requests.js';

const TYPE = 'core_instance_fleet.0.instance_type_configs';
const stays = (make, both, rest) => planOf(make({ action: 'no-op', both, ...rest }));
const withDisk = (size, rest) => stays(fleetCluster, { [`${TYPE}.0.ebs_config`]: [volume(size, 1)] }, rest);
const disk = (size) => `ebs_config {\nsize = ${size}\ntype = "gp2"\n}\n`;
const type = (name, inside) => `instance_type_configs {\ninstance_type = "${name}"\n${inside}}\n`;
const fleet = (inside, more = '') => main(`core_instance_fleet {\n${type('r5.xlarge', inside)}${more}}`);
const ignoring = (names, body) => main(`${body}\nlifecycle {\nignore_changes = ${names}\n}`);
const GROW = ['128', '512'];

async function lostIn(...input) {
  const { lost, line } = await analysed(...input);
  return lost.map(({ severity, location }) => `${severity} ${line(location)}`);
}

test('the action posts it on the edited line, with what happens, when, and how to get it now', async () => {
  const base = { 'main.tf': fleet(disk(128)) };
  const github = await openPullRequest('no-changes', { base, head: { 'main.tf': fleet(disk(512)) } });
  const run = await github.run({}, { plan: JSON.stringify(withDisk(128)) });

  expect(run.outputs).toMatchObject({ findings: '1', replacements: '0', 'max-severity': 'warning' });
  expect(github.reviewComments).toMatchObject([{ path: 'main.tf', line: 6, side: 'RIGHT' }]);
  const [{ body }] = github.reviewComments;
  expect(body).toMatch(/does not reach the running cluster[^]*next replaced[^]*`size = 512`/);
  expect(body).toContain('`-replace=aws_emr_cluster.main`');
});

describe('an edit inside a block is told by its name', () => {
  const action = (name) => `bootstrap_action {\nname = "${name}"\npath = "s3://scripts/${name}.sh"\n}\n`;
  const jarStep = 'step {\nname = "load"\nhadoop_jar_step {\njar = "command-runner.jar"\nargs = ["old"]\n}\n}';

  test.each([
    [
      { bootstrap_action: [script('a'), script('b')] },
      ignoring('[bootstrap_action]', action('a') + action('b')),
      ['b.sh', 'c.sh'],
      '`path` of bootstrap action `b`: `s3://scripts/b.sh` → `s3://scripts/c.sh`',
    ],
    [
      { step: [step('load', 'old')] },
      ignoring('[step]', jarStep),
      ['"old"', '"hunter2"'],
      '`hadoop_jar_step.args` of step `load`: argument 1 is changed',
    ],
  ])('%#', async (live, code, edit, line) => {
    const { text, lost } = await analysed(stays(cluster, live), { 'main.tf': code }, { 'main.tf': edit });

    expect(text).toContain(line);
    expect(JSON.stringify(lost)).not.toContain('hunter2');
  });
});

describe('`-replace`', () => {
  const loop = (over) =>
    `dynamic "ebs_config" {\nfor_each = ${over}\ncontent {\nsize = try(ebs_config.value.size, 64)\ntype = "gp2"\n}\n}\n`;
  const adviceFor = async (disks) =>
    (await analysed(withDisk(128), { 'main.tf': fleet(disk(128)) }, { 'main.tf': fleet(disks) })).lost[0].fix;

  test('is advised with the values that it delivers', async () => {
    expect(await adviceFor(disk(512))).toMatch(/gets `size = 512`\. .*`-replace=aws_emr_cluster.main`/);
  });

  test.each([
    ['an object stands where a list is looped over', loop('{ size = 300, type = "gp2" }'), /`size = 64`.*list/],
    ['the provider would drop the disks', disk(256) + disk(512), /default disks/],
    [
      'a part of the value is unknown',
      disk(512).replace('}', 'iops = data.a.b.c\n}') + disk(256),
      /could not be worked out/,
    ],
  ])('is not advised where %s', async (_, disks, reason) => {
    const advice = await adviceFor(disks);

    expect(advice).toMatch(reason);
    expect(advice).not.toContain('-replace');
  });

  test('is not advised for an edit inside one of several disks, which the provider drops too', async () => {
    const { lost } = await analysed(withDisk(32), { 'main.tf': fleet(disk(128) + disk(256)) }, { 'main.tf': GROW });

    expect(lost.map(({ fix }) => fix)).toEqual([expect.stringMatching(/^A replacement would not deliver it/)]);
  });

  test('of a security configuration takes its clusters along', async () => {
    const TYPE = 'aws_emr_security_configuration';
    const plan = planOf(resource(TYPE, { action: 'no-op', both: { configuration: '{"hours":128}' } }));
    const body = 'configuration = jsonencode({ hours = 128 })\nlifecycle {\nignore_changes = [configuration]\n}';
    const { lost } = await analysed(plan, { 'main.tf': main(body, TYPE) }, { 'main.tf': GROW });

    expect(lost.map(({ fix }) => fix)).toEqual([expect.stringContaining('replace every cluster that uses it')]);
  });
});

describe('a fleet disk', () => {
  const inModule = withDisk(128, { address: 'module.emr.aws_emr_cluster.main' });
  const code = `variable "disks" {\ntype = list(object({ size = optional(number, 64) }))\n}\n${fleet(
    `dynamic "ebs_config" {\nfor_each = var.disks\ncontent {\nsize = ebs_config.value.size\ntype = "gp2"\n}\n}\n`,
  )}`;
  const call = 'module "emr" {\nsource = "example/emr/aws"\nversion = "1.0.0"\ndisks = [{ size = 128 }]\n}\n';
  const installed = {
    'main.tf': call,
    '.terraform/modules/modules.json': '{"Modules":[{"Key":"emr","Dir":".terraform/modules/emr"}]}',
    '.terraform/modules/emr/main.tf': code,
  };
  const variable = `variable "disk" {}\nvariable "env" {}\n${fleet(disk('var.disk'))}`;
  const environments = {
    'main.tf': variable,
    'prod.tfvars': 'env = "prod"\ndisk = 128\n',
    'dev.tfvars': 'env = "dev"\ndisk = 128\n',
  };
  const forProd = (size) => ({ ...withDisk(128), variables: { env: { value: 'prod' }, disk: { value: size } } });

  test.each([
    [
      'a local',
      withDisk(128),
      { 'main.tf': fleet(disk('local.a')), 'a.tf': 'locals {\na = 128\n}\n' },
      'a.tf',
      '+a = 512',
    ],
    [
      'YAML',
      withDisk(128),
      { 'main.tf': fleet(disk('yamldecode(file("a.yml")).a')), 'a.yml': 'a: 128\n' },
      'a.yml',
      '+a: 512',
    ],
    ['tfvars', forProd(512), environments, 'prod.tfvars', '+disk = 512'],
    ['an installed module', inModule, installed, 'main.tf', '+disks = [{ size = 512 }]'],
  ])('is followed through %s', async (_, plan, files, file, line) => {
    expect(await lostIn(plan, files, { [file]: GROW })).toEqual([`warning ${line}`]);
  });

  test('is found beside a new version of the module', async () => {
    expect(await lostIn(inModule, installed, { 'main.tf': [...GROW, '1.0.0', '2.0.0'] })).toEqual([
      'warning +disks = [{ size = 512 }]',
    ]);
  });

  test('is found among other types, in whatever order the plan lists them', async () => {
    const other = { instance_type: 'c5.xlarge', ebs_config: [volume(512, 1)] };
    const own = { instance_type: 'r5.xlarge', ebs_config: [volume(128, 1)] };
    const files = { 'main.tf': fleet(disk(128), type('c5.xlarge', disk('512 # other'))) };
    expect(await lostIn(stays(fleetCluster, { [TYPE]: [other, own] }), files, { 'main.tf': GROW })).toEqual([
      'warning +size = 512',
    ]);
  });

  test('is lost beside an edit that the plan makes in place', async () => {
    const plan = withDisk(128, { action: 'update', after: { step_concurrency_level: 5 } });
    expect(await lostIn(plan, { 'main.tf': fleet(disk(128)) }, { 'main.tf': GROW })).toEqual(['warning +size = 512']);
  });

  const plain = { 'main.tf': fleet(disk(128)) };
  const optional = `locals {\na = { other = 128 }\n}\n${fleet(
    `dynamic "ebs_config" {\nfor_each = try([local.a.disk], [])\ncontent {\nsize = local.a.other\ntype = "gp2"\n}\n}\n`,
  )}`;
  const filtered = fleet(
    'dynamic "ebs_config" {\nfor_each = { for k, v in { a = 128 } : k => v if data.a.b.c }\ncontent {\nsize = ebs_config.value\n}\n}\n',
  );
  test.each([
    ['a refactor', withDisk(128), plain, { 'main.tf': `locals {\na = 64 * 2\n}\n${fleet(disk('local.a'))}` }],
    ['a comment', withDisk(128), plain, { 'main.tf': ['128', '128 # GB'] }],
    ['a number in quotes', withDisk(128), plain, { 'main.tf': ['128', '"128"'] }],
    ['a default that is spelt out', withDisk(128), plain, { 'main.tf': ['128', '128\nvolumes_per_instance = 1'] }],
    ['catching up with the live value', withDisk(512), plain, { 'main.tf': GROW }],
    ['spelling out the live disk', withDisk(128), { 'main.tf': fleet('') }, plain],
    ['deleting a disk that never came', withDisk(32), plain, { 'main.tf': fleet('') }],
    ["another environment's file", forProd(128), environments, { 'dev.tfvars': GROW }],
    ['a value from a data source', withDisk(128), plain, { 'main.tf': ['128', 'data.a.b.c'] }],
    ['a block that `try` leaves out', withDisk(128), { 'main.tf': optional }, { 'main.tf': GROW }],
    ['a block that an unknown filter may drop', withDisk(128), { 'main.tf': filtered }, { 'main.tf': GROW }],
    ['a module that is not installed', inModule, { 'main.tf': call }, { 'main.tf': GROW }],
    [
      'a new version of the module, where the live value does not confirm the old one',
      withDisk(32, { address: 'module.emr.aws_emr_cluster.main' }),
      installed,
      { 'main.tf': [...GROW, '1.0.0', '2.0.0'] },
    ],
    ['a new version of the module alone', inModule, installed, { 'main.tf': ['1.0.0', '2.0.0'] }],
    [
      "another stack's source",
      withDisk(128),
      { 'main.tf': fleet(disk(128)).replace('{', '{\nname = "x"') },
      { 'main.tf': GROW },
    ],
  ])('stays silent for %s', async (_, ...input) => {
    expect(await lostIn(...input)).toEqual([]);
  });

  test('costs no read when the diff has no Terraform input', async () => {
    const { reads } = await analysed(withDisk(128), plain, { 'README.md': 'a' });
    expect(reads).toEqual([]);
  });
});

test("a fleet type's configurations are lost, and their values stay hidden", async () => {
  const files = {
    'main.tf': fleet('configurations {\nclassification = "hive-site"\nproperties = { key = "old-secret" }\n}\n'),
  };
  const { lost } = await analysed(stays(fleetCluster), files, { 'main.tf': ['old-secret', 'new-secret'] });
  expect(lost).toMatchObject([{ severity: 'warning', location: { line: 7 }, changes: [{ keys: ['key'] }] }]);
  expect(JSON.stringify(lost)).not.toContain('secret');
});

describe('a deleted argument that AWS computes', () => {
  const group = (body) => ({ 'main.tf': main(body, 'aws_emr_instance_group') });
  const application = (body) => ({ 'main.tf': main(body, 'aws_emrserverless_application') });
  const autoStop = (minutes) => [
    planOf(
      resource('aws_emrserverless_application', {
        action: 'no-op',
        both: { auto_stop_configuration: [{ enabled: true, idle_timeout_minutes: minutes }] },
      }),
    ),
    application(`auto_stop_configuration {\nidle_timeout_minutes = ${minutes}\n}`),
    application(''),
  ];
  const count = [stays(taskGroup, { instance_count: 3 }), group('instance_count = 3'), group('')];

  test('is reported on the deleted line', async () => {
    const plan = stays(taskGroup, { ebs_config: [volume(500, 1)] });
    expect(await lostIn(plan, group(disk(500)), group(''))).toEqual(['warning -size = 500']);
    expect(await lostIn(...autoStop(60))).toEqual(['warning -idle_timeout_minutes = 60']);
  });

  test('needs no replacement where it updates in place', async () => {
    expect((await analysed(...count)).lost[0].fix).toMatch(/^To change it now, set the value/);
  });

  test('stays silent for a default, and for a value that moves to a twin argument', async () => {
    expect(await lostIn(...autoStop(15))).toEqual([]);
    const files = { 'main.tf': main('ec2_attributes {\nsubnet_id = "a"\n}') };
    const plan = stays(cluster, { 'ec2_attributes.0.subnet_id': 'a', 'ec2_attributes.0.subnet_ids': ['a'] });
    expect(await lostIn(plan, files, { 'main.tf': ['subnet_id = "a"', 'subnet_ids = ["a"]'] })).toEqual([]);
    expect(await lostIn(plan, files, { 'main.tf': ['subnet_id = "a"', ''] })).toEqual(['warning -subnet_id = "a"']);
  });
});

describe('under ignore_changes', () => {
  const spark =
    'configurations_json = jsonencode([{\nClassification = "spark-defaults"\nProperties = { memory = "4g" }\n}])';
  const live = (memory) => stays(cluster, { configurations_json: configurations({ memory }) });
  const RAISE = { 'main.tf': ['4g', '8g'] };

  test.each(['[configurations_json]', '["configurations_json"]', 'all'])('%s gives a notice', async (names) => {
    expect(await lostIn(live('4g'), { 'main.tf': ignoring(names, spark) }, RAISE)).toEqual([
      'notice +Properties = { memory = "8g" }',
    ]);
  });

  test('a path into a block covers only that member', async () => {
    const core = 'core_instance_group {\ninstance_count = 2\n}';
    const lostUnder = (member) =>
      analysed(
        stays(cluster),
        { 'main.tf': ignoring(`[core_instance_group[0].${member}]`, core) },
        { 'main.tf': ['= 2', '= 5'] },
      );
    expect((await lostUnder('instance_count')).lost).toMatchObject([{ fix: expect.stringContaining('for one apply') }]);
    expect((await lostUnder('name')).lost).toEqual([]);
  });

  test('a key of a map covers only that key', async () => {
    const lostUnder = (key) =>
      lostIn(
        stays(cluster, { tags: { team: 'a', env: 'a' } }),
        { 'main.tf': ignoring(`[tags["${key}"]]`, 'tags = { team = "a", env = "a" }') },
        { 'main.tf': ['team = "a"', 'team = "b"'] },
      );
    expect(await lostUnder('team')).toEqual(['notice +tags = { team = "b", env = "a" }']);
    expect(await lostUnder('env')).toEqual([]);
  });

  test('the changed keys of a hidden value are named, in the terminal and in the comment', async () => {
    const base = { 'main.tf': ignoring('[configurations_json]', spark) };
    const github = await openPullRequest('no-changes', {
      base,
      head: { 'main.tf': base['main.tf'].replace('4g', '8g') },
    });
    await github.run({}, { plan: JSON.stringify(live('4g')) });
    const { text } = await analysed(live('4g'), base, RAISE);
    for (const shown of [text, github.comments[0].body]) expect(shown).toContain('`spark-defaults/memory`');
  });

  test('an added step is reported', async () => {
    const block = (name) => `step {\nname = "${name}"\n}`;
    const [files, edits] = [block('a'), `${block('a')}\n${block('b')}`].map((body) => ({
      'main.tf': ignoring('[step]', body),
    }));
    expect(await lostIn(stays(cluster, { step: [step('a')] }), files, edits)).toEqual(['notice +name = "b"']);
  });

  test('catching up, and the same document as text, stay silent', async () => {
    const files = { 'main.tf': ignoring('[configurations_json]', spark) };
    expect(await lostIn(live('8g'), files, RAISE)).toEqual([]);
    const heredoc = `configurations_json = <<-JSON\n  ${configurations({ memory: '4g' })}\nJSON`;
    expect(await lostIn(live('2g'), files, { 'main.tf': ignoring('[configurations_json]', heredoc) })).toEqual([]);
  });

  // The plan knows only a variable's new value, and marks nothing that it ignores.
  describe('the old value of a sensitive variable stays hidden', () => {
    const filesWith = (body) => ({
      'main.tf': `variable "a" {\nsensitive = true\n}\n${ignoring('all', body)}`,
      'a.auto.tfvars': 'a = "old-secret"\n',
      'a.tftpl': 'name: ${a}\n',
      'b.tftpl': '${a}: b\n',
    });
    const shownFor = async (plan, body) => {
      const { lost } = await analysed({ ...plan, variables: { a: { value: 'new-secret' } } }, filesWith(body), {
        'a.auto.tfvars': ['old-secret', 'new-secret'],
      });
      expect(lost).toHaveLength(1);
      return JSON.stringify(lost);
    };

    test.each([
      '{ "fs.${var.a}.key" = "b" }',
      '{ for name in [var.a] : name => "b" }',
      'zipmap([var.a], ["b"])',
      'merge({ (var.a) = "b" }, {})',
      'yamldecode(templatefile("b.tftpl", { a = var.a }))',
    ])('as a key of %s', async (map) => {
      const body = `configurations_json = jsonencode([{ Classification = "spark-defaults", Properties = ${map} }])`;
      expect(await shownFor(live('4g'), body)).not.toContain('secret');
    });

    test.each([
      'yamldecode(templatefile("a.tftpl", { a = var.a })).name',
      'one([for key, each in { (var.a) = 1 } : "${key}-${each}"])',
      'sort([var.a])[0]',
      'one(toset([var.a]))',
      'coalesce(null, var.a)',
      'join("-", [for each in [var.a, "b"] : lower(each)])',
    ])('as the value of %s', async (value) => {
      expect(await shownFor(stays(cluster), `service_role = ${value}`)).not.toContain('secret');
    });
  });

  test("a module's sensitive output stays hidden", async () => {
    const files = {
      'main.tf': `module "a" {\nsource = "./a"\n}\n${ignoring('all', 'service_role = module.a.b')}`,
      'a/main.tf': 'output "b" {\nvalue = "old-secret"\nsensitive = true\n}\n',
    };
    const { lost } = await analysed(stays(cluster), files, { 'a/main.tf': ['old-secret', 'new-secret'] });
    expect(lost).toHaveLength(1);
    expect(JSON.stringify(lost)).not.toContain('secret');
  });

  test('a value that is built on a sensitive one stays hidden', async () => {
    const files = { 'main.tf': ignoring('[log_uri]', 'log_uri = "s3://${sensitive("old-secret")}/"') };
    const plan = stays(cluster, { log_uri: 's3n://old-secret/' });
    const { lost } = await analysed(plan, files, { 'main.tf': ['old-secret', 'new-secret'] });
    expect(lost).toHaveLength(1);
    expect(JSON.stringify(lost)).not.toContain('secret');
  });
});

test('an edit that cannot be held against the live value is not checked', async () => {
  const picked = (size) =>
    `instance_type_configs {\ninstance_type = data.a.b.c\n${disk(size).replace('"gp2"', 'data.a.b.d')}}\n`;
  const live = ['r5.xlarge', 'm5.xlarge'].map((instance_type) => ({ instance_type, ebs_config: [volume(128, 1)] }));
  const [base, head] = [128, 512].map((size) => ({ 'main.tf': fleet(disk(128), picked(size)) }));
  const { lost, notChecked } = await analysed(stays(fleetCluster, { [TYPE]: live }), base, head);

  expect([lost, notChecked]).toEqual([[], [expect.stringContaining('ebs_config.size`')]]);
});

test('a property that only changes its case is an edit', async () => {
  const level = (text) => configurations({ level: text });
  const [base, head] = ['INFO', 'info'].map((text) => ({
    'main.tf': ignoring('[configurations_json]', `configurations_json = jsonencode(${level(text)})`),
  }));

  expect((await analysed(stays(cluster, { configurations_json: level('INFO') }), base, head)).lost).toHaveLength(1);
});
