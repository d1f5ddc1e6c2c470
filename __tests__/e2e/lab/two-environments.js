import fc from 'fast-check';
import { cluster } from './hcl.js';

/*
 * Generates one root module that dev and prod share. Each of its parts has a cluster that dev's plan replaces without
 * need. They differ in where the faulty value is written, how it gets to the cluster, and what else reads it.
 */

export const ENVIRONMENTS = ['dev', 'prod'];

const fleets = (target) => `master_instance_fleet {
    target_on_demand_capacity = 1
    instance_type_configs {
      instance_type = "m5.xlarge"
    }
  }
  core_instance_fleet {
    target_on_demand_capacity = ${target}
    instance_type_configs {
      instance_type = "r5.xlarge"
    }
  }`;
const entry = (classification, properties) => [{ [classification]: 'spark', [properties]: { a: '1' } }];

/** Dev's value, those that prod may have, a check that they all pass, and the cluster that gets the value. */
const FAULTS = {
  slash: {
    dev: 's3://logs/etl',
    prod: ['s3://logs/etl', 's3://logs/prod/', null, ''],
    check: (value) => `${value} != "s3://logs/etl/"`,
    cluster: (name, value) => cluster(name, `log_uri = ${value}`),
  },
  keys: {
    dev: entry('classification', 'properties'),
    prod: [entry('classification', 'properties')],
    check: (value) => `${value}[0].classification == "spark"`,
    cluster: (name, value) => cluster(name, `configurations_json = jsonencode(${value})`),
  },
  scaled: {
    dev: 2,
    prod: [2, 3],
    check: (value) => `${value} < 5`,
    cluster: (name, value) => cluster(name).replace(/master_instance_group \{[^}]*\}/, () => fleets(value)),
  },
};

const variable = (name, body = '') => `variable "${name}" {\n  ${body}\n}\n`;
const locals = (body) => `locals {\n  ${body}\n}\n`;
const hcl = (value) => JSON.stringify(value, null, 2);

/** `value` reads what the rest declares. */
const ORIGINS = {
  literal: (_, { dev }) => ({ value: hcl(dev) }),
  local: (name, { dev }) => ({ value: `local.${name}`, code: locals(`${name} = ${hcl(dev)}`) }),
  default: (name, { dev }) => ({ value: `var.${name}`, code: variable(name, `default = ${hcl(dev)}`) }),
  tfvars: (name, values) => ({ value: `var.${name}`, code: variable(name), variables: values }),
  validated: (name, values, { check }) => ({
    value: `var.${name}`,
    code: variable(name, `validation {\n condition = ${check(`var.${name}`)}\n error_message = "Refused."\n }`),
    variables: values,
  }),
  map: (name, values) => ({ value: `local.${name}[var.env]`, code: locals(`${name} = ${hcl(values)}`) }),
  condition: (name, { dev, prod }) => ({
    value: `local.${name}`,
    code: locals(`${name} = var.env == "prod" ? ${hcl(prod)} : ${hcl(dev)}`),
  }),
  file: (name, values) => ({
    value: `local.${name}.value`,
    code: locals(`${name} = jsondecode(file("\${path.module}/\${var.env}-${name}.json"))`),
    files: Object.fromEntries(ENVIRONMENTS.map((env) => [`${env}-${name}.json`, hcl({ value: values[env] })])),
  }),
};

const ROUTES = {
  direct: (name, value, resource) => ({ code: resource(value) }),
  for_each: (name, value, resource) => ({
    code: resource('each.value.setting').replace('{\n', () => `{\n  for_each = { only = { setting = ${value} } }\n`),
  }),
  module: (name, value, resource) => ({
    code: `module "${name}" {\n  source = "./${name}"\n  env = var.env\n  setting = ${value}\n}\n`,
    files: { [`${name}/main.tf`]: variable('env') + variable('setting') + resource('var.setting') },
  }),
};

