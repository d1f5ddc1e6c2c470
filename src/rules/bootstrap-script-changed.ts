import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import { BootstrapScripts, type ObjectChange, RUNNERS } from '../diagnosis/bootstrap-scripts.js';
import { differenceAt } from '../diagnosis/differences.js';
import type { Change } from '../plan/model.js';
import { CLUSTER } from '../provider/types.js';
import { type Observation, type Rule, subjectAt } from './engine/rule.js';

export const bootstrapScriptChanged: Rule = {
  id: 'bootstrap-script-changed',
  severity: 'warning',
  summary: "The plan edits or deletes a script in S3 that a running cluster's bootstrap action or step has already run",

  check(context) {
    const scripts = new BootstrapScripts(context.plan);
    if (!scripts.changesAny) return [];
    const uses = [];
    for (const cluster of context.changesOf(CLUSTER)) {
      if (['update', 'no-op'].includes(cluster.action)) uses.push(...usesOf(cluster, scripts));
    }
    for (const cluster of context.plan.unchanged(CLUSTER)) uses.push(...usesOf(cluster, scripts));
    return [...groupBy(uses, ({ object }) => object)].flatMap(([object, users]) => {
      const bootstrapped = users.filter(({ block }) => block === 'bootstrap_action');
      if (bootstrapped.length > 0) return describe(object, namesOf(bootstrapped));
      return object.fate === 'deleted' ? [] : describeStep(object, namesOf(users));
    });
  },
};

/** A running cluster keeps the actions that it was launched with, whatever the plan says of their paths. */
function usesOf({ address, before }: Change, scripts: BootstrapScripts) {
  return RUNNERS.flatMap((block) => scripts.usedBy(before, [block]).map((object) => ({ address, block, object })));
}

function namesOf(users: { address: string }[]): string {
  return listOf([...new Set(users.map(({ address }) => quote(address)))]);
}

function describe(
  { change, fate, difference = differenceAt(change, []) }: ObjectChange,
  clusters: string,
): Observation {
  const about = { change, subjects: [subjectAt(change, difference)] };
  if (fate === 'deleted') {
    return {
      ...about,
      message: `The plan deletes this object, but a bootstrap action of ${clusters} names it. Nodes that are added later may fail to start.`,
      fix: 'Keep the object at its old key for as long as the cluster runs.',
    };
  }
  return {
    ...about,
    severity: 'notice',
    message: `The plan ${fate === 'edited' ? 'edits' : 'uploads'} this object, which a bootstrap action of ${clusters} names. Only nodes that start after the apply get it: the running ones stay as they are.`,
    fix: 'If all nodes need the change, make it on the running ones too, or replace the cluster.',
  };
}

function describeStep(
  { change, fate, difference = differenceAt(change, []) }: ObjectChange,
  clusters: string,
): Observation {
  return {
    change,
    subjects: [subjectAt(change, difference)],
    severity: 'notice',
    message: `The plan ${fate === 'edited' ? 'edits' : 'uploads'} this object, which a step of ${clusters} names. A step runs once, so the apply does not run it on the running cluster.`,
    fix: 'If the cluster needs the change, submit the step again with `aws emr add-steps`, or replace the cluster.',
  };
}
