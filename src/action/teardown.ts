import { destroy } from '../modes/destroy.js';
import { wait } from '../modes/wait.js';
import { destroyOptions, waitOptions } from '../options/teardown.js';
import { teardownMarkdown, teardownText } from '../report/teardown.js';
import { type Teardown, teardownReport } from '../report/teardown-model.js';
import { cancellable } from '../teardown/cancel.js';
import { Failure } from '../teardown/failure.js';
import { Journal } from '../teardown/journal.js';
import type { Host } from '../teardown/session.js';
import { fail, inputs, log, saveReport, setOutputs, writeSummary } from './runner.js';

export function runDestroy(): Promise<void> {
  return run('destroy', (host) => destroy(destroyOptions(inputs), host));
}

export function runWait(): Promise<void> {
  return run('wait', (host) => wait(waitOptions(inputs), host));
}

function run(mode: Teardown['mode'], start: (host: Host) => Promise<Teardown>): Promise<void> {
  return cancellable(async (cancel) => {
    let teardown: Teardown;
    try {
      teardown = await start({ log, cancel });
    } catch (error) {
      teardown = new Journal(mode, log).failed(error);
    }
    publish(teardown);
  });
}

function publish(teardown: Teardown): void {
  const { failure, terminatedClusters } = teardown;
  setOutputs({ 'terminated-clusters': JSON.stringify(terminatedClusters), 'failure-reason': failure?.reason ?? '' });
  writeSummary(teardownMarkdown(teardown));
  log.info(teardownText(teardown));
  if (failure) fail(failure.problems.join('\n'));
  try {
    saveReport(teardownReport(teardown, process.env.GITHUB_SHA));
  } catch (error) {
    if (!failure) setOutputs({ 'failure-reason': Failure.from(error).reason });
    throw error;
  }
}
