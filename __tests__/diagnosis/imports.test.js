import { expect, test } from '@jest/globals';
import { ProviderVersion } from '../../src/provider/version.js';
import { output } from '../plan/samples.js';
import {
  cluster,
  configurations,
  planOf,
  readPlan,
  replacementIn,
  script,
  SLASH,
  withoutSource,
} from '../support/plans.js';

function imported(edits) {
  const planned = cluster(edits);
  planned.entry.change.importing = { id: 'j-1' };
  return planOf(planned);
}

const remediesIn = (plan) =>
  [
    ...withoutSource({ plan: readPlan(plan), provider: new ProviderVersion() }).judgement.replacements.values(),
  ][0].causes.map(({ remedies }) => remedies);

test.each(['json', 'txt'])('`configurations_json` only looks new after an import: %s', (form) => {
  expect(replacementIn(output(`terraform-1.15-import-cluster.${form}`))).toMatchObject({
    importing: true,
    probablyAvoidable: true,
    message: expect.stringMatching(/^The configuration does not match the cluster that this plan imports/),
    causes: [{ attribute: 'configurations_json', verdict: 'phantom', proven: false }],
    fix: expect.stringMatching(/^For what an import does not read, add `configurations_json`/),
  });
});

test('without an import, a new `configurations_json` is an edit', () => {
  const finding = replacementIn(planOf(cluster({ after: { configurations_json: configurations({ a: '1' }) } })));

  expect(finding).toMatchObject({ probablyAvoidable: false, causes: [{ verdict: 'edited' }] });
  expect(finding.importing).toBeFalsy();
});

test('lists the live values to set, as far as they may be shown', () => {
  const plan = imported({
    before: { bootstrap_action: [script('install', 'hunter')], 'core_instance_group.0.instance_type': 'm5.xlarge' },
    after: {
      bootstrap_action: [script('install', 'other')],
      'core_instance_group.0.instance_type': 'r5.xlarge',
      custom_ami_id: 'ami-1',
      configurations_json: configurations({ a: '1' }),
    },
  });

  expect(replacementIn(plan)).toMatchObject({
    avoidable: false,
    probablyAvoidable: false,
    fix: expect.stringContaining(
      'Match the live values: copy `bootstrap_action[0].args` from the plan\'s old values, set `core_instance_group[0].instance_type = "m5.xlarge"` and leave out `custom_ami_id`. For what',
    ),
  });
  const matched = ['set-live-value', 'ignore'];
  expect(remediesIn(plan)).toEqual([matched, ['ignore'], matched, matched]);
});

test('a provider bug is still one, and an unread value that is ignored is only a doubt', () => {
  const after = { ...SLASH.after, configurations_json: configurations({ a: '1' }) };

  expect(replacementIn(imported({ ...SLASH, after, forces: ['log_uri'] }))).toMatchObject({
    probablyAvoidable: true,
    causes: [{ attribute: 'log_uri', verdict: 'phantom', proven: true }],
  });
});
