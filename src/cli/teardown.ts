import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { logText } from '../log.js';
import type { Inputs } from '../options/inputs.js';
import { destroyOptions, waitOptions } from '../options/teardown.js';
import { reportJson, writeReport } from '../report/file.js';
import { teardownMarkdown, teardownText } from '../report/teardown.js';
import { type Teardown, teardownReport } from '../report/teardown-model.js';
import { cancellable } from '../teardown/cancel.js';
import type { Host } from '../teardown/session.js';
import { EXIT, inputsOf, log, repeatable } from './terminal.js';

/** The modes are imported when they run, so that other commands never load the AWS SDK. */
export function addTeardownCommands(program: Command): void {
  const destroyCommand = program
    .command('destroy')
    .description('check, destroy the clusters, wait until they are gone, and destroy the rest')
    .option('--working-directory <folder>', 'the initialised root module (default: .)')
    .option('--terraform-cmd <command>', 'terraform, tofu, terragrunt or a path (default: terraform)')
    .option('--workspace <name>', 'the Terraform workspace (default: the selected one)')
    .option('--var <name=value>', 'a Terraform variable; repeatable', repeatable)
    .option('--var-file <file>', 'a variables file, relative to the working directory; repeatable', repeatable)
    .option('--dry-run', 'run the checks, print the stages, and change nothing')
    .option('--auto-approve', 'do not ask before destroying')
    .option('--running-steps <policy>', 'fail, wait or terminate (default: fail)')
    .option('--steps-grace-minutes <minutes>', 'how long `terminate` lets steps run first (default: 0)')
    .option('--disable-termination-protection', 'lift protection instead of stopping at it')
    .option('--allowed-account-ids <id>', 'refuse to delete in any other account; repeatable', repeatable);
  withSharedFlags(destroyCommand).action(async ({ autoApprove }: { autoApprove?: true }) => {
    const inputs = inputsOf(destroyCommand);
    const options = destroyOptions(inputs);
    const { destroy } = await import('../modes/destroy.js');
    await run(inputs, (host) => destroy(options, host, autoApprove ? undefined : (plan) => ask(plan, host.cancel)));
  });

  const waitCommand = program
    .command('wait')
    .description('wait until clusters have terminated')
    .argument('[cluster...]', 'ids or ARNs, or one JSON array of them');
  withSharedFlags(waitCommand).action(async (clusters: string[]) => {
    const inputs = inputsOf(waitCommand, { 'cluster-ids': clusters });
    const options = waitOptions(inputs);
    const { wait } = await import('../modes/wait.js');
    await run(inputs, (host) => wait(options, host));
  });
}

function withSharedFlags(command: Command): Command {
  return command
    .option('--timeout-minutes <minutes>', 'the limit on all waiting and retries (default: 45)')
    .option('--aws-region <region>', "the region of clusters with no ARN (default: the AWS SDK's)")
    .option('--role-to-assume <arn>', 'a role for the calls to EMR')
    .option('--format <format>', 'text, markdown or json (default: text)')
    .option('--report-file <file>', 'also write the JSON report there');
}

function run(inputs: Inputs, start: (host: Host) => Promise<Teardown>): Promise<void> {
  const format = inputs.choice('format', ['text', 'markdown', 'json'], 'text');
  const reportFile = inputs.text('report-file');
  return cancellable(async (cancel) => {
    const teardown = await start({ log, cancel });
    const report = teardownReport(teardown, undefined);
    const render = format === 'markdown' ? teardownMarkdown : teardownText;
    process.stdout.write(format === 'json' ? reportJson(report) : `${logText(render(teardown))}\n`);
    if (teardown.failure) process.exitCode = teardown.failure.reason === 'bad-input' ? EXIT.badInput : EXIT.failed;
    if (reportFile) writeReport(reportFile, report);
  });
}

async function ask(plan: string, signal: AbortSignal): Promise<boolean> {
  log.info(`\n${plan}\n\nThis cannot be undone. Type "yes" to go ahead:`);
  const answers = createInterface({ input: process.stdin, signal });
  try {
    for await (const answer of answers) return answer.trim() === 'yes';
    return false;
  } finally {
    answers.close();
  }
}
