import { InputError } from '../base/errors.js';
import type { DeliveryOptions } from '../github/options.js';
import { NO_GATE } from '../report/gate.js';
import { idsToAccept } from './analysis.js';
import { gateOf } from './shared.js';
import { type Inputs, invalid } from './inputs.js';

const LONGEST_LABEL = 50;

/**
 * Does not throw for a bad input, since the run must still replace its earlier comment. The caller gets a stand-in for
 * that input, and must fail with `problem`.
 */
export function deliveryOptions(inputs: Inputs): { options: DeliveryOptions; problem: InputError | undefined } {
  const problems: string[] = [];
  function read<Value>(parse: () => Value, standIn: Value): Value {
    try {
      return parse();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message);
      return standIn;
    }
  }

  const options: DeliveryOptions = {
    gate: read(() => gateOf(inputs, 'never'), NO_GATE),
    comment: read<DeliveryOptions['comment']>(() => inputs.choice('comment-pr'), 'existing'),
    reviewComments: read(() => inputs.boolean('review-comments'), false),
    token: inputs.text('github-token'),
    prNumber: read(() => inputs.positiveInteger('pr-number'), undefined),
    label: read(() => label(inputs), undefined),
    openIssue: read(() => inputs.boolean('open-issue'), false),
    accepted: read(() => idsToAccept(inputs), []),
    approval: {
      approvers: read(() => approvers(inputs), []),
      allowSelfAccept: read(() => inputs.boolean('allow-self-accept'), false),
    },
  };
  return { options, problem: problems.length > 0 ? new InputError(problems.join(' ')) : undefined };
}

function label(inputs: Inputs): string | undefined {
  const given = inputs.text('pr-label');
  if (given !== undefined && (given.length > LONGEST_LABEL || given.includes('\n'))) {
    throw invalid('pr-label', given, `one label of at most ${LONGEST_LABEL} characters`);
  }
  return given;
}

/** Commas, spaces and a leading `@` are allowed, so that a line of CODEOWNERS can be pasted. */
function approvers(inputs: Inputs): string[] {
  const given = inputs.text('approvers');
  if (given === undefined) return [];
  return (given.match(/[^\s,]+/g) ?? [given]).map((item) => {
    const name = /^@?(\w[\w-]*(?:\/\w[\w.-]*)?)$/.exec(item)?.[1];
    if (!name) throw invalid('An item of approvers', item, "a person's login, or a team as org/team");
    return name;
  });
}
