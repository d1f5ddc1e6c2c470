import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { InputError } from '../../src/base/errors.js';
import { bytesOf } from '../../src/plan/bytes.js';
import { LIMITS } from '../../src/plan/problems.js';
import { isBinaryPlan, readPlans } from '../../src/plan/read.js';
import { OPAQUE } from '../../src/plan/value.js';
import { entry, fixture, flatPlan, jsonPlan, output, read, readAll, textPlan } from './samples.js';

const SECRET = 'hunter2';
const JSON_PLAN = jsonPlan([entry('aws_emr_cluster.etl', ['delete'], { before: { name: SECRET } })]);
const TEXT_PLAN = textPlan(`      ~ name = "${SECRET}" -> "b" # forces replacement`);
const CLEAN_TEXT = output('terraform-1.15-no-changes.txt');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const upTo = (text, part) => text.slice(0, text.indexOf(part));

const REFUSALS = {
  'It is empty': { 'no bytes': '', 'white space': ' \r\n\t', 'a BOM': '\uFEFF' },
  'It is cut off': {
    'JSON, in a string': upTo(JSON_PLAN, 'ter2'),
    'JSON, before its last brace': JSON_PLAN.slice(0, -1),
    'JSON, after its first brace': '{',
    'the second document': `${jsonPlan([])}\n${JSON_PLAN.slice(0, 60)}`,
    'text, in a resource': upTo(TEXT_PLAN, '-> "b"'),
    'text, before its summary': upTo(TEXT_PLAN, 'Plan:'),
    'text, during the refresh': 'aws_emr_cluster.etl: Refreshing state... [id=j-1]\n',
    'text, then a clean plan': upTo(TEXT_PLAN, 'Plan:') + CLEAN_TEXT,
    'text with no resource yet, then a clean plan': upTo(TEXT_PLAN, '  #') + CLEAN_TEXT,
    'text with no resource yet, then a whole plan': upTo(TEXT_PLAN, '  #') + TEXT_PLAN,
    'text, then a clean plan in JSON': upTo(TEXT_PLAN, 'Plan:') + jsonPlan([]),
    '`show` of Terraform 0.11, which has no summary': output('terraform-0.11-show.txt'),
    'a Terragrunt unit that printed nothing': output('terragrunt-all.txt').replace(/^.*STDOUT.*etl.*\n/gm, ''),
    'a Terragrunt unit with no document': output('terragrunt-all-json.txt').replace(/^\{.*\n/m, ''),
  },
  'It is not valid JSON': {
    'a bare word in a change': JSON_PLAN.replace(`"${SECRET}"`, SECRET),
    'a missing comma': JSON_PLAN.replace(',', ' '),
    'a comma too many': JSON_PLAN.replace(/\]\}$/, ',]}'),
    'brackets that do not match': jsonPlan([], { planned_values: [SECRET] }).replace('"]', '"}'),
    'a document without its start, before a clean one': `${JSON_PLAN.slice(25)}\n${jsonPlan([])}`,
    'a brace too many': `${JSON_PLAN}}`,
  },
  'The plan failed': {
    ...Object.fromEntries(
      [
        'terraform-0.11-errored.txt',
        'terraform-0.12-errored.txt',
        'terraform-1.15-errored.json',
        'terraform-1.15-errored.txt',
        'terraform-1.15-errored-early.txt',
        'opentofu-1.11-errored.txt',
        'terragrunt-failed.txt',
      ].map((name) => [name, output(name)]),
    ),
    'text with standard error lost': upTo(output('terraform-1.15-errored.txt'), '╷'),
    'an error after a clean plan': `${CLEAN_TEXT}╷\n│ Error: ${SECRET}\n╵\n`,
    'an error between documents': `${jsonPlan([])}\nError: ${SECRET}\n${jsonPlan([])}`,
    "the wrapper's exit code": `${CLEAN_TEXT}::error::Terraform exited with code 1.\n`,
    "Terragrunt's error after a document": `${jsonPlan([])}\n12:00:00.000 ERROR  [etl] ${SECRET}\n`,
  },
  'It is a state file': {
    '`show -json` of a state': output('terraform-1.15-state.json'),
    '`show -json` of an empty state': '{"format_version":"1.0"}',
    'terraform.tfstate': JSON.stringify({ version: 4, serial: 1, lineage: SECRET, resources: [] }),
  },
  'It is the progress log of `plan -json`.*terraform show -json': {
    plain: output('terraform-1.15-progress.jsonl'),
    'from the wrapper': `[command]terraform-bin plan -json\n${output('terraform-1.15-progress.jsonl')}`,
    'after other output': `Acquiring state lock.\n${output('terraform-1.15-progress.jsonl')}`,
  },
  'It is UTF-16.*Out-File -Encoding utf8': {
    JSON: utf16(`\uFEFF${JSON_PLAN}`),
    text: utf16(`\uFEFF${TEXT_PLAN}`),
    'big-endian': utf16(`\uFEFF${JSON_PLAN}`).swap16(),
    'no BOM': utf16(JSON_PLAN),
  },
  'It is neither plan JSON': {
    'an empty object': '{}',
    'an array': `[${JSON_PLAN}]`,
    'other JSON': JSON.stringify({ password: SECRET }),
    'changes that are no list': jsonPlan({}),
    'a change with no actions': jsonPlan([{ address: SECRET, type: 'aws_emr_cluster', change: {} }]),
    'a change that is null': jsonPlan([null]),
    'no format version': JSON.stringify({ resource_changes: [] }),
    configuration: fixture('plans/ebs-real-change/after/main.tf'),
    gzip: gzipSync(JSON_PLAN),
  },
  'Its summary counts more changes': {
    'a summary alone': 'Plan: 1 to add, 0 to change, 1 to destroy.',
    'headings alone': TEXT_PLAN.replace(/^(?!.*(# aws|Plan:)).*$/gm, ''),
    'a resource missing': TEXT_PLAN.replace('1 to destroy', '2 to destroy'),
  },
  'It holds both': { 'text, then JSON': TEXT_PLAN + jsonPlan([]), 'JSON, then text': `${jsonPlan([])}\n${TEXT_PLAN}` },
  'It is a binary plan of Terraform 0.11': { 'its header': Buffer.from('tfplan\x02\xff\x8d', 'latin1') },
  'newer than 1.x': { '2.0': jsonPlan([], { format_version: '2.0' }) },
  'It nests more than 512 levels': {
    'JSON that is skipped': `{"planned_values":${'['.repeat(100_000)}`,
    'JSON that is walked': `{"prior_state":${'{"values":'.repeat(100_000)}`,
    'JSON modules': `{"configuration":{"root_module":${'{"module_calls":{"a":{"module":'.repeat(100_000)}`,
    'text blocks': textPlan('      ~ a {\n'.repeat(100_000)),
    'text arrows': textPlan(`      ~ a = ${'1 -> '.repeat(100_000)}1`),
    '0.11 keys': flatPlan(`      ${'a.'.repeat(100_000)}a: "1" => "2"`),
  },
};

describe.each(Object.entries(REFUSALS))('%s', (message, cases) => {
  test.each(Object.entries(cases))('%s', (_, content) => {
    const attempt = () => readAll(content);
    expect(attempt).toThrow(InputError);
    expect(attempt).toThrow(new RegExp(message));
    expect(attempt).not.toThrow(SECRET);
  });
});

describe('limits', () => {
  test('nesting up to the limit is read', () => {
    const nested = (depth) => jsonPlan([]).replace(/\}$/, `,"checks":${'['.repeat(depth)}${']'.repeat(depth)}}`);
    expect(read(nested(LIMITS.nesting - 1)).changes).toEqual([]);
    expect(() => read(nested(LIMITS.nesting))).toThrow('nests more than');
  });

  test('a value past the limit is refused only where it has to be parsed', () => {
    const large = (actions) => jsonPlan([entry('a_b.c', actions, { after: { body: 'x'.repeat(LIMITS.valueBytes) } })]);
    expect(read(large(['no-op'])).changes).toEqual([]);
    expect(() => read(large(['create']))).toThrow('larger than the limit of 64 MB');
  });

  test('text past the limit is refused from its size', () => {
    const head = bytesOf(Buffer.from(TEXT_PLAN));
    expect(() => readPlans({ ...head, size: LIMITS.textBytes + 1 })).toThrow('larger than the limit of 256 MB');
  });

  test('so is text with too many lines', () => {
    expect(() => read('\n'.repeat(LIMITS.textLines) + TEXT_PLAN)).toThrow('2 million lines');
  });

  // A pattern that backtracks would not finish these.
  test.each([
    ['spaces', `${' '.repeat(1e6)}x`],
    ['carriage returns', `${'\r'.repeat(1e6)}x`],
    ['a Terragrunt prefix', `STDOUT ${'terraform'.repeat(2e5)}`],
    ['headings', '  # a.b will be destroyed\n'.repeat(5e4)],
    ['spaces under a heading', `  # a.b will be destroyed\n${' '.repeat(1e6)}x`],
    ['letters in an address', `  # ${'a'.repeat(2e7)}`],
  ])('a plan is read past a great many %s', (_, noise) => {
    expect(read(`${noise}\n${TEXT_PLAN}`).changes).toHaveLength(1);
  });

  test('a huge value is opaque, and still forces its replacement', () => {
    const lines = `      ~ a = "${'\\n'.repeat(1e7)}" -> "b" # forces replacement\n      ~ b = "c" -> "d"`;
    expect(read(textPlan(lines)).changes).toMatchObject([
      { before: { a: OPAQUE, b: 'c' }, after: { a: OPAQUE, b: 'd' }, replacePaths: [['a']] },
    ]);
  });

  test('a huge count of hidden elements is read', () => {
    const lines = `      ~ b = [\n${'            # (999999999 unchanged elements hidden)\n'.repeat(1e4)}        ]`;
    expect(read(textPlan(lines)).changes[0].before.b).toHaveLength(512);
  });
});

test.each([
  ['a zip', 'PK\x03\x04rest', true],
  ['an encrypted OpenTofu plan', '{"meta":{"key_provider.pbkdf2.k":"e30="},"encrypted_data":"AAAA"}', true],
  ['JSON', JSON_PLAN, false],
  ['text', TEXT_PLAN, false],
  ['nothing', '', false],
])('binary or not: %s', (_, content, expected) => {
  expect(isBinaryPlan(bytesOf(Buffer.from(content, 'latin1')))).toBe(expected);
});
