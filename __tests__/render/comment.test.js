import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { logText } from '../../src/base/log.js';
import { quote } from '../../src/base/prose.js';
import { COMMENT_BYTES, reportMarkdown } from '../../src/render/comment.js';
import { reportText } from '../../src/render/text.js';
import { finding, replacement, reportOf } from '../support/reports.js';

const comment = (report, options) => reportMarkdown(report, { maxBytes: COMMENT_BYTES, ...options });
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const DOCS = 'https://github.com/emr-guard/emr-guard/blob/v1/docs';
const GROUP = { severity: 'warning', resourceType: 'aws_emr_instance_group' };
const REFUSED = finding('launch', 'error', 'a', { failsApply: true, failsLaunch: true });
const from = (origin, fields) => replacement('a', { causes: [{ ...replacement('a').causes[0], origin, ...fields }] });

test.each([
  ['no findings', []],
  ['1 cluster will be replaced', [replacement('a'), replacement('g', { ...GROUP, partOf: 'a' })]],
  ['1 cluster will be replaced, probably needlessly', [replacement('a', { probablyAvoidable: true })]],
  ['2 clusters will be replaced, 1 needlessly', [replacement('a'), replacement('b', { avoidable: true })]],
  ['1 task group will be replaced, needlessly', [replacement('g', { ...GROUP, avoidable: true })]],
  [
    '1 cluster will be deleted; the apply is set to fail',
    [
      replacement('a', { rule: 'cluster-deleted' }),
      finding('termination-protection', 'error', 'a', { failsApply: true }),
    ],
  ],
  ['1 cluster will be destroyed, and its replacement cannot start', [replacement('a'), REFUSED]],
  ['1 cluster will be replaced; the apply is set to fail', [replacement('a', { createsFirst: true }), REFUSED]],
  ['the apply is set to fail', [REFUSED]],
  ['1 error', [finding('x', 'error', 'a', { failsApply: false })]],
  ['1 cluster will be replaced, which this pull request did not ask for', [{ ...from('elsewhere'), unasked: true }]],
  ['1 old cluster will be deleted', [replacement('a', { rule: 'cluster-deleted', deposed: '1f' })]],
  ['1 notice', [replacement('policy', { severity: 'notice' })]],
  ['1 warning and 2 notices', [finding('x', 'notice', 'a'), finding('x', 'warning', 'b'), finding('x', 'notice', '')]],
])('the headline says: %s', (headline, findings) => {
  expect(comment(reportOf({ etl: findings })).split('\n')[0]).toBe(`### EMR: ${headline}`);
});

test('a group that only follows its cluster adds no text, and one with a cause of its own does', () => {
  const follows = { attribute: 'cluster_id', afterUnknown: true, verdict: 'cascade', proven: false };
  const own = {
    attribute: 'instance_type',
    before: 'm5.xlarge',
    after: 'm6g.xlarge',
    verdict: 'edited',
    proven: false,
  };
  const groups = [[follows], [follows, own]].map((causes, index) =>
    replacement(`group${index}`, { ...GROUP, partOf: 'a', causes }),
  );
  const markdown = comment(reportOf({ etl: [replacement('a'), ...groups] }));
  expect(markdown).not.toContain('group0');
  expect(markdown).toMatch(/group1[^]*`m6g.xlarge`/);
});

test('a hidden value is told by the keys that differ', () => {
  const causes = [{ attribute: 'configurations_json', keys: ['hive-site/password'], verdict: 'edited', proven: false }];
  expect(comment(reportOf({ etl: [replacement('a', { causes })] }))).toContain(
    '- `configurations_json`: `hive-site/password` changes\n',
  );
});

test('notices are folded away below what matters more', () => {
  const markdown = comment(reportOf({ etl: [finding('advice', 'notice', 'b'), replacement('a')] }));
  expect(markdown).toMatch(/release_label[^]*<details><summary>1 notice<\/summary>\n\n.*advice[^]*<\/details>/);
});

