import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { logText } from '../base/log.js';
import { oneLine } from '../base/prose.js';
import { isRealReplacement } from '../operate/apply/gate.js';
import { cancellable } from '../operate/cancel.js';
import type { Host } from '../operate/session.js';
import { analysisOverrides, applyOptions } from '../options/apply.js';
import type { Inputs } from '../options/inputs.js';
import { destroyOptions, waitOptions } from '../options/operate.js';
import { reportJson, writeReport } from '../options/report-file.js';
import { operationMarkdown, operationText } from '../render/operation.js';
import { itemTitle } from '../render/text.js';
import { itemsOf } from '../report/items.js';
import { type Operation, operationReport } from '../report/operation.js';
import { analyzeWorkingTree } from './working-tree.js';
import { addCommand, inputsOf } from './flags.js';
import { EXIT, log } from './terminal.js';

/** The modes are imported when they run, so that other commands never load the AWS SDK. */
export function addOperateCommands(program: Command): void {
  const applyCommand = addCommand(
    program,
    'apply',
    'check one saved plan, apply it with care, and verify the result',
  ).argument('<plan>', 'the file that `terraform plan -out` wrote');
  applyCommand.action((plan: string) => runApply(inputsOf(applyCommand, { 'plan-file': [plan] })));

  const destroyCommand = addCommand(
    program,
    'destroy',
    'check, destroy the clusters, wait until they are gone, and destroy the rest',
  );
  destroyCommand.action(async () => {
    const inputs = inputsOf(destroyCommand);
    const options = destroyOptions(inputs);
    const { destroy } = await import('../operate/destroy/destroy.js');
    await run(inputs, (host) => destroy(options, host));
  });

  const waitCommand = addCommand(program, 'wait', 'wait until clusters have terminated').argument(
    '[cluster...]',
    'ids or ARNs, or one JSON array of them',
  );
  waitCommand.action(async (clusters: string[]) => {
    const inputs = inputsOf(waitCommand, { 'cluster-ids': clusters });
    const options = waitOptions(inputs);
    const { wait } = await import('../operate/wait.js');
    await run(inputs, (host) => wait(options, host));
  });
}

async function runApply(inputs: Inputs): Promise<void> {
  const options = await applyOptions(inputs, process.cwd());
  // A piped "yes" confirms the run, but nobody has read what it would accept.
  const asksAboutReplacements =
    process.stdin.isTTY && !inputs.boolean('auto-approve') && inputs.text('fail-on-severity') === undefined;
  const { apply } = await import('../operate/apply/apply.js');
  let toAccept: string[] = [];
  const analyze = async (shownPlan: string) => {
    const { report } = await analyzeWorkingTree(inputs, analysisOverrides(options, shownPlan));
    toAccept = itemsOf(report.stacks)
      .filter(
        (item) =>
          asksAboutReplacements && isRealReplacement(item) && item.severity === 'error' && !item.lead.acceptedBy,
      )
      .map((item) => `Your "yes" accepts the loss of ${oneLine(itemTitle(item, false))}`);
    return report;
  };
  await run(inputs, ({ confirm, ...host }) =>
    apply(
      { ...options, gate: { ...options.gate, asksAboutReplacements } },
      { ...host, confirm: confirm && ((proposal) => confirm([proposal, ...toAccept].join('\n\n'))) },
      analyze,
    ),
  );
}

function run(inputs: Inputs, start: (host: Host) => Promise<Operation>): Promise<void> {
  const format = inputs.choice('format');
  const reportFile = inputs.text('report-file');
  if (inputs.isBlank('allowed-account-ids')) {
    log.warning('`--allowed-account-ids` is empty, as an unset shell variable leaves it, so any account is allowed.');
  }
  return cancellable(async (cancel) => {
    const confirm = inputs.boolean('auto-approve') ? undefined : (proposal: string) => ask(proposal, cancel);
    const operation = await start({ log, cancel, confirm });
    const report = operationReport(operation, undefined);
    const render = format === 'markdown' ? operationMarkdown : operationText;
    process.stdout.write(format === 'json' ? reportJson(report) : `${logText(render(operation))}\n`);
    if (operation.failure) process.exitCode = operation.failure.reason === 'bad-input' ? EXIT.badInput : EXIT.failed;
    if (reportFile) writeReport(reportFile, report);
  });
}

async function ask(proposal: string, signal: AbortSignal): Promise<boolean> {
  log.info(`\n${proposal}\n\nThis cannot be undone. Type "yes" to go ahead:`);
  const answers = createInterface({ input: process.stdin, signal });
  try {
    for await (const answer of answers) return answer.trim() === 'yes';
    return false;
  } finally {
    answers.close();
  }
}
