import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { cluster, planOf, taskGroup, UNKNOWN } from '../support/plans.js';
import { removeScratch, scratch } from '../support/processes.js';
import { call, fixesFor, IN_MODULE, installed, locals, resource, withVariables } from './stack.js';

afterAll(removeScratch);

const URI = 's3://logs/etl';
const lacking = (edits, uri = URI) => cluster({ before: { log_uri: `${uri}/` }, after: { log_uri: uri }, ...edits });
const PLAN = planOf(lacking());
const viaLocal = locals(`logs = "${URI}"`) + resource('log_uri = local.logs');
const viaMap = (reference) =>
  locals(`uris = {\n    x = "${URI}"\n    y = "b"\n  }`) + resource(`log_uri = ${reference}`);
const bucket = (text) => `resource "aws_s3_object" "jar" {\n  key = ${text}\n}\n`;

test.each([
  ['a literal', resource(`log_uri   = "${URI}"`)],
  ['a CRLF file with a byte order mark', `\uFEFF${resource(`log_uri = "${URI}"`).replaceAll('\n', '\r\n')}`],
  ['a line after an emoji', resource(`tags = { a = "🚀" }\n  /* 🚀 */ log_uri = "${URI}" # stays`)],
  ['a template', resource('log_uri = "s3://${aws_s3_bucket.a.id}/etl"')],
  ['a local', viaLocal],
  ['a file with no final line break', resource(`log_uri = "${URI}"`).trimEnd()],
  ['one branch', resource(`log_uri = true ? "${URI}" : null`)],
  ['a local that is only compared with null', viaLocal + bucket('local.logs == null ? "a" : "b"')],
  [
    'a list whose other members are read',
    locals(`all = [{ name = "a", logs = "${URI}" }]`) +
      resource('log_uri = [for c in local.all : c.logs][0]') +
      bucket('[for c in local.all : c.name][0]'),
  ],
  ['a map whose other key is built on', viaMap('local.uris["x"]') + bucket('"${local.uris.y}/out"')],
])('the slash is added in %s', async (_, text) => {
  const { changed, isSafe, advice } = await fixesFor(PLAN, text);

  expect(changed).toEqual({ 'main.tf': text.replace('/etl"', '/etl/"') });
  expect(isSafe).toBe(true);
  expect(advice).toContain('The edit keeps the cluster.');
});

test.each([
  ['a.tfvars', `logs = "${URI}"\n`, 'var.logs'],
  ['terraform.tfvars.json', `{ "logs": "${URI}" }\n`, 'var.logs'],
  ['emr.yaml', `# ${URI}\nlogs: ${URI} # stays\n`, 'yamldecode(file("emr.yaml")).logs'],
])('the slash is added in %s', async (file, text, expression) => {
  const files = { 'main.tf': `variable "logs" {}\n${resource(`log_uri = ${expression}`)}`, [file]: text };

  expect((await fixesFor(withVariables(PLAN, { logs: URI }), files)).changed).toEqual({
    [file]: text.replace(/(logs"?(?::| =) "?s3:\/\/logs\/etl)/, '$1/'),
  });
});

test('`suggestion` is the fixed line, as in release 1.0.0', async () => {
  const { findings } = await fixesFor(PLAN, viaLocal);

  expect(findings.find(({ rule }) => rule === 'log-uri-slash').suggestion).toBe(`  logs = "${URI}/"`);
});

test.each([
  ['a module that is installed', installed(`variable "logs" {}\n${resource('log_uri = var.logs')}`), true],
  ['a module that is not, as unsafe', {}, false],
])("it goes to the call's input for %s", async (_, files, expected) => {
  const text = call(`logs = "${URI}"`);
  const { changed, isSafe } = await fixesFor(planOf(lacking({ address: IN_MODULE })), { ...files, 'main.tf': text });

  expect([changed, isSafe]).toEqual([{ 'main.tf': text.replace(URI, `${URI}/`) }, expected]);
});