test('notices alone are not folded, nor counted twice', () => {
  expect(comment(reportOf({ etl: [finding('advice', 'notice', 'b')] })).match(/1 notice|<details/g)).toEqual([
    '1 notice',
  ]);
});

describe('size', () => {
  test('whole findings are dropped, least severe first, and counted', () => {
    const warnings = many(400, (index) => finding('trap', 'warning', `警告${'界'.repeat(40)}${index}`));
    const findings = [
      ...many(50, (index) => finding('advice', 'notice', `n${index}`)),
      ...warnings,
      ...many(20, (index) => replacement(`c${index}`)),
    ];
    const markdown = comment(reportOf({ etl: findings }), { gate: { threshold: 'error', failsOn: () => false } });
    const count = (text) => markdown.split(text).length - 1;
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(COMMENT_BYTES);
    expect([count('[forced-replacement]'), count('/emr-guard accept'), count('[advice]')]).toEqual([20, 20, 0]);
    expect(markdown).toContain(`**${450 - count('[trap]')} more findings did not fit here.**`);
  });

  test('one huge finding is shortened, can still be accepted, and crowds out no other', () => {
    const findings = [replacement('a', { snippet: 'x = 1\n'.repeat(20_000) }), replacement('b')];
    const markdown = comment(reportOf({ etl: findings }), { gate: { threshold: 'error', failsOn: () => false } });
    expect(markdown).toMatch(/\*\*`a`[^]*too long to show[^]*guard accept[^]*\*\*`b`[^]*release_label/);
  });

  test('200 stacks each keep their row', () => {
    const stacks = many(200, (stack) => [
      `stacks/team-${stack}/plan.json`,
      many(10, (index) => replacement(`c${index}`)),
    ]);
    const markdown = comment(reportOf(Object.fromEntries(stacks)));
    expect(markdown).toMatch(/^### EMR: 2000 clusters/);
    expect(markdown.match(/\| error \| 10 clusters/g)).toHaveLength(200);
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(COMMENT_BYTES);
  });

  test('thousands of stacks, errors and enormous names stay within the limit', () => {
    const report = reportOf(
      Object.fromEntries(many(3000, (stack) => [`s${stack}`, [replacement('<'.repeat(stack * 10))]])),
    );
    report.stacks.push(
      ...many(3000, (stack) => ({ name: `e${stack}`, providerVersion: null, error: 'It is empty.', findings: [] })),
    );
    const markdown = comment(report);
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(COMMENT_BYTES);
    expect(markdown).toMatch(/more, in the report file[^]*more stacks with findings[^]*more findings did not fit/);
  });
});

describe('any name stays text', () => {
  const PIECES = [
    ...[
      '`',
      '```',
      '|',
      '\\',
      '\n',
      '\r',
      '\n\n',
      ' ',
      '\t',
      '*',
      '_',
      '~~',
      '$',
      '&amp;',
      '#',
      '- ',
      '1. ',
      '> ',
      '\u2028',
      '\x1b[2J',
    ],
    ...[
      '<img src=x>',
      '</details>',
      '<!--',
      '-->',
      '[a](b)',
      '![a](b)',
      '@octocat',
      '#1',
      'https://a.example',
      'www.a.example',
    ],
    ...['::error::', '##[error]', '\n```suggestion\n', '\n/emr-guard accept ', ':tada:'],
  ];
  const name = fc
    .array(fc.constantFrom(...PIECES, 'a'), { minLength: 1, maxLength: 6 })
    .map((pieces) => pieces.join(''));
  const parser = new MarkdownIt({ html: true, linkify: true });

  /** As a fork could write it: the name in every field that takes text. */
  function reportNaming(text) {
    const causes = [
      {
        attribute: text,
        before: text,
        after: [text],
        keys: [text],
        why: `${text} x`,
        verdict: 'edited',
        proven: false,
        upgrade: { kind: 'module', name: text, to: text },
      },
      { attribute: 'configurations_json', keys: many(4, () => text), verdict: 'edited', proven: false },
      { attribute: 'step', verdict: 'edited', proven: false },
    ];
    const location = { file: text, line: 1, side: 'RIGHT' };
    const edits = [
      { edit: 'added', name: text, path: text },
      { edit: 'changed', name: text, changes: [{ attribute: text, after: text }] },
    ];
    const words = {
      resourceId: `${text}1`,
      resourceName: text.slice(0, 60),
      message: `${text} ${quote(text)}`,
      fix: `${text} x`,
      snippet: text,
      location,
      blocks: [{ attribute: 'step', edits }],
      dependants: many(6, () => ({ address: text, action: 'update' })),
      outputs: [text],
      avoidOutage: { advice: `${text} x`, snippet: text },
    };
    const report = reportOf({
      [text]: [
        replacement(text, { causes, acceptedBy: text, ...words }),
        finding('x', 'warning', '', { message: `${text} x` }),
      ],
    });
    report.stacks.push({ name: text, providerVersion: null, error: text, findings: [] });
    return report;
  }

  /** The HTML that a comment renders to, with what is inside code taken out. */
  const outsideCode = (text) =>
    parser
      .render(comment(reportNaming(text), { gate: { threshold: 'error', failsOn: () => false } }))
      .replace(/<code[^>]*>[^<]*<\/code>/g, '')
      .replaceAll(DOCS, '');
  const tagsOf = (html) => html.match(/<[^>]*>/g);

  test('in Markdown', () => {
    const plain = tagsOf(outsideCode('a'));
    fc.assert(
      fc.property(name, (text) => {
        const html = outsideCode(text);
        expect(tagsOf(html)).toEqual(plain);
        expect(html).not.toMatch(/@\w|#\d|:tada:|https:\/|www\./);
      }),
      { seed: 20261225, numRuns: 300 },
    );
  });

  test('in a log', () => {
    fc.assert(
      fc.property(name, (text) => {
        for (const render of [reportText, comment]) {
          expect(logText(render(reportNaming(text)))).not.toMatch(/^\s*::|##\[|(?![\n\t])\p{Cc}/mu);
        }
      }),
      { seed: 20261225, numRuns: 200 },
    );
  });
});

describe('causes', () => {
  const cause = (attribute, fields) => ({
    attribute,
    before: 1,
    after: 2,
    verdict: 'edited',
    proven: false,
    ...fields,
  });
  const at = (line, file = 'main.tf') => ({ file, line, side: 'RIGHT' });
  const both = (...findings) => [comment, reportText].map((render) => render(reportOf({ etl: findings })));
  const originNote =
    `Probably an earlier merge was never applied. ${'To tell, plan the base branch. '.repeat(3)}`.trim();

  test('each has one link, so a long edit crowds out no other', () => {
    const causes = [
      cause('name', { editedLines: many(150, (index) => at(index + 1, 'a.tf')) }),
      cause('release_label', { editedLines: [at(2), at(3)] }),
    ];
    for (const output of both(replacement('a', { causes, location: at(3) })))
      expect(output.match(/\w+\.tf:\d+/g)).toEqual(['a.tf:1', 'main.tf:3']);
  });

  test('a shared reason is said once, within a finding and across them', () => {
    const elsewhere = ['name', 'log_uri'].map((name) => cause(name, { origin: 'elsewhere', originNote }));
    const causes = [...elsewhere, cause('release_label', { origin: 'edit' })];
    for (const output of both(replacement('a', { causes }), replacement('b', { causes }))) {
      expect(output.split('an earlier merge')).toHaveLength(2);
      expect(output).toMatch(
        /`release_label`.*\n.*Not from this pull request.*earlier merge.*\n.*`name`.*\n.*`log_uri`/,
      );
      expect(output).toContain('The reason is the same as for `a`.');
    }
  });

  test('an edit that forces nothing is shown with its values, unless the plan would show it anyway', () => {
    const changes = [cause('name'), cause('additional_info', { apparent: true })];
    for (const output of both(replacement('a', { changes }))) {
      expect(output).toMatch(/`release_label`.*\n *- `name`: `1` → `2`\W+Not a cause/);
      expect(output).not.toContain('additional_info');
    }
  });

  test('an edit that changes the hash in a cause comes first, and is not called no cause', () => {
    const keys = ['hive-site/a'];
    const causes = [cause('name', { hashedKeys: keys, why: 'It holds a hash' })];
    for (const output of both(replacement('a', { causes, changes: [{ attribute: 'configurations_json', keys }] })))
      expect(output).toMatch(/- `configurations_json`: `hive-site\/a` changes\n *- `name`/);
  });

  test('a long folder that two paths share is left out', () => {
    const [before, after] = ['a.sh', 'b.sh'].map((file) => `s3://example-bootstrap-scripts/emr/${file}`);
    for (const output of both(replacement('a', { causes: [cause('log_uri', { before, after })] })))
      expect(output).toContain('`…/a.sh` → `…/b.sh`');
  });

  test('an upgrade is named as the cause, once', () => {
    const upgrade = { kind: 'module', name: 'emr', to: '1.16.0', location: at(3) };
    const causes = ['name', 'log_uri'].map((name) => cause(name, { origin: 'edit', upgrade, editedLines: [at(3)] }));
    for (const output of both(replacement('a', { causes, location: at(3) }))) {
      expect(output).toContain("The cause is this pull request's upgrade of module `emr` to `1.16.0`");
      expect(output.match(/upgrade of|main.tf:3/g)).toHaveLength(2);
    }
  });

  test('a list shows what it gains and loses, as in a stored report that has no `blocks`', () => {
    const before = many(9, (index) => `script ${index}`);
    const causes = [cause('bootstrap_action', { before, after: [...before.slice(1), 'audit'] })];
    for (const output of both(replacement('a', { causes })))
      expect(output).toContain('- `bootstrap_action`: adds `audit`, removes `script 0`\n');
  });

  test('many settings are counted and folded, and the list goes on after the fold', () => {
    const causes = [
      { attribute: 'configurations_json', keys: many(17, (n) => `k${n}`), verdict: 'edited' },
      cause('name'),
    ];
    const html = new MarkdownIt({ html: true }).render(both(replacement('a', { causes }))[0]);
    expect(html).toMatch(
      /17 settings change[^]*<details>[^]*<code>k16<[^]*<\/details>\s*<\/li>\s*<li>\s*(<p>)?<code>name</,
    );
  });
});

test('what changes with a replacement is listed, replacements first', () => {
  const dependants = [
    { address: 'aws_route53_record.primary', action: 'update', ttl: 3600 },
    { address: 'aws_instance.scheduler', action: 'replace' },
  ];
  const report = reportOf({ etl: [replacement('a', { dependants, outputs: ['cluster_id'] })] });
  for (const render of [comment, reportText]) {
    expect(render(report)).toContain(
      '`aws_instance.scheduler` is replaced; `aws_route53_record.primary` (TTL 1 hour) is updated; output `cluster_id` changes.',
    );
  }
});

test('dependants in the module of the cluster do not repeat it, and a DNS record comes first', () => {
  const dependants = [
    { address: 'module.a.aws_lambda_function.b', action: 'update' },
    { address: 'module.a.aws_route53_record.c', action: 'update', ttl: 30 },
  ];
  const cluster = replacement('module.a.aws_emr_cluster.this', { dependants, outputs: ['id', 'dns'] });
  expect(reportText(reportOf({ etl: [cluster] }))).toContain(
    'in the same module, `aws_route53_record.c` (TTL 30 seconds) and `aws_lambda_function.b` are updated; outputs `id` and `dns` change.',
  );
});

test('many dependants of one type are counted, so that they crowd out no other, and all are in the fold', () => {
  const addresses = [...many(9, (index) => `module.a.aws_cloudwatch_metric_alarm.a[${index}]`), 'aws_ssm_parameter.id'];
  const dependants = addresses.map((address) => ({ address, action: 'update' }));
  const markdown = comment(reportOf({ etl: [replacement('a', { dependants })] }));
  expect(markdown).toContain('`aws_ssm_parameter.id` and 9 × `aws_cloudwatch_metric_alarm` are updated.');
  expect(markdown.match(/(?<=^- `)(module|aws).*(?=`$)/gm)).toEqual(addresses);
});

test.each([
  [', and down for about 14 minutes', {}, {}],
  ['', { createsFirst: true }, {}],
  ['', {}, { launchSeconds: undefined }],
  ['', {}, { state: 'TERMINATED' }],
])('the outage is "%s" for %j with %j', (outage, fields, live) => {
  const activity = { state: 'WAITING', runningSteps: 0, pendingSteps: 0, nodes: 3, launchSeconds: 830, ...live };
  const markdown = comment(reportOf({ etl: [replacement('a', { resourceName: 'etl', activity, ...fields })] }));
  expect(markdown.split('\n')[0]).toBe(`### EMR: \`etl\` will be replaced${outage}`);
  expect(markdown.includes('minutes')).toBe(outage !== '');
});

test('a rule links to its page', () => {
  const report = reportOf({ etl: [finding('known-bug', 'warning', 'a', { topic: 'a-bug' })] });
  for (const render of [comment, reportText]) expect(render(report)).toContain(`${DOCS}/rules/known-bug.md#a-bug`);
});

test('what was not checked is never a bare "no findings"', () => {
  const report = reportOf({ etl: [] });
  report.stacks[0].notChecked = ['`a.yaml` is too large.'];
  for (const render of [comment, reportText])
    expect(render(report)).toMatch(/no findings, but not everything was checked[^]*`a.yaml` is too large/);
});

test('names the stack by its label or its workspace, and the cluster by its name', () => {
  const report = reportOf({ 'plan.json': [replacement('a', { resourceName: 'etl', resourceId: 'j-1' })] });
  const labelled = (fields) => comment({ ...report, stacks: [{ ...report.stacks[0], ...fields }] });
  expect(labelled({ label: 'prod' })).toMatch(/^### .* · `prod`\n[^]*\(`etl`, `j-1`\)/);
  expect(labelled({ workspace: 'staging' })).toMatch(/^### .* · `staging`\n/);
});

test('a second item on a cluster does not repeat its name and id', () => {
  const names = { resourceName: 'etl', resourceId: 'j-1' };
  const markdown = comment(reportOf({ etl: [replacement('a', names), finding('x', 'notice', 'a', names)] }));
  expect(markdown.match(/\*\*`a`\*\*.*?:/g)).toEqual(['**`a`** (`etl`, `j-1`):', '**`a`**:']);
});

test('says who may accept, and mentions nobody', () => {
  const approval = { approvers: ['acme/data', 'reviewer'], allowSelfAccept: false };
  expect(
    comment(reportOf({ etl: [replacement('a')] }), { gate: { threshold: 'error', failsOn: () => false }, approval }),
  ).toContain('a member of `acme/data` or `reviewer`, but not the author of this pull request, can post this line');
});

test('folds the commands that keep a cluster', () => {
  const liveRoutes = [{ intro: 'Run:', commands: ['aws emr a', 'aws emr b'], caveat: 'Care.', afterwards: 'Plan.' }];
  expect(comment(reportOf({ etl: [replacement('a', { liveRoutes })] }))).toContain(
    '<summary>To keep the cluster</summary>\n\nRun:\n\n```sh\naws emr a\naws emr b\n```\n\nCare. Plan.',
  );
});
