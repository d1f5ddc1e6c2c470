import * as v from 'valibot';
import { FAILURE_REASONS } from '../base/failure.js';
import { type Report, REPORT_VERSION } from './model.js';

const stageSchema = v.object({
  title: v.string(),
  status: v.picklist(['done', 'failed', 'not-started']),
  seconds: v.optional(v.number()),
});

/** What an apply, a destroy or a wait did. Titles, problems and warnings are messages as `prose.ts` writes them. */
export const operationSchema = v.object({
  mode: v.picklist(['apply', 'destroy', 'wait']),
  outcome: v.picklist(['done', 'nothing-to-do', 'dry-run', 'failed']),
  workspace: v.optional(v.string()),
  stages: v.array(stageSchema),
  terminatedClusters: v.array(v.string()),
  launchedClusters: v.optional(v.array(v.string())),
  /** The longest time for which a replaced cluster had no successor up. If none came up, until the end of the run. */
  outageSeconds: v.optional(v.number()),
  /** Whether the plan after an apply leaves EMR alone. Absent when there was no such plan. */
  converged: v.optional(v.boolean()),
  /** Addresses of resources, and ids of the clusters that were being waited for. */
  remaining: v.array(v.string()),
  warnings: v.array(v.string()),
  failure: v.optional(v.object({ reason: v.picklist(FAILURE_REASONS), problems: v.array(v.string()) })),
});

export type Operation = v.InferOutput<typeof operationSchema> & {
  /** What apply found in its plan. */
  review?: Report | undefined;
};
export type Stage = v.InferOutput<typeof stageSchema>;

export function operationReport({ review, ...operation }: Operation, commit: string | undefined) {
  return { version: REPORT_VERSION, commit: commit ?? null, stacks: [], ...review, teardown: operation };
}
