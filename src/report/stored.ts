import * as v from 'valibot';
import { InputError } from '../base/errors.js';
import { hashOf } from '../base/hash.js';
import { isDeletion, isReplacement } from './items.js';
import { type Finding, type Report, REPORT_VERSION, reportSchema, type ShownCause, type Stack } from './model.js';

export const LARGEST_REPORT_BYTES = 128 * 1024 * 1024;

const DISPROVED = 'The plan alone cannot show that it changes, but the diff edits the value';
const REMEDY = 'Upload the `report-file` of an analyze job, and never a plan.';

/** Reads a report file, which a fork may have written. No error quotes it: it may be a plan, with secrets. */
export function parseReport(bytes: Uint8Array): Report {
  const document = jsonOf(bytes);
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(REPORT_VERSION)), stacks: v.unknown() }), document)) {
    throw new InputError('It was written by a newer emr-guard. Use the same release in every job.');
  }
  const result = v.safeParse(reportSchema, document, { abortEarly: true });
  if (!result.success) {
    throw new InputError(`It is not a valid report, at \`${v.getDotPath(result.issues[0]) ?? 'its root'}\`. ${REMEDY}`);
  }
  if (result.output.stacks.length === 0) throw new InputError(`It covers no stack. ${REMEDY}`);
  return { ...result.output, stacks: result.output.stacks.map(upgraded) };
}

/** Fills in what earlier releases did not write. No other code needs to know about them. */
function upgraded(stack: Stack): Stack {
  if (stack.identity !== undefined) return stack;
  const findings = stack.findings.map((finding) => ({
    ...finding,
    ...withFinalVerdicts(finding),
    ...(wasUnasked(finding) && { unasked: true }),
    // In 1.0.0, every error but a loss predicted a failed apply.
    ...(finding.severity === 'error' && {
      failsApply: finding.failsApply ?? (!isReplacement(finding) && !isDeletion(finding)),
    }),
    planDigest: finding.planDigest ?? shownPlanDigest(finding),
  }));
  return { ...stack, findings };
}

/** Before 1.2.0, a cause that the diff showed to be a real edit kept the plan's verdict, and was named in `diffRiders`. */
function withFinalVerdicts({ causes = [], diffRiders = [] }: Finding): Pick<Finding, 'causes' | 'diffRiders'> {
  const nameOf = ({ attribute }: ShownCause) => attribute?.replace(/\.\d+(?=\.|$)/g, '') ?? '';
  const edited = causes
    .filter(({ verdict, proven, origin }) => ['phantom', 'drift'].includes(verdict) && !proven && origin === 'edit')
    .filter((cause) => diffRiders.includes(nameOf(cause)));
  if (edited.length === 0) return {};
  return {
    causes: causes.map((cause) => (edited.includes(cause) ? { ...cause, verdict: 'edited', why: DISPROVED } : cause)),
    diffRiders: diffRiders.filter((name) => !edited.some((cause) => nameOf(cause) === name)),
  };
}

/** Before 1.2.0, the comment worked this out. */
function wasUnasked({ causes = [], avoidable, probablyAvoidable, diffRiders = [] }: Finding): boolean {
  const isFromElsewhere = causes.length > 0 && causes.every(({ origin }) => origin === 'elsewhere');
  return isFromElsewhere && !avoidable && !probablyAvoidable && diffRiders.length === 0;
}

/** Before 1.2.0, the planned values that a finding shows are all that its report says of the plan. */
function shownPlanDigest({ causes = [], changes = [] }: Finding): string {
  const planned = [...causes, ...changes].map(({ attribute, after, afterInside, keys }) =>
    JSON.stringify({ attribute, after, afterInside, keys }),
  );
  return hashOf(planned.sort(), 128);
}

function jsonOf(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new InputError(`It is not valid JSON, or is cut off. ${REMEDY}`);
  }
}
