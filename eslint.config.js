import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** A folder of src/ may import only from the rows below its own. docs/architecture.md says what each is for. */
const LAYERS = [
  ['action', 'cli'],
  ['options'],
  ['analyze', 'operate'],
  ['github', 'terraform', 'aws', 'git', 'shell'],
  ['render'],
  ['findings'],
  ['rules'],
  ['judge', 'fix'],
  ['source', 'disclosure'],
  ['diagnosis'],
  ['plan', 'report'],
  ['provider'],
  ['base'],
];
const FIRST_PURE_ROW = LAYERS.findIndex((row) => row.includes('render'));

const OUTSIDE_WORLD = {
  regex: String.raw`^(node:(?!(path|util|crypto|timers\x2Fpromises)$)|(fs|child_process|net|https?|os|process|module|worker_threads|undici|tinyglobby)\b|@(actions|octokit|aws-sdk|smithy)\x2F)`,
  message: 'This folder is pure: it reaches no file, process or network. Have a job gather the facts and hand them in.',
};
const OTHER_PROGRAMS = {
  regex: String.raw`^((node:)?child_process$|@(octokit|aws-sdk)\x2F|@actions\x2Fgithub)`,
  message: 'Only github/, terraform/, aws/, git/ and shell/ reach other programs.',
};
const EMR_KNOWLEDGE = {
  regex: String.raw`^\.\.\x2F\w|\x2Fprovider\x2F(?!(remedy|version)\.js$)`,
  message: 'The engine runs any rules, and knows nothing about EMR. Put this in rules/shared/.',
};

function restricting(patterns) {
  return {
    'no-restricted-imports': ['error', { patterns }],
    // `no-restricted-imports` does not see `import()`.
    'no-restricted-syntax': [
      'error',
      ...patterns.map(({ regex, message }) => ({ selector: `ImportExpression[source.value=/${regex}/]`, message })),
    ],
  };
}

/** A file `depth` folders below its layer's reaches the other layers through one more `../` than that. */
function layerRules(folder, row, depth, ...more) {
  const allowed = [folder, ...LAYERS.slice(row + 1).flat()];
  const upwards = {
    regex: String.raw`^(\.\.\x2F){${depth + 1}}(?!(${allowed.join('|')})\x2F|\.\.\x2Fpackage\.json$)`,
    message: `${folder}/ may import only from the layers below it.`,
  };
  const isPure = row >= FIRST_PURE_ROW;
  const reach = isPure ? [OUTSIDE_WORLD] : row < FIRST_PURE_ROW - 1 ? [OTHER_PROGRAMS] : [];
  return {
    files: [`src/${folder}/${'*/'.repeat(depth)}*.ts`],
    rules: {
      ...restricting([upwards, ...reach, ...more]),
      ...(isPure && { 'no-restricted-globals': ['error', 'process', 'fetch'] }),
    },
  };
}

export default defineConfig(
  { ignores: ['dist/', 'coverage/', '.tools/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  LAYERS.flatMap((folders, row) =>
    folders.flatMap((folder) => [0, 1, 2].map((depth) => layerRules(folder, row, depth))),
  ),
  {
    ...layerRules(
      'rules',
      LAYERS.findIndex((row) => row.includes('rules')),
      1,
      EMR_KNOWLEDGE,
    ),
    files: ['src/rules/engine/*.ts'],
  },
  // This file loads our own parser from dist/vendor, and none of the user's files.
  { files: ['src/source/hcl/tree.ts'], rules: { 'no-restricted-imports': 'off' } },
);
