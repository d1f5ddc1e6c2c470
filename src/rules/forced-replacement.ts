import { listOf, quote } from '../base/prose.js';
import type { Cause, Replacement } from '../diagnosis/model.js';
import type { Change } from '../plan/model.js';
import { nounOf } from '../provider/nouns.js';
import { NODE_TYPES } from '../provider/types.js';
import type { ShownCause } from '../report/model.js';
import { liveValuesAdvice } from './engine/import-advice.js';
import { Losses, lossOf } from './shared/losses.js';
import type { Context, Rule } from './engine/rule.js';
import { subjectsOf } from './engine/subjects.js';

export const forcedReplacement: Rule = {
  id: 'forced-replacement',
  severity: 'error',
  summary: 'An EMR resource is destroyed and recreated: by which attributes, and whether that is needed',

  check(context) {
    const losses = new Losses(context);
    return [...context.replacements.values()].map((replacement) => {
      const { change, causes, riders, apparent, indirectEdits, doubts, needless } = replacement;
      const liveValues = change.importing && liveValuesAdvice(replacement, context.disclosure);
      const fixes = new Set([liveValues, ...causes.map(({ fix }) => fix)].filter(Boolean));
      return {
        change,
        severity: lossOf(change).severity,
        message: [whatHappens(change), losses.of(change), ...indirectEdits, ...doubts].join(' '),
        ...(fixes.size > 0 && { fix: [...fixes].join(' ') }),
        avoidable: needless === 'proven',
        probablyAvoidable: needless === 'probably',
        createsFirst: change.createsFirst,
        importing: change.importing,
        causes: causes.map((cause) => showCause(cause, replacement, context)),
        differences: [...riders, ...apparent],
        // A scaling policy stays an item of its own: as a part, it would change the id of its cluster's replacement.
        partOf: NODE_TYPES.includes(change.type) ? losses.doomedClusterOf(change)?.address : undefined,
        subjects: subjectsOf(replacement),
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

function showCause(cause: Cause, replacement: Replacement, { disclosure }: Context): ShownCause {
  const { difference, verdict, proven, upstream, hashOf } = cause;
  const shown = difference ? disclosure.difference(replacement.change, difference) : { attribute: null };
  const hashedKeys = hashOf && disclosure.difference(replacement.change, hashOf).keys;
  if (!upstream)
    return { ...shown, verdict, proven, ...(cause.why && { why: cause.why }), ...(hashedKeys && { hashedKeys }) };

  const [root = upstream, ...between] = chainTo(upstream);
  const attributes = root.causes.flatMap((own) => own.difference?.path.join('.') ?? []);
  const address = quote(root.change.address);
  const start =
    attributes.length > 0
      ? [
          `${listOf(attributes.map(quote), 3)} of ${address} ${root.needless === 'no' ? 'changed' : 'seems changed'}`,
          `the ${nounOf(root.change.type)} is replaced`,
        ]
      : [`${address} is replaced${root.change.reason?.match(/tainted|_by_/) ? ' on request' : ''}`];
  const steps = [
    ...start,
    ...between.map(({ change }) => `${quote(change.address)} is replaced`),
    `the ${nounOf(replacement.change.type)} is replaced`,
  ];
  return { ...shown, verdict, proven, why: steps.join(' → '), root: { address: root.change.address, attributes } };
}

/** From the root down. A replacement with a cause of its own is a root. */
function chainTo(replacement: Replacement): Replacement[] {
  const upstream = replacement.causes.every((cause) => cause.upstream) ? replacement.causes[0]?.upstream : undefined;
  return [...(upstream ? chainTo(upstream) : []), replacement];
}
