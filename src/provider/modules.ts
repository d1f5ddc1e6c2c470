/* Facts about the public EMR modules. */

/** Inputs that a popular module lacked at first. */
export const MODULE_INPUTS = [
  { source: /\bterraform-aws-modules\/(?:terraform-aws-)?emr\b/, attribute: 'os_release_label', since: '3.0.0' },
];

/** The first bootstrap action of cloudposse/emr-cluster, whose one argument is the MD5 of `configurations_json`. */
export const CLOUDPOSSE_HASH_ACTION = {
  namePrefix: 'Dummy bootstrap action to prevent EMR cluster recreation',
  path: 'file:/bin/echo',
  argument: /^[\da-f]{32}$/,
};

/** How modules name their arguments. `fillers` are added to an attribute's name without changing its meaning. */
export const ARGUMENT_WORDS = {
  roles: ['master', 'core', 'task'],
  synonyms: { primary: 'master', enable: 'create', enabled: 'create' } as Record<string, string>,
  fillers: ['existing', 'arn', 'id', 'iam', 'ec2', 'emr', 'cluster', 'node'],
};

/** Arguments that the popular modules compute an attribute from. */
export const INGREDIENTS: Record<string, string[]> = {
  release_label: ['release_label_filters'],
  name: ['name', 'namespace', 'tenant', 'environment', 'stage', 'attributes', 'delimiter', 'label_order'],
};
