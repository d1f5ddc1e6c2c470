import { afterAll, expect, test } from '@jest/globals';
import { cluster, planOf } from '../support/plans.js';
import { removeScratch } from '../support/processes.js';
import { call, fixesFor, IN_MODULE, installed, locals, resource } from './stack.js';

afterAll(removeScratch);

const changing = (live, written, edits) =>
  planOf(
    cluster({
      before: { configurations_json: JSON.stringify(live) },
      after: { configurations_json: JSON.stringify(written) },
      ...edits,
    }),
  );
const PROPERTIES = { properties: 'hunter2' };
const LIVE = [{ Classification: 'spark', Properties: PROPERTIES }];
const LOWER = [{ classification: 'spark', properties: PROPERTIES }];
const setting = (expression) => resource(`configurations_json = ${expression}`);
const JSON_TEXT = JSON.stringify(LOWER, null, 2);
const capitalised = (text) => text.replace('classification', 'Classification').replace('properties', 'Properties');

test.each([
  [
    'HCL',
    'main.tf',
    { 'main.tf': setting('jsonencode([{ classification = "spark", "properties" : { properties = "hunter2" } }])') },
  ],
  ['a heredoc', 'main.tf', { 'main.tf': setting(`<<EOF\n${JSON_TEXT}\nEOF`) }],
  ['a JSON file', 'c.json', { 'main.tf': setting('file("c.json")'), 'c.json': JSON_TEXT }],
  [
    'a template',
    'c.tpl',
    { 'main.tf': setting('templatefile("c.tpl", { a = var.a })'), 'c.tpl': JSON_TEXT.replace('hunter2', '${a}') },
  ],
  [
    'YAML',
    'c.yaml',
    {
      'main.tf': setting('jsonencode(yamldecode(file("c.yaml")))'),
      'c.yaml': '- classification: spark\n  properties:\n    properties: hunter2\n',
    },
  ],
])('the keys are capitalised in %s, and a property of that name is not', async (_, file, files) => {
  const { changed, edits, isSafe } = await fixesFor(changing(LIVE, LOWER), files);

  expect([changed, isSafe]).toEqual([{ [file]: capitalised(files[file]) }, true]);
  expect(JSON.stringify(edits)).not.toContain('hunter2');
});

test('and in JSON that is written as one string', async () => {
  const [live, written] = [
    [{ Classification: 'spark', Properties: { a: 'b' } }],
    [{ classification: 'spark', properties: { a: 'b' } }],
  ];
  const text = setting(JSON.stringify(JSON.stringify(written)));

  expect((await fixesFor(changing(live, written), text)).changed).toEqual({ 'main.tf': capitalised(text) });
});

test.each([
  [
    'jsonencode([{\n    Classification = "spark"\n    Configurations = []\n  }])',
    'jsonencode([{\n    Classification = "spark"\n  }])',
  ],
  ['jsonencode([{ Configurations = [], Classification = "spark" }])', 'jsonencode([{ Classification = "spark" }])'],
  [
    '<<EOF\n[{\n"Classification": "spark",\n"Configurations": []\n}]\nEOF',
    '<<EOF\n[{\n"Classification": "spark"\n}]\nEOF',
  ],
])('an empty list goes from %j', async (before, after) => {
  const plan = changing([{ Classification: 'spark' }], [{ Classification: 'spark', Configurations: [] }]);

  // Another cluster with this document may have the list.
  expect(await fixesFor(plan, setting(before))).toMatchObject({
    changed: { 'main.tf': setting(after) },
    isSafe: false,
  });
});

test.each([
  ['jsonencode(null)', null, 'jsonencode([])'],
  ['null', undefined, '"[]"'],
])('%s becomes an empty list', async (before, planned, after) => {
  const plan = changing([], planned, planned === undefined && { after: { configurations_json: null } });

  expect((await fixesFor(plan, setting(before))).changed).toEqual({ 'main.tf': setting(after) });
});

test("keys that a variable's type fixes are left alone", async () => {
  const type = 'list(object({ classification = string, properties = map(string) }))';
  const variable = `variable "c" {\n  type = ${type}\n  default = [{ classification = "spark", properties = { properties = "hunter2" } }]\n}\n`;
  const { edits } = await fixesFor(changing(LIVE, LOWER), variable + setting('jsonencode(var.c)'));

  expect(edits).toEqual([]);
});

test.each([
  ['a filter reads', '[for c in local.c : c if c.classification != "hive"]'],
  ['a merge may override', '[for c in local.c : merge({ classification = "a" }, c)]'],
  ['the other branch has too', 'true ? local.c : [{ classification = "hive", properties = {} }]'],
])('so are keys that %s', async (_, expression) => {
  const text = locals('c = [{ classification = "spark", properties = { properties = "hunter2" } }]');

  expect((await fixesFor(changing(LIVE, LOWER), text + setting(`jsonencode(${expression})`))).edits).toEqual([]);
});

test.each([
  [true, '[local.entry]'],
  [false, 'concat([local.entry], [])'],
])('safe is %s where a condition has %s, whose entries Terraform converts to one type', async (expected, list) => {
  const text = locals('entry = { classification = "spark", properties = { properties = "hunter2" } }');
  const { edits, isSafe } = await fixesFor(changing(LIVE, LOWER), text + setting(`jsonencode(true ? ${list} : [])`));

  expect([edits.length, isSafe]).toEqual([2, expected]);
});

test('so is a line on which a property has the name of a key', async () => {
  const files = { 'main.tf': setting('file("c.json")'), 'c.json': JSON.stringify(LOWER) };

  expect((await fixesFor(changing(LIVE, LOWER), files)).edits).toEqual([]);
});

test('a file that does not parse may read the keys, and the advice names it', async () => {
  const { edits, advice } = await fixesFor(changing(LIVE, LOWER), {
    'main.tf': locals(`doc = ${JSON_TEXT}`) + setting('jsonencode(local.doc)'),
    'jobs.tf': 'resource "a" "b" {\n  c = = local.doc[0].classification\n}\n',
  });

  expect([edits, advice]).toEqual([[], expect.stringMatching(/no edit, since .*`jobs\.tf`/)]);
});

test('so is a document whose hash the module passes to a bootstrap action', async () => {
  const code = `variable "c" {}\n${setting('var.c\n  bootstrap_action {\n    args = [md5(var.c)]\n  }')}`;
  const files = { 'main.tf': call(`c = <<EOF\n${JSON_TEXT}\nEOF`), ...installed(code) };

  expect((await fixesFor(changing(LIVE, LOWER, { address: IN_MODULE }), files)).edits).toEqual([]);
});

test('a value that looks like a key is not shown above a removed line', async () => {
  const live = { Classification: 'spark', Properties: { key: 'aHVudGVyMjI=' } };
  const { edits } = await fixesFor(changing([live], [{ ...live, Configurations: [] }]), {
    'main.tf': setting('jsonencode(yamldecode(file("c.yaml")))'),
    'c.yaml': '- Classification: spark\n  Properties:\n    key: aHVudGVyMjI=\n  Configurations: []\n',
  });

  expect(edits).toMatchObject([{ file: 'c.yaml' }]);
  expect(JSON.stringify(edits)).not.toContain('aHVudGVyMjI');
});
