import { afterAll, describe, expect, test } from '@jest/globals';
import { UNKNOWN } from '../../src/plan/value.js';
import { removeScratch } from '../support/processes.js';
import { BUMP, cluster, lineOf, pullRequest, RELEASE } from './pull-request.js';

afterAll(removeScratch);

describe('an expression is followed to the entry that it reads', () => {
  const locals = `locals {
  env = "prod"
  releases = {
    dev = "emr-5.0.0"
    prod = "emr-6.15.0"
    test = "emr-5.1.0"
  }
  pairs = [for name, release in local.releases : { name = name, release = release }]
}
`;
  const edits = { 'locals.tf': [...BUMP, 'emr-5.0.0', 'emr-5.0.1', 'emr-5.1.0', 'emr-5.1.1'] };

  test.each([
    'local.releases.prod',
    'local.releases["prod"]',
    'local.releases[local.env]',
    'local.releases[terraform.workspace]',
    'local.releases[lower("PROD")]',
    'local.releases[format("%s%s", "pr", "od")]',
    '"${local.releases.prod}"',
    '(local.releases).prod',
    'trimspace(local.releases.prod)',
    'some_future_function(local.releases.prod)',
    'lookup(local.releases, local.env, local.releases.dev)',
    'lookup(local.releases, "other", local.releases.prod)',
    'try(local.releases.other, local.releases.prod, local.releases.dev)',
    'try("${local.releases.other}-x", lower(local.releases.other), local.releases.prod)',
    'some_future_function(local.releases, "prod")',
    '"%{ if local.env == "dev" }${local.releases.dev}%{ else }${local.releases.prod}%{ endif }"',
    '"%{ if false }${local.releases.dev}%{ endif }emr-%{ if true }${substr(local.releases.prod, 4, -1)}%{ endif }"',
    'can(local.releases.other) ? local.releases.dev : local.releases.prod',
    'coalesce(null, "", local.releases.prod, local.releases.dev)',
    'local.env != "prod" ? local.releases.dev : local.releases.prod',
    '!(1 + 1 > 2) && contains(["prod"], local.env) ? local.releases.prod : local.releases.dev',
    'local.env == "dev" ? local.releases.dev : local.env == "prod" ? local.releases.prod : local.releases.test',
    'data.external.x.result.flag ? local.releases.dev : local.releases.prod',
    'merge({ prod = local.releases.dev }, local.releases).prod',
    'merge(local.releases, data.external.x.result).prod',
    'merge([{ a = 1 }, local.releases]...).prod',
    'values(local.releases)[1]',
    'element(values(local.releases), 4)',
    'slice(values(local.releases), 1, 2)[0]',
    'zipmap(keys(local.releases), values(local.releases)).prod',
    'concat([local.releases.dev], [local.releases.prod])[1]',
    'flatten([[local.releases.dev], [[local.releases.prod]]])[1]',
    'local.pairs.1.release',
    'local.pairs.*.release[1]',
    'element(local.pairs[*].release, 1)',
    'one([for pair in local.pairs : pair.release if pair.name == local.env])',
    '{ for pair in local.pairs : upper(pair.name) => pair.release }["PROD"]',
    '{ for pair in local.pairs : pair.name => pair.release... }.prod[0]',
    '{ (local.env) = local.releases.prod, dev = local.releases.dev }.prod',
    'join("", compact([null, local.releases.prod]))',
  ])('%s', async (expression) => {
    const files = { 'main.tf': cluster(`release_label = ${expression}`), 'locals.tf': locals };
    expect(await lineOf(RELEASE, files, edits)).toBe('+locals.tf: prod = "emr-7.1.0"');
  });

  const files = { 'main.tf': cluster('release_label = local.releases[local.env]'), 'locals.tf': locals };

  test('a changed key is the cause when the entry is not', async () => {
    const line = await lineOf({ ...RELEASE, after: 'emr-5.0.0' }, files, { 'locals.tf': ['"prod"', '"dev"'] });
    expect(line).toBe('+locals.tf: env = "dev"');
  });

  test('with only a sibling changed, it is the place to fix', async () => {
    const line = await lineOf({ ...RELEASE, after: 'emr-6.15.0' }, files, { 'locals.tf': ['5.0.0', '5.0.1'] });
    expect(line).toBe('locals.tf: prod = "emr-6.15.0"');
  });

  test('an entry of a collection that we cannot work out may or may not depend on its siblings', async () => {
    const opaque = { ...files, 'main.tf': cluster('release_label = transpose(local.releases).prod') };
    expect(await lineOf(RELEASE, opaque, { 'locals.tf': ['5.0.0', '5.0.1'] })).toMatch(/^\?main.tf: release_label/);
  });

  describe('by workspace', () => {
    const twins = {
      'main.tf': cluster('release_label = local.releases[terraform.workspace]'),
      'locals.tf': locals.replace('emr-5.0.0', 'emr-6.15.0'),
    };
    const both = { 'locals.tf': [...BUMP, ...BUMP] };

    test('two entries changed alike are not told apart by guessing', async () => {
      expect(await lineOf(RELEASE, twins, both)).toMatch(/^\?locals.tf: releases = \{/);
    });

    test('a known workspace tells them apart', async () => {
      expect(await lineOf(RELEASE, twins, both, { workspace: 'prod' })).toBe('+locals.tf: prod = "emr-7.1.0"');
    });
  });
});

describe('of several changed lines', () => {
  const files = {
    'main.tf': cluster('release_label = local.old'),
    'locals.tf': 'locals {\n  old = "emr-6.15.0"\n  new = "emr-7.1.0"\n}\n',
  };

  test('the nearest to the origin wins', async () => {
    const edits = { 'main.tf': ['local.old', 'trimspace(local.old)'], 'locals.tf': BUMP };
    expect(await lineOf(RELEASE, files, edits)).toBe('+locals.tf: old = "emr-7.1.0"');
  });

  test('one that was only realigned does not count', async () => {
    const edits = { 'main.tf': ['local.old', 'local.new'], 'locals.tf': ['new =', 'new    ='] };
    expect(await lineOf(RELEASE, files, edits)).toBe('+main.tf: release_label = local.new');
  });

  test('in a list that was also rearranged, the new item wins', async () => {
    const subject = { path: ['applications'], before: ['Hive', 'Spark'], after: ['Hive', 'Spark', 'Tez'] };
    const edits = { 'main.tf': ['"Hive", "Spark"', '\n"Spark",\n"Hive",\n"Tez",\n'] };
    const sources = { 'main.tf': cluster('applications = ["Hive", "Spark"]') };
    expect(await lineOf(subject, sources, edits)).toBe('+main.tf: "Tez",');
  });

  test('the same words in another order are an edit', async () => {
    const sources = { ...files, 'main.tf': cluster('log_uri = "${local.old}/${local.new}"') };
    const subject = { path: ['log_uri'], after: 'emr-7.1.0/emr-6.15.0' };
    const line = await lineOf(subject, sources, { 'main.tf': ['old}/${local.new', 'new}/${local.old'] });
    expect(line).toMatch(/^\+main.tf: log_uri/);
  });

  test('the first subject with a changed line wins', async () => {
    const { line } = await pullRequest(files, { 'locals.tf': BUMP });
    expect(await line({ path: ['name'], after: 'etl' }, RELEASE)).toBe('+locals.tf: old = "emr-7.1.0"');
  });
});

describe('an edit that leaves the value alone is no cause', () => {
  const subject = { ...RELEASE, before: 'emr-5.0.0', after: 'emr-6.15.0' };

  test.each([
    ['a comment on its line', 'a = "emr-6.15.0"', 'local.a', ['0"', '0" # pinned']],
    ['a key on its line', 'a = { b = "emr-6.15.0", c = 1 }', 'local.a.b', ['c = 1', 'c = 2']],
    ['a condition that comes out the same', 'a = "emr-6.15.0"\n n = 2', 'local.n > 0 ? local.a : ""', ['= 2', '= 3']],
    ['the branch not taken', 'a = "emr-6.15.0"\n b = "x"', 'true ? local.a : local.b', ['"x"', '"y"']],
  ])('%s', async (_, locals, expression, edit) => {
    const files = { 'main.tf': cluster(`release_label = ${expression}`), 'locals.tf': `locals {\n ${locals}\n}\n` };
    expect(await lineOf(subject, files, { 'locals.tf': edit })).toMatch(/^locals.tf: a = /);
  });

  test('a move to another file', async () => {
    const text = cluster('release_label = "emr-6.15.0"');
    const edits = { 'main.tf': '# main\n', 'emr.tf': `# emr\n${text}` };
    const line = await lineOf(subject, { 'main.tf': `# main\n${text}`, 'emr.tf': '# emr\n' }, edits);
    expect(line).toBe('emr.tf: release_label = "emr-6.15.0"');
  });
});

describe('other resources', () => {
  test('a configured attribute is followed', async () => {
    const files = {
      'main.tf': cluster('log_uri = "s3://${aws_s3_bucket.logs[0].bucket}/"'),
      's3.tf': 'resource "aws_s3_bucket" "logs" {\n  count = 1\n  bucket = "old"\n  acl = "a"\n}\n',
    };
    const subject = { path: ['log_uri'], before: 's3://old/', after: 's3://new/' };
    expect(await lineOf(subject, files, { 's3.tf': ['old', 'new', '"a"', '"b"'] })).toBe('+s3.tf: bucket = "new"');
  });

  test('an id does not blame every edit of its resource', async () => {
    const files = {
      'main.tf': cluster('service_role = aws_iam_role.emr.id'),
      'iam.tf': 'resource "aws_iam_role" "emr" {\n  description = "a"\n}\n',
    };
    const line = await lineOf({ path: ['service_role'], after: UNKNOWN }, files, { 'iam.tf': ['"a"', '"b"'] });
    expect(line).toBe('main.tf: service_role = aws_iam_role.emr.id');
  });

  test("a data source's answer comes from its arguments", async () => {
    const files = {
      'main.tf': cluster('release_label = data.aws_emr_release_labels.all.release_labels[0]'),
      'data.tf': 'data "aws_emr_release_labels" "all" {\n  filters {\n    prefix = "emr-6"\n  }\n}\n',
    };
    expect(await lineOf(RELEASE, files, { 'data.tf': ['emr-6', 'emr-7'] })).toBe('+data.tf: prefix = "emr-7"');
  });
});
