import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { detectProvider } from '../../src/terraform/installed-provider.js';
import { PLANS, readPlan, recordedText, withoutSource } from '../support/plans.js';

/*
 * Every recorded case against its expected.json, which is model-labelled. There `causes` maps an attribute or its
 * prefix to a verdict, `jsonOnly` marks what plan text may lack, and `allowed` lists rules that may fire as well.
 */

const runs = readdirSync(PLANS).flatMap((name) =>
  ['plan.json', 'plan.txt'].filter((file) => existsSync(join(PLANS, name, file))).map((file) => [name, file]),
);

const matches = (finding, { rule, address = finding.address }) => finding.rule === rule && finding.address === address;

test.each(runs)('%s/%s', (name, file) => {
  const { findings: wanted, allowed = [], providerVersion, secret } = JSON.parse(recordedText(name, 'expected.json'));
  const plan = readPlan(recordedText(name, file));
  const provider = detectProvider(plan, join(PLANS, name, 'after'), providerVersion);
  const found = withoutSource({ plan, provider }).findings;
  const isText = file === 'plan.txt';

  const alarms = found.filter(({ rule, severity }) => severity !== 'notice' && !allowed.includes(rule));
  expect(alarms.filter((finding) => !wanted.some((want) => matches(finding, want)))).toEqual([]);
  if (secret) expect(JSON.stringify(found)).not.toContain(secret);
  for (const want of wanted) {
    const finding = found.find((candidate) => matches(candidate, want));
    if (!finding && isText && want.jsonOnly) continue;
    expect(finding).toMatchObject({ rule: want.rule, severity: want.severity });
    if (want.causes) expectCauses(finding, want, isText);
  }
});

/** Plan text holds less proof, so only what it claims to prove has to match. */
function expectCauses({ causes, avoidable }, want, isText) {
  const prefixOf = ({ attribute }) =>
    Object.keys(want.causes).find((prefix) => `${attribute ?? ''}.`.startsWith(`${prefix}.`)) ?? attribute;
  expect(new Set(causes.map(prefixOf))).toEqual(new Set(Object.keys(want.causes)));
  for (const cause of causes.filter(({ proven }) => proven || !isText)) {
    expect(cause.verdict).toBe(want.causes[prefixOf(cause)]);
  }
  if (!isText || !want.avoidable) expect(avoidable).toBe(want.avoidable);
}
