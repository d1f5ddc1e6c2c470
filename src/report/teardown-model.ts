import * as v from 'valibot';

/** The values of the `failure-reason` output. docs/destroy.md explains each. */
export const FAILURE_REASONS = [
  'bad-input',
  'unsupported-terraform',
  'plan-failed',
  'state-locked',
  'account-not-allowed',
  'cluster-not-found',
  'termination-protected',
  'running-steps',
  'in-use',
  'declined',
  'unchecked-change',
  'apply-failed',
  'resources-remain',
  'access-denied',
  'credentials',
  'aws-error',
  'timeout',
  'cancelled',
  'unexpected',
] as const;

const stageSchema = v.object({
  title: v.string(),
  status: v.picklist(['done', 'failed', 'not-started']),
  seconds: v.optional(v.number()),
});

/** What a destroy or a wait did. Titles, problems and warnings are messages as `prose.ts` writes them. */
export const teardownSchema = v.object({
  mode: v.picklist(['destroy', 'wait']),
  outcome: v.picklist(['done', 'nothing-to-do', 'dry-run', 'failed']),
  workspace: v.optional(v.string()),
  stages: v.array(stageSchema),
  terminatedClusters: v.array(v.string()),
  /** Addresses of resources, and ids of the clusters that were being waited for. */
  remaining: v.array(v.string()),
  warnings: v.array(v.string()),
  failure: v.optional(v.object({ reason: v.picklist(FAILURE_REASONS), problems: v.array(v.string()) })),
});

export type Teardown = v.InferOutput<typeof teardownSchema>;
export type Stage = v.InferOutput<typeof stageSchema>;
export type FailureReason = (typeof FAILURE_REASONS)[number];

export function teardownReport(teardown: Teardown, commit: string | undefined) {
  return { version: 1, commit: commit ?? null, stacks: [], teardown };
}
