import { Failure } from '../../base/failure.js';
import { listOf, quote } from '../../base/prose.js';
import { TerraformFailure } from '../../terraform/failure.js';
import type { Hook } from '../../terraform/terragrunt.js';
import type { Blocker } from '../guards/blockers.js';
import type { DestroyOptions } from '../options.js';
import type { StackSession } from '../stack.js';

/* We run `plan -destroy` and `apply`, and never `destroy`, so Terragrunt fires other hooks than its user expects. */

const OUR_COMMANDS = ['plan', 'apply'];
/** These can stop `terragrunt destroy`, or change what it destroys. */
const DECISIVE: Hook['block'][] = ['before_hook', 'extra_arguments', 'exclude'];

/**
 * A blocker for each skipped hook that could stop or change `terragrunt destroy`. Any other difference from that
 * command is a warning.
 */
export async function hookBlockers({ terraform, journal, options }: StackSession<DestroyOptions>): Promise<Blocker[]> {
  const skipped: string[] = [];
  try {
    for (const hook of await terraform.hooks()) {
      const difference = differenceOf(hook);
      if (difference && DECISIVE.includes(hook.block) && commandsOf(hook).length === 0) skipped.push(difference);
      else if (difference) journal.warning(difference);
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (error instanceof TerraformFailure) journal.info(error.diagnostic);
    skipped.push(
      '`terragrunt render --json` failed, so a hook that is bound only to `destroy` could be skipped unseen.',
    );
  }

  if (options.skipDestroyHooks) for (const problem of skipped.splice(0)) journal.warning(problem);
  return skipped.map((problem) => ({
    reason: 'skipped-hook',
    problem: `${problem} Bind it to \`plan\` and \`apply\` too, or set \`skip-destroy-hooks\` to go on without it.`,
  }));
}

function commandsOf({ commands }: Hook): string[] {
  return OUR_COMMANDS.filter((command) => commands.includes(command));
}

function differenceOf(hook: Hook): string | undefined {
  const { block, name, commands } = hook;
  const subject = `Terragrunt's ${quote(name === undefined ? block : `${block} "${name}"`)}`;
  const ours = commandsOf(hook);
  const isOnDestroy = commands.includes('destroy');
  if (ours.length === 0) {
    return isOnDestroy
      ? `${subject} is bound to \`destroy\`, and is skipped: emr-guard runs \`plan\` and \`apply\`.`
      : undefined;
  }
  // Arguments that the plan gets too are in the saved plan, as they would be in a destroy.
  if (block === 'extra_arguments' && isOnDestroy && ours.includes('plan')) return undefined;
  const unlike = isOnDestroy
    ? 'where `terragrunt destroy` uses it once'
    : 'though `terragrunt destroy` does not use it';
  return `${subject} takes effect at each ${listOf(ours.map(quote))} that emr-guard runs, ${unlike}.`;
}
