import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { isWhollyKnown } from '../../src/source/values/certain.js';
import { removeScratch, ROOT, scratch } from '../support/processes.js';
import { agrees, outputsIn } from './evaluated.js';

/*
 * answers.json holds the outputs that Terraform 1.15.5 planned for this module, and variables.json the plan's variables,
 * with `TF_VAR_env_var=env` and `-var cli=cli -var-file=envs/common.tfvars -var-file=envs/prod.tfvars`.
 */
const FOLDER = join(ROOT, '__tests__/fixtures/expressions');
const read = (name) => readFileSync(join(FOLDER, name), 'utf8');
const answers = JSON.parse(read('answers.json'));
const expressions = new Map(
  [...read('outputs.tf').matchAll(/^output "(\w+)" \{ value = (.*) \}$/gm)].map(([, name, text]) => [name, text]),
);

/** What is too rare to be worth working out. Every other expression must be known. */
const MAY_BE_UNKNOWN = [
  /^0\.1 |\* 1\.1$|\de\d|\d{19}|0\.0{6}/, // Numbers that JavaScript rounds or prints in another way
  /setobj|distinct\(\[\{|^\[\] == \[\]$/, // The order and the equality of collections
  /[^ -~]|"%d", "|%\[|^replace\(.*, "(?:\/.*\/)?", /, // Unicode, rare formats and regular expressions
  /local\.y\.(?:oct|acct|under|hex|date|tagged|bin)/, // Rare YAML scalars
  /local\.(?:over|injson)|jsonvar/, // What a .tf.json file mentions
  /provider::|templatestring/,
];

afterAll(removeScratch);

let ours;
beforeAll(async () => {
  ours = await outputsIn(FOLDER, expressions.keys(), JSON.parse(read('variables.json')));
});

test('no value differs from Terraform', () => {
  expect(expressions.size).toBe(Object.keys(answers).length);
  const differing = [...expressions].filter(([name]) => !agrees(ours[name], answers[name]));
  expect(differing.map(([name, text]) => ({ text, ours: ours[name], terraform: answers[name] }))).toEqual([]);
});

test('the usual idioms are known', () => {
  const unknown = [...expressions].filter(([name]) => !isWhollyKnown(ours[name]));
  expect(unknown.filter(([, text]) => !MAY_BE_UNKNOWN.some((rare) => rare.test(text)))).toEqual([]);
});

test.each([
  ['"$$${1}"', '$${1}'],
  ['try(["a", "b"][" 1"], "error")', 'error'],
  ['try(setunion([{}], tolist(["a"])), "error")', 'error'],
  ['false ? toset([]) : [0.1, "a"]', ['0.1', 'a']],
  ['true ? { a = 1 } : tobool("x") ? { a = "1" } : { a = "2" }', { a: '1' }],
  ['try([for v in {} : v if !md5("a") == "b"], "error")', 'error'],
  ['trimspace("\\ufeff a\\u0085")', '\ufeff a'],
  ['templatefile("crlf.tpl", { a = 1 })', 'a\r\n1\r\n'],
  ['templatefile("mixed.tpl", { a = 1 })', 'a\n1\r\nb\n'],
  ['sort(["\\U0001F600", "\\uFF21"])', ['\uff21', '\u{1f600}']],
  ['keys({ "\\U0001F600" = 1, "\\uFF21" = 2 })', ['\uff21', '\u{1f600}']],
  ['jsonencode({ "\\U0001F600" = 1, "\\uFF21" = 2 })', '{"\uff21":2,"\u{1f600}":1}'],
  ['"${"e"}${"\\u0301"}"', '\u00e9'],
  ['format("%s%s", "e", "\\u0301")', '\u00e9'],
  ['file("bom.json")', '\ufeff{"a":1}'],
  ['try(jsondecode(file("bom.json")), "error")', 'error'],
  ['templatefile("bom.tpl", { a = 1 })', 'a\n1'],
  ['try(yamldecode("a: &a {x: 1}\\nb: &b {y: 2}\\nc:\\n  <<: [*a, *b]\\n").a.x, "error")', 'error'],
  ['try(fileexists("folder"), "error")', 'error'],
])("%s does not differ from Terraform's %j", async (expression, answer) => {
  expect(agrees(await valueOf(expression), answer)).toBe(true);
});

test('YAML with a byte order mark is known', async () => {
  expect(await valueOf('yamldecode(file("bom.yaml"))')).toEqual({ a: 1 });
});

async function valueOf(expression) {
  const folder = scratch({
    'main.tf': `output "a" {\n  value = ${expression}\n}\n`,
    'crlf.tpl': 'a\r\n${a}\r\n',
    'mixed.tpl': 'a\n${a}\r\nb\n',
    'bom.tpl': '\ufeffa\n${a}',
    'bom.json': '\ufeff{"a":1}',
    'bom.yaml': '\ufeffa: 1\n',
    'folder/a.txt': '',
  });
  return (await outputsIn(folder, ['a'], {})).a;
}
