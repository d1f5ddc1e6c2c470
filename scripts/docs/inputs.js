import { parse, stringify } from 'yaml';
import { INPUTS, MODES } from '../../src/options/declarations.js';
import { code, replacePassage, table } from './markdown.js';

const ACTION_INPUTS = Object.entries(INPUTS).filter(([, { only }]) => only !== 'cli');
const CLI_ONLY_FLAGS = Object.entries(INPUTS).filter(([, { only }]) => only === 'cli');

export function actionFile(file) {
  const inputs = ACTION_INPUTS.map(([name, input]) => [
    name,
    { description: `${modesOf(input)}: ${meaningOf(input)}`, default: input.default },
  ]);
  const section = stringify({ inputs: Object.fromEntries(inputs) }, { lineWidth: 0, singleQuote: true });
  return replacePassage(file, /^inputs:\n[^]*?\n(?=\noutputs:)/m, section);
}

export function inputsPage(actionYaml) {
  const row = (name, modes, input) => [
    code(name) + (input.list ? ' (list)' : ''),
    modes,
    input.description + (input.default ? ` Default: ${code(input.default)}.` : ''),
  ];
  const inputs = ACTION_INPUTS.map(([name, input]) => row(name, modesOf(input), input));
  const flags = CLI_ONLY_FLAGS.map(([name, input]) =>
    row(`--${name}`, input.commands.filter((command) => command !== 'publish').join(', '), input),
  );
  const outputs = Object.entries(parse(actionYaml).outputs).map(([name, { description }]) => {
    const [, modes, meaning] = /^(.+?): (.*)$/.exec(description);
    return [code(name), modes, meaning];
  });
  return `# Inputs, outputs and the CLI

<!-- Generated from src/options/declarations.ts and action.yml by \`npm run docs\`. -->

Booleans are \`true\` or \`false\`. A list has one entry a line. An empty input counts as unset.

## Inputs

${table(['Input', 'Modes', 'Meaning'], inputs)}
## Outputs

${table(['Output', 'Modes', 'Meaning'], outputs)}
## The CLI

It needs Node.js 20.12 or later, and nothing else. Run \`node dist/cli/index.js\` in a clone, or install it:

\`\`\`sh
npm install --global github:emr-guard/emr-guard
emr-guard analyze PLAN...   # paths or globs from the current directory, or - for standard input
emr-guard fix PLAN...
emr-guard apply PLAN
emr-guard destroy
emr-guard wait CLUSTER...
\`\`\`

Each input that needs no GitHub is a flag, which you repeat for a list. These are the CLI's own:

${table(['Flag', 'Commands', 'Meaning'], flags)}
Standard output holds the report alone. The exit status is 0 when done, 1 when a finding fails the gate or an operation fails, and 2 for bad input.
`;
}

function modesOf({ commands }) {
  const modes = MODES.filter((mode) => commands.includes(mode));
  return modes.length === MODES.length ? 'All modes' : modes.join(', ');
}

function meaningOf({ description, list }) {
  return list ? `${description} One per line.` : description;
}
