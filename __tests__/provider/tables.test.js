import { expect, test } from '@jest/globals';
import { addressablePart, argumentAt, editAt, isReadBack } from '../../src/provider/tables.js';
import { CLUSTER, SERVERLESS_APPLICATION } from '../../src/provider/types.js';
import { ProviderVersion } from '../../src/provider/version.js';

test.each([
  ['4.67.0', 'replaces'],
  ['>=5.6.0', 'updates'],
  ['^5.0.0', undefined],
])("on provider %s, an edit of an application's release %s", (version, edit) => {
  expect(editAt(SERVERLESS_APPLICATION, ['release_label'], new ProviderVersion(version))).toBe(edit);
});

test.each([
  [['a_new_argument'], 'replaces'],
  [['auto_termination_policy', 0, 'a_new_argument'], 'updates'],
  [['tags', 'name'], 'updates'],
  [['constructor'], 'replaces'],
])('%j has no row, so it is edited like its block and never shown', (path, edit) => {
  expect(argumentAt(CLUSTER, path)).toEqual({ edit });
});

test('what lies inside an unread block is unread, and an import reads less', () => {
  const inside = ['core_instance_fleet', 0, 'instance_type_configs', 1, 'configurations', 0, 'properties'];

  expect(isReadBack(CLUSTER, inside)).toBe(false);
  expect(addressablePart(CLUSTER, inside)).toEqual(inside.slice(0, 3));
  expect([false, true].map((importing) => isReadBack(CLUSTER, ['configurations_json'], { importing }))).toEqual([
    true,
    false,
  ]);
});
