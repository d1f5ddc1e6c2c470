import { expect, test } from '@jest/globals';
import { cluster, editedText, findingsOfRule, planOf, recorded, recordedText, UNKNOWN } from '../support/plans.js';

const findings = findingsOfRule('ec2-attributes-not-applied');

const PROFILE = 'ec2_attributes.0.instance_profile';
const GROUP = 'ec2_attributes.0.emr_managed_master_security_group';

test.each([undefined, '1.14.1', '6.46.0'])('the plan proves it, with provider %s', (version) => {
  expect(findings(recordedText('ec2-attributes-tf0.11'), version)).toMatchObject([
    { severity: 'warning', changes: [{ attribute: PROFILE, before: 'emr-nodes', after: 'emr-nodes-restricted' }] },
  ]);
});

test.each([PROFILE, GROUP])('fires once when %s refers to something new', (attribute) => {
  const text = editedText('ec2-attributes-tf0.11', /ec2_attributes.*/, `${attribute}: "old" => "\${aws_x.new.id}"`);

  expect(findings(text)).toMatchObject([{ changes: [{ attribute, afterUnknown: true }] }]);
});

test.each([
  ['a replacement', planOf(cluster({ after: { [PROFILE]: 'other' } }))],
  ['an update of something else', recorded('resize-in-place')],
  [
    'an empty value that becomes null',
    planOf(cluster({ action: 'update', after: { 'ec2_attributes.0.key_name': null } })),
  ],
  [
    'an attribute that a newer provider adds',
    planOf(cluster({ action: 'update', after: { 'ec2_attributes.0.subnet_ids': UNKNOWN } })),
  ],
])('is silent on %s', (_, plan) => {
  expect(findings(plan)).toEqual([]);
});

test.each([
  '~ key_name = (sensitive value)',
  '# At least one attribute in this block is (or was) sensitive,\n# so its contents will not be displayed.',
])('is silent when plan text shows only a new sensitive mark: %j', (lines) => {
  const text = editedText(
    'resize-in-place',
    '~ core_instance_group {',
    `~ ec2_attributes {\n${lines}\n        }\n      $&`,
  );

  expect(findings(text)).toEqual([]);
});
