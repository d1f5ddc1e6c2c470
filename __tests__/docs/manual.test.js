import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { ROOT, runNode } from '../support/processes.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const pages = globSync(['*.md', '{docs,examples}/**/*.md'], { cwd: ROOT });

test("the README's first command analyses the bundled plan", async () => {
  const [, script, args] = /^```sh\nnode (\S+) (.*?) *(?:#.*)?$/m.exec(read('README.md'));
  const run = await runNode(script, args.split(' '), { cwd: ROOT });
  expect(run).toMatchObject({ status: 0, stdout: expect.stringMatching(/replaced, needlessly[^]*main.tf:22/) });
});

test("the README's workflow is the example that the end-to-end tests run", () => {
  expect(read('README.md')).toContain(`\`\`\`yaml\n${read('examples/workflows/analyze.yml')}\`\`\``);
});

test('the examples use only inputs and outputs that exist', () => {
  const { inputs, outputs } = parse(read('action.yml'));
  const workflows = globSync('examples/workflows/*.yml', { cwd: ROOT }).map(read);
  const steps = workflows.flatMap((text) => Object.values(parse(text).jobs).flatMap((job) => job.steps));
  const given = steps.filter(({ uses }) => uses?.startsWith('emr-guard/')).flatMap((step) => Object.keys(step.with));
  const taken = workflows.flatMap((text) => text.match(/(?<=steps\.emr\.outputs\.)[\w-]+/g) ?? []);
  expect([given, taken]).toEqual([expect.arrayContaining(['plan-file']), expect.arrayContaining(['report-file'])]);
  expect([...given.filter((name) => !(name in inputs)), ...taken.filter((name) => !(name in outputs))]).toEqual([]);
});

test('every link within the manual leads somewhere', () => {
  const anchorsOf = (page) =>
    (read(page).match(/(?<=^#+ ).*/gm) ?? []).map((title) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page} ${link}`),
  );
  expect(pages).toContain('README.md');
  expect(broken).toEqual([]);
});
