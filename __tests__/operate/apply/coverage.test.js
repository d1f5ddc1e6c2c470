import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { modeFlagsOf, uncoveredChanges } from '../../../src/operate/apply/coverage.js';
import { readJsonPlanFile, wholeChangesIn } from '../../../src/terraform/plan-file.js';
import { planOf, resource, UNKNOWN } from '../../support/plans.js';
import { removeScratch, scratch } from '../../support/processes.js';

afterAll(removeScratch);

const saved = (...resources) => join(scratch({ 'plan.json': JSON.stringify(planOf(...resources)) }), 'plan.json');
const isCovered = (later, checked) =>
  uncoveredChanges(wholeChangesIn(saved(later)), wholeChangesIn(saved(checked))).length === 0;

// No EMR type, since the plan reader keeps few attributes of any other.
const role = (action, after = {}, rest = {}) =>
  resource('aws_iam_role', { action, before: { id: 'old' }, after: { path: '/a/', ...after }, ...rest });

const script = (id, at, action = 'replace') =>
  resource('null_resource', { action, before: { id }, after: { triggers: { at } } });

test.each([
  ['a script that runs at every apply, once more', script('2', UNKNOWN), script('1', UNKNOWN)],
  ['the same replacement', role('replace'), role('replace')],
  ['the creation that a replacement left', role('create'), role('replace')],
  ['the deposed object that a replacement left', role('delete', {}, { deposed: 'ab12' }), role('create-first')],
  ['a value that was unknown', role('update', { policy: 'j-1' }), role('update', { policy: UNKNOWN })],
  ['an empty map for none', role('update', { tags: {} }), role('update', { tags: null })],
  ['a set in a new order', role('create', { ids: ['a', 'b'] }), role('create', { ids: ['b', UNKNOWN] })],
  ['nothing to do', role('no-op'), role('delete', {}, { address: 'aws_iam_role.other' })],
])('covers %s', (_, later, checked) => {
  expect(isCovered(later, checked)).toBe(true);
});

test.each([
  ['another address', role('create', {}, { address: 'aws_iam_role.other' }), role('create')],
  ['a second run of any other script', script('2', 'v2'), script('1', 'v2')],
  ['a script that was not to run', script('1', UNKNOWN), script('1', 'v1', 'no-op')],
  ['what was unchanged', role('update'), role('no-op')],
  ['a replacement for an update', role('replace'), role('update')],
  ['a deletion for a creation', role('delete'), role('create')],
  ['a creation for a deletion', role('create'), role('delete')],
  ['a deletion for a forget', role('delete'), role('forget')],
  ['the deletion of another object', role('delete', {}, { before: { id: 'new' } }), role('replace')],
  ['a deletion with no successor, for a replacement', role('delete'), role('replace')],
  ['the current object for a deposed one', role('delete'), role('delete', {}, { deposed: 'ab12' })],
  ['the replacement of the new object', role('replace', {}, { before: { id: 'new' } }), role('replace')],
  ['destroying first, where it was to create first', role('replace'), role('create-first')],
  ['another value', role('create', { path: '/b/' }), role('replace')],
  ['another value deep inside', role('update', { a: [{ b: 1 }] }), role('update', { a: [{ b: 0 }] })],
  ['a value that was not set', role('update', { admin: true }), role('update')],
  ['a value that is no longer known', role('create', { path: UNKNOWN }), role('create')],
  ['a list in a new order', role('create', { steps: ['a', 'b'] }), role('create', { steps: ['b', 'a'] })],
  ['a longer list', role('create', { ids: ['a', 'b'] }), role('create', { ids: [UNKNOWN] })],
  ['a set without a known member', role('create', { ids: ['a', 'c'] }), role('create', { ids: ['b', UNKNOWN] })],
  ['an action that we do not know', role('migrate'), role('migrate')],
])('does not cover %s', (_, later, checked) => {
  expect(isCovered(later, checked)).toBe(false);
});

test('plans again with -destroy only where the checked plan leaves nothing', () => {
  const flagsFor = (...resources) => {
    const json = saved(...resources);
    return modeFlagsOf({ ...readJsonPlanFile(json), json });
  };

  expect(flagsFor(role('delete'))).toEqual(['-destroy']);
  expect(flagsFor(role('delete'), role('no-op', {}, { address: 'aws_iam_role.kept' }))).toEqual([]);
});
