import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { ROOT } from './support/processes.js';

const REFUSED = [
  ['src/rules/engine/a.ts', "import '../catalogue.js';"],
  ['src/judge/a.ts', "import '../rules/catalogue.js';"],
  ['src/rules/a.ts', "import '../findings/write.js';"],
  ['src/rules/engine/a.ts', "import '../../provider/tables.js';"],
  ['src/rules/a.ts', "import 'node:child_process';"],
  ['src/rules/engine/a.ts', "await import('node:fs/promises');"],
  ['src/render/a.ts', 'process.exit();'],
  ['src/plan/json/a.ts', "import '../../rules/engine/rule.js';"],
  ['src/analyze/a.ts', "import '../operate/session.js';"],
  ['src/operate/guards/a.ts', "import '@aws-sdk/client-emr';"],
];
const ALLOWED = [
  ['src/rules/engine/a.ts', "import '../../plan/model.js';"],
  ['src/terraform/a.ts', "import 'node:child_process';"],
];

// ESLint loads its configuration with `import()`, so it runs in a process of its own. These files have no types to check.
const LINT = `
  import { ESLint } from 'eslint';
  import tseslint from 'typescript-eslint';
  const eslint = new ESLint({ overrideConfig: tseslint.configs.disableTypeChecked });
  for (const [filePath, text] of JSON.parse(process.argv[1])) {
    const [{ messages }] = await eslint.lintText(text, { filePath });
    console.log(messages.some(({ ruleId }) => ruleId?.startsWith('no-restricted-')));
  }`;

test('eslint holds the layer order, and keeps the pure folders from files and processes', () => {
  const args = ['--input-type=module', '--eval', LINT, JSON.stringify([...REFUSED, ...ALLOWED])];
  const verdicts = execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' }).trim().split('\n');
  expect(verdicts).toEqual([...REFUSED.map(() => 'true'), ...ALLOWED.map(() => 'false')]);
});
