import type { Threshold } from '../report/gate.js';
import { thresholdOf } from './analysis.js';
import type { Inputs } from './inputs.js';

/** What the action does with a report. */
export interface DeliveryOptions {
  threshold: Threshold;
  comment: 'findings' | 'always' | 'never';
  reviewComments: boolean;
  token?: string | undefined;
  prNumber?: number | undefined;
}

export function deliveryOptions(inputs: Inputs): DeliveryOptions {
  return {
    threshold: thresholdOf(inputs),
    comment: inputs.choice('comment-pr', ['findings', 'always', 'never'], 'findings'),
    reviewComments: inputs.boolean('review-comments', true),
    token: inputs.text('github-token'),
    prNumber: inputs.positiveInteger('pr-number'),
  };
}
