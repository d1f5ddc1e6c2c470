import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { checkoutRepository } from '../../src/git/checkout.js';
import { Tracer } from '../../src/source/trace.js';
import { removeScratch, scratch } from '../support/processes.js';
import { BUMP, cluster, lineOf, pullRequest, RELEASE } from './pull-request.js';

afterAll(removeScratch);

const sound = cluster('release_label = "emr-6.15.0"');
const FOUND = '+main.tf: release_label = "emr-7.1.0"';
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const other = (body) => cluster(body).replace('"etl" {', '"other" {');
const OTHER = { ...RELEASE, address: 'aws_emr_cluster.other' };

describe('a file that does not parse', () => {
  test.each([
    ['an open block', 'syntax', 'resource "aws_emr_cluster" "other" {\n  release_label = "emr-7.1.0"\n'],
    ['an open string', 'syntax', other('release_label = "emr-7.1.0')],
    [
      'binary data',
      'withheld-patch',
      `resource aws_emr_cluster other etl ${times(20_000, (n) => String.fromCharCode((n * n) % 251)).join('')}`,
    ],
    ['too many bytes', 'unreadable-file', other('release_label = "emr-7.1.0"') + '#'.repeat(5_000_000)],
  ])('costs only its own resources: %s', async (_, reason, text) => {
    const { line, trace } = await pullRequest(
      { 'broken.tf': text, 'main.tf': sound },
      { 'broken.tf': `${text}\nx`, 'main.tf': BUMP },
    );
    expect(await trace(OTHER)).toMatchObject({ touched: 'could-not-tell', unread: { reason } });
    expect(await line(RELEASE)).toBe(FOUND);
  });

  test('keeps its sound blocks', async () => {
    expect(await lineOf(RELEASE, { 'main.tf': sound + other('a = = 1') }, { 'main.tf': BUMP })).toBe(FOUND);
  });
});