const trigger = (name, body) => `resource "terraform_data" "${name}" {\n  ${body}\n}\n`;
const READERS = {
  none: () => '',
  resource: (name, value) => trigger(name, `triggers_replace = [${value}]`),
  'only in prod': (name, value) => trigger(name, `count = var.env == "prod" ? 1 : 0\n  triggers_replace = [${value}]`),
  function: (name, value) => trigger(name, `triggers_replace = sha1(jsonencode(${value}))`),
  output: (name, value) => `output "${name}" {\n  value = [${value}]\n}\n`,
};

const inEnvironment = (name, code) => code.replace(`= "${name}"`, `= "${name}-\${var.env}"`);

function faultyValue(name, choice) {
  const fault = FAULTS[choice.fault];
  const values = { dev: fault.dev, prod: fault.prod[choice.prod % fault.prod.length] };
  const origin = ORIGINS[choice.origin](name, values, fault);
  const route = ROUTES[choice.route](name, origin.value, (value) => inEnvironment(name, fault.cluster(name, value)));
  const code = (origin.code ?? '') + route.code + READERS[choice.reader](name, origin.value);
  return { files: { [`${name}.tf`]: code, ...origin.files, ...route.files }, variables: origin.variables };
}

const renamed = (name, code, label) => code.replace(`"${name}" {`, `"${label}" {`);
const moved = (from, to) => `moved {\n  from = aws_emr_cluster.${from}\n  to = aws_emr_cluster.${to}\n}\n`;

/** `edited` and `editedVariables` are what the pull request makes of them. */
const RENAMES = {
  plain: (name, code) => ({ edited: `/*\n# Renamed\n#*/${renamed(name, code, `${name}_new`)}` }),
  twice: (name, code) => ({ edited: moved(name, `${name}_next`) + renamed(name, code, `${name}_new`) }),
  key: (name, code) => ({
    code: variable(name) + code.replace('{\n', `{\n  for_each = toset(var.${name})\n`),
    variables: { dev: ['old'], prod: ['old'] },
    editedVariables: { dev: ['new'], prod: ['old'] },
  }),
};

function rename(name, choice) {
  const original = inEnvironment(name, cluster(name));
  const { code = original, edited = code, ...variables } = RENAMES[choice.rename](name, original);
  return { files: { [`${name}.tf`]: code }, editedFiles: { [`${name}.tf`]: edited }, ...variables };
}

/** Ways in which people save a file. */
const SAVED = [
  (text) => text,
  (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  (text) => `${text.replaceAll('  ', '\t')}# No line break follows`,
];

const oneOf = (table, ...more) => fc.constantFrom(...Object.keys(table), ...more);
const CHOICE = fc.record({
  fault: oneOf(FAULTS, 'slash'),
  prod: fc.nat(3),
  origin: oneOf(ORIGINS),
  route: oneOf(ROUTES),
  reader: oneOf(READERS, 'none'),
});

/** The files that were applied and those of the pull request, and what was chosen for each part. */
export function generateStack(seed, size) {
  const choices = [
    ...fc.sample(CHOICE, { seed, numRuns: size, unbiased: true }),
    ...Object.keys(RENAMES).map((kind) => ({ fault: 'rename', rename: kind })),
  ].map((choice, index) => ({ name: `part_${index}`, ...choice }));
  const parts = choices.map(({ name, ...choice }) => ({
    name,
    ...(choice.rename ? rename : faultyValue)(name, choice),
  }));

  function filesOf(isEdited) {
    const tfvars = ENVIRONMENTS.map((env) => {
      const lines = parts.flatMap(({ name, variables, editedVariables = variables }) =>
        variables ? `${name} = ${hcl((isEdited ? editedVariables : variables)[env])}\n` : [],
      );
      return [`envs/${env}.tfvars`, `env = "${env}"\n${lines.join('')}`];
    });
    const own = parts.flatMap(({ files, editedFiles }) => Object.entries({ ...files, ...(isEdited && editedFiles) }));
    const saved = own.map(([path, text], index) => [
      path,
      path.endsWith('.tf') ? SAVED[index % SAVED.length](text) : text,
    ]);
    return Object.fromEntries([['main.tf', variable('env')], ...tfvars, ...saved]);
  }
  return { choices, applied: filesOf(false), edited: filesOf(true) };
}
