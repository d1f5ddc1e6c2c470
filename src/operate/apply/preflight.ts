import { InputError } from '../../base/errors.js';
import { Failure } from '../../base/failure.js';
import { quote } from '../../base/prose.js';
import { type Change, creates } from '../../plan/model.js';
import { isBinaryPlan } from '../../plan/read.js';
import { reportText } from '../../render/text.js';
import { gapsIn } from '../../report/gate.js';
import type { Report } from '../../report/model.js';
import { fileBytes } from '../../terraform/plan-file.js';
import type { SavedPlan } from '../../terraform/root-module.js';
import type { State } from '../../terraform/state.js';
import { throwIfBlocked } from '../guards/guards.js';
import type { Workloads } from '../guards/workloads.js';
import type { ApplyOptions } from '../options.js';
import { doomedIn } from '../scope.js';
import type { StackSession } from '../stack.js';
import { guardedNote, refusalsOf } from './gate.js';

/** Analyses the plan, given the file that holds its JSON, and marks what was accepted. The entry provides it. */
export type PlanAnalyzer = (shownPlan: string) => Promise<Report>;

/** A plan that has passed the gate and the guards. */
export interface CheckedPlan extends Workloads {
  plan: SavedPlan;
  /** The plan's changes, without the no-ops. */
  changes: Change[];
  /** The state before the apply. */
  state: State;
}

/** Changes nothing. Throws with every blocker at once. */
export async function preflight(session: StackSession<ApplyOptions>, analyze: PlanAnalyzer): Promise<CheckedPlan> {
  const { terraform, journal, guards, options } = session;
  if (!isBinaryPlan(fileBytes(options.planFile))) {
    throw new InputError(
      'The plan is not a binary plan, and only that can be applied. Give the file that `terraform plan -out` wrote.',
    );
  }
  const workspace = (journal.workspace = await terraform.workspace());
  if (!(await terraform.hasWorkspace(workspace))) {
    throw new InputError(
      `Workspace ${quote(workspace)} does not exist. Give the \`workspace\` that the plan was made in.`,
    );
  }
  const state = await terraform.bind(workspace);
  const plan = await terraform.adopt(options.planFile, journal);
  const changes = plan.changes.filter(({ action }) => action !== 'no-op');
  journal.remaining = new Set(changes.map(({ address }) => address));

  const report = (journal.analysis = await analyze(plan.json));
  const gaps = gapsIn(report);
  if (gaps.length > 0) throw new InputError(gaps.join('\n'));
  journal.info([reportText(report), guardedNote(report)].filter(Boolean).join('\n\n'));
  const refusals = refusalsOf(report, options.threshold);

  const scope = {
    doomed: doomedIn(plan, state),
    changed: changes.filter((change) => creates(change) || change.action === 'update'),
    forgotten: changes.filter(({ action }) => action.startsWith('forget')).map(({ address }) => address),
    // The plan may be hours old, and made with other credentials.
    refreshed: false,
  };
  const { blockers, ...workloads } = await guards.check(scope).catch((error: unknown) => {
    const { reason, problems } = Failure.from(error);
    if (refusals.length > 0) throwIfBlocked([...refusals, ...problems.map((problem) => ({ reason, problem }))]);
    throw error;
  });
  throwIfBlocked([...refusals, ...blockers]);
  return { plan, changes, state, ...workloads };
}
