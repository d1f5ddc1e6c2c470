import { describe, expect, test } from '@jest/globals';
import { KNOWN_BUGS } from '../../src/rules/known-bug.js';
import { TABLES } from '../../src/provider/tables.js';
import { signOff } from '../../src/report/items.js';
import { RULES } from '../../src/rules/catalogue.js';
import { bugsIn, caseHas, CASES, caseText, triedAdvice } from '../support/known-bugs.js';
import {
  cluster,
  findingsIn,
  findingsOfRule,
  planOf,
  replacementIn,
  resource,
  script,
  UNKNOWN,
} from '../support/plans.js';

const findings = findingsOfRule('known-bug');
const rows = Object.entries(KNOWN_BUGS);
const needOf = ({ avoidable, probablyAvoidable }) => (avoidable ? 'proven' : probablyAvoidable ? 'probably' : 'no');

describe.each(CASES)('$name on $version', ({ name, version, bugs }) => {
  const files = ['plan.json', 'plan.txt'].filter((file) => caseHas(name, file));

  test.each(files)('%s shows its bugs and no others', (file) => {
    const { jsonOnly = [] } = JSON.parse(caseText(name, 'expected.json'));
    const shown = Object.entries(bugs).filter(([address]) => file === 'plan.json' || !jsonOnly.includes(address));

    expect(bugsIn(caseText(name, file), version)).toEqual(Object.fromEntries(shown));
  });

  test.each(files)('%s calls only what the rows explain needless', (file) => {
    const replacements = findingsOfRule('forced-replacement')(caseText(name, file), version);
    const needless = replacements.filter((replacement) => needOf(replacement) !== 'no');
    const hasDrift = caseText(name, file).includes('"resource_drift"');
    const isProof = (id) => hasDrift || KNOWN_BUGS[id].difference === 'same-value';

    expect(needless.filter(({ address }) => !bugs[address])).toEqual([]);
    expect(needless.filter(({ address, avoidable }) => avoidable && !bugs[address].some(isProof))).toEqual([]);
  });
});

describe('every row', () => {
  const own = rows.filter(([, { ownRule }]) => !ownRule);

  test('has a recorded case, or a rule of its own', () => {
    const recorded = CASES.flatMap(({ bugs }) => Object.values(bugs).flat());

    expect(own.map(([id]) => id).filter((id) => !recorded.includes(id))).toEqual([]);
    expect(rows.filter(([id, { ownRule }]) => ownRule && !RULES.some((rule) => rule.id === id))).toEqual([]);
  });

  test('that advises `ignore_changes` has had it tried', () => {
    const tried = triedAdvice().flatMap(({ id, advice }) => (advice === 'ignore' ? id : []));

    expect(
      own.flatMap(([id, { remedies }]) => (remedies?.includes('ignore') && !tried.includes(id) ? id : [])),
    ).toEqual([]);
  });

  test.each(own.filter(([, bug]) => bug.fixedIn && !bug.outlivesUpgrade))('%s ends with its fix', (id, { fixedIn }) => {
    const { name } = CASES.find(({ bugs }) => Object.values(bugs).flat().includes(id));

    expect(Object.values(bugsIn(caseText(name, 'plan.txt'), fixedIn)).flat()).not.toContain(id);
  });
});

test("every edit that the provider's tables say is not applied has a row", () => {
  const lostIn = ({ edit, members = {} }, name) => [
    ...(edit === 'not-applied' && name ? [name] : []),
    ...Object.entries(members).flatMap(([step, member]) => lostIn(member, name ? `${name}.${step}` : step)),
  ];
  const isCovered = (type, name) =>
    rows
      .flatMap(([, { resources, onUpdate, at }]) => (onUpdate && resources.includes(type) ? at : []))
      .some((start) => `${name}.`.startsWith(`${start}.`));
  const lost = TABLES.flatMap((table) => lostIn(table).map((name) => [table.type, name]));

  expect(lost).not.toEqual([]);
  expect(lost.filter((edit) => !isCovered(...edit))).toEqual([]);
});

test.each([
  ['bootstrap-empty-argument', '4.67.0', 'proven', /^Remove the empty argument.*`bootstrap_action\[0\].args`/],
  // A cluster from before the fix looks like a new empty argument, and upgrading does not help it.
  ['bootstrap-empty-argument', '5.12.0', 'probably', /^Remove the empty argument/],
  ['core-fleet-allocation-strategy', '5.35.0', 'probably', /^Upgrade the AWS provider to 5.36.0/],
  ['default-managed-groups', undefined, 'probably', /^Upgrade the AWS provider to 2.45.0/],
  ['security-configuration-external-id', undefined, 'probably', /^Add `configuration` to `lifecycle.ignore_changes`/],
])('%s on %s is %s needless', (name, version, need, fix) => {
  const replacement = replacementIn(caseText(name, 'plan.txt'), version);

  expect(needOf(replacement)).toBe(need);
  expect(findings(caseText(name, 'plan.txt'), version)).toMatchObject([
    { severity: 'warning', partOf: replacement.address, fix: expect.stringMatching(fix) },
  ]);
});

