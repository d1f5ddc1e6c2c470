import { describe, expect, test } from '@jest/globals';
import {
  cluster,
  editedText,
  findingsOfRule,
  planOf,
  replacementIn,
  resource,
  script,
  SLASH,
  step,
  UNKNOWN,
  verdictsIn,
} from '../support/plans.js';

const findings = findingsOfRule('bootstrap-script-changed');

const both = { bootstrap_action: [script('install', '--from=s3://scripts/packages.txt')] };
const running = cluster({ action: 'no-op', both });
const phantom = cluster({ ...SLASH, both });
const object = (edits, key = 'install.sh', type = 'aws_s3_object') =>
  resource(type, { action: 'update', ...edits, both: { bucket: 'scripts', key, ...edits.both } });
const copy = (edits) => object(edits, 'install.sh', 'aws_s3_object_copy');
const EDIT = { before: { content: 'hunter 1' }, after: { content: 'hunter 2' } };

describe.each([
  ['its content', object(EDIT)],
  ['its etag', object({ before: { etag: 'a' }, after: { etag: 'b' } })],
  ['its source hash', object({ before: { source_hash: 'a', etag: 'a' }, after: { source_hash: 'b', etag: UNKNOWN } })],
  ['an object of the older type', object(EDIT, '/install.sh', 'aws_s3_bucket_object')],
  ['an object in an argument', object(EDIT, 'packages.txt')],
])('an edit of %s', (_, edited) => {
  test('is a notice for a cluster that stays', () => {
    const found = findings(planOf(running, edited));

    expect(found).toMatchObject([
      { severity: 'notice', message: expect.stringMatching(/edits.*`aws_emr_cluster.main`.*Only nodes that start/) },
    ]);
    expect(JSON.stringify(found)).not.toContain('hunter');
  });

  test('keeps a phantom from being needless, and adds nothing to what its id covers', () => {
    const { changes, ...finding } = replacementIn(planOf(phantom, edited));

    expect(finding).toMatchObject({ avoidable: false, probablyAvoidable: false });
    expect(finding.message).toContain(`delivers the edit of \`${edited.entry.address}\``);
    expect([changes, findings(planOf(phantom, edited))]).toEqual([undefined, []]);
  });
});

test.each([
  ['comes from another path', object({ both: { etag: 'a' }, before: { source: 'a.sh' }, after: { source: 'b.sh' } })],
  ['is new to Terraform', object({ action: 'create', after: { content: 'a' } })],
  ['is unknown until apply', object({ ...EDIT, after: { content: UNKNOWN } })],
  [
    'is copied from another object',
    copy({ action: 'replace', before: { source: 'a/1.sh', etag: 'a' }, after: { source: 'a/2.sh', etag: UNKNOWN } }),
  ],
  [
    'is copied again from the same object',
    copy({ both: { source: 'a/1.sh', etag: 'a' }, before: { copy_if_match: 'a' }, after: { copy_if_match: 'b' } }),
  ],
])('a script that %s may be the same', (_, uploaded) => {
  expect(verdictsIn(planOf(phantom, uploaded)).needless).toBe('probably');
  expect(findings(planOf(running, uploaded))[0].message).toContain('uploads');
});

test.each([
  ['another object', [object(EDIT, 'install.sh.bak')]],
  ['another bucket', [object({ ...EDIT, both: { bucket: 'other' } })]],
  ['a change of tags', [object({ both: { content: 'a' }, after: { tags: { a: 'b' }, version_id: UNKNOWN } })]],
  [
    'a moved file with one hash',
    [object({ both: { source_hash: 'a' }, before: { source: 'a' }, after: { source: 'b' } })],
  ],
  [
    'a rename in the source',
    ['delete', 'create'].map((action) =>
      object({ action, address: `aws_s3_object.${action}`, both: { content: 'a' } }),
    ),
  ],
])('%s changes no script', (_, objects) => {
  expect(findings(planOf(running, ...objects))).toEqual([]);
  expect(verdictsIn(planOf(phantom, ...objects)).needless).toBe('proven');
});

test('a script that moves to another key is gone for the cluster that runs', () => {
  const moved = object({ action: 'replace', after: { key: 'install-2.sh' } });
  const updated = cluster({
    action: 'update',
    both,
    after: { 'bootstrap_action.0.path': 's3://scripts/install-2.sh' },
  });

  expect(findings(planOf(updated, moved))).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('may fail to start') },
  ]);
});

test('plan text hides which scripts a cluster runs, so any edited object is a doubt', () => {
  const withObject = (hidden) =>
    editedText(
      'log-uri-no-slash',
      /\n {4}\}\n\nPlan: 1 to add, 0/,
      `\n${hidden}\n    }

  # aws_s3_object.script will be updated in-place
  ~ resource "aws_s3_object" "script" {
      ~ etag = "a" -> "b"
    }

Plan: 1 to add, 1`,
    );

  expect(verdictsIn(withObject('        # (1 unchanged block hidden)')).needless).toBe('probably');
  expect(verdictsIn(withObject('')).needless).toBe('proven');
});

describe('a script that only a step runs', () => {
  const steps = { step: [step('users', 's3://scripts/users.sh')] };
  const stays = cluster({ action: 'no-op', both: steps });

  test('is a notice when it is edited, and not when it is deleted or is another', () => {
    expect(findings(planOf(stays, object(EDIT, 'users.sh')))).toMatchObject([
      { severity: 'notice', message: expect.stringContaining('a step of `aws_emr_cluster.main`') },
    ]);
    expect(findings(planOf(stays, object({ action: 'delete' }, 'users.sh')))).toEqual([]);
    expect(findings(planOf(stays, object(EDIT, 'other.sh')))).toEqual([]);
  });

  test('keeps a replacement that runs the edit from being needless', () => {
    const replaced = cluster({ ...SLASH, both: steps });

    expect(verdictsIn(planOf(replaced, object(EDIT, 'users.sh'))).needless).toBe('no');
    expect(verdictsIn(planOf(replaced, object(EDIT, 'other.sh'))).needless).toBe('proven');
  });
});
