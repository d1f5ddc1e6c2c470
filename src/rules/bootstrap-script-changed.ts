import { groupBy } from '../base/group-by.js';
import { listOf, quote } from '../base/prose.js';
import { BootstrapScripts, type ObjectChange, RUNNERS } from '../diagnosis/bootstrap-scripts.js';
import { differenceAt } from '../diagnosis/differences.js';
import type { Change } from '../plan/model.js';
import { CLUSTER } from '../provider/types.js';
import { subjectAt } from '../source/subjects.js';
import type { Observation, Rule } from './engine/rule.js';

const BOOTSTRAP_ACTION = {
  runner: 'a bootstrap action',
  reach: 'Only nodes that start after the apply get it: the running ones stay as they are.',
  fix: 'If all nodes need the change, make it on the running ones too, or replace the cluster.',
};
const STEP = {
  runner: 'a step',
  reach: 'A step runs once, so the apply does not run it on the running cluster.',
  fix: 'If the cluster needs the change, submit the step again with `aws emr add-steps`, or replace the cluster.',
};

export const bootstrapScriptChanged: Rule = {
  id: 'bootstrap-script-changed',
  severity: 'warning',
  summary: "The plan edits or deletes a script in S3 that a running cluster's bootstrap action or step has already run",

  check(context) {
    const scripts = new BootstrapScripts(context.plan);
    if (!scripts.changesAny) return [];
    const kept = context.changesOf(CLUSTER).filter(({ action }) => action === 'update' || action === 'no-op');
    const uses = kept.flatMap((cluster) => usesOf(cluster, scripts));
    // One at a time, since a plan can have thousands of unchanged clusters.
    for (const cluster of context.plan.unchanged(CLUSTER)) uses.push(...usesOf(cluster, scripts));
    return [...groupBy(uses, ({ object }) => object)].flatMap(([object, users]) => describe(object, users) ?? []);
  },
};

/** A running cluster keeps the actions that it was launched with, whatever the plan says of their paths. */
function usesOf({ address, before }: Change, scripts: BootstrapScripts) {
  return RUNNERS.flatMap((block) => scripts.usedBy(before, [block]).map((object) => ({ address, block, object })));
}

function describe(
  { change, fate, difference = differenceAt(change, []) }: ObjectChange,
  uses: { address: string; block: string }[],
): Observation | undefined {
  const bootstrapped = uses.filter(({ block }) => block === 'bootstrap_action');
  const isBootstrap = bootstrapped.length > 0;
  const clusters = listOf([...new Set((isBootstrap ? bootstrapped : uses).map(({ address }) => quote(address)))]);
  const about = { change, subjects: [subjectAt(change, difference)] };
  if (fate === 'deleted') {
    if (!isBootstrap) return undefined;
    return {
      ...about,
      message: `The plan deletes this object, but a bootstrap action of ${clusters} names it. Nodes that are added later may fail to start.`,
      fix: 'Keep the object at its old key for as long as the cluster runs.',
    };
  }
  const { runner, reach, fix } = isBootstrap ? BOOTSTRAP_ACTION : STEP;
  const message = `The plan ${fate === 'edited' ? 'edits' : 'uploads'} this object, which ${runner} of ${clusters} names. ${reach}`;
  return { ...about, severity: 'notice', message, fix };
}
