import { readdirSync, readFileSync } from 'node:fs';
import { bytesOf } from '../../src/plan/bytes.js';
import { readPlans } from '../../src/plan/read.js';

const FIXTURES = new URL('../fixtures/', import.meta.url);

export const fixture = (path) => readFileSync(new URL(path, FIXTURES), 'utf8');
export const output = (name) => fixture(`outputs/${name}`);

/** The recorded EMR plans, as paths for `fixture`. */
export const RECORDED = readdirSync(FIXTURES, { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /^plans\/[^/]+\/plan\.(json|txt)$/.test(path))
  .sort();

export const readAll = (content) => readPlans(bytesOf(Buffer.from(content)));

export function read(content) {
  const plans = readAll(content);
  if (plans.length !== 1) throw new Error(`Expected one plan, read ${plans.length}`);
  // Hidden from `toEqual`, to which no two functions are the same.
  const [{ plan }] = plans;
  for (const [name, value] of Object.entries(plan)) {
    if (typeof value === 'function') Object.defineProperty(plan, name, { enumerable: false });
  }
  return plan;
}

export const changeAt = (plan, address) => plan.changes.find((change) => change.address === address);

/** One sorted line for each change. */
export function actionsOf(plan) {
  return plan.changes.map(({ action, address, deposed }) => `${action} ${address}${deposed ? ' deposed' : ''}`).sort();
}

export function jsonPlan(resourceChanges, sections = {}) {
  return JSON.stringify({ format_version: '1.2', resource_changes: resourceChanges, ...sections });
}

export function entry(address, actions, change = {}, fields = {}) {
  const [type, name] = address.split('.').slice(-2);
  return { address, mode: 'managed', type, name, ...fields, change: { actions, ...change } };
}

/** The text of a plan that replaces one cluster, around the lines of its body. */
export function textPlan(body) {
  return `Terraform will perform the following actions:

  # aws_emr_cluster.etl must be replaced
-/+ resource "aws_emr_cluster" "etl" {
${body.replace(/^\n/, '').trimEnd()}
    }

Plan: 1 to add, 0 to change, 1 to destroy.
`;
}

/** The same in the text of Terraform 0.11. */
export function flatPlan(body) {
  return `-/+ aws_emr_cluster.etl (new resource required)
${body.replace(/^\n/, '').trimEnd()}

Plan: 1 to add, 0 to change, 1 to destroy.
`;
}
