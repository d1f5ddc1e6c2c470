/* Hand-made reports, for what is rendered from them. */

export function replacement(address, fields = {}) {
  return {
    rule: 'forced-replacement',
    severity: 'error',
    address,
    resourceType: 'aws_emr_cluster',
    message: 'The cluster is destroyed and recreated.',
    causes: [
      { attribute: 'release_label', before: 'emr-6.15.0', after: 'emr-7.1.0', verdict: 'edited', proven: false },
    ],
    location: null,
    ...fields,
  };
}

export function finding(rule, severity, address, fields = {}) {
  return { rule, severity, address, message: `The message of ${rule}.`, location: null, ...fields };
}

export function reportOf(findingsByStack) {
  const stacks = Object.entries(findingsByStack).map(([name, findings]) => ({ name, providerVersion: null, findings }));
  return { version: 1, commit: null, stacks };
}
