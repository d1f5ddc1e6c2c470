import { InputError } from '../../base/errors.js';
import { globPattern } from '../../base/glob.js';
import type { Finding } from '../../report/model.js';
import { RULES } from '../catalogue.js';

export type IgnoreRules = (finding: Pick<Finding, 'rule' | 'address'>) => boolean;

/** Each entry is `RULE` or `RULE:ADDRESS-GLOB`. */
export function parseIgnoreRules(entries: readonly string[]): IgnoreRules {
  const ignored = entries.map((entry) => {
    const [, rule = '', glob = '*'] = /^([^:]*?)\s*(?::\s*(.*))?$/s.exec(entry) ?? [];
    if (!RULES.some(({ id }) => id === rule)) {
      const known = RULES.map(({ id }) => id).join(', ');
      throw new InputError(
        `ignore-rules names ${JSON.stringify(rule)}, which is no rule. Give one per line, of: ${known}.`,
      );
    }
    if (glob === '') throw new InputError(`ignore-rules has no address after "${rule}:". Add one, or drop the colon.`);
    return { rule, addresses: globPattern(glob) };
  });
  return (finding) => ignored.some(({ rule, addresses }) => rule === finding.rule && addresses.test(finding.address));
}
