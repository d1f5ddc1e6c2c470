import type { Command } from 'commander';
import { writeFixes } from '../analyze/write-fixes.js';
import { logText } from '../base/log.js';
import { gateOf } from '../options/shared.js';
import type { Inputs } from '../options/inputs.js';
import { reportJson, writeReport } from '../options/report-file.js';
import { fixRunText } from '../render/fix-run.js';
import { codeBlock } from '../render/markdown.js';
import { gateFailure } from '../report/gate.js';
import { analyzeWorkingTree } from './working-tree.js';
import { addCommand, inputsOf } from './flags.js';
import { EXIT, log } from './terminal.js';

export function addFixCommand(program: Command): void {
  const command = addCommand(program, 'fix', "write the findings' edits into the working tree").argument(
    '<plan...>',
    'the plans, as for analyze',
  );
  command.action((plans: string[]) => run(inputsOf(command, { 'plan-file': plans })));
}

async function run(inputs: Inputs): Promise<void> {
  const [gate, format] = [gateOf(inputs, 'never'), inputs.choice('format')];
  const [isDryRun, reportFile] = [inputs.boolean('dry-run'), inputs.text('report-file')];
  const { report, root } = await analyzeWorkingTree(inputs, { writesFixes: true });
  if (reportFile) writeReport(reportFile, report);

  const selection = writeFixes(report, root, { isDryRun, unsafe: inputs.boolean('unsafe') });

  const text = logText(fixRunText(selection, { isDryRun, namesStacks: report.stacks.length > 1 }));
  process.stdout.write(
    format === 'json' ? reportJson(report) : `${format === 'markdown' ? codeBlock('text', text) : text}\n`,
  );
  const failure = gateFailure(
    selection.left.map(({ item }) => item),
    gate,
  );
  if (!failure) return;
  log.info(failure);
  process.exitCode = EXIT.failed;
}