test.each([
  ['something else is built on it', viaLocal + bucket('"${local.logs}/steps"')],
  ['a second provider reads it', `${viaLocal}provider "a" {}\nprovider "a" {\n  alias = "b"\n  url = local.logs\n}\n`],
  ['an output passes it on', `${viaLocal}output "a" {\n  value = local.logs\n}\n`],
  [
    'a provisioner reads it',
    viaLocal + bucket('"a"\n  provisioner "local-exec" {\n    command = "ls ${local.logs}/a"\n  }'),
  ],
  ['a condition reads it', viaLocal + bucket('endswith(local.logs, "/") ? data.a.b.c : data.a.b.d')],
  ['it is a key', viaLocal + bucket('data.a.b.map[local.logs]')],
  ['a loop over unknown values reads it', viaLocal + bucket('[for job in data.a.b.jobs : "${local.logs}/${job}"]')],
  [
    'a dynamic block of unknown length reads it',
    viaLocal +
      bucket('1\n  dynamic "a" {\n    for_each = data.a.b.c\n    content {\n      b = "${local.logs}/a"\n    }\n  }'),
  ],
  ['a template that is not at hand reads it', viaLocal + bucket('templatefile(var.path, { logs = local.logs })')],
  ['a template directive reads it', viaLocal + bucket('"%{if data.a.b.c}${local.logs}/a%{endif}"')],
  ['an import reads it', `${viaLocal}import {\n  to = a.b\n  id = "${'${local.logs}'}/a"\n}\n`],
  ['an output is built on it', `${viaLocal}output "a" {\n  value = "\${local.logs}/a"\n}\n`],
  ['it feeds a value that is unknown', viaLocal + bucket('md5(local.logs)')],
  ["another cluster's URI is built on it", viaLocal + resource('log_uri = "${local.logs}/b/"', 'b')],
  ['another module is given it', viaLocal + call('log_uri = local.logs')],
  ['another cluster reads it', viaLocal + resource('log_uri = local.logs', 'b')],
  ['a resource that does not exist here reads it', viaLocal + bucket('local.logs\n  count = 0')],
  ['a description reads it', viaLocal + bucket('1\n  description = "Logs to ${local.logs}"')],
  [
    'a precondition reads it',
    viaLocal + bucket('1\n  lifecycle {\n    precondition {\n      condition = local.logs != ""\n    }\n  }'),
  ],
])('when %s, the value stays and the argument adds the slash', async (_, text) => {
  expect((await fixesFor(PLAN, text)).changed).toEqual({
    'main.tf': text.replace(/log_uri = (local\S+)/, 'log_uri = "${trimsuffix($1, "/")}/"'),
  });
});

const validated = `variable "logs" {\n  default = "${URI}"\n  validation {\n    condition = !endswith(var.logs, "/")\n  }\n}\n`;

test.each([
  ['a validation reads it', 'var.logs', (reference) => validated + resource(`log_uri = ${reference}`)],
  ['its map is read by any key', 'local.uris.x', (reference) => viaMap(reference) + bucket('local.uris[var.key]')],
  ['its map is used whole', 'local.uris.x', (reference) => viaMap(reference) + bucket('jsonencode(local.uris)')],
])('when %s, the argument adds the slash to all but null and an empty text', async (_, name, text) => {
  const { changed, isSafe } = await fixesFor(PLAN, text(name));

  expect([changed, isSafe]).toEqual([
    { 'main.tf': text(`${name} == null || ${name} == "" ? ${name} : "\${trimsuffix(${name}, "/")}/"`) },
    true,
  ]);
  expect((await fixesFor(PLAN, changed, { writesFixes: true })).status).toBe('made');
});

