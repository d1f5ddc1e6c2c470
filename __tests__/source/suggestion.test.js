import { afterAll, expect, test } from '@jest/globals';
import { removeScratch } from '../support/processes.js';
import { cluster, pullRequest } from './pull-request.js';

afterAll(removeScratch);

const URI = 's3://logs/etl';
const SLASH = { path: ['log_uri'], before: `${URI}/`, after: URI, append: '/' };

async function fixedLine(files, { subject, variables = {} } = {}) {
  const { trace } = await pullRequest(typeof files === 'string' ? { 'main.tf': files } : files, {}, { variables });
  const result = await trace({ ...SLASH, ...subject });
  expect(result.location).toBeDefined();
  return result.fixedLine;
}

const locals = (body) => `locals {\n  ${body}\n}\n`;
const viaLocal = locals(`logs = "${URI}"`) + cluster('log_uri = local.logs');
const viaMap = (reference) => locals(`uris = {\n    x = "${URI}"\n  }`) + cluster(`log_uri = ${reference}`);

test.each([
  ['a literal', cluster(`log_uri   = "${URI}"`), `  log_uri   = "${URI}/"`],
  ['a CRLF file', cluster(`log_uri = "${URI}"`).replaceAll('\n', '\r\n'), `  log_uri = "${URI}/"`],
  [
    'a template',
    cluster('log_uri = "s3://${aws_s3_bucket.a.id}/etl"'),
    '  log_uri = "s3://${aws_s3_bucket.a.id}/etl/"',
  ],
  ['a local', viaLocal, `  logs = "${URI}/"`],
  ['a local that is also an output', `${viaLocal}output "logs" {\n  value = local.logs\n}\n`, `  logs = "${URI}/"`],
  ['a local of two clusters', viaLocal + cluster('log_uri   = local.logs').replace('etl', 'b'), `  logs = "${URI}/"`],
  [
    'a key of an object',
    locals(`emr = {\n    logs = "${URI}",\n  }`) + cluster('log_uri = local.emr.logs\n  key = local.emr.key'),
    `    logs = "${URI}/",`,
  ],
  [
    'a map whose other key is built on',
    viaMap('local.uris["x"]') + locals('out = "${local.uris["y"]}/out"'),
    `    x = "${URI}/"`,
  ],
  ['a tfvars file', { 'main.tf': cluster('log_uri = var.logs'), 'a.tfvars': `logs = "${URI}"` }, `logs = "${URI}/"`],
])('the slash is added in %s', async (_, files, expected) => {
  expect(await fixedLine(files)).toBe(expected);
});

test.each([
  ['a comment', cluster(`log_uri = "${URI}" # password: hunter2`)],
  ['a comment in an interpolation', cluster('log_uri = "s3://${local.a /* hunter2 */}/etl"')],
  ['a string in an interpolation', cluster('log_uri = "s3://${decrypt("hunter2")}/etl"')],
  ['another key', locals(`a = { password = "hunter2", logs = "${URI}" }`) + cluster('log_uri = local.a.logs')],
  ['text that the plan does not show', cluster('log_uri = "s3://${local.a}/hunter2"')],
  ['a value marked sensitive', locals(`logs = "${URI}"`) + cluster('log_uri = sensitive(local.logs)')],
  [
    'a sensitive variable',
    `variable "a" {\n  sensitive = true\n  default = "${URI}"\n}\n${cluster('log_uri = var.a')}`,
  ],
])('a line with %s is never shown', async (_, files) => {
  expect(await fixedLine(files)).toBeUndefined();
});

test('nor is a URI with credentials, or one that the rule keeps hidden', async () => {
  const after = 's3://key:hunter2@logs/etl';
  expect(await fixedLine(cluster(`log_uri = "${after}"`), { subject: { after } })).toBeUndefined();
  expect(await fixedLine(cluster(`log_uri = "${URI}"`), { subject: { append: undefined } })).toBeUndefined();
});

test.each([
  ['a function may undo it', locals(`logs = "${URI}"`) + cluster('log_uri = trimsuffix(local.logs, "/")')],
  ['something else is built on the value', viaLocal + locals('steps = "${local.logs}/steps"')],
  ['another file uses the value', { 'main.tf': viaLocal, 'iam.tf': locals('arn = format("%s/*", local.logs)') }],
  ["another cluster's URI is built on it", viaLocal + cluster('log_uri = "${local.logs}/b/"').replace('etl', 'b')],
  ['another module is given it', `${viaLocal}module "other" {\n  log_uri = local.logs\n}\n`],
  ['its key is also read in brackets', viaMap('local.uris.x') + locals('out = "${local.uris["x"]}/out"')],
  ['its key is only read in brackets', viaMap('local.uris["x"]') + locals('out = "${local.uris["x"]}/out"')],
  ['its map is read by any key', viaMap('local.uris.x') + locals('out = "${local.uris[var.key]}/out"')],
  ['its map is used whole', viaMap('local.uris.x') + locals('all = jsonencode(local.uris)')],
  [
    'two files may have set it',
    { 'main.tf': cluster('log_uri = var.logs'), 'a.tfvars': `logs = "${URI}"`, 'b.tfvars': `logs = "${URI}"` },
  ],
])('there is no fix when %s', async (_, files) => {
  expect(await fixedLine(files)).toBeUndefined();
});

test('there is no fix for a default that the environment overrides', async () => {
  const files = `variable "logs" {\n  default = "s3://other"\n}\n${cluster('log_uri = var.logs')}`;
  expect(await fixedLine(files, { variables: { logs: URI } })).toBeUndefined();
});

test('a string that ends in an interpolation is mended only where every instance lacks the slash', async () => {
  const counted = (uri, after) =>
    fixedLine(cluster(`count = 2\n  log_uri = "${uri}"`), { subject: { address: 'aws_emr_cluster.etl[0]', after } });

  expect(await fixedLine(cluster('log_uri = "s3://logs/${var.prefix}"'))).toBe(
    '  log_uri = "s3://logs/${var.prefix}/"',
  );
  expect(await counted('s3://logs/${var.prefixes[count.index]}', URI)).toBeUndefined();
  expect(await counted('s3://${aws_s3_bucket.a.id}', 's3://logs')).toBe('  log_uri = "s3://${aws_s3_bucket.a.id}/"');
});
