import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { changesSince } from '../../src/git/changes.js';
import { checkoutRepository } from '../../src/git/checkout.js';
import { readPlans } from '../../src/plan/read.js';
import { Diff } from '../../src/source/diff.js';
import { Tracer } from '../../src/source/trace.js';
import { detectProvider } from '../../src/terraform/installed-provider.js';
import { fileBytes } from '../../src/terraform/plan-file.js';
import { committed, git } from '../git/repository.js';
import { withoutSource } from '../support/plans.js';
import { removeScratch, ROOT } from '../support/processes.js';

afterAll(removeScratch);

const PLANS = join(ROOT, '__tests__/fixtures/plans');

const cases = readdirSync(PLANS).flatMap((name) => {
  const files = readdirSync(join(PLANS, name));
  const { findings, providerVersion } = JSON.parse(readFileSync(join(PLANS, name, 'expected.json'), 'utf8'));
  return ['plan.json', 'plan.txt']
    .filter((file) => files.includes(file))
    .flatMap((file) =>
      findings
        .filter(({ location, jsonOnly }) => location && !(jsonOnly && file === 'plan.txt'))
        .map((expected) => ({ name, file, providerVersion, sides: files, ...expected })),
    );
});

test.each(cases)('$name/$file: $rule', async ({ name, file, providerVersion, sides, rule, address, location }) => {
  const root = committed({});
  for (const side of ['before', 'after']) {
    if (sides.includes(side)) cpSync(join(PLANS, name, side), root, { recursive: true });
    git(root, 'add', '--all');
    git(root, 'commit', '--allow-empty', `--message=${side}`);
  }
  const [{ plan }] = readPlans(fileBytes(join(PLANS, name, file)));
  const { subjects } = withoutSource({ plan, provider: detectProvider(plan, root, providerVersion) }).observations.find(
    (observed) => observed.rule === rule && (!address || observed.change.address === address),
  );

  const diff = new Diff(await changesSince(root, 'HEAD~1'));
  const tracer = new Tracer({ repository: checkoutRepository(root), diff });
  const trace = await tracer.trace({ directory: '.', variables: plan.variables }, subjects);

  expect(trace.location).toMatchObject({ file: location.file, side: 'RIGHT' });
  expect(location.lines).toContain(trace.location.line);
});
