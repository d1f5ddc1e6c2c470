import type { ClusterStatus, EmrReason } from '../../aws/cluster.js';
import { quote } from '../../base/prose.js';
import { Disclosure } from '../../disclosure/disclosure.js';
import type { Change, Plan } from '../../plan/model.js';
import type { Path, Value } from '../../plan/value.js';
import { Secrets } from '../../terraform/secrets.js';

/** Says why a new cluster ended, from EMR's status, which the provider does not print. `hide` masks the run's secrets. */
export function describeFailedLaunch(
  plan: Plan,
  change: Change,
  status: ClusterStatus & { id: string },
  hide: (text: string) => string,
): string {
  const { id, state, stateChangeReason, errorDetails, logUri } = status;
  const disclosure = new Disclosure(plan);
  const secrets = secretsOf(change, disclosure);
  const said = ({ code, message }: EmrReason) =>
    quote([code, message && secrets.hide(hide(message))].filter(Boolean).join(': '));

  const shownUri = logUri && disclosure.value(change, ['log_uri'], logUri);
  const logs = typeof shownUri === 'string' ? quote(shownUri) : `the folder ${quote(id)} of its \`log_uri\``;
  return [
    `The new cluster of ${quote(change.address)}, ${quote(id)}, is ${state}.`,
    stateChangeReason.code || stateChangeReason.message
      ? `EMR's reason: ${said(stateChangeReason)}.`
      : 'EMR gives no reason.',
    ...errorDetails.map((detail) => `Error detail: ${said(detail)}.`),
    logUri
      ? `Its logs are in ${logs}, where they can take some minutes to arrive.`
      : 'It has no `log_uri`, so it left no logs.',
  ].join(' ');
}

/** The cluster's values that a report may not show. EMR's messages can quote them, so they are hidden there. */
function secretsOf(change: Change, disclosure: Disclosure): Secrets {
  const secrets = new Secrets();
  const visit = (value: Value, path: Path) => {
    if (typeof value === 'object' && value !== null) {
      for (const [key, child] of Object.entries(value))
        visit(child, [...path, Array.isArray(value) ? Number(key) : key]);
    } else if (typeof value === 'string' && disclosure.value(change, path, value) === undefined) {
      // A secret can be one part of an argument such as `--password=x`, or one string of a JSON document.
      secrets.add([value, value.replace(/^[^=]*=/, '')]);
      secrets.addLiterals(value.replace(/"[^"]*"\s*:/g, ''));
    }
  };
  visit(change.after, []);
  return secrets;
}
