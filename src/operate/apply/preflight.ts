import { InputError } from '../../base/errors.js';
import { Failure } from '../../base/failure.js';
import { quote } from '../../base/prose.js';
import type { Change } from '../../plan/model.js';
import { isBinaryPlan } from '../../plan/read.js';
import { reportText } from '../../render/text.js';
import { unreadStacks } from '../../report/gate.js';
import type { Report } from '../../report/model.js';
import { fileBytes } from '../../terraform/plan-file.js';
import type { SavedPlan } from '../../terraform/root-module.js';
import type { State } from '../../terraform/state.js';
import { throwIfBlocked } from '../guards/blockers.js';
import type { CheckedWorkloads } from '../guards/guards.js';
import type { ApplyOptions } from '../options.js';
import { scopeOf } from '../scope.js';
import type { StackSession } from '../stack.js';
import { guardedNote, refusalsOf } from './gate.js';

/** Analyses the plan, given the file that holds its JSON, and marks what was accepted. The entry provides it. */
export type PlanAnalyzer = (shownPlan: string) => Promise<Report>;

/** A plan that has passed the gate and the guards. */
export interface CheckedPlan extends CheckedWorkloads {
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
  const gaps = unreadStacks(report);
  if (gaps.length > 0) throw new InputError(gaps.join('\n'));
  journal.info([reportText(report), guardedNote(report)].filter(Boolean).join('\n\n'));
  const refusals = refusalsOf(report, options.gate);

  const { blockers, ...workloads } = await guards.check(scopeOf(plan, state)).catch((error: unknown) => {
    const { reason, problems } = Failure.from(error);
    if (refusals.length > 0) throwIfBlocked([...refusals, ...problems.map((problem) => ({ reason, problem }))]);
    throw error;
  });
  throwIfBlocked([...refusals, ...blockers]);
  return { plan, changes, state, ...workloads };
}
