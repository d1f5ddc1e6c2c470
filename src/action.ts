import { fail, inputs } from './action/runner.js';
import { messageOf } from './errors.js';

// Each mode is loaded when it runs, so that analysing a plan never pays for the AWS SDK.
const MODES = {
  analyze: async () => (await import('./action/analysis.js')).runAnalyze(),
  publish: async () => (await import('./action/analysis.js')).runPublish(),
  destroy: async () => (await import('./action/teardown.js')).runDestroy(),
  wait: async () => (await import('./action/teardown.js')).runWait(),
};

try {
  await MODES[inputs.choice('mode', ['analyze', 'publish', 'destroy', 'wait'], 'analyze')]();
} catch (error) {
  fail(messageOf(error));
}
