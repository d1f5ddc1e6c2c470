import { expect, test } from '@jest/globals';
import { parseState } from '../../src/terraform/state.js';

const resource = (mode, instances, module) => ({ module, mode, type: 'aws_vpc', name: 'main', instances });

test('lists managed objects under addresses that can be targeted, and keeps no other attribute', () => {
  const resources = [
    resource(
      'managed',
      [{ index_key: 'a "${b}"', attributes: { id: 'vpc-1', arn: null, password: 'secret' } }],
      'module.m[0]',
    ),
    resource('managed', [{ index_key: 0, attributes_flat: { id: 'vpc-2' } }]),
    resource('data', [{ attributes: { id: 'vpc-3' } }]),
  ];

  expect(parseState(`Initializing the backend...\n${JSON.stringify({ version: 4, resources })}`).objects).toEqual([
    { address: 'module.m[0].aws_vpc.main["a \\"$${b}\\""]', type: 'aws_vpc', id: 'vpc-1' },
    { address: 'aws_vpc.main[0]', type: 'aws_vpc', id: 'vpc-2' },
  ]);
});

test('finds what is marked sensitive, and what is named like a secret', () => {
  const attributes = { id: 'plain', result: 'marked', kerberos_attributes: [{ kdc_admin_password: 'named' }] };
  const instance = { attributes, sensitive_attributes: [[{ type: 'get_attr', value: 'result' }]] };
  const outputs = { key: { value: 'output', sensitive: true }, name: { value: 'plain' } };

  const { secrets } = parseState(JSON.stringify({ version: 4, outputs, resources: [resource('data', [instance])] }));

  expect(secrets).toEqual(['output', 'marked', 'named']);
});

test('no output is no state', () => {
  expect(parseState('\n').objects).toEqual([]);
});

test.each(['{"version": 3, "modules": ["secret"]}', '{"version": 4, "resources": ["secret', 'secret'])(
  'refuses %s without quoting it',
  (output) => {
    expect(() => parseState(output)).toThrow(/^(?!.*secret).*no state of format 4/);
  },
);
