import { type Change, creates, destroys, type Plan } from '../model.js';
import { unreadable } from '../problems.js';
import { readFlatResource } from './flat-resources.js';
import { readResource } from './resources.js';

const SUMMARY = /^\s*Plan: (?:\d+ to \w+, )*(\d+) to add, (\d+) to change, (\d+) to destroy[.,]/;
const NOTHING_TO_APPLY =
  /^\s*(No changes\. .+\.\s*$|This plan does nothing\.|You can apply this plan to save these new output values|This is a refresh-only plan)/;
const UNDER_WAY =
  /: Refreshing state\.\.\.|will perform the following actions|execution plan has been generated|used the selected providers/;
const FAILURE =
  /^\s*(?:[│|] )?(Error(:| running plan| refreshing state)|Planning failed\.)|but then encountered a problem/;
const REFRESHED_CLUSTER = /^(\S+): Refreshing state\.\.\. \(ID: (j-\w+)\)/;
const PARTIAL = /Resource targeting is in effect|This is a partial plan|will be deferred|was deferred/;

/**
 * Reads the plans in the output of `terraform plan`. Only a closing line makes a plan, and its counts must be
 * covered by what we read: anything less could pass a broken plan as a clean one.
 */
export function readTextPlans(lines: string[]): Plan[] {
  const plans: Plan[] = [];
  let draft = emptyPlan();
  let vanished = new Set<string>();
  const clusterIds = new Map<string, string>();
  let underWay = false;
  let complete = true;

  for (let index = 0; index < lines.length;) {
    const current = readResource(lines, index);
    const resource = current ?? readFlatResource(lines, index);
    if (resource) {
      if (!current) draft.format = 'text-0.11';
      if (resource.vanished) vanished.add(resource.vanished);
      if (resource.change) draft.changes.push(resource.change);
      underWay = true;
      index = resource.end;
      continue;
    }
    const line = lines[index++] ?? '';
    if (FAILURE.test(line)) throw unreadable('errored');
    complete &&= !PARTIAL.test(line);
    underWay ||= UNDER_WAY.test(line);
    const [, address, id] = REFRESHED_CLUSTER.exec(line) ?? [];
    if (address && id) clusterIds.set(address, id);

    const summary = SUMMARY.exec(line);
    if (summary || NOTHING_TO_APPLY.test(line)) {
      if (summary) checkCounts(draft.changes, summary.slice(1).map(Number));
      for (const change of draft.changes) {
        if (vanished.has(change.address)) change.drift = 'deleted';
        // 0.11 prints no attribute of what it destroys.
        if (change.action === 'delete' && !change.deposed) change.before.id ??= clusterIds.get(change.address) ?? null;
      }
      // A plan that only moves resources and changes outputs has two closing lines.
      if (summary || underWay || plans.length === 0 || line.includes('No changes')) plans.push(draft);
      [draft, vanished, underWay] = [emptyPlan(), new Set(), false];
    }
  }
  if (underWay) throw unreadable('cutOff');
  return plans.map((plan) => ({ ...plan, complete }));
}

function emptyPlan(): Plan {
  return { format: 'text', complete: true, changes: [], providerConstraints: [], variables: {}, secrets: [] };
}

function checkCounts(changes: Change[], summary: number[]): void {
  const kinds = [creates, ({ action }: Change) => action === 'update', destroys];
  const read = kinds.map((kind) => changes.filter((change) => kind(change) || change.action === 'unrecognised').length);
  if (summary.some((count, index) => count > (read[index] ?? 0))) throw unreadable('missingChanges');
}
