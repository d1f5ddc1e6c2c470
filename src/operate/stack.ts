import { lt } from 'semver';
import { Failure } from '../base/failure.js';
import { oneLine } from '../base/prose.js';
import { stageLines } from '../render/operation.js';
import type { Operation } from '../report/operation.js';
import { RootModule } from '../terraform/root-module.js';
import { Guards } from './guards/guards.js';
import type { StageTask } from './journal.js';
import type { StackOptions } from './options.js';
import { type Host, inSession, type Session } from './session.js';

/* The sequence that destroy and apply share: check, stop at a dry run, ask, and run the stages. */

export interface StackSession<Options extends StackOptions = StackOptions> extends Session {
  options: Options;
  terraform: RootModule;
  guards: Guards;
}

/** What a run will do, once the check has passed. */
interface Proposal {
  /** The sentence that the prompt shows above `items`, which lists the resources. */
  summary: string;
  items: string[];
  tasks: StageTask[];
}

const PAST_TENSE = { destroy: 'destroyed', apply: 'applied' };
const ON_TERRAFORM_0_11 = {
  destroy: 'follow "Destroying with Terraform 0.11" in docs/destroy.md, which uses `mode: wait`',
  apply: 'run `mode: analyze` on the text of the plan, and apply it yourself',
};

/** `check` changes nothing, and resolves to undefined when there is nothing to do. */
export function changeStack<Options extends StackOptions>(
  mode: 'destroy' | 'apply',
  options: Options,
  host: Host,
  check: (session: StackSession<Options>) => Promise<Proposal | undefined>,
): Promise<Operation> {
  return inSession(mode, options, host, async (session) => {
    const { journal, deadline } = session;
    const terraform = new RootModule(options.terraform, deadline);
    const guards = new Guards(session, options, (text) => terraform.hide(text));
    try {
      const proposal = await journal.run({
        title: 'Check',
        run: async () => {
          await requireSupportedVersion(terraform, mode);
          return check({ ...session, options, terraform, guards });
        },
      });
      if (!proposal) return 'nothing-to-do';

      const { summary, items, tasks } = proposal;
      const stages = tasks.map((task) => journal.schedule(task));
      if (options.dryRun) return 'dry-run';

      if (host.confirm) {
        const lines = [summary, ...items.map((item) => `- ${oneLine(item)}`), '', ...stageLines(stages)];
        if (!(await host.confirm(lines.join('\n')))) {
          throw new Failure('declined', [`Nothing was ${PAST_TENSE[mode]}. Answer "yes", or pass \`--auto-approve\`.`]);
        }
        deadline.restart();
      }

      for (const task of tasks) if (!task.isSkipped?.()) await journal.run(task);
      return 'done';
    } finally {
      await guards.putBack();
      terraform.close();
    }
  });
}

async function requireSupportedVersion(terraform: RootModule, mode: 'destroy' | 'apply'): Promise<void> {
  const version = await terraform.version();
  if (version === undefined || !lt(version, '0.12.0')) return;
  throw new Failure('unsupported-terraform', [
    `Terraform ${version} cannot show a plan as JSON, so the ${mode} cannot be checked. Upgrade to 0.12, or ${ON_TERRAFORM_0_11[mode]}.`,
  ]);
}
