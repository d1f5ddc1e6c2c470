import { Emr } from '../emr/client.js';
import type { Log } from '../log.js';
import type { WaitingOptions } from '../options/teardown.js';
import type { Teardown } from '../report/teardown-model.js';
import { Deadline } from './deadline.js';
import { Journal } from './journal.js';

/** What every stage of one destroy or wait shares. */
export interface Session {
  emr: Emr;
  deadline: Deadline;
  journal: Journal;
}

/** What the action or the CLI lends a mode. */
export interface Host {
  log: Log;
  cancel: AbortSignal;
}

/** Runs a mode to its report. A failure is in the report, and is never thrown. */
export function inSession(
  mode: Teardown['mode'],
  { access, timeoutMinutes }: WaitingOptions,
  { log, cancel }: Host,
  work: (session: Session) => Promise<Teardown['outcome']>,
): Promise<Teardown> {
  const journal = new Journal(mode, log);
  const deadline = new Deadline(timeoutMinutes, cancel);
  return journal.record(cancel, () => work({ emr: new Emr(access, deadline, log), deadline, journal }));
}
