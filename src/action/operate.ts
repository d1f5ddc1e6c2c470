import { Failure } from '../base/failure.js';
import { apply } from '../operate/apply/apply.js';
import { cancellable } from '../operate/cancel.js';
import { destroy } from '../operate/destroy/destroy.js';
import { Journal } from '../operate/journal.js';
import type { Host } from '../operate/session.js';
import { wait } from '../operate/wait.js';
import { analysisOverrides, applyOptions } from '../options/apply.js';
import { destroyOptions, waitOptions } from '../options/operate.js';
import { operationMarkdown, operationText } from '../render/operation.js';
import { type Operation, operationReport } from '../report/operation.js';
import { analyzeMerge } from './make-report.js';
import { fail, inputs, log, saveReport, setOutputs, writeSummary } from './runner.js';

export function runApply(): Promise<void> {
  return run('apply', async (host) => {
    const options = await applyOptions(inputs);
    return apply(options, host, (shownPlan) => analyzeMerge(analysisOverrides(options, shownPlan)));
  });
}

export function runDestroy(): Promise<void> {
  return run('destroy', (host) => destroy(destroyOptions(inputs), host));
}

export function runWait(): Promise<void> {
  return run('wait', (host) => wait(waitOptions(inputs), host));
}

function run(mode: Operation['mode'], start: (host: Host) => Promise<Operation>): Promise<void> {
  return cancellable(async (cancel) => {
    let operation: Operation;
    try {
      operation = await start({ log, cancel });
    } catch (error) {
      operation = new Journal(mode, log).failed(error);
    }
    publish(operation);
  });
}

function publish(operation: Operation): void {
  const { failure, terminatedClusters, launchedClusters, converged, outageSeconds } = operation;
  setOutputs({ 'terminated-clusters': JSON.stringify(terminatedClusters), 'failure-reason': failure?.reason ?? '' });
  if (launchedClusters)
    setOutputs({
      'launched-clusters': JSON.stringify(launchedClusters),
      converged: String(converged ?? ''),
      'outage-seconds': String(outageSeconds),
    });
  writeSummary(operationMarkdown(operation));
  log.info(operationText(operation));
  if (failure) fail(failure.problems.join('\n'));
  try {
    saveReport(operationReport(operation, process.env.GITHUB_SHA));
  } catch (error) {
    if (!failure) setOutputs({ 'failure-reason': Failure.from(error).reason });
    throw error;
  }
}
