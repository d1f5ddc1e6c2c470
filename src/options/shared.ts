import type { AwsAccess } from '../aws/cluster.js';
import { InputError } from '../base/errors.js';
import { REGION_NAME } from '../provider/arn.js';
import type { Gate, Threshold } from '../report/gate.js';
import { parseRulePatterns } from '../rules/catalogue.js';
import type { Variables } from '../terraform/options.js';
import { type Inputs, invalid } from './inputs.js';

/* The options that several modes have. */

export function awsAccess(inputs: Inputs): AwsAccess {
  const [region, roleToAssume] = [inputs.text('aws-region'), inputs.text('role-to-assume')];
  if (region && !REGION_NAME.test(region)) throw invalid('aws-region', region, 'a region such as us-east-1');
  if (roleToAssume && !/^arn:[a-z-]+:iam::\d{12}:role\/\S+$/.test(roleToAssume)) {
    // It is not quoted, since many teams keep it as a secret.
    throw new InputError('role-to-assume must be an ARN such as arn:aws:iam::123456789012:role/deploy.');
  }
  return { region, roleToAssume };
}

export function variablesOf(inputs: Inputs): Variables {
  const variables = inputs.list('var');
  const malformed = variables.findIndex((line) => !/^[\p{L}_][\p{L}\d_-]*=/u.test(line));
  if (malformed < 0) return { variables, variableFiles: inputs.list('var-file') };
  // The line is not quoted, since it may be a secret.
  throw new InputError(`Item ${malformed + 1} of var is not NAME=VALUE. Put a value of several lines in a var-file.`);
}

/** The default of `fail-on-severity` depends on the mode. */
export function gateOf(inputs: Inputs, byDefault: Threshold): Gate {
  return {
    threshold: inputs.optionalChoice('fail-on-severity') ?? byDefault,
    failsOn: parseRulePatterns('fail-on-rules', inputs.list('fail-on-rules')),
  };
}