describe('source without bounds costs only its own answer', () => {
  /** Sixty locals, each made of the one before, which stands for `$`. */
  const tower = (first, next) =>
    [
      `a0 = ${first}`,
      ...times(60, (n) => `a${n + 1} = ${next.replaceAll('$_', () => `local.a${n}`)}`),
      'x = local.a60',
    ].join('\n');
  const hundred = `[${times(100, String).join()}]`;

  test.each([
    ['a cycle', 'x = local.y\ny = [local.x]'],
    ['deep brackets', `x = ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
    ['a long chain', `x = local.a0\n${times(10_000, (n) => `a${n} = local.a${n + 1}`).join('\n')}`],
    ['a doubling string', tower('"ab"', '"${$_}${$_}"')],
    ['a string put into itself', tower('"aaaa"', 'replace($_, "a", $_)')],
    ['a doubling list', tower('["a"]', 'concat($_, $_)')],
    ['a doubling tree', tower('["a"]', '[$_, $_]').replace('x = local.a60', 'x = flatten(local.a60)')],
    ['doubling choices', tower('"a"', 'data.a.b.c ? $_ : [$_][data.a.b.d]')],
    ['a doubling trail', tower('{ a = "a" }', '{ for k, v in $_ : k => merge($_, { b = v }).a }'), 'no'],
    ['nested loops', `h = ${hundred}\nx = ${'[for a in local.h : '.repeat(6)}a${']'.repeat(6)}`],
    [
      'a YAML bomb',
      `x = yamldecode("a0: &a0 [x]\\n${times(40, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\\n')}")`,
    ],
    [
      'a million files',
      `h = ${hundred}\nx = [for a in local.h : [for b in local.h : [for c in local.h : file("${'${a}/${b}/${c}'}")]]]`,
    ],
    ['a template that includes itself', 'x = templatefile("self.tftpl", {})'],
    ['a module that calls itself twice', 'x = "${module.a.x}${module.b.x}"'],
  ])('%s', async (_, locals, ...[answer = 'too-large']) => {
    const rest = 'module "a" { source = "./" }\nmodule "b" { source = "./" }\noutput "x" { value = local.x }\n';
    const files = {
      'main.tf': cluster('release_label = local.release') + other('release_label = local.x') + rest,
      'locals.tf': `locals {\nrelease = "emr-6.15.0"\n${locals}\n}\n`,
      'self.tftpl': '${templatefile("self.tftpl", {})}',
    };
    const { line, trace } = await pullRequest(files, { 'locals.tf': BUMP });
    const { touched, unread } = await trace(OTHER);
    expect(unread?.reason ?? touched).toBe(answer);
    expect(await line(RELEASE)).toBe('+locals.tf: release = "emr-7.1.0"');
  });

  test('Terragrunt files that include each other', async () => {
    const include = (path) => `include {\n  path = "${path}"\n}\n`;
    const files = { 'terragrunt.hcl': include('a.hcl'), 'a.hcl': include('terragrunt.hcl'), 'main.tf': sound };
    expect(await lineOf(RELEASE, files)).toBe('terragrunt.hcl: include {');
  });
});

describe('instances that share a long list each get their own line', () => {
  const items = times(40, (n) => `{ name = "c${n}", release = "emr-6.15.0" }, # ${n}`);
  const list = `locals {\nall = [\n${items.join('\n')}\n]\n}\n`;
  const call =
    'module "emr" {\nsource = "./emr"\nfor_each = toset(local.all[*].name)\nkey = each.key\nall = local.all\n}\n';

  test.each([
    '{ for c in var.all : c.name => c }[var.key].release',
    'one([for c in var.all : c.release if c.name == var.key])',
    '{ for c in var.all : c.name => c.name == var.key ? c.release : "other" }[var.key]',
  ])('%s', async (release) => {
    const code = `variable "key" {}\nvariable "all" {}\n${cluster(`release_label = ${release}`)}`;
    const raised = (n) => items[n].replace(...BUMP);
    const edits = { 'all.tf': [items[7], raised(7), items[30], raised(30)] };
    const { line } = await pullRequest({ 'all.tf': list, 'main.tf': call, 'emr/main.tf': code }, edits);
    const lineFor = (n, after) => line({ ...RELEASE, after, address: `module.emr["c${n}"].aws_emr_cluster.etl` });
    expect(await lineFor(7, BUMP[1])).toBe(`+all.tf: ${raised(7)}`);
    expect(await lineFor(30, BUMP[1])).toBe(`+all.tf: ${raised(30)}`);
    expect(await lineFor(8, BUMP[0])).toBe(`all.tf: ${items[8]}`);
  });
});

describe('paths', () => {
  const inModule = { ...RELEASE, address: 'module.emr.aws_emr_cluster.etl' };
  const outside = () => scratch({ 'main.tf': sound.replace(...BUMP) });
  const call = (source) => `module "emr" {\n  source = "${source}"\n}\n`;
  // Windows lets only an administrator make symlinks.
  const withSymlinks = process.platform === 'win32' ? test.skip : test;

  test('a source outside the repository is not read', async () => {
    expect(await lineOf(inModule, { 'main.tf': call(`../${basename(outside())}`) })).toBe('main.tf: module "emr" {');
  });

  withSymlinks('nor is a symlink that leads out of it, or to itself', async () => {
    const { root, line } = await pullRequest({ 'main.tf': call('./emr') });
    symlinkSync(outside(), join(root, 'emr'));
    symlinkSync(join(outside(), 'main.tf'), join(root, 'out.tf'));
    symlinkSync('loop.tf', join(root, 'loop.tf'));
    expect(await line(inModule)).toBe('main.tf: module "emr" {');
    expect(await line(RELEASE)).toBeUndefined();
  });

  withSymlinks('a symlinked file is anchored where its lines are', async () => {
    const files = { 'shared/emr.tf': cluster('release_label = "emr-6.15.0"\n  custom_ami_id = "a"'), 'prod/a.tf': '' };
    const edits = { 'shared/emr.tf': [...BUMP, '  custom_ami_id = "a"\n', ''] };
    const { root, line } = await pullRequest(files, edits, { directory: 'prod' });
    symlinkSync('../shared/emr.tf', join(root, 'prod/emr.tf'));
    expect(await line(RELEASE)).toBe('+shared/emr.tf: release_label = "emr-7.1.0"');
    expect(await line({ path: ['custom_ami_id'], before: 'a' })).toBe('-shared/emr.tf: custom_ami_id = "a"');
  });

  test('a hidden file is no part of a module', async () => {
    expect(await lineOf(RELEASE, { '.old.tf': sound, 'main.tf': sound }, { '.old.tf': BUMP, 'main.tf': BUMP })).toBe(
      FOUND,
    );
  });
});

describe('the repository', () => {
  const stack = (directory) => ({ directory, variables: {} });

  test('may fail', async () => {
    const fail = () => Promise.reject(new Error('502'));
    const repository = { read: fail, list: fail, folders: fail };
    const subjects = [{ ...RELEASE, address: 'aws_emr_cluster.etl' }];
    expect(await new Tracer({ repository }).trace(stack('.'), subjects)).toMatchObject({ touched: 'could-not-tell' });
  });

  test('is asked for each file once, however many stacks use it', async () => {
    const stacks = times(20, (n) => [`s${n}/main.tf`, 'module "emr" {\n  source = "../emr"\n}\n']);
    const checkout = checkoutRepository(scratch({ ...Object.fromEntries(stacks), 'emr/main.tf': sound }));
    const reads = [];
    const tracer = new Tracer({ repository: { ...checkout, read: (path) => (reads.push(path), checkout.read(path)) } });
    const subjects = [{ ...RELEASE, after: BUMP[0], address: 'module.emr.aws_emr_cluster.etl' }];
    const traces = await Promise.all(times(20, (n) => tracer.trace(stack(`s${n}`), subjects)));
    expect(traces.map(({ location }) => location.file)).toEqual(times(20, () => 'emr/main.tf'));
    expect(reads).toEqual([...new Set(reads)]);
  });
});
