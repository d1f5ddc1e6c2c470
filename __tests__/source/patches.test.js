import { afterAll, describe, expect, test } from '@jest/globals';
import { checkoutRepository } from '../../src/git/checkout.js';
import { Diff } from '../../src/source/diff.js';
import { Tracer } from '../../src/source/trace.js';
import { removeScratch, scratch, writeFiles } from '../support/processes.js';
import { BUMP, cluster, lineOf, pullRequest, RELEASE } from './pull-request.js';

afterAll(removeScratch);

const text = cluster('release_label = "emr-6.15.0"\n  custom_ami_id = "ami-1"\n  service_role = "emr"');
const noAmi = { path: ['custom_ami_id'], before: 'ami-1' };
const withoutAmi = (source) => source.replace(/ *custom_ami_id.*\r?\n/, '');
const at = (file, line, side = 'RIGHT') => ({ file, line, side });

test('a deleted line has its number in the base version', async () => {
  const { trace } = await pullRequest({ 'main.tf': text }, { 'main.tf': `# a\n# b\n${withoutAmi(text)}` });
  expect(await trace(noAmi)).toEqual({ location: at('main.tf', 5, 'LEFT'), touched: 'yes' });
});

test('a renamed file goes by its new name on both sides', async () => {
  const edits = { 'main.tf': null, 'emr.tf': withoutAmi(text).replace(...BUMP) };
  const { diff, trace } = await pullRequest({ 'main.tf': text }, edits);
  expect(diff.file('emr.tf').previousPath).toBe('main.tf');
  expect((await trace(RELEASE)).location).toEqual(at('emr.tf', 4));
  expect((await trace(noAmi)).location).toEqual(at('emr.tf', 5, 'LEFT'));
});

test('a rename alone changes no line', async () => {
  const line = await lineOf({ ...RELEASE, after: BUMP[0] }, { 'main.tf': text }, { 'main.tf': null, 'emr.tf': text });
  expect(line).toBe('emr.tf: release_label = "emr-6.15.0"');
});

describe.each([
  ['CRLF', (source) => source.replaceAll('\n', '\r\n')],
  ['a byte order mark', (source) => `\uFEFF${source}`],
  ['no final newline', (source) => source.trimEnd()],
  ['wide characters', (source) => source.replace('name = "etl"', 'name = "表😀"')],
])('with %s', (_, saved) => {
  test('edited and deleted lines are found', async () => {
    const { trace } = await pullRequest(
      { 'main.tf': saved(text) },
      { 'main.tf': withoutAmi(saved(text)).replace(...BUMP) },
    );
    expect(await trace(RELEASE)).toEqual({ location: at('main.tf', 4), touched: 'yes' });
    expect(await trace(noAmi)).toEqual({ location: at('main.tf', 5, 'LEFT'), touched: 'yes' });
  });

  test('saving it so changes no value', async () => {
    const line = await lineOf({ ...RELEASE, after: BUMP[0] }, { 'main.tf': text }, { 'main.tf': saved(text) });
    expect(line).toBe('main.tf: release_label = "emr-6.15.0"');
  });
});

test.each([
  ['a withheld patch', new Diff([{ path: 'main.tf', status: 'modified' }])],
  ['no diff', undefined],
])('with %s, it is not known whether the line changed', async (_, diff) => {
  const tracer = new Tracer({ repository: checkoutRepository(scratch({ 'main.tf': text.replace(...BUMP) })), diff });
  const trace = await tracer.trace({ directory: '.', variables: {} }, [{ ...RELEASE, address: 'aws_emr_cluster.etl' }]);
  expect(trace).toMatchObject({ location: at('main.tf', 4), touched: 'could-not-tell' });
});

test('a file whose lines are not those of its patch has no anchors', async () => {
  const { root, trace } = await pullRequest({ 'main.tf': text }, { 'main.tf': BUMP });
  writeFiles(root, { 'main.tf': `# Added on the base branch since\n${text.replace(...BUMP)}` });
  expect((await trace(RELEASE)).location).toBeUndefined();
  expect((await trace({ path: ['name'], after: 'etl' })).location).toBeUndefined();
});

test('a cause that cannot be traced may have changed', async () => {
  const { line } = await pullRequest({ 'main.tf': text });
  const lost = { address: 'aws_security_group.elsewhere', path: ['name'] };
  expect(await line(lost, { ...RELEASE, after: BUMP[0] })).toMatch(/^\?main.tf: release_label/);
});

test('source that spells another value than the plan is not what was planned', async () => {
  expect(await lineOf(RELEASE, { 'main.tf': text }, { 'main.tf': ['6.15.0', '7.9.0'] })).toBeUndefined();
});
