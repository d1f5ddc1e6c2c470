import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { diagnoseReplacements } from '../../src/diagnosis/replacements.js';
import { Disclosure } from '../../src/disclosure/disclosure.js';
import { writeFindings } from '../../src/findings/write.js';
import { judge } from '../../src/judge/judge.js';
import { bytesOf } from '../../src/plan/bytes.js';
import { readPlans } from '../../src/plan/read.js';
import { SEVERITIES } from '../../src/report/model.js';
import { RULES } from '../../src/rules/catalogue.js';
import { explainersOf, runRules } from '../../src/rules/engine/run.js';
import { NO_DIFF } from '../../src/source/facts.js';
import { detectProvider } from '../../src/terraform/installed-provider.js';
import { ROOT } from './processes.js';

export const PLANS = join(ROOT, '__tests__/fixtures/plans');

/** Stands for a value that is known only after apply. */
export const UNKNOWN = '(known after apply)';

export const recordedText = (name, file = 'plan.txt') => readFileSync(join(PLANS, name, file), 'utf8');
export const recorded = (name) => JSON.parse(recordedText(name, 'plan.json'));

/** The recorded text with one passage swapped. It throws if the passage is not there, so no test passes by accident. */
export function editedText(name, passage, replacement) {
  const text = recordedText(name);
  const edited = text.replace(passage, replacement);
  if (edited === text) throw new Error(`${name}/plan.txt does not hold ${passage}`);
  return edited;
}

export function readPlan(source) {
  return readPlans(bytesOf(Buffer.from(typeof source === 'string' ? source : JSON.stringify(source))))[0].plan;
}

/** `source` is plan text or a JSON document. With no version given, only the plan's own constraint tells it. */
export function findingsIn(source, providerVersion) {
  const plan = readPlan(source);
  return withoutSource({ plan, provider: detectProvider(plan, undefined, providerVersion) }).findings;
}

/** What each stage makes of a plan alone, with no files and no AWS. */
export function withoutSource(evidence) {
  const disclosure = new Disclosure(evidence.plan);
  const judgement = judge(evidence.plan, diagnoseReplacements(evidence, explainersOf(RULES)), NO_DIFF);
  const observations = runRules(RULES, evidence, judgement, disclosure);
  const fixes = { attempts: [], moves: new Map() };
  const findings = writeFindings({ observations, judgement, disclosure, fixes, traces: new Map() });
  return { judgement, observations, findings: findings.map(withinItsSeverity) };
}

/** The docs give a rule's `severity` as the highest that it reports, so every test of a rule checks that. */
function withinItsSeverity(finding) {
  const { id, severity } = RULES.find((rule) => rule.id === finding.rule);
  if (SEVERITIES.indexOf(finding.severity) >= SEVERITIES.indexOf(severity)) return finding;
  throw new Error(`${id} reports severity ${finding.severity}. Raise its \`severity\`, and run \`npm run docs\`.`);
}

/** `findingsIn`, for one rule. */
export function findingsOfRule(id) {
  return (source, providerVersion) => findingsIn(source, providerVersion).filter(({ rule }) => rule === id);
}

export function replacementIn(source, providerVersion, address = 'aws_emr_cluster.main') {
  const replacements = findingsOfRule('forced-replacement')(source, providerVersion);
  return replacements.length === 1 ? replacements[0] : replacements.find((finding) => finding.address === address);
}

/** A replacement at a glance: `{needless: 'proven' | 'probably' | 'no', [attribute]: verdict}`. */
export function verdictsIn(...input) {
  const { avoidable, probablyAvoidable, causes } = replacementIn(...input);
  return {
    needless: avoidable ? 'proven' : probablyAvoidable ? 'probably' : 'no',
    ...Object.fromEntries(causes.map(({ attribute, verdict }) => [attribute, verdict])),
  };
}

/** A `show -json` document of the resources that the functions below describe. */
export function planOf(...resources) {
  return {
    format_version: '1.2',
    resource_drift: resources.flatMap(({ drift }) => drift ?? []),
    resource_changes: resources.map(({ entry }) => entry),
  };
}

const ACTIONS = { replace: ['delete', 'create'], 'create-first': ['create', 'delete'] };

/**
 * One resource, as an unedited one would be planned, with these edits. Attributes are named by dotted paths.
 *
 * - `action`: a plan's action, `replace` (the default) or `create-first`
 * - `before`, `after`, `both`: the live values, the planned values, and values that do not change
 * - `lastApplied`: what the refresh found changed, or `deleted`
 * - `forces`: `replace_paths`, by default what `after` names; null as before Terraform 0.15.3
 * - `marked`: what is sensitive
 * - anything else goes into the entry as it is: `address`, `action_reason`, `deposed`, `previous_address`
 */
