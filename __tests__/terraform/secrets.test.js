import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { givenSecrets, Secrets } from '../../src/terraform/secrets.js';
import { planOf, readPlan } from '../support/plans.js';
import { removeScratch, scratch } from '../support/processes.js';

afterAll(removeScratch);

function hide(value, text) {
  const secrets = new Secrets();
  secrets.add(value);
  return secrets.hide(text);
}

test('hides a value that is wrapped, escaped, nested or overlapping another', () => {
  expect(hide('correct horse', 'is correct\n  horse.')).toBe('is ***.');
  expect(hide('pass"word', String.raw`is "pass\"word"`)).toBe('is "***"');
  expect(hide({ db: [{ pin: 987654 }] }, 'pin 987654')).toBe('pin ***');
  expect(hide(['abcdef', 'defghi'], 'x abcdefghi y')).toBe('x *** y');
});

test('hides one line of a longer value', () => {
  expect(hide('first line\r\nsecond line', 'sh: second line: not found')).toBe('sh: ***: not found');
});

test('leaves short values, so that the diagnostic stays readable', () => {
  expect(hide(['1', 'on', '', true, null], 'exit status 1 on main.tf')).toBe('exit status 1 on main.tf');
});

test('hides any value, wherever it stands', () => {
  const value = fc
    .string({ unit: 'grapheme', minLength: 4 })
    .filter((text) => text.trim().length >= 4 && !/[<>]/.test(text));
  fc.assert(fc.property(value, (secret) => void expect(hide(secret, `<${secret.trim()}>`)).toBe('<***>')));
});

test('knows the values of var, var-file, automatic files and the environment before any plan', () => {
  process.env.TF_VAR_token = 'from-environment';
  const directory = scratch({
    'prod.tfvars': 'a = "from-file"\nkey = <<-EOT\n  from-heredoc\n  EOT\n',
    'x.auto.tfvars.json': '{"b": "from-automatic"}',
  });
  const secrets = givenSecrets({
    directory,
    variables: ['c=from=input', 'd=["from-list"]'],
    variableFiles: ['prod.tfvars'],
  });

  const text = 'from-environment, from-file, from-heredoc, from-automatic, from=input, from-list, other';
  expect(secrets.hide(text)).toBe('***, ***, ***, ***, ***, ***, other');
});

test('knows the values that TF_CLI_ARGS gives, and those after a lone quote', () => {
  process.env.TF_CLI_ARGS_plan = `-var 'a=in quotes' -var=b=joined -var-file="my vars" -var-file=missing -lock=false`;
  const directory = scratch({ 'my vars': '# no " allowed\nc = "from-file"\n' });
  const secrets = givenSecrets({ directory, variables: [], variableFiles: [] });
  delete process.env.TF_CLI_ARGS_plan;

  expect(secrets.hide('in quotes, joined, from-file, false')).toBe('***, ***, ***, false');
});

test("hides each field of a JSON value, and a URL's user and query", () => {
  expect(hide('{"user":"admin","login":{"pin":"hunter2"}}', 'pin hunter2')).toBe('pin ***');
  expect(hide(null, 'get https://me:pw@host/a.sh?sig=abc failed')).toBe('get https://***@host/a.sh?*** failed');
});

test("learns a plan's secrets, and shows only its plain variables in text for a report", () => {
  const read = (values, sensitive_values = {}) => ({ mode: 'data', values, sensitive_values });
  const resources = [
    read({ a: ['marked', 'open'] }, { a: [true, false] }),
    read({ type: 'SecureString', value: 'parameter' }),
  ];
  const document = {
    ...planOf(),
    variables: { stage: { value: 'prod' }, key: { value: 'declared' }, db_password: { value: 'named' } },
    configuration: { root_module: { variables: { key: { sensitive: true } } } },
    prior_state: { values: { root_module: { child_modules: [{ resources }] } } },
  };
  const directory = scratch({ 'plan.json': JSON.stringify(document) });
  const secrets = givenSecrets({ directory, variables: ['stage=prod', 'once=ephemeral'], variableFiles: [] });
  secrets.addPlan(readPlan(document), join(directory, 'plan.json'));

  const text = 'prod, open, declared, named, marked, parameter, ephemeral';
  expect(secrets.hideSensitive(text)).toBe('prod, open, ***, ***, ***, ***, ***');
  expect(secrets.hide(text)).toBe('***, open, ***, ***, ***, ***, ***');
});
