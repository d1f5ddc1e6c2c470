import type { Gate, Threshold } from '../report/gate.js';
import { parseRulePatterns } from '../rules/ignore.js';
import type { Inputs } from './inputs.js';

/** The default of `fail-on-severity` depends on the mode. */
export function gateOf(inputs: Inputs, byDefault: Threshold): Gate {
  return {
    threshold: inputs.optionalChoice('fail-on-severity') ?? byDefault,
    failsOn: parseRulePatterns('fail-on-rules', inputs.list('fail-on-rules')),
  };
}