test('a member of a set stays, since it is also the key of its instance', async () => {
  const uris = `variable "uris" {\n  type = set(string)\n  default = ["${URI}"]\n}\n`;
  const plan = planOf(lacking({ address: `aws_emr_cluster.main["${URI}"]` }));
  const { changed } = await fixesFor(plan, uris + resource('for_each = var.uris\n  log_uri = each.value'));

  expect(changed['main.tf']).toMatch(/etl"\][^]*trimsuffix\(each\.value/);
});

test('the argument adds the slash when either of two tfvars files may have set it', async () => {
  const files = { 'a.tfvars': `logs = "${URI}"\n`, 'b.tfvars': `logs = "${URI}"\n` };
  const main = `variable "logs" {}\n${resource('log_uri = var.logs')}`;
  const { changed } = await fixesFor(withVariables(PLAN, { logs: URI }), { 'main.tf': main, ...files });

  expect(changed).toEqual({ 'main.tf': expect.stringContaining('trimsuffix(var.logs') });
});

test("another environment's tfvars file that has the slash is not taken for the fix", async () => {
  const main = `variable "logs" {\n  default = "${URI}"\n}\n${resource('log_uri = var.logs')}`;
  const files = { 'main.tf': main, 'dev.tfvars': `logs = "${URI}/"\n` };

  expect((await fixesFor(withVariables(PLAN, { logs: URI }), files, { writesFixes: true })).changed).toEqual({
    'main.tf': main.replace(URI, `${URI}/`),
  });
});

test('a YAML value that an alias repeats stays', async () => {
  const files = {
    'main.tf': resource('log_uri = yamldecode(file("a.yaml")).logs') + bucket('yamldecode(file("a.yaml")).jars'),
    'a.yaml': `logs: &uri ${URI}\njars: *uri\n`,
  };

  expect(Object.keys((await fixesFor(PLAN, files)).changed)).toEqual(['main.tf']);
});

test.each(
  [
    ['a comment', resource(`log_uri = "${URI}" # password: hunter2`)],
    ['a comment before it', resource(`/* hunter2 */ log_uri = "${URI}"`)],
    ['a comment in an interpolation', resource('log_uri = "s3://${local.a /* hunter2 */}/etl"')],
    ['a string in an interpolation', resource('log_uri = "s3://${decrypt("hunter2")}/etl"')],
    [
      'another key',
      locals(`a = { password = "hunter2", logs = "${URI}", pin = "hunter2" }`) + resource('log_uri = local.a.logs'),
    ],
    [
      'a sensitive variable',
      `variable "a" {\n  sensitive = true\n  default = "s3://hunter2/etl"\n}\n${resource('log_uri = var.a')}`,
      's3://hunter2/etl',
    ],
    [
      'a value marked sensitive',
      locals('logs = "s3://hunter2/etl"') + resource('log_uri = sensitive(local.logs)'),
      's3://hunter2/etl',
    ],
    ['credentials', resource('log_uri = "s3://key:hunter2@logs/etl"'), 's3://key:hunter2@logs/etl'],
  ].map(([name, text, uri = URI]) => [name, text, uri]),
)('a line with %s is edited, and its secret is not shown', async (_, text, uri) => {
  const { findings, edits } = await fixesFor(planOf(lacking({}, uri)), text);

  expect(edits).toMatchObject([{ text: '/', preview: { before: expect.stringContaining('…') } }]);
  expect(JSON.stringify([edits, findings.map(({ suggestion }) => suggestion)])).not.toContain('hunter2');
});

test('an instance that has the slash gets no second one', async () => {
  const text = resource('for_each = { a = "etl", b = "ok/" }\n  log_uri = "s3://logs/${each.value}"');
  const { changed } = await fixesFor(planOf(lacking({ address: 'aws_emr_cluster.main["a"]' })), text);

  expect(changed['main.tf']).toContain('"${trimsuffix("s3://logs/${each.value}", "/")}/"');
});

test("an input stays when a resource builds on the module's output of it", async () => {
  const code = `${resource('log_uri = var.logs')}output "logs" {\n  value = var.logs\n}\n`;
  const text = call(`logs = "${URI}"`) + bucket('"${module.emr.logs}/steps"');
  const { edits, advice } = await fixesFor(planOf(lacking({ address: IN_MODULE })), {
    'main.tf': text,
    ...installed(code),
  });

  expect([edits, advice]).toEqual([[], expect.stringContaining('`module.emr.output.logs` reads the same value')]);
});

test('a file that stacks share through a link stays', async () => {
  const files = { 'shared/locals.tf': locals(`logs = "${URI}"`), 'prod/main.tf': resource('log_uri = local.logs') };
  const links = { 'prod/locals.tf': '../shared/locals.tf' };

  expect((await fixesFor(PLAN, files, { directory: 'prod', links })).changed).toEqual({
    'prod/main.tf': resource('log_uri = "${trimsuffix(local.logs, "/")}/"'),
  });
});

test('so does one that another stack links to', async () => {
  const files = { 'emr/locals.tf': locals(`logs = "${URI}"`), 'emr/main.tf': resource('log_uri = local.logs') };
  const options = { directory: 'emr', links: { 'iam/shared.tf': '../emr/locals.tf' } };

  expect((await fixesFor(PLAN, { ...files, 'iam/main.tf': bucket('local.logs') }, options)).changed).toEqual({
    'emr/main.tf': resource('log_uri = "${trimsuffix(local.logs, "/")}/"'),
  });
});

test('an argument that another stack links to allows for null, since that stack has locals of its own', async () => {
  const files = {
    'dev/main.tf': resource('log_uri = local.logs') + bucket('local.logs'),
    'dev/locals.tf': locals(`logs = "${URI}"`),
    'prod/locals.tf': locals('logs = null'),
  };
  const { changed } = await fixesFor(PLAN, files, { directory: 'dev', links: { 'prod/main.tf': '../dev/main.tf' } });

  expect(changed).toEqual({ 'dev/main.tf': expect.stringContaining('log_uri = local.logs == null ||') });
});

test.each(
  [
    ['another stack opens it', 'emr/main.tf', { 'iam/main.tf': bucket('file("../emr/a.yaml")') }],
    ['another module opens it', 'emr/main.tf', { 'emr/jobs/main.tf': bucket('file("${path.root}/a.yaml")') }],
    ['another stack computes a name', 'emr/main.tf', { 'iam/main.tf': bucket('file("../emr/${var.a}.yaml")') }],
    ['another stack lists such files', 'emr/main.tf', { 'iam/main.tf': bucket('fileset("../emr", "*.yaml")') }],
    ['other code is too large to read', 'emr/main.tf', { 'iam/main.tf': '#'.repeat(5e6) }],
    ['a computed name is in another folder', 'emr/a.yaml', { 'iam/main.tf': bucket('file("roles/${var.a}.yaml")') }],
    ['another stack links to it', 'emr/main.tf', { 'iam/main.tf': '' }, { 'iam/a.yaml': '../emr/a.yaml' }],
    [
      'another stack has a file of that name',
      'emr/a.yaml',
      { 'iam/main.tf': bucket('file("${path.module}/a.yaml")'), 'iam/a.yaml': '' },
    ],
  ].map(([name, edited, files, links = {}]) => [name, edited, files, links]),
)('for a YAML value, when %s, the edit is in %s', async (_, edited, others, links) => {
  const files = {
    'emr/main.tf': resource('log_uri = yamldecode(file("a.yaml")).logs'),
    'emr/a.yaml': `logs: ${URI}\n`,
  };
  const { changed, isSafe } = await fixesFor(PLAN, { ...files, ...others }, { directory: 'emr', links });

  expect([Object.keys(changed), isSafe]).toEqual([[edited], true]);
});

test.each([
  ['live/terragrunt.hcl', {}],
  ['emr/main.tf', { 'live/extra.tf': bucket('var.logs') }],
])("a Terragrunt input is fixed in %s, and only once, with the unit's own files %j", async (edited, own) => {
  const files = {
    'live/terragrunt.hcl': `terraform {\n  source = "../emr"\n}\ninputs = {\n  logs = "${URI}"\n}\n`,
    'emr/main.tf': `variable "logs" {}\n${resource('log_uri = var.logs')}`,
    ...own,
  };
  const fix = (all) => fixesFor(withVariables(PLAN, { logs: URI }), all, { directory: 'live', writesFixes: true });
  const { changed } = await fix(files);

  expect(Object.keys(changed)).toEqual([edited]);
  expect(await fix({ ...files, ...changed })).toMatchObject({ status: 'made', edits: [] });
});

test.each([
  ['jobs.tf.json', '{ "output": { "a": { "value": "${local.logs}" } } }'],
  ['jobs.tf', 'resource "a" "b" {\n  c = = local.logs\n}\n'],
])('a local stays beside %s, which cannot be read', async (file, text) => {
  expect((await fixesFor(PLAN, { 'main.tf': viaLocal, [file]: text })).edits).toMatchObject([
    { text: expect.stringContaining('trimsuffix') },
  ]);
});

test('a local stays beside a file that cannot be opened', async () => {
  const links = { 'jobs.tf': join(scratch({ 'jobs.tf': bucket('local.logs') }), 'jobs.tf') };

  expect((await fixesFor(PLAN, viaLocal, { links })).edits).toMatchObject([
    { text: expect.stringContaining('trimsuffix') },
  ]);
});

test('a module is not edited where .terraform is a link', async () => {
  const code = Object.entries(installed(resource(`log_uri = "${URI}"`)));
  const files = {
    'main.tf': call(''),
    ...Object.fromEntries(code.map(([path, text]) => [path.replace('.terraform', 'cache'), text])),
  };

  expect(
    (await fixesFor(planOf(lacking({ address: IN_MODULE })), files, { links: { '.terraform': 'cache' } })).edits,
  ).toEqual([]);
});

test('a Terraform without trimsuffix gets no call of it', async () => {
  const { edits } = await fixesFor({ ...PLAN, terraform_version: '0.12.10' }, viaLocal + bucket('"${local.logs}/a"'));

  expect(edits).toEqual([]);
});

test('a new cluster gets the edit too', async () => {
  const { changed } = await fixesFor(planOf(cluster({ action: 'create', after: { log_uri: URI } })), viaLocal);

  expect(changed['main.tf']).toContain(`"${URI}/"`);
});

test('nothing is promised beside a real change', async () => {
  const plan = planOf(lacking({ after: { log_uri: URI, release_label: 'emr-7.1.0' } }));
  const { advice, status, isSafe } = await fixesFor(plan, resource(`log_uri = "${URI}"`));

  expect(advice).toContain('That alone does not keep the cluster: it is also replaced for `release_label`.');
  expect(advice).not.toContain('keeps');
  expect([status, isSafe]).toEqual(['partial', true]);
});

test('an edit that would leave another change unapplied has a caveat, and no promise', async () => {
  const plan = planOf(lacking({ after: { log_uri: URI, release_label: 'emr-7.1.0' }, forces: ['log_uri'] }));
  const { advice, edits } = await fixesFor(plan, resource(`log_uri = "${URI}"`));

  expect(advice).not.toContain('keeps');
  expect(edits).toMatchObject([{ caveat: expect.stringContaining('would stay unapplied') }]);
});

test('so has one that would keep a task group from getting its new settings', async () => {
  const group = taskGroup({
    before: { ebs_optimized: false },
    after: { cluster_id: UNKNOWN, ebs_optimized: true },
    forces: ['cluster_id'],
  });
  const { edits } = await fixesFor(planOf(lacking(), group), resource(`log_uri = "${URI}"`));

  expect(edits).toMatchObject([{ caveat: expect.stringContaining('would stay unapplied') }]);
});

test('text that the plan does not have is not shown', async () => {
  const { findings } = await fixesFor(PLAN, resource('log_uri = "s3://${local.a}/hunter2"'));

  expect(JSON.stringify(findings)).not.toContain('hunter2');
});

const ALWAYS = (expression) => `"\${trimsuffix(${expression}, "/")}/"`;
const IF_SET = (expression) => `[for uri in [${expression}] : uri == null || uri == "" ? uri : ${ALWAYS('uri')}][0]`;

test.each([
  ['format("s3://%s/etl", "logs")', ALWAYS],
  ['join("/", [\n"s3://logs", # hunter2\n"etl"\n])', ALWAYS],
  ['data.a.b.outputs["hunter2"]', IF_SET],
  ['try(data.a.b.c, null)', IF_SET],
])('the slash goes around %j', async (expression, wrapped) => {
  const { changed, edits, isSafe } = await fixesFor(PLAN, resource(`log_uri = ${expression}`));

  expect([changed, isSafe]).toEqual([{ 'main.tf': resource(`log_uri = ${wrapped(expression)}`) }, true]);
  expect(JSON.stringify(edits)).not.toContain('hunter2');
  expect((await fixesFor(PLAN, changed, { writesFixes: true })).status).toBe('made');
});
