import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { COMMENT_BYTES, reportMarkdown } from '../../src/render/comment.js';
import { reportText } from '../../src/render/text.js';
import {
  cluster,
  configurations,
  editedText,
  findingsIn,
  fleetCluster,
  planOf,
  replacementIn,
  resource,
  script,
  securityConfiguration,
  securityGroup,
  step,
  taskGroup,
  UNKNOWN,
} from '../support/plans.js';

const causeOf = (attribute, before, after, edits) =>
  replacementIn(planOf(cluster({ before: { [attribute]: before }, after: { [attribute]: after }, ...edits })))
    .causes[0];
const hidden = (attribute, keys) => ({
  attribute,
  verdict: 'edited',
  proven: false,
  origin: 'unknown',
  ...(keys && { keys }),
});

function withSensitiveVariable(plan, value) {
  return {
    ...plan,
    variables: { token: { value } },
    configuration: { root_module: { variables: { token: { sensitive: true } } } },
  };
}

describe('what is shown', () => {
  test.each([
    ['release_label', 'emr-6.15.0', 'emr-7.1.0'],
    ['applications', ['Spark'], ['Hive', 'Spark']],
    ['custom_ami_id', null, 'ami-1'],
  ])('the values of %s', (attribute, before, after) => {
    expect(causeOf(attribute, before, after)).toMatchObject({ attribute, before, after });
  });

  test.each([
    ['an attribute that is not known to be harmless', 'new_attribute', 'a', 'b'],
    ['a Kerberos value', 'kerberos_attributes.0.kdc_admin_password', 'a', 'b'],
    ['a URL with credentials', 'log_uri', 's3://key:pass word@a/', 's3://b/?token=c'],
    ['a long text', 'name', 'a'.repeat(301), 'b'.repeat(301)],
  ])('only the name of %s', (_, attribute, before, after) => {
    expect(causeOf(attribute, before, after)).toEqual(hidden(attribute));
  });

  test('the keys that differ in a document, unless it is marked', () => {
    const documents = [
      'configurations_json',
      configurations({ a: '1', b: '1' }),
      configurations({ a: '2', b: '1', c: '1' }),
    ];

    expect(causeOf(...documents).keys).toEqual(['spark-defaults/a', 'spark-defaults/c']);
    expect(causeOf(...documents, { marked: ['configurations_json'] })).toEqual(hidden('configurations_json'));
  });

  test.each([
    ['ab', 'acd', ['2 changed', '3 added']],
    ['abc', 'xabc', ['1 added']],
    ['abcd', 'axd', ['3 removed', '2 changed']],
  ])('the positions that differ among arguments %s → %s', (before, after, edits) => {
    const args = 'step.0.hadoop_jar_step.0.args';

    const { arguments: changed, ...cause } = causeOf(args, [...before], [...after]);
    expect(changed.map(({ position, edit }) => `${position} ${edit}`)).toEqual(edits);
    expect(cause).toEqual(
      hidden(
        args,
        edits.map((edit) => `argument ${edit[0]}`),
      ),
    );
  });

  test('the names of blocks that come or go, or else their number', () => {
    expect(causeOf('bootstrap_action', [script('a')], [script('a'), script('b')]).after).toEqual(['a', 'b']);
    expect(causeOf('step', [step('a')], [step('a'), step('b')]).after).toEqual(['a', 'b']);
    expect(causeOf('step', [step('a')], [step('a'), step('b')], { marked: ['step'] }).after).toBe('2 blocks');
  });

  test('no name of a step that was submitted outside Terraform', () => {
    const [declared, live] = [[step('a')], [step('a'), step('sqoop --password hunter2')]];
    const plan = planOf(
      cluster({ before: { step: live }, after: { step: declared }, lastApplied: { step: declared } }),
    );

    expect(replacementIn(plan).causes).toMatchObject([{ verdict: 'drift', before: '2 blocks', after: ['a'] }]);
    expect(JSON.stringify(findingsIn(plan))).not.toContain('hunter2');
  });

  test('beside a block that comes, only the harmless values inside', () => {
    const edited = { ...script('a', 'hunter2'), path: 's3://other/a.sh' };
    const cause = causeOf('bootstrap_action', [script('a')], [edited, script('b')]);

    expect(Object.values(cause.afterInside)).toEqual(['a', 's3://other/a.sh', 'b', 's3://scripts/b.sh']);
  });

  test('a value that only contains a word of a marked block, or a very short secret', () => {
    const both = { bootstrap_action: [script('a', 'us-east-1')] };
    const plan = planOf(cluster({ both, marked: ['bootstrap_action'], after: { name: 'etl-us-east-1' } }));

    expect(replacementIn(withSensitiveVariable(plan, 'us')).causes[0].after).toBe('etl-us-east-1');
  });
});

