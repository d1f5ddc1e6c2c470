import { runAnalyze, runPublish } from './action/analysis.js';
import { fail, inputs } from './action/runner.js';
import { messageOf } from './errors.js';

// Destroy and wait are loaded when they run, so that analysing a plan never pays for the AWS SDK.
const MODES = {
  analyze: runAnalyze,
  publish: runPublish,
  destroy: async () => (await import('./action/teardown.js')).runDestroy(),
  wait: async () => (await import('./action/teardown.js')).runWait(),
};

async function main(): Promise<void> {
  await MODES[inputs.choice('mode', ['analyze', 'publish', 'destroy', 'wait'], 'analyze')]();
}

// With a top-level await, ncc wraps the bundle in functions that Node has to parse twice.
main().catch((error: unknown) => {
  fail(messageOf(error));
});
