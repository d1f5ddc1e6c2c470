import { expect, test } from '@jest/globals';
import { detectProvider } from '../../src/terraform/installed-provider.js';
import {
  cluster,
  CLUSTER_ID,
  editedText,
  findingsOfRule,
  planOf,
  readPlan,
  recordedText,
  replacementIn,
  resource,
  securityGroup,
  SLASH,
  taskGroup,
  UNKNOWN,
  verdictsIn,
  withoutSource,
} from '../support/plans.js';

const findings = findingsOfRule('forced-replacement');

const UPGRADE = { after: { release_label: 'emr-7.1.0' } };

test.each(['replace', 'create-first'])('names the cause, its values and the loss: %s', (action) => {
  expect(
    findings(planOf(cluster({ ...UPGRADE, action, address: 'module.a["x.y"].aws_emr_cluster.b[0]' }))),
  ).toMatchObject([
    {
      address: 'module.a["x.y"].aws_emr_cluster.b[0]',
      severity: 'error',
      resourceId: CLUSTER_ID,
      message: expect.stringContaining('HDFS data and running steps are lost'),
      avoidable: false,
      causes: [
        { attribute: 'release_label', before: 'emr-6.15.0', after: 'emr-7.1.0', verdict: 'edited', proven: false },
      ],
    },
  ]);
});

test.each([
  ['replace', /^The cluster is destroyed and recreated/, undefined],
  ['create-first', /^A new cluster is created first, and then the old one is destroyed\. HDFS/, true],
])('words the order of the replacement: %s', (action, message, createsFirst) => {
  const finding = replacementIn(planOf(cluster({ ...UPGRADE, action })));
  const text = recordedText('log-uri-no-slash').replace('-/+ resource', createsFirst ? '+/- resource' : '$&');

  for (const found of [finding, replacementIn(text)]) {
    expect([found.message, found.createsFirst]).toEqual([expect.stringMatching(message), createsFirst]);
  }
});

test('a scaling policy that follows its cluster is a notice of its own, and as needless', () => {
  const type = 'aws_emr_managed_scaling_policy';
  const policy = resource(type, { before: { id: CLUSTER_ID, cluster_id: CLUSTER_ID }, after: { cluster_id: UNKNOWN } });

  expect(findings(planOf(cluster(SLASH), policy))).toMatchObject([
    { avoidable: true, message: expect.stringContaining('scaling policy') },
    { severity: 'notice', avoidable: true, partOf: undefined, causes: [{ verdict: 'cascade' }] },
  ]);
});

test.each([
  ['aws_emr_studio', 'warning'],
  ['aws_emrcontainers_job_template', 'notice'],
  ['aws_emr_instance_group', 'warning'],
  ['aws_emr_instance_fleet', 'warning'],
  ['aws_emr_security_configuration', 'warning'],
  ['aws_emrserverless_application', 'error'],
  ['aws_emrcontainers_virtual_cluster', 'error'],
])('a replaced %s is a finding of severity %s', (type, severity) => {
  expect(findings(planOf(resource(type, { before: { name: 'old' }, after: { name: 'new' } })))).toMatchObject([
    { severity, causes: [{ attribute: 'name', before: 'old', after: 'new' }] },
  ]);
});

test.each(['create', 'update', 'delete', 'forget', 'no-op'])('is silent on %s', (action) => {
  expect(findings(planOf(cluster({ ...UPGRADE, action, previous_address: 'aws_emr_cluster.old' })))).toEqual([]);
});

test('is silent on other resources, and on a data source', () => {
  const others = [securityGroup({ after: { description: 'new' } }), cluster({ ...UPGRADE, mode: 'data' })];

  expect(findings(planOf(...others))).toEqual([]);
});

test.each([
  ['replace_because_tainted', 'tainted'],
  ['replace_by_request', '`-replace`'],
  ['replace_by_triggers', '`replace_triggered_by`'],
])('%s is a request', (action_reason, words) => {
  expect(replacementIn(planOf(cluster({ action_reason })))).toMatchObject({
    avoidable: false,
    causes: [{ attribute: null, verdict: 'requested', why: expect.stringContaining(words) }],
  });
});

test('a request beside a phantom is not needless', () => {
  const plan = planOf(cluster({ ...SLASH, action_reason: 'replace_by_request' }));

  expect(verdictsIn(plan)).toEqual({ needless: 'no', null: 'requested', log_uri: 'phantom' });
});

test('so is a taint in plan text', () => {
  const text = editedText('log-uri-no-slash', 'must be replaced', 'is tainted, so must be replaced');

  expect(verdictsIn(text)).toEqual({ needless: 'no', null: 'requested', log_uri: 'phantom' });
});

test('a group is shown under its own cluster only', () => {
  const plan = planOf(
    cluster(UPGRADE),
    cluster({ ...UPGRADE, address: 'aws_emr_cluster.other', before: { id: 'j-OTHER' } }),
    taskGroup({ after: { cluster_id: UNKNOWN } }),
    taskGroup({ address: 'aws_emr_instance_group.alone', both: { cluster_id: 'j-KEPT' }, after: { name: 'new' } }),
  );
  const [main, other, group, alone] = findings(plan);

  expect(main.message).toContain('task group `spot` goes with it');
  expect(other.message).not.toContain('task group');
  expect([group.partOf, alone.partOf]).toEqual(['aws_emr_cluster.main', undefined]);
});

test('each cluster of a plan has its own verdict', () => {
  const plan = planOf(cluster(SLASH), cluster({ ...UPGRADE, address: 'aws_emr_cluster.other' }));

  expect(findings(plan).map(({ avoidable }) => avoidable)).toEqual([true, false]);
});

test('reads plan text', () => {
  expect(replacementIn(recordedText('opentofu-core-type')).causes).toMatchObject([
    { attribute: 'core_instance_group.0.instance_type', before: 'm5.xlarge', verdict: 'edited' },
  ]);
});

test('a request is looked for in the source after a real edit and before a phantom, whose fix would keep nothing', () => {
  const after = { ...SLASH.after, name: 'new' };
  const plan = readPlan(planOf(cluster({ ...SLASH, after, action_reason: 'replace_by_request' })));
  const [{ subjects }] = withoutSource({ plan, provider: detectProvider(plan) }).observations;

  expect(subjects.map(({ path }) => path)).toEqual([['name'], [], ['log_uri']]);
});
