import { listOf, quote } from '../base/prose.js';
import type { Difference } from '../diagnosis/differences.js';
import { adviceIn, referenceTo } from '../diagnosis/ignore-changes.js';
import { isRequested } from '../diagnosis/replacements.js';
import { isBlockList } from '../disclosure/block-lists.js';
import type { Disclosure } from '../disclosure/disclosure.js';
import type { AssessedCause, Assessment } from '../judge/model.js';
import type { Change } from '../plan/model.js';
import { isEmpty, listAt, UNKNOWN } from '../plan/value.js';
import { NODE_LAYOUTS } from '../provider/cluster-paths.js';
import { nounOf } from '../provider/nouns.js';
import { CLUSTER, NODE_TYPES } from '../provider/types.js';
import type { ShownCause } from '../report/model.js';
import type { Subject } from '../source/model.js';
import { subjectOfCause } from '../source/subjects.js';
import type { Rule } from './engine/rule.js';
import { liveRoutesFor } from './live-routes/offer.js';
import { CreateFirst } from './shared/create-first.js';
import { Dependants } from './shared/dependants.js';
import { Losses, lossOf } from './shared/losses.js';

export const forcedReplacement: Rule = {
  id: 'forced-replacement',
  severity: 'error',
  summary: 'An EMR resource is destroyed and recreated: by which attributes, and whether that is needed',

  check(context) {
    const { disclosure } = context;
    const losses = new Losses(context);
    const dependants = new Dependants(context.plan, disclosure);
    const createFirst = new CreateFirst(context.plan, dependants);
    return [...context.replacements.values()].map((assessment) => {
      const { change, causes, extraEdits, diffEdits, apparent, indirectEdits, doubts, needless } = assessment;
      const blocks = disclosure.blocks(
        change,
        [...causes.flatMap(({ difference }) => difference ?? []), ...extraEdits],
        context.provider,
      );
      return {
        change,
        severity: lossOf(change).severity,
        message: [whatHappens(change), losses.of(change), ...handOver(change), ...indirectEdits, ...doubts].join(' '),
        fix: [...importAdvice(assessment, disclosure), ...causes.flatMap(({ fix }) => adviceIn(fix))],
        avoidable: needless === 'proven',
        probablyAvoidable: needless === 'probably',
        ...(assessment.isUnasked && { unasked: true }),
        createsFirst: change.createsFirst,
        importing: change.importing,
        causes: causes.map((cause) => showCause(cause, change, disclosure)),
        differences: [...extraEdits, ...displacedNodes(assessment), ...apparent],
        blocks,
        ...(diffEdits.length > 0 && { diffRiders: diffEdits }),
        ...dependants.of(change),
        // A needless replacement is to be avoided altogether.
        avoidOutage: needless === 'no' ? createFirst.adviceFor(change) : undefined,
        liveRoutes: liveRoutesFor(assessment, disclosure),
        partOf: NODE_TYPES.includes(change.type) ? losses.doomedClusterOf(change)?.address : undefined,
        subjects: subjectsOf(assessment),
      };
    });
  },
};

function whatHappens({ type, importing, createsFirst }: Change): string {
  const noun = nounOf(type);
  const order = createsFirst
    ? `A new ${noun} is created first, and then the old one is destroyed.`
    : `The ${noun} is destroyed and recreated.`;
  return importing ? `The configuration does not match the ${noun} that this plan imports. ${order}` : order;
}

function handOver({ type, createsFirst }: Change): string[] {
  return type === CLUSTER && createsFirst ? ["emr-guard's `mode: apply` lets the steps finish first."] : [];
}

/** The groups that fleets take the place of, or the reverse. The plan has them as unknown, like any omitted block. */
function displacedNodes({ change: { before, after }, causes }: Assessment): Difference[] {
  const planned = NODE_LAYOUTS.find((names) => names.some((name) => listAt(after, name).length > 0));
  // Plan text prints the other layout as unknown even where the cluster never had it.
  if (!planned || planned.some((name) => listAt(before, name).length > 0)) return [];
  return NODE_LAYOUTS.filter((names) => names !== planned)
    .flat()
    .filter((name) => listAt(before, name).length > 0 && after[name] === UNKNOWN)
    .filter((name) => !causes.some(({ difference }) => difference?.path[0] === name))
    .map((name) => ({ path: [name], before: listAt(before, name), after: [] }));
}

function showCause(cause: AssessedCause, change: Change, disclosure: Disclosure): ShownCause {
  const { difference, verdict, proven, why, upstream, hashOf, origin, originNote, editedLines, upgrade } = cause;
  return {
    ...(difference ? disclosure.difference(change, difference) : { attribute: null }),
    verdict,
    proven,
    ...(upstream ? showCascade(upstream, change) : why && { why }),
    hashedKeys: hashOf && disclosure.difference(change, hashOf).keys,
    origin,
    originNote,
    editedLines,
    upgrade,
  };
}

function showCascade(upstream: Assessment, { type }: Change): Pick<ShownCause, 'why' | 'root'> {
  const [root = upstream, ...between] = chainTo(upstream);
  const attributes = root.causes.flatMap((own) => own.difference?.path.join('.') ?? []);
  const address = quote(root.change.address);
  const start =
    attributes.length > 0
      ? [
          `${listOf(attributes.map(quote), 3)} of ${address} ${root.needless === 'no' ? 'changed' : 'seems changed'}`,
          `the ${nounOf(root.change.type)} is replaced`,
        ]
      : [`${address} is replaced${isRequested(root.change) ? ' on request' : ''}`];
  const steps = [
    ...start,
    ...between.map(({ change }) => `${quote(change.address)} is replaced`),
    `the ${nounOf(type)} is replaced`,
  ];
  return { why: steps.join(' → '), root: { address: root.change.address, attributes } };
}

/** From the root down. A replacement with a cause of its own is a root. */
function chainTo(assessment: Assessment): Assessment[] {
  const upstream = assessment.causes.every((cause) => cause.upstream) ? assessment.causes[0]?.upstream : undefined;
  return [...(upstream ? chainTo(upstream) : []), assessment];
}

/** Real edits come first, since they are what a reviewer must find. */
function subjectsOf({ change, causes }: Assessment): Subject[] {
  const isEdit = ({ verdict }: AssessedCause) => Number(verdict === 'edited');
  return causes
    .toSorted((a, b) => isEdit(b) - isEdit(a))
    .flatMap((cause) => [...(cause.upstream ? subjectsOf(cause.upstream) : []), subjectOfCause(change, cause)]);
}

/** What to write so that the configuration matches an imported resource. A rule that explains a cause has its own fix. */
function importAdvice({ change, causes }: Assessment, disclosure: Disclosure): string[] {
  const steps = causes.flatMap(({ difference, rule, fix }) =>
    change.importing && difference && !rule && !fix ? matchLiveValue(change, difference, disclosure) : [],
  );
  return steps.length > 0 ? [`Match the live values: ${listOf(steps, 20)}.`] : [];
}

function matchLiveValue(change: Change, { path, before }: Difference, disclosure: Disclosure): string {
  const name = referenceTo(path);
  if (isEmpty(before) && before !== false) return `leave out ${quote(name)}`;
  const shown = isBlockList(before) ? undefined : disclosure.value(change, path, before);
  return shown === undefined
    ? `copy ${quote(name)} from the plan's old values`
    : `set ${quote(`${name} = ${JSON.stringify(shown)}`)}`;
}
