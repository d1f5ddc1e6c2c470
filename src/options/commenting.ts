import type { Inputs } from './inputs.js';

export interface CommentOptions {
  token: string | undefined;
  comment: 'findings' | 'always' | 'never';
  reviewComments: boolean;
  key: string;
  prNumber: number | undefined;
}

/** `job` is what tells this job from others when no `comment-key` is given. */
export function commentOptions(inputs: Inputs, job: unknown[]): CommentOptions {
  return {
    token: inputs.text('github-token'),
    comment: inputs.choice('comment-pr', ['findings', 'always', 'never'], 'findings'),
    reviewComments: inputs.boolean('review-comments', true),
    key: inputs.text('comment-key') ?? JSON.stringify(job),
    prNumber: inputs.positiveInteger('pr-number'),
  };
}