export function resource(type, edits = {}, { live = {}, recreated = { id: UNKNOWN } } = {}) {
  const { action = 'replace', both, before, after = {}, lastApplied, marked = [], ...rest } = edits;
  const { forces = Object.keys(after), ...fields } = rest;
  const actions = ACTIONS[action] ?? [action];
  const head = { address: `${type}.main`, mode: 'managed', type, ...fields };
  const old = edited(live, { ...both, ...before });
  const planned = edited(actions.includes('create') ? recreated : live, { ...both, ...after });
  const marks = edited({}, Object.fromEntries(marked.map((path) => [path, true])));
  const remains = !['delete', 'forget'].includes(action);
  const change = {
    actions,
    before: action === 'create' ? null : old,
    after: remains ? knownPart(planned) : null,
    after_unknown: remains ? unknownPart(planned) : {},
    before_sensitive: marks,
    after_sensitive: marks,
    ...(action in ACTIONS && forces?.length > 0 && { replace_paths: forces.map(stepsOf) }),
  };
  const drift =
    lastApplied === 'deleted'
      ? { actions: ['delete'], before: old, after: null }
      : { actions: ['update'], before: edited(old, lastApplied), after: old };
  return { entry: { ...head, change }, drift: lastApplied && { ...head, change: drift } };
}

/** Resources that start from what the real provider planned, with the recording's own edit undone. */
function like(name, type, unedited) {
  const { before, after, after_unknown } = recorded(name).resource_changes.find((entry) => entry.type === type).change;
  const model = { live: edited(before, unedited), recreated: edited(withUnknowns(after, after_unknown), unedited) };
  return (edits) => resource(type, edits, model);
}

export const CLUSTER_ID = recorded('instance-profile-change').resource_changes[0].change.before.id;

export const cluster = like('instance-profile-change', 'aws_emr_cluster', {
  'ec2_attributes.0.instance_profile': 'nodes',
});
export const fleetCluster = like('fleet-scaled-outside', 'aws_emr_cluster', {
  'core_instance_fleet.0.target_on_demand_capacity': 2,
});
export const taskGroup = like('instance-profile-change', 'aws_emr_instance_group', { cluster_id: CLUSTER_ID });
export const securityConfiguration = like('security-configuration-change', 'aws_emr_security_configuration', {
  name: 'strict',
  configuration: '{"EncryptionConfiguration":{"EnableAtRestEncryption":true}}',
});
export const securityGroup = like('security-group-cascade', 'aws_security_group', { description: 'EMR' });

/** A phantom that proves itself, for tests of what else a replacement holds. */
export const SLASH = { before: { log_uri: 's3n://logs/etl/' }, after: { log_uri: 's3://logs/etl' } };

export const volume = (size, count, type = 'gp2') => ({ iops: null, size, type, volumes_per_instance: count });
export const script = (name, ...args) => ({ name, path: `s3://scripts/${name}.sh`, args });
export const step = (name, ...args) => ({
  name,
  action_on_failure: 'CONTINUE',
  hadoop_jar_step: [{ jar: 'command-runner.jar', main_class: null, args, properties: null }],
});
export const configurations = (Properties, Classification = 'spark-defaults') =>
  JSON.stringify([{ Classification, Properties }]);

function stepsOf(path) {
  return path.split('.').map((name) => (/^\d+$/.test(name) ? Number(name) : name));
}

function edited(values, edits = {}) {
  const copy = JSON.parse(JSON.stringify(values));
  for (const [path, value] of Object.entries(edits)) {
    const steps = stepsOf(path);
    let parent = copy;
    for (const [index, name] of steps.slice(0, -1).entries()) {
      if (typeof parent[name] !== 'object' || !parent[name])
        parent[name] = Number.isInteger(steps[index + 1]) ? [] : {};
      parent = parent[name];
    }
    parent[steps.at(-1)] = value === undefined ? undefined : JSON.parse(JSON.stringify(value));
  }
  return copy;
}

function mapLeaves(value, transform) {
  if (Array.isArray(value)) return value.map((element) => mapLeaves(element, transform));
  if (typeof value !== 'object' || value === null) return transform(value);
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [name, mapLeaves(child, transform)]));
}

function knownPart(values) {
  return mapLeaves(values, (leaf) => (leaf === UNKNOWN ? undefined : leaf));
}

function unknownPart(values) {
  return mapLeaves(values, (leaf) => leaf === UNKNOWN);
}

function withUnknowns(value, mask) {
  if (mask === true) return UNKNOWN;
  for (const [name, childMask] of Object.entries(mask || {})) value[name] = withUnknowns(value[name], childMask);
  return value;
}
