import { afterAll, describe, expect, test } from '@jest/globals';
import { lineNotes } from '../../src/render/line-notes.js';
import { itemsOf } from '../../src/report/items.js';
import { cluster, planOf, SLASH } from '../support/plans.js';
import { removeScratch } from '../support/processes.js';
import { fixesFor, resource } from './stack.js';

afterAll(removeScratch);

/** The notes for a pull request that adds all of main.tf. `forge` alters the findings first. */
async function notesFor(plan, text, { isTrusted = true, forge = () => {} } = {}) {
  const { findings, diff } = await fixesFor(plan, text, { base: { 'main.tf': '' } });
  findings.forEach(forge);
  return lineNotes(itemsOf([{ name: 'prod', findings }]), diff, { links: {}, namesStacks: true, isTrusted });
}

const suggested = (notes) => notes.flatMap(({ suggestion }) => suggestion?.split('\n').slice(1, -1).join('\n') ?? []);
const LACKING = resource('log_uri = "s3://logs/etl"');
const respelling = planOf(
  cluster({
    before: { configurations_json: '[{"Classification":"spark","Properties":{"a":"hunter2"}}]' },
    after: { configurations_json: '[{"classification":"spark","properties":{"a":"hunter2"}}]' },
  }),
);
const document = (gap) =>
  resource(
    `configurations_json = jsonencode([{\n    classification = "spark"\n    properties = {${gap}a = "hunter2" }\n  }])`,
  );
const labelled = (edits) =>
  planOf(cluster({ before: { os_release_label: '2.0.1' }, after: { os_release_label: null }, ...edits }));
const PROVEN = { lastApplied: { os_release_label: null } };

test.each([true, false])('adjoining lines make one suggestion (trusted: %s)', async (isTrusted) => {
  const notes = await notesFor(respelling, document('\n'), { isTrusted });

  expect(suggested(notes)).toEqual(['    Classification = "spark"\n    Properties = {']);
  expect(notes.find(({ suggestion }) => suggestion)).toMatchObject({ startLine: 3, location: { line: 4 } });
});

test('a line with a hidden value gets a diff instead', async () => {
  const notes = await notesFor(respelling, document(' '));

  expect(suggested(notes)).toEqual([]);
  expect(notes[0].markdown).toContain('```diff');
  expect(JSON.stringify(notes)).not.toContain('hunter2');
});

test('a suggestion away from its finding names the cluster and the stack', async () => {
  const plan = planOf(cluster({ action: 'delete', address: 'aws_emr_cluster.old' }), cluster({ action: 'create' }));
  const notes = await notesFor(plan, resource('tags = {}'));

  expect(notes.at(-1)).toMatchObject({
    location: { line: 1 },
    markdown: expect.stringMatching(/^The fix for .*`aws_emr_cluster.old`.* in `prod`/),
  });
  expect(suggested(notes)).toEqual([expect.stringMatching(/^moved \{\n.*\.old\n/)]);
});

test('a live value is a diff with its caveat, and never a suggestion', async () => {
  const notes = await notesFor(labelled(PROVEN), resource('tags = {}'));

  expect(suggested(notes)).toEqual([]);
  expect(notes[0].markdown).toMatch(/```diff[^]*this plan only[^]*--unsafe/);
});

test('half of an edit is no suggestion', async () => {
  const notes = await notesFor(planOf(cluster(SLASH)), resource('log_uri = (\n    data.a.b.c\n  )'));

  expect(suggested(notes)).toEqual([]);
  expect(notes[0].markdown).toMatch(/```diff[^…]*trimsuffix/);
});

describe('a report that a fork may have written', () => {
  const SLASH_AT_END = { kind: 'add-slash', text: '/', start: { line: 2, column: 40 }, end: { line: 2, column: 40 } };
  const inName = { kind: 'respell', text: 'Properties', start: { line: 3, column: 20 }, end: { line: 3, column: 30 } };

  test.each([
    ['a column beyond its line', SLASH_AT_END],
    ['a word that is no key', inName],
  ])('gets no suggestion for %s', async (_, forgery) => {
    const text = resource('# Logs go to s3://logs\n  name = "etl-with properties"\n  log_uri = "s3://logs/etl"');
    const preview = { line: 2, before: text.split('\n').slice(1, 4).join('\n'), after: '' };
    const forge = ({ edits }) => edits && Object.assign(edits[0], forgery, { preview });

    expect(suggested(await notesFor(planOf(cluster(SLASH)), text, { isTrusted: false, forge }))).toEqual([]);
  });

  const forged = async (change) =>
    suggested(
      await notesFor(planOf(cluster(SLASH)), LACKING, {
        isTrusted: false,
        forge: ({ edits }) => edits && change(edits[0], edits),
      }),
    );

  test('gets the slash, whatever its preview claims', async () => {
    expect(await forged((edit) => (edit.preview.after = 'evil'))).toEqual(['  log_uri = "s3://logs/etl/"']);
  });

  test.each([
    ['other text', (edit) => (edit.text = '/evil')],
    ['a slash elsewhere', (edit) => (edit.start = edit.end = { line: 2, column: 20 })],
    ['a range', (edit) => (edit.start = { line: 2, column: 21 })],
    ['a line outside its preview', (edit) => (edit.start = edit.end = { ...edit.end, line: 9 })],
    ['a line that the diff does not have', (edit) => (edit.preview.before = '  log_uri = "s3://evil/etl"')],
    ['the same slash twice', (edit, edits) => edits.push({ ...edit })],
    ['a kind that cannot be checked', (edit) => (edit.kind = 'set-value')],
    ['a respelling that is none', (edit) => Object.assign(edit, { kind: 'respell', text: 'Properties' })],
  ])('gets no suggestion for %s', async (_, change) => {
    expect(await forged(change)).toEqual([]);
  });

  test.each([
    ['  log_uri = "s3://logs/etl/"', 1],
    ['  log_uri = "s3://evil/etl/"', 0],
  ])('of release 1.0.0, with the suggestion %s, gets %i', async (suggestion, count) => {
    const forge = (finding) => finding.edits && Object.assign(finding, { edits: undefined, suggestion });

    expect(suggested(await notesFor(planOf(cluster(SLASH)), LACKING, { isTrusted: false, forge }))).toHaveLength(count);
  });
});
