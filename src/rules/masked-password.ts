import { movedFrom } from '../diagnosis/differences.js';
import { canonicalConfigurations, hasMask, isMask, parseDocument, sameButForMasks } from '../diagnosis/documents.js';
import type { Path, Value } from '../plan/value.js';
import { CLUSTER } from '../provider/types.js';
import type { Rule } from './engine/rule.js';

export const maskedPassword: Rule = {
  id: 'masked-password',
  severity: 'warning',
  summary: 'The only difference is a password that AWS returns as asterisks',

  explain({ path, before, after }, change) {
    if (!hasMask(before) || !agrees(path, before, after)) return undefined;
    // Where the state still holds the real password, the plan does show a rotation.
    const lastApplied = movedFrom(change, path);
    if (lastApplied && !agrees(path, lastApplied, after)) return undefined;
    const why = 'AWS returns the password as asterisks. Check that it was not also changed: the plan cannot show that';
    return { verdict: 'phantom', proven: false, why, remedies: [{ ignore: String(path[0]) }] };
  },

  check: (context) =>
    context.changesOf(CLUSTER).flatMap((change) => {
      const difference = context.explained(change)?.difference;
      if (!difference) return [];
      return {
        change,
        message:
          'AWS masks passwords, so the provider sees a change at every plan. The plan cannot show whether the password also changed.',
        fix: [
          { lead: 'While the password stays the same,', ignore: [difference.path.slice(0, 1)] },
          'Never put the asterisks in the configuration: the next cluster would use them as its password.',
        ],
        paths: [difference.path],
      };
    }),
};

function agrees(path: Path, masked: Value, clear: Value): boolean {
  if (path[0] === 'kerberos_attributes')
    return typeof clear === 'string' && clear !== '' && (isMask(masked) || masked === clear);
  const [old, planned] = [parseDocument(masked), parseDocument(clear)];
  if (path[0] !== 'configurations_json' || old === undefined || planned === undefined) return false;
  return sameButForMasks(canonicalConfigurations(old), canonicalConfigurations(planned));
}