describe('an id or ARN that is built from a marked value', () => {
  test.each(['name', 'name_prefix', 'path', 'bucket'])('is hidden where a cluster repeats it: %s', (attribute) => {
    const arn = 'arn:aws:iam::1:role/hush-hush/emr';
    const edit = { before: { arn, [attribute]: 'hush-hush' }, after: { [attribute]: 'other' }, marked: [attribute] };
    const user = cluster({ before: { service_role: arn }, after: { service_role: UNKNOWN } });
    const findings = findingsIn(planOf(user, resource('aws_iam_role', edit)));

    expect(findings[0].causes).toMatchObject([{ verdict: 'cascade' }]);
    expect(JSON.stringify(findings)).not.toContain('hush-hush');
  });

  test('is hidden in plan text, which withholds only the value itself', () => {
    const findings = findingsIn(`Terraform will perform the following actions:

  # aws_emr_cluster.main must be replaced
-/+ resource "aws_emr_cluster" "main" {
      ~ id                     = "j-1" -> (known after apply)
        name                   = (sensitive value)
      ~ security_configuration = "hush-hush" -> (known after apply) # forces replacement
    }

  # aws_emr_security_configuration.main must be replaced
-/+ resource "aws_emr_security_configuration" "main" {
      ~ id   = "hush-hush" -> (known after apply)
      ~ name = (sensitive value) # forces replacement
    }

Plan: 2 to add, 0 to change, 2 to destroy.
`);

    expect(findings[0]).toMatchObject({ resourceId: 'j-1', causes: [{ verdict: 'cascade' }] });
    expect(JSON.stringify(findings)).not.toContain('hush-hush');
  });
});

