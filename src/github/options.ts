import type { Approval } from '../render/acceptance.js';
import type { Gate } from '../report/gate.js';

/** What the action does with a report. */
export interface DeliveryOptions {
  gate: Gate;
  /** `existing` updates a comment and starts none. It stands in for a `comment-pr` that is not valid. */
  comment: 'findings' | 'always' | 'never' | 'existing';
  reviewComments: boolean;
  token: string | undefined;
  prNumber: number | undefined;
  label: string | undefined;
  openIssue: boolean;
  /** The ids that the workflow itself accepts. */
  accepted: string[];
  approval: Approval;
}