describe('where the version is not known', () => {
  test('a sign gives a notice, and no verdict', () => {
    const plan = caseText('core-fleet-allocation-strategy', 'plan.txt');

    expect(needOf(replacementIn(plan))).toBe('no');
    expect(findings(plan)).toMatchObject([
      { severity: 'notice', message: expect.stringContaining('`provider-version`') },
    ]);
    expect(findings(plan)[0].partOf).toBeUndefined();
  });

  test('no failure is predicted', () => {
    const plan = caseText('job-template-application-configuration', 'plan.txt');

    expect(findings(plan, '6.20.0')).toMatchObject([{ severity: 'error', failsApply: true }]);
    expect(findings(plan)).toMatchObject([{ severity: 'notice', failsApply: undefined }]);
  });

  test('a row that needs the version gives nothing', () => {
    const topics = findings(caseText('oldest-providers', 'plan.txt')).map(({ topic }) => topic);

    expect(topics).toEqual(['default-managed-groups', 'log-uri-scheme', 'legacy-group-name']);
  });
});

describe('a value that AWS fills in', () => {
  const GROUP = 'ec2_attributes.0.emr_managed_master_security_group';
  const omitted = (lastApplied) =>
    planOf(cluster({ before: { [GROUP]: 'sg-1' }, after: { [GROUP]: null }, lastApplied: { [GROUP]: lastApplied } }));

  test('is proven needless if it was left out at the last apply too', () => {
    expect(needOf(replacementIn(omitted(''), '2.44.0'))).toBe('proven');
  });

  test('is an edit if another was last applied', () => {
    expect(needOf(replacementIn(omitted('sg-2'), '2.44.0'))).toBe('no');
    expect(findings(omitted('sg-2'), '2.44.0')).toEqual([]);
  });

  test('is no reason to taint the cluster', () => {
    expect(findingsOfRule('ec2-attributes-not-applied')(caseText('oldest-providers', 'plan.txt'))).toEqual([]);
  });
});

describe('the id of a replacement', () => {
  const idsIn = (plan, version) => {
    const [stack] = signOff([{ name: '.', findings: findingsIn(plan, version) }]);
    return Object.fromEntries(stack.findings.map(({ rule, topic, id }) => [topic ?? rule, id]));
  };

  test('is the same with advice on a real edit', () => {
    const plan = caseText('serverless-release-label-old-provider', 'plan.txt');

    expect(replacementIn(plan, '5.5.0').fix).toContain('5.6.0');
    expect(idsIn(plan, '5.5.0')['forced-replacement']).toBe(idsIn(plan, '5.6.0')['forced-replacement']);
  });

  test('is not shared with bugs of the new cluster', () => {
    const [a, b] = [script('a', '1'), script('b', '2')];
    const after = { bootstrap_action: [a, b], configurations: 'settings.json' };
    const ids = idsIn(planOf(cluster({ before: { bootstrap_action: [b, a] }, after })), '6.46.0');

    expect(ids['configurations-file']).toMatch(/\w/);
    expect(ids['configurations-file']).not.toBe(ids['forced-replacement']);
  });
});

test.each([
  ['the replaced cluster had the value too', { both: { bootstrap_action: [script('a', '')] }, after: { name: 'new' } }],
  [
    'it is under ignore_changes',
    {
      before: { bootstrap_action: [script('a')] },
      after: { name: 'new', bootstrap_action: [script('a', '')] },
      forces: ['name'],
    },
  ],
  [
    'another argument is not yet known',
    { before: { applications: ['Spark', 'Hive'] }, after: { applications: ['spark', UNKNOWN] } },
  ],
])('is silent when %s', (_, edits) => {
  expect(findings(planOf(cluster(edits)), '4.67.0')).toEqual([]);
});

test.each([
  [
    ['a', 'b'],
    ['b', '', 'a'],
  ],
  [['a'], ['', 'a', 'b']],
  [
    ['a', 'b'],
    ['a', '', ''],
  ],
  [['a'], ['a', '', UNKNOWN]],
])('arguments from %j to %j are an edit', (before, after) => {
  const args = (list) => ({ bootstrap_action: [script('a', ...list)] });

  expect(needOf(replacementIn(planOf(cluster({ before: args(before), after: args(after) })), '4.67.0'))).toBe('no');
});

test('predicts no refusal of a Studio whose subnets are not yet known', () => {
  const edits = { action: 'update', before: { subnet_ids: ['subnet-1'] }, after: { subnet_ids: [UNKNOWN] } };

  expect(findings(planOf(resource('aws_emr_studio', edits)))).toEqual([]);
});

test('an address stays text in the advice, and survives a shell', () => {
  const address = 'aws_emr_block_public_access_configuration.main["`$&"]';
  const range = (max_range) => ({ permitted_public_security_group_rule_range: [{ min_range: 22, max_range }] });
  const edits = { action: 'update', address, before: range(23), after: range(22) };

  expect(findings(planOf(resource(address.split('.')[0], edits)))[0].fix).toContain(`\`\` -replace='${address}' \`\``);
});
