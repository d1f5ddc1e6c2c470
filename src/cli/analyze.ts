import { styleText } from 'node:util';
import type { Command } from 'commander';
import { InputError } from '../errors.js';
import { changesSince, repositoryAt } from '../git/changes.js';
import { logText } from '../log.js';
import { analyze } from '../modes/analyze.js';
import { analyzeOptions, thresholdOf } from '../options/analysis.js';
import type { Inputs } from '../options/inputs.js';
import { COMMENT_BYTES, reportMarkdown } from '../report/comment.js';
import { reportJson, writeReport } from '../report/file.js';
import { gapsIn, gateFailure } from '../report/gate.js';
import { itemsOf, signOff } from '../report/items.js';
import { type Report, REPORT_VERSION } from '../report/model.js';
import { reportText } from '../report/text.js';
import { checkoutRepository } from '../source/checkout.js';
import { Diff } from '../source/diff.js';
import { Tracer } from '../source/trace.js';
import { EXIT, inputsOf, log, repeatable } from './terminal.js';

const FORMATS = {
  text: (report: Report) => `${coloured(logText(reportText(report)))}\n`,
  markdown: (report: Report) => `${logText(reportMarkdown(report, { maxBytes: COMMENT_BYTES }))}\n`,
  json: reportJson,
};

export function addAnalyzeCommand(program: Command): void {
  const command = program
    .command('analyze')
    .description('say which EMR resources a plan destroys, why, and whether that is needed')
    .argument('<plan...>', 'plan JSON, binary plans or plan text: paths, globs, or - for standard input')
    .option('--format <format>', 'text, markdown or json (default: text)')
    .option('--base <git-ref>', 'point findings at the lines changed since this ref')
    .option('--fail-on-severity <severity>', 'exit with 1 at error, warning or notice (default: never)')
    .option('--ignore-rules <rule[:address-glob]>', 'leave these findings out; repeatable', repeatable)
    .option('--working-directory <folder>', 'the root module of a plan with no .tf files beside it (default: .)')
    .option('--plan-root <folder>', 'a tree of plans that mirrors the tree under the working directory')
    .option('--expected-stacks <count>', 'fail if the plans cover fewer stacks')
    .option('--stack-name <name>', "the stack's name in the report (default: the plan's path)")
    .option('--provider-version <version>', 'the AWS provider version (default: detected)')
    .option('--terraform-cmd <command>', 'what reads a binary plan: terraform, tofu, terragrunt or a path')
    .option('--inspect-clusters', 'ask EMR what each doomed cluster is doing now')
    .option('--aws-region <region>', "the region of clusters with no ARN (default: the AWS SDK's)")
    .option('--role-to-assume <arn>', 'a role for the calls to EMR')
    .option('--report-file <file>', 'also write the JSON report there');
  command.action((plans: string[]) => run(inputsOf(command, { 'plan-file': plans })));
}

async function run(inputs: Inputs): Promise<void> {
  const options = analyzeOptions(inputs, process.cwd());
  const threshold = thresholdOf(inputs);
  const render = FORMATS[inputs.choice('format', ['text', 'markdown', 'json'], 'text')];
  const [base, reportFile] = [inputs.text('base'), inputs.text('report-file')];

  const git = await repositoryAt(options.workingDirectory);
  if (base && !git) throw new InputError('--base needs a git repository. Run inside one, or leave --base out.');
  const root = git?.root ?? process.cwd();
  const diff = base ? new Diff(await changesSince(root, base)) : undefined;
  const tracer = new Tracer({ repository: checkoutRepository(root), diff });

  const coverage = await analyze(options, { root, trace: tracer.trace.bind(tracer) }, log);
  const report: Report = { version: REPORT_VERSION, commit: git?.commit ?? null, ...coverage };
  signOff(report.stacks);
  process.stdout.write(render(report));
  if (reportFile) writeReport(reportFile, report);

  const gaps = gapsIn(report);
  if (gaps.length > 0) throw new InputError(gaps.join('\n'));
  const failure = gateFailure(itemsOf(report.stacks), threshold);
  if (failure) log.info(failure);
  process.exitCode = failure ? EXIT.failed : EXIT.done;
}

const COLOURS = { error: 'red', 'not checked': 'red', warning: 'yellow', notice: 'cyan' } as const;

function coloured(text: string): string {
  if (!process.stdout.isTTY || !process.stdout.hasColors()) return text;
  return text.replace(/^(error|not checked|warning|notice): .*/gm, (line, label: keyof typeof COLOURS) =>
    styleText('bold', styleText(COLOURS[label], line)),
  );
}
