import { afterEach } from '@jest/globals';
import { Aws } from '../../../src/aws/connection.js';
import { Emr } from '../../../src/aws/emr.js';
import { Deadline } from '../../../src/base/deadline.js';
import { Guards } from '../../../src/operate/guards/guards.js';
import { Journal } from '../../../src/operate/journal.js';
import { clusterArn, startFakeEmr } from '../../support/fake-emr.js';
import { OFFLINE } from '../../support/processes.js';
import { applicationArn } from '../../support/serverless-model.js';

const DEFAULTS = {
  allowedAccountIds: [],
  disableTerminationProtection: false,
  runningSteps: 'fail',
  stepsGraceMinutes: 0,
  ignoreSteps: [],
};

class HurriedDeadline extends Deadline {
  pause(seconds, awaited) {
    return super.pause(seconds / 100, awaited);
  }
}

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

export const scopeWith = (parts) => ({
  doomed: [],
  changed: [],
  forgotten: [],
  found: [],
  providerOf: () => undefined,
  ...parts,
});

export function clusterChange(id, action = 'delete') {
  return { address: 'c.etl', type: 'aws_emr_cluster', action, before: { id, arn: clusterArn(id) }, after: {} };
}

export function applicationChange(id, action = 'delete', edit = {}) {
  const before = { id, arn: applicationArn(id), release_label: 'emr-7.1.0', tags: null };
  return { address: 'a.jobs', type: 'aws_emrserverless_application', action, before, after: { ...before, ...edit } };
}

/** Guards in front of a fake AWS with these clusters. `onInfo` is called with each line of the log. */
export async function startGuarded(clusters = {}, { minutes = 1, ...options } = {}) {
  const aws = await startFakeEmr(clusters);
  servers.push(aws);
  Object.assign(process.env, OFFLINE, aws.env);
  const run = { aws, warnings: [], cancel: new AbortController(), onInfo: () => {} };
  const journal = new Journal('apply', {
    info: (line) => run.onInfo(line),
    warning: (line) => run.warnings.push(line),
  });
  const deadline = new HurriedDeadline(minutes, run.cancel.signal);
  const emr = new Emr(new Aws({}, deadline, journal));
  const guards = new Guards({ emr, deadline, journal }, { ...DEFAULTS, ...options }, (text) => text);

  function check(changes) {
    const isDoomed = ({ action }) => action === 'delete' || action === 'replace';
    const doomed = changes.filter(isDoomed).map((change) => ({ ...change, ...change.before, change }));
    return guards.check(scopeWith({ doomed, changed: changes.filter((one) => !isDoomed(one)) }));
  }

  return Object.assign(run, {
    guards,
    emr,
    journal,
    deadline,
    check,
    reasons: async (changes) => (await check(changes)).blockers.map(({ reason }) => reason),
    /** Checks the changes, and runs `terraform` in the place of their apply. */
    async apply(changes, terraform = () => {}) {
      await check(changes);
      await guards.around({ changes }, async () => terraform()).finally(() => guards.putBack());
    },
    writes: () => aws.calls.map(({ action }) => action).filter((action) => !/^(?:Describe|List|Get)/.test(action)),
  });
}