describe('no output holds a secret', () => {
  const document = (secret) => configurations({ 'db.url': `jdbc:x?password=${secret}` });
  const nested = (secret) =>
    JSON.stringify([{ classification: 'env', configurations: [{ properties: { KEY: secret } }] }]);
  const itself = (secret) => secret;

  /** Where secrets stand unmarked in real plans: `[resource, attribute, the value around the secret]`. */
  const UNMARKED = [
    ...[document, nested, (secret) => `[{"Properties": ${secret}`].map((wrap) => [
      cluster,
      'configurations_json',
      wrap,
    ]),
    [cluster, 'configurations_json', (secret) => configurations({ [`-Dpassword=${secret}`]: '' })],
    [cluster, 'configurations', document],
    [cluster, 'additional_info', (secret) => JSON.stringify({ proxy: { password: secret } })],
    [cluster, 'bootstrap_action.0.args', (secret) => ['--password', secret]],
    [cluster, 'bootstrap_action', (secret) => [script('a', secret)]],
    [cluster, 'bootstrap_action.0.path', (secret) => `https://host/a.sh?token=${secret}`],
    [cluster, 'log_uri', (secret) => `s3://key:${secret}@logs`],
    [cluster, 'step', (secret) => [step('a', secret)]],
    [cluster, 'step.0.hadoop_jar_step.0.properties', (secret) => ({ password: secret })],
    [cluster, 'kerberos_attributes', (secret) => [{ realm: 'A', kdc_admin_password: secret }]],
    [cluster, 'kerberos_attributes.0.ad_domain_join_password', itself],
    [cluster, 'tags', (secret) => ({ token: secret })],
    [cluster, 'ec2_attributes.0.an_attribute_of_the_future', itself],
    [
      fleetCluster,
      'core_instance_fleet.0.instance_type_configs.0.configurations',
      (secret) => [{ properties: { key: secret } }],
    ],
    [taskGroup, 'configurations_json', document],
    [securityConfiguration, 'configuration', (secret) => JSON.stringify({ Ldap: { Password: secret } })],
    [
      (edits) => resource('aws_emrserverless_application', edits),
      'runtime_configuration.0.properties',
      (secret) => ({ key: secret }),
    ],
    [securityGroup, 'description', itself],
  ];

  /** What is shown unless Terraform calls it sensitive. */
  const SHOWABLE = [
    ...[
      'name',
      'os_release_label',
      'security_configuration',
      'ec2_attributes.0.key_name',
      'bootstrap_action.0.path',
    ].map((attribute) => [cluster, attribute, itself]),
    [cluster, 'log_uri', (secret) => `s3://${secret}`],
    [cluster, 'applications', (secret) => ['Spark', secret]],
    [cluster, 'bootstrap_action', (secret) => [script(secret)]],
    [cluster, 'step', (secret) => [step(secret)]],
    [cluster, 'configurations_json', (secret) => configurations({ [secret]: '1' }, secret)],
    [cluster, 'step.0.hadoop_jar_step.0.properties', (secret) => ({ [secret]: '1' })],
    [taskGroup, 'name', itself],
    [securityConfiguration, 'name', itself],
  ];

  // Escaping could disguise the rest of a secret, so the outputs are searched for its plain core.
  const CORE = 'S3CR3T';
  const secrets = fc.tuple(fc.string({ maxLength: 6 }), fc.string({ maxLength: 6 })).map((ends) => ends.join(CORE));
  const situations = fc.record({
    old: secrets,
    planned: secrets,
    sides: fc.constantFrom('before', 'after', 'both'),
    action: fc.constantFrom('replace', 'replace', 'create-first', 'update', 'create', 'delete'),
    blame: fc.constantFrom('leaf', 'block', 'other', 'none'),
    drifted: fc.boolean(),
  });

  function planWith([make, attribute, wrap], { old, planned, sides, action, blame, drifted }, marked) {
    const after = { [attribute]: sides === 'before' ? null : wrap(planned) };
    const forces = { leaf: [attribute], block: [attribute.split('.')[0]], other: ['region'], none: null }[blame];
    const before = { [attribute]: sides === 'after' ? null : wrap(old) };
    const subject = make({ action, before, after, forces, marked, lastApplied: drifted ? after : undefined });
    // A neighbour, so that cascades and losses speak of the subject too.
    const { id } = subject.entry.change.before ?? {};
    const neighbour = cluster({
      address: 'aws_emr_cluster.b',
      before: { service_role: id },
      after: { service_role: UNKNOWN },
    });
    return planOf(subject, neighbour);
  }

  function outputsOf(plan) {
    const report = {
      version: 1,
      commit: null,
      stacks: [{ name: 'stack', providerVersion: null, findings: findingsIn(plan) }],
    };
    return [JSON.stringify(report), reportMarkdown(report, { maxBytes: COMMENT_BYTES }), reportText(report)].join('\n');
  }

  const staysHidden = (build) =>
    fc.assert(
      fc.property(situations, (situation) => {
        expect(outputsOf(build(situation))).not.toContain(CORE);
      }),
      { seed: 1, numRuns: 15 },
    );
  const titled = (places) => places.map((place) => [place[1], place]);

  test.each(titled(UNMARKED))('unmarked in %s', (_, place) => {
    staysHidden((situation) => planWith(place, situation));
  });

  test.each(titled(SHOWABLE))('marked, or from a sensitive variable, in %s', (attribute, place) => {
    const plain = { old: CORE, planned: CORE, sides: 'after', action: 'replace', blame: 'leaf' };
    expect(outputsOf(planWith(place, plain))).toContain(CORE);

    staysHidden((situation) => planWith(place, situation, [attribute]));
    staysHidden((situation) => planWith(place, situation, [attribute.split('.')[0]]));
    staysHidden((situation) =>
      withSensitiveVariable(planWith(place, situation), { a: [situation.old, situation.planned] }),
    );
  });

  test.each([
    ['name', { name: CORE, id: CORE }],
    ['name_prefix', { name_prefix: CORE, name: `${CORE}01`, id: `${CORE}01` }],
  ])('in the unmarked copies of a marked %s', (attribute, before) => {
    const user = cluster({ before: { security_configuration: before.id }, after: { security_configuration: UNKNOWN } });

    expect(outputsOf(planOf(securityConfiguration({ before, marked: [attribute] }), user))).not.toContain(CORE);
  });

  test.each([
    `~ configurations_json = <<-EOT # forces replacement\n          - ${CORE}\n        EOT`,
    `~ additional_info = "{\\"a\\":\\"${CORE}\\"}" -> "${CORE}" # forces replacement`,
    `~ kerberos_attributes {\n ~ kdc_admin_password = "${CORE}" -> "${CORE}2" # forces replacement\n        }`,
    `~ ${CORE} in a line of no known form # forces replacement`,
  ])('in plan text: %j', (lines) => {
    const outputs = outputsOf(editedText('log-uri-no-slash', /~ log_uri .*/, lines));

    expect(outputs).toContain('forced-replacement');
    expect(outputs).not.toContain(CORE);
  });
});
