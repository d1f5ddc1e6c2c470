import { InputError } from '../base/errors.js';
import { globPattern } from '../base/glob.js';
import type { Finding } from '../report/model.js';
import { RULES } from './catalogue.js';

export type IgnoreRules = (finding: Pick<Finding, 'rule' | 'address'>) => boolean;

/** Each entry is `RULE` or `RULE:ADDRESS-GLOB`. */
export function parseRulePatterns(input: 'ignore-rules' | 'fail-on-rules', entries: readonly string[]): IgnoreRules {
  const patterns = entries.map((entry) => {
    const [, rule = '', glob = '*'] = /^([^:]*?)\s*(?::\s*(.*))?$/s.exec(entry) ?? [];
    if (!RULES.some(({ id }) => id === rule)) {
      const known = RULES.map(({ id }) => id).join(', ');
      throw new InputError(
        `${input} names ${JSON.stringify(rule)}, which is no rule. Give one per line, of: ${known}.`,
      );
    }
    if (glob === '') throw new InputError(`${input} has no address after "${rule}:". Add one, or drop the colon.`);
    return { rule, addresses: globPattern(glob) };
  });
  return (finding) => patterns.some(({ rule, addresses }) => rule === finding.rule && addresses.test(finding.address));
}
