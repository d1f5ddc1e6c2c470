import { equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startFakeGitHub } from '../__tests__/support/fake-github.js';
import { ROOT, scratch } from '../__tests__/support/processes.js';
import { interleave, measureAction } from './processes.js';

/* Shapes of configuration whose trace could grow faster than their size. Each is a workload as in workloads.js. */

const MOST_GROWTH = 12;
const MOST_MEGABYTES = 400;
const [OLD, NEW] = ['emr-6.15.0', 'emr-7.1.0'];

const recorded = JSON.parse(readFileSync(join(ROOT, '__tests__/fixtures/plans/release-via-tfvars/plan.json'), 'utf8'));
const model = recorded.resource_changes.find(({ type }) => type === 'aws_emr_cluster');
const namesOf = (count) => Array.from({ length: count }, (_, index) => `etl_${index}`);
const cluster = (lines) => `resource "aws_emr_cluster" "this" {\n${lines.join('\n')}\n}\n`;
const listOf = (names, releaseOf) =>
  `[\n${names.map((name) => `  { name = "${name}", release = "${releaseOf(name)}" },\n`).join('')}]`;

/** The plan's entry for a cluster whose release is raised, or that stays as it is. */
function entry(address, name, isRaised = true) {
  const before = { ...model.change.before, id: `j-${name}`, name, release_label: OLD };
  const change = isRaised
    ? { ...model.change, before, after: { ...model.change.after, name, release_label: NEW } }
    : { actions: ['no-op'], before, after: before };
  return { address, mode: 'managed', type: model.type, name: 'this', change };
}

function planOf(entries, variables = {}) {
  const values = Object.entries(variables).map(([name, value]) => [name, { value }]);
  return JSON.stringify({ format_version: '1.2', variables: Object.fromEntries(values), resource_changes: entries });
}

/** One module for each item of a list. It is given the whole list, and `own` finds its item there. */
function sharedList(count, own, raised = count) {
  const names = namesOf(count);
  const isRaised = (name) => names.indexOf(name) < raised;
  const tree = (release) => ({
    'main.tf': `module "emr" {\n  source = "./emr"\n  for_each = toset([for c in local.all : c.name])\n  key = each.key\n  all = local.all\n}\n`,
    'clusters.tf': `locals {\n  all = ${listOf(names, (name) => (isRaised(name) ? release : OLD))}\n}\n`,
    'emr/main.tf': [
      'variable "key" {}',
      'variable "all" {\n  type = list(object({ name = string, release = string, nodes = optional(number, 2) }))\n}',
      `locals {\n  own = ${own}\n}`,
      cluster([
        'name = local.own.name',
        'release_label = local.own.release',
        'core_instance_group {\ninstance_type = "m5.xlarge"\ninstance_count = local.own.nodes\n}',
      ]),
    ].join('\n'),
  });
  const addressOf = (name) => `module.emr["${name}"].aws_emr_cluster.this`;
  const plan = planOf(names.map((name) => entry(addressOf(name), name, isRaised(name))));
  return workload(tree, { 'plan.json': plan }, 'plan.json', names.filter(isRaised).map(addressOf));
}

function filteredLoop(count) {
  const names = namesOf(count);
  const tree = (release) => ({
    'clusters.tf': `locals {\n  all = ${listOf(names, () => release)}\n}\n`,
    'main.tf': cluster([
      'for_each = toset([for c in local.all : c.name])',
      'name = each.key',
      'release_label = one([for c in local.all : c.release if c.name == each.key])',
    ]),
  });
  const addressOf = (name) => `aws_emr_cluster.this["${name}"]`;
  const plan = planOf(names.map((name) => entry(addressOf(name), name)));
  return workload(tree, { 'plan.json': plan }, 'plan.json', names.map(addressOf));
}

function plansBesideTfvars(count) {
  const [names, address] = [namesOf(count), 'aws_emr_cluster.this'];
  const tree = (release) => ({
    'main.tf': `variable "name" {}\nvariable "release" {}\n${cluster(['name = var.name', 'release_label = var.release'])}`,
    ...Object.fromEntries(names.map((name) => [`envs/${name}.tfvars`, `name = "${name}"\nrelease = "${release}"\n`])),
  });
  const plans = names.map((name) => [`${name}.plan.json`, planOf([entry(address, name)], { name, release: NEW })]);
  return workload(tree, Object.fromEntries(plans), '*.plan.json', Array(count).fill(address));
}

function workload(tree, plans, pattern, replaced) {
  const [base, head] = [tree(OLD), tree(NEW)];
  return { folder: scratch({ ...head, ...plans }), pattern, replaced, base, head };
}

/** A trace that gave up would be timed for less work, so each replacement must have its own edited line. */
async function measure(load) {
  const github = await startFakeGitHub(load);
  try {
    const run = await measureAction(load, github);
    const findings = run.report.stacks.flatMap((stack) => stack.findings);
    const edited = findings.filter(({ causes, locationChanged }) => causes && locationChanged);
    equal(new Set(edited.map(({ location }) => JSON.stringify(location))).size, load.replaced.length);
    return run;
  } finally {
    await github.close();
  }
}

async function growth(build, count) {
  const [whole, tenth] = await interleave(3, ...[build(count), build(count / 10)].map((load) => () => measure(load)));
  const figures = ({ cpu, megabytes }) => `CPU ${cpu.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`;
  return {
    ours: figures(whole),
    other: `a tenth of it: ${figures(tenth)}`,
    result: `CPU ${(whole.cpu / tenth.cpu).toFixed(2)} ×`,
    target: `at most ${MOST_GROWTH} ×, and ${MOST_MEGABYTES} MB`,
    met: whole.cpu <= MOST_GROWTH * tenth.cpu && whole.megabytes <= MOST_MEGABYTES,
  };
}

const INDEXED = '{ for c in var.all : c.name => c }[var.key]';

export const TRACE_ROWS = {
  'Trace: 1,000 modules that index one list': () => growth((count) => sharedList(count, INDEXED), 1000),
  'Trace: 1,000 such modules, of which one changes': () => growth((count) => sharedList(count, INDEXED, 1), 1000),
  'Trace: 1,000 instances that filter one list': () => growth(filteredLoop, 1000),
  'Trace: 500 plans beside 500 tfvars files': () => growth(plansBesideTfvars, 500),
};
