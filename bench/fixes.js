import { equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runCli, scratch } from '../__tests__/support/processes.js';
import { interleave, measure } from './processes.js';

/* Stacks in which every cluster needs an edit. */

const MOST_GROWTH = 12;
const MOST_MEGABYTES = 400;

const namesOf = (count) => Array.from({ length: count }, (_, index) => `etl_${index}`);
const resource = (name, body) => `resource "aws_emr_cluster" "${name}" {\n  ${body}\n}\n`;

/** A recorded plan with its one cluster repeated. `copyOf` gives each copy's address, and its values on either side. */
function repeated(recording, names, copyOf) {
  const plan = JSON.parse(readFileSync(join(ROOT, '__tests__/fixtures/plans', recording, 'plan.json'), 'utf8'));
  const copies = (entries = []) =>
    entries
      .filter(({ type }) => type === 'aws_emr_cluster')
      .flatMap(({ change, ...entry }) =>
        names.map((name) => {
          const { address, ...values } = copyOf(name);
          const [before, after] = ['before', 'after'].map((side) => ({ ...change[side], name, ...values[side] }));
          return { ...entry, address, change: { ...change, before, after } };
        }),
      );
  const [resource_drift, resource_changes] = [plan.resource_drift, plan.resource_changes].map(copies);
  return JSON.stringify({ format_version: '1.2', resource_drift, resource_changes });
}

function scaledClusters(count) {
  const names = namesOf(count);
  const fleet = (role, target) =>
    `${role}_instance_fleet {\n    target_on_demand_capacity = ${target}\n    instance_type_configs {\n      instance_type = "m5.xlarge"\n    }\n  }`;
  return {
    'main.tf': names
      .map((name) => resource(name, `name = "${name}"\n  ${fleet('master', 1)}\n  ${fleet('core', 2)}`))
      .join('\n'),
    'plan.json': repeated('fleet-scaled-outside', names, (name) => ({ address: `aws_emr_cluster.${name}` })),
  };
}

function slashesInOneList(count) {
  const names = namesOf(count);
  const lacking = (name) => ({
    address: `module.emr["${name}"].aws_emr_cluster.this`,
    before: { log_uri: `s3://logs/${name}/` },
    after: { log_uri: `s3://logs/${name}` },
  });
  const entries = names.map((name) => `    { name = "${name}", log_uri = "s3://logs/${name}" },\n`);
  return {
    'clusters.tf': `locals {\n  all = [\n${entries.join('')}  ]\n}\n`,
    'main.tf': `module "emr" {\n  source = "./emr"\n  for_each = { for c in local.all : c.name => c }\n  name = each.key\n  log_uri = each.value.log_uri\n}\n`,
    'emr/main.tf': `variable "name" {}\nvariable "log_uri" {}\n${resource('this', 'name = var.name\n  log_uri = var.log_uri')}`,
    'plan.json': repeated('log-uri-no-slash', names, lacking),
  };
}

/** A run that gave up would be timed for less work, so each cluster must get an edit of its own. */
function job(files, count, command) {
  return async () => {
    const cwd = scratch(files);
    const run = await measure((env) => runCli([...command, 'plan.json', '--format', 'json'], { cwd, env }));
    const edits = JSON.parse(run.stdout).stacks[0].findings.flatMap((finding) => finding.edits ?? []);
    equal(new Set(edits.map(({ start }) => start.line)).size, count);
    return run;
  };
}

async function growth(build, count, command) {
  const [whole, tenth] = await interleave(3, ...[count, count / 10].map((size) => job(build(size), size, command)));
  const figures = ({ cpu, megabytes }) => `CPU ${cpu.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`;
  return {
    ours: figures(whole),
    other: `a tenth of it: ${figures(tenth)}`,
    result: `CPU ${(whole.cpu / tenth.cpu).toFixed(2)} ×`,
    target: `at most ${MOST_GROWTH} ×, and ${MOST_MEGABYTES} MB`,
    met: whole.cpu <= MOST_GROWTH * tenth.cpu && whole.megabytes <= MOST_MEGABYTES,
  };
}

export const FIX_ROWS = {
  'Edits: `fix` of 400 scaled clusters in one file': () => growth(scaledClusters, 400, ['fix', '--unsafe']),
  'Edits: `analyze` of 1,000 slashes in one list': () => growth(slashesInOneList, 1000, ['analyze']),
};
