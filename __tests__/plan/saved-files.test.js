import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { actionsOf, fixture, output, read, readAll, RECORDED } from './samples.js';

const eachLine = (change) => (text) => text.replace(/^.*\n|^.+$/gm, (line) => change(line));
const isJson = (text) => text.startsWith('{');

function sortKeys(_, value) {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

function oldWrapper(text) {
  const escaped = text.replaceAll('%', '%25').replaceAll('\n', '%0A');
  return `[command]/home/runner/work/_temp/1f2e/terraform-bin show tfplan
${text}::debug::Terraform exited with code 0.
::debug::stdout: ${escaped}
::debug::stderr: 
::debug::exitcode: 0

::set-output name=stdout::${escaped}

::set-output name=exitcode::0
`;
}

/** From the innermost to the outermost. Those of one layer exclude one another. */
const LAYERS = [
  {
    indented: (text) => (isJson(text) ? `${JSON.stringify(JSON.parse(text), null, 2)}\n` : text),
    tabs: (text) => (isJson(text) ? JSON.stringify(JSON.parse(text), null, '\t') + '\n' : text),
  },
  { colour: eachLine((line) => `\x1b[0m\x1b[1m${line.replace(/\n?$/, '\x1b[0m$&')}`) },
  { 'old setup-terraform wrapper': oldWrapper },
  {
    'Terragrunt prefix': eachLine((line) => `12:00:01.234 STDOUT terraform: ${line}`),
    'Terragrunt unit prefix': eachLine((line) => `\x1b[0;90m12:00:01.234\x1b[0m STDOUT [stacks/etl] tofu: ${line}`),
    'Terragrunt key-value prefix': eachLine((line) => `time=2026-01-02T03:04:05Z level=stdout prefix=etl msg=${line}`),
    'old Terragrunt prefix': eachLine((line) => `[/repo/stacks/etl] ${line}`),
    'old Terragrunt log': (text) => `[terragrunt] [/repo] 2020/01/02 03:04:05 Running command: terraform\n${text}`,
  },
  { 'step header': (text) => `##[group]Run plan\nterraform show\nshell: /usr/bin/bash -e {0}\n##[endgroup]\n${text}` },
  {
    timestamps: eachLine((line) => `2026-01-02T03:04:05.1234567Z ${line}`),
    'timestamps with an offset': eachLine((line) => `[2026-01-02T03:04:05+01:00] ${line}`),
    'gh run view --log': eachLine((line) => `plan\tRun terraform\t2026-01-02T03:04:05.1234567Z ${line}`),
  },
  { CRLF: (text) => text.replaceAll('\n', '\r\n'), 'no final newline': (text) => text.trimEnd() },
  { BOM: (text) => `\uFEFF${text}` },
];

const SAMPLES = [...RECORDED, 'outputs/terraform-1.15-everything.txt', 'outputs/terraform-0.11-everything.txt'];

test.each(LAYERS.flatMap(Object.entries))('%s', (_, save) => {
  for (const path of ['ebs-phantom-aws3.4/plan.json', 'ebs-phantom-aws3.4/plan.txt', 'ebs-phantom-tf0.11/plan.txt']) {
    const text = fixture(`plans/${path}`);
    expect(read(save(text))).toEqual(read(text));
  }
});

test('any combination of them', () => {
  const choices = fc.tuple(...LAYERS.map((layer) => fc.constantFrom('', ...Object.keys(layer))));
  const property = fc.property(fc.constantFrom(...SAMPLES), choices, (path, names) => {
    const text = fixture(path);
    const saved = names.reduce((content, name, index) => LAYERS[index][name]?.(content) ?? content, text);
    expect(read(saved)).toEqual(read(text));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(['plans/security-group-cascade/plan.json', 'outputs/terraform-0.12-everything.json'])(
  'sorted keys: %s',
  (path) => {
    const text = fixture(path);
    expect(read(JSON.stringify(JSON.parse(text), sortKeys))).toEqual(read(text));
  },
);

test("Terraform's warning on standard error, before or after the JSON", () => {
  const text = fixture('plans/ebs-real-change/plan.json');
  const warning = '╷\n│ Warning: Unable to open CLI configuration file\n│\n│ The file "rc" does not exist.\n╵\n';
  expect(read(warning + text)).toEqual(read(text));
  expect(read(text + warning)).toEqual(read(text));
});

describe('real Terragrunt logs', () => {
  const REPLACED = ['replace terraform_data.a'];

  test.each(['terragrunt-all.txt', 'terragrunt-key-value.txt'])('%s has a plan for each unit', (name) => {
    const units = Object.fromEntries(readAll(output(name)).map(({ unit, plan }) => [unit, actionsOf(plan)]));
    expect(units).toEqual({ etl: REPLACED, net: REPLACED, 'deep/idle': [] });
  });

  test.each(['terragrunt-all-json.txt', 'terragrunt-forwarded.txt'])('%s has three plans, with no unit', (name) => {
    const plans = readAll(output(name));
    expect(plans.map(({ plan }) => actionsOf(plan)).sort()).toEqual([[], REPLACED, REPLACED]);
    expect(plans.filter(({ unit }) => unit)).toEqual([]);
  });

  test('one unit', () => {
    expect(actionsOf(read(output('terragrunt-one.txt')))).toEqual(REPLACED);
  });
});
