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
  const row = (name, modes, input) => [code(name), modes, meaningOf(input), input.default ? code(input.default) : ''];
  const inputs = ACTION_INPUTS.map(([name, input]) => row(name, modesOf(input), input));
  const flags = CLI_ONLY_FLAGS.map(([name, input]) =>
    row(`--${name}`, input.commands.filter((command) => command !== 'publish').join(', '), input),
  );
  const outputs = Object.entries(parse(actionYaml).outputs).map(([name, { description }]) => {
    const [, modes, meaning] = /^(.+?): (.*)$/.exec(description);
    return [code(name), modes, meaning];
  });
  return `# Inputs and outputs

<!-- Generated from src/options/declarations.ts and action.yml by \`npm run docs\`. -->

Booleans are \`true\` or \`false\`. An empty input counts as unset.

## Inputs

${table(['Input', 'Modes', 'Meaning', 'Default'], inputs)}
## Outputs

${table(['Output', 'Modes', 'Meaning'], outputs)}
## Flags

The [CLI](cli.md) has a flag of the same name for each input that needs no GitHub, and these of its own.

${table(['Flag', 'Commands', 'Meaning', 'Default'], flags)}`;
}

function modesOf({ commands }) {
  const modes = MODES.filter((mode) => commands.includes(mode));
  return modes.length === MODES.length ? 'All modes' : modes.join(', ');
}

function meaningOf({ description, list }) {
  return list ? `${description} One per line.` : description;
}
