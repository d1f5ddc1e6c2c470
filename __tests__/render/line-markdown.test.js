import { expect, test } from '@jest/globals';
import { lineMarkdown } from '../../src/render/line-markdown.js';
import { replacement } from '../support/reports.js';

const at = (line) => ({ file: 'main.tf', line, side: 'RIGHT' });
const cause = (attribute, fields) => ({ attribute, before: 1, after: 2, verdict: 'edited', proven: false, ...fields });
const LOSS = 'HDFS data and running steps are lost.';

test.each([
  [
    'its own cause alone',
    [cause('name', { editedLines: [at(1)] }), cause('release_label', { editedLines: [at(2)] })],
    `. \`release_label\`: \`1\` → \`2\`. ${LOSS} The main comment has 1 more difference.`,
  ],
  [
    'an upgrade',
    [cause('name', { upgrade: { kind: 'provider', name: 'aws', to: '6.0.0', location: at(2) } })],
    `, because of this pull request's upgrade of provider \`aws\` to \`6.0.0\`. \`name\`: \`1\` → \`2\`. ${LOSS}`,
  ],
  ['a request', [{ attribute: null, verdict: 'requested', why: 'It is tainted' }], `. It is tainted. ${LOSS}`],
])('a line comment tells of %s', (_, causes, sentences) => {
  const markdown = lineMarkdown(replacement('a', { causes, location: at(2) }), { links: {} });
  expect(markdown.split(' ([forced-replacement]')[0]).toBe(`**\`a\`** will be replaced${sentences}`);
});
