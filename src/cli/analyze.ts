import { styleText } from 'node:util';
import type { Command } from 'commander';
import { InputError } from '../base/errors.js';
import { logText } from '../base/log.js';
import { oneLine } from '../base/prose.js';
import { gateOf } from '../options/shared.js';
import type { Inputs } from '../options/inputs.js';
import { reportJson, writeReport } from '../options/report-file.js';
import { COMMENT_BYTES, reportMarkdown } from '../render/comment.js';
import { itemTitle, reportText } from '../render/text.js';
import { blockingItems, unreadStacks, gateFailure } from '../report/gate.js';
import { idOf, itemsOf } from '../report/items.js';
import type { Report } from '../report/model.js';
import { analyzeWorkingTree } from './working-tree.js';
import { addCommand, inputsOf } from './flags.js';
import { EXIT, log } from './terminal.js';

const FORMATS = {
  text: (report: Report) => `${coloured(logText(reportText(report)))}\n`,
  markdown: (report: Report) => `${logText(reportMarkdown(report, { maxBytes: COMMENT_BYTES }))}\n`,
  json: reportJson,
};

export function addAnalyzeCommand(program: Command): void {
  const command = addCommand(
    program,
    'analyze',
    'say which EMR resources a plan destroys, why, and whether that is needed',
  ).argument('<plan...>', 'plan JSON, binary plans or plan text: paths, globs, or - for standard input');
  command.action((plans: string[]) => run(inputsOf(command, { 'plan-file': plans })));
}

async function run(inputs: Inputs): Promise<void> {
  const gate = gateOf(inputs, 'never');
  const render = FORMATS[inputs.choice('format')];
  const reportFile = inputs.text('report-file');
  const { report } = await analyzeWorkingTree(inputs);
  process.stdout.write(render(report));
  if (reportFile) writeReport(reportFile, report);

  const gaps = unreadStacks(report);
  if (gaps.length > 0) throw new InputError(gaps.join('\n'));
  const items = itemsOf(report.stacks);
  const failure = gateFailure(items, gate);
  if (!failure) return;
  const flags = blockingItems(items, gate).map(
    (item) => `  --accept ${idOf(item)}  ${oneLine(itemTitle(item, report.stacks.length > 1))}`,
  );
  log.info([`${failure} If one is intended, accept it by its id:`, ...flags].join('\n'));
  process.exitCode = EXIT.failed;
}

const COLOURS = { error: 'red', 'not checked': 'red', warning: 'yellow', notice: 'cyan' } as const;

function coloured(text: string): string {
  if (!process.stdout.isTTY || !process.stdout.hasColors()) return text;
  return text.replace(/^(error|not checked|warning|notice): .*/gm, (line, label: keyof typeof COLOURS) =>
    styleText('bold', styleText(COLOURS[label], line)),
  );
}
