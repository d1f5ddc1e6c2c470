import { afterAll, expect, test } from '@jest/globals';
import { cluster, planOf } from '../support/plans.js';
import { removeScratch } from '../support/processes.js';
import { call, fixesFor, installed, locals, resource } from './stack.js';

afterAll(removeScratch);

const renamed = (from, to) =>
  planOf(cluster({ action: 'delete', address: from }), cluster({ action: 'create', address: to }));
const moved = (from, to) => `moved {\n  from = ${from}\n  to   = ${to}\n}\n`;
const [OLD, NEW] = ['aws_emr_cluster.old', 'aws_emr_cluster.main'];

test.each([
  ['the top of a file', '', resource('')],
  ['a comment', 'locals {}\n\n', `# About the cluster\n${resource('')}`],
  ['a banner', 'locals {}\n\n', `/*####\n# The cluster\n####*/\n${resource('')}`],
  ['a banner at the top of a file', '', `/*####\n\n# The cluster\n####*/\n# More\n${resource('')}`],
  ['a header, when a comment ends on its line', '/*\n# The cluster\n*/ ', resource('')],
])('the block goes above %s', async (_, head, rest) => {
  const { changed, isSafe } = await fixesFor(renamed(OLD, NEW), head + rest);

  expect([changed, isSafe]).toEqual([{ 'main.tf': `${head}${moved(OLD, NEW)}\n${rest}` }, true]);
});

test('a rename inside a local module is declared there', async () => {
  const files = { 'main.tf': call('', './emr'), 'emr/main.tf': resource('') };

  expect((await fixesFor(renamed(`module.emr.${OLD}`, `module.emr.${NEW}`), files)).changed).toEqual({
    'emr/main.tf': `${moved(OLD, NEW)}\n${resource('')}`,
  });
});

test('one inside an installed module is declared by its caller', async () => {
  const [from, to] = [OLD, NEW].map((address) => `module.emr.${address}`);

  expect((await fixesFor(renamed(from, to), { 'main.tf': call(''), ...installed(resource('')) })).changed).toEqual({
    'main.tf': `${moved(from, to)}\n${call('')}`,
  });
});

test.each([
  ['1.0.11', OLD, 0],
  ['1.1.0', OLD, 1],
  ['1.2.9', `module.old.${OLD}`, 0],
  ['1.3.0', `module.old.${OLD}`, 1],
])('Terraform %s, moving %s, gets %i edits', async (terraform_version, from, count) => {
  expect((await fixesFor({ ...renamed(from, NEW), terraform_version }, resource(''))).edits).toHaveLength(count);
});

test('a module that is still declared is not moved', async () => {
  const text = call('') + call('').replace('"emr"', '"old"');

  expect((await fixesFor(renamed(`module.old.${NEW}`, `module.emr.${NEW}`), text)).edits).toEqual([]);
});

test.each([
  ['made', moved(OLD, NEW) + resource('')],
  ['stale', resource('', 'third')],
])('the fix can be %s', async (expected, text) => {
  const { edits, status } = await fixesFor(renamed(OLD, NEW), text);

  expect([status, edits]).toEqual([expected, []]);
});

test('a file with CRLF gets CRLF', async () => {
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  const { changed } = await fixesFor(renamed(OLD, NEW), `\uFEFF${crlf(resource('').trimEnd())}`);

  expect(changed['main.tf']).toBe(`\uFEFF${crlf(`${moved(OLD, NEW)}\n${resource('').trimEnd()}`)}`);
});

test.each([
  [true, `${NEW}["a"]`, 'toset(["b"])'],
  [true, `${NEW}["a"]`, 'local.fixed'],
  [true, `${OLD}["b"]`, 'var.names'],
  [false, `${NEW}["a"]`, 'var.names'],
  [false, `${NEW}["a"]`, 'toset(local.varying)'],
  [false, NEW, 'toset([terraform.workspace])'],
])('safe is %s for a move from %s, with for_each = %s', async (expected, from, each) => {
  const text = locals('fixed = { b = var.size }\n  varying = [var.name]') + resource(`for_each = ${each}`);
  const { edits, isSafe } = await fixesFor(renamed(from, `${NEW}["b"]`), text);

  expect([edits.length, isSafe]).toEqual([1, expected]);
});

test.each([
  [true, OLD],
  [true, `${OLD}[0]`],
  [false, `${OLD}[1]`],
  [false, `${OLD}["a"]`],
])('safe is %s for a move from %s to the first instance of a count that varies', async (expected, from) => {
  const { edits, isSafe } = await fixesFor(renamed(from, `${NEW}[0]`), resource('count = var.clusters'));

  expect([edits.length, isSafe]).toEqual([1, expected]);
});

test('a block is unsafe in a file that environments link to, since each has locals of its own', async () => {
  const files = { 'shared/main.tf': resource('for_each = local.names'), 'dev/locals.tf': locals('names = { b = 1 }') };
  const options = { directory: 'dev', links: { 'dev/main.tf': '../shared/main.tf' } };
  const { edits } = await fixesFor(renamed(`${NEW}["a"]`, `${NEW}["b"]`), files, options);

  expect(edits).toMatchObject([{ caveat: expect.stringContaining('link to this file') }]);
});

test.each([
  ['has no such block', installed(resource('')), [undefined]],
  ['moves something else to that address', installed(moved('aws_emr_cluster.first', NEW) + resource('')), []],
  ['is not at hand', {}, [expect.stringContaining('not at hand')]],
])('a move into a module that %s', async (_, files, caveats) => {
  const { edits } = await fixesFor(renamed(OLD, `module.emr.${NEW}`), { 'main.tf': call(''), ...files });

  expect(edits.map(({ caveat }) => caveat)).toEqual(caveats);
});

test('a second rename starts where the first one ends', async () => {
  const FIRST = 'aws_emr_cluster.first';
  const plan = planOf(
    cluster({ action: 'delete', address: OLD, previous_address: FIRST }),
    cluster({ action: 'create', address: NEW }),
  );
  const { changed, findings } = await fixesFor(plan, { 'main.tf': resource(''), 'moved.tf': moved(FIRST, OLD) });

  expect(changed).toEqual({ 'main.tf': `${moved(OLD, NEW)}\n${resource('')}` });
  expect(findings.flatMap(({ snippet }) => snippet ?? [])).toEqual([moved(OLD, NEW).trim()]);
});

test.each([
  ['to the same address', { 'moved.tf': moved('aws_emr_cluster.other', NEW) }],
  ['in a file that cannot be read', { 'moved.tf.json': '{ "moved": [] }' }],
])('there is no edit beside a block %s', async (_, files) => {
  expect((await fixesFor(renamed(OLD, NEW), { 'main.tf': resource(''), ...files })).edits).toEqual([]);
});
