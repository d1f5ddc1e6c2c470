import type { Aws } from '../../aws/connection.js';
import { Deadline } from '../../base/deadline.js';
import { messageOf } from '../../base/errors.js';
import { quote } from '../../base/prose.js';
import type { Session } from '../session.js';

// After a cancel, a runner leaves 7.5 s for this and for the report.
const SECONDS_TO_UNDO = { cancelled: 5, otherwise: 120 };

/** Puts back one thing that we changed so that Terraform could work. */
export interface Undo {
  run(aws: Aws, deadline: Deadline): Promise<void>;
  /** What is wrong if `run` fails, and the command that a person can run instead. */
  risk: string;
  command: string;
}

/** Runs the undos under their own time limit, since the run's deadline may have passed. One that fails only warns. */
export async function runUndos(undos: Undo[], { emr, journal, deadline }: Session): Promise<void> {
  const limit = AbortSignal.timeout(SECONDS_TO_UNDO[deadline.cancel.aborted ? 'cancelled' : 'otherwise'] * 1000);
  const ownDeadline = new Deadline(Infinity, limit);
  const attempt = (undo: Undo) =>
    undo.run(emr.aws.within(ownDeadline), ownDeadline).catch((error: unknown) => {
      const cause = limit.aborted ? 'Time ran out before it could be put back.' : messageOf(error);
      journal.warning(`${undo.risk} ${cause} To restore it, run ${quote(undo.command)}.`);
    });
  await Promise.all(undos.map(attempt));
}
