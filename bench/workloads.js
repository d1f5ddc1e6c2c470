import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch } from '../__tests__/support/processes.js';
import { asModule, moduleName, NAME, writeLargePlan } from './large-plan.js';

/*
 * A workload is a checkout in a temporary `folder`, the `pattern` of its plans and the addresses that they have
 * `replaced`. `base` and `head` are the two sides of its pull request.
 */

const CASES = join(ROOT, '__tests__/fixtures/plans');
const CLUSTER = 'aws_emr_cluster.etl';
/** Each replaces that cluster and no other EMR resource: for an edit, a provider quirk and a cascade. */
const REPLACING = ['ebs-real-change', 'log-uri-no-slash', 'security-group-cascade'];
const UNCHANGED = ['no-changes', 'fleet-configurations'];

const planText = (name) => readFileSync(join(CASES, name, 'plan.json'), 'utf8');
const moduleOf = (name) => asModule(JSON.parse(planText(name)), `./modules/${name}`);
const cycle = (items, count) => Array.from({ length: count }, (_, index) => items[index % items.length]);
const clusterIn = (index) => `module.${moduleName(index)}.${CLUSTER}`;

/** The files of one side of each `[case, folder]`. */
function tree(side, placements) {
  const files = placements.flatMap(([name, folder]) =>
    readdirSync(join(CASES, name, side)).map((file) => [
      folder + file,
      readFileSync(join(CASES, name, side, file), 'utf8'),
    ]),
  );
  return Object.fromEntries(files);
}

export function smallPlan() {
  const name = 'configurations-with-password';
  const [base, head] = ['before', 'after'].map((side) => tree(side, [[name, '']]));
  return {
    folder: scratch({ ...head, 'plan.json': planText(name) }),
    pattern: 'plan.json',
    replaced: [CLUSTER],
    base,
    head,
  };
}

export const unchangedClusters = (bytes) => planOfSize(bytes, UNCHANGED.map(moduleOf));

/** Many small resources, of a type that the launch checks look at. */
export function unchangedRoles(bytes) {
  const roles = Array.from({ length: 10 }, (_, index) => role(`job_${index}`));
  const values = { root_module: { resources: roles } };
  const plan = {
    planned_values: values,
    prior_state: { values },
    resource_changes: roles.map(({ values, sensitive_values: marks, ...head }) => ({
      ...head,
      change: { actions: ['no-op'], before: values, after: values, before_sensitive: marks, after_sensitive: marks },
    })),
    configuration: {
      root_module: { resources: roles.map(({ address, mode, type, name }) => ({ address, mode, type, name })) },
    },
  };
  return planOfSize(bytes, [asModule(plan, './modules/roles')]);
}

function role(name) {
  const id = `${NAME}-${name}`;
  const trust = { Action: 'sts:AssumeRole', Effect: 'Allow', Principal: { Service: 'ec2.amazonaws.com' } };
  return {
    address: `aws_iam_role.${name}`,
    mode: 'managed',
    type: 'aws_iam_role',
    name,
    provider_name: 'registry.terraform.io/hashicorp/aws',
    values: {
      arn: `arn:aws:iam::123456789012:role/${id}`,
      assume_role_policy: JSON.stringify({ Statement: [trust], Version: '2012-10-17' }),
      id,
      inline_policy: [],
      managed_policy_arns: ['arn:aws:iam::aws:policy/AmazonS3ReadOnlyAccess'],
      max_session_duration: 3600,
      name: id,
      path: '/',
      tags: {},
      tags_all: {},
    },
    sensitive_values: { inline_policy: [], managed_policy_arns: [false], tags: {}, tags_all: {} },
  };
}

/** Copies of these modules up to at least this size, and three replaced clusters: first, in the middle and last. */
function planOfSize(bytes, fillers) {
  const averageBytes = fillers.flatMap(Object.values).join('').length / fillers.length;
  const modules = cycle(fillers, Math.ceil(bytes / averageBytes) + 1);
  const places = [0, modules.length >> 1, modules.length - 1];
  for (const [index, place] of places.entries()) modules[place] = moduleOf(REPLACING[index]);

  const folder = scratch();
  writeLargePlan(join(folder, 'plan.json'), JSON.parse(planText(REPLACING[2])), modules);
  return { folder, pattern: 'plan.json', replaced: places.map(clusterIn) };
}

export function replacedClusters(count) {
  const names = cycle(REPLACING, count);
  const calls = names.map((name, index) => `module "${moduleName(index)}" {\n  source = "./modules/${name}"\n}\n`);
  const placements = REPLACING.map((name) => [name, `modules/${name}/`]);
  const [base, head] = ['before', 'after'].map((side) => ({ ...tree(side, placements), 'main.tf': calls.join('\n') }));

  const folder = scratch(head);
  writeLargePlan(join(folder, 'plan.json'), JSON.parse(planText(REPLACING[2])), cycle(REPLACING.map(moduleOf), count));
  return { folder, pattern: 'plan.json', replaced: names.map((_, index) => clusterIn(index)), base, head };
}

export function stacks(count) {
  const placements = cycle(REPLACING, count).map((name, index) => [name, `stacks/${moduleName(index)}/`]);
  const [base, head] = ['before', 'after'].map((side) => tree(side, placements));
  const plans = Object.fromEntries(placements.map(([name, folder]) => [`${folder}plan.json`, planText(name)]));
  return {
    folder: scratch({ ...head, ...plans }),
    pattern: 'stacks/*/plan.json',
    replaced: cycle([CLUSTER], count),
    base,
    head,
  };
}
