import { copyFileSync, writeFileSync } from 'node:fs';
import type { Deadline } from '../base/deadline.js';
import { InputError } from '../base/errors.js';
import type { Log } from '../base/log.js';
import { quote } from '../base/prose.js';
import type { Plan } from '../plan/model.js';
import { isAttributes, type Value } from '../plan/value.js';
import { backendOf, type Binding, requireMadeFrom, requireSame } from './binding.js';
import { ephemeralVariables } from './ephemeral.js';
import { TerraformFailure } from './failure.js';
import { holdsConfiguration } from './folder.js';
import { Launcher } from './launcher.js';
import type { TerraformOptions } from './options.js';
import { isMissingVariable, isSuccessInDisguise, type Progress, progressIn } from './output.js';
import { isRemotePlan, readJsonPlanFile, variableFileOf } from './plan-file.js';
import { checkVariables } from './plan-variables.js';
import { givenSecrets, type Secrets } from './secrets.js';
import { parseState, type State } from './state.js';
import { type Hook, parseUnit } from './terragrunt.js';

export interface SavedPlan extends Plan {
  file: string;
  /** The file that holds its `show -json`. */
  json: string;
}

const MOST_SECONDS_FOR_A_LOCK = 180;

/**
 * Terraform, OpenTofu or Terragrunt in one initialised folder. `bind` ties it to the state that the folder has then.
 * From there on, whatever plans, applies or reads the state fails if the folder has come to point at another.
 */
export class RootModule {
  private readonly secrets: Secrets;
  private readonly launcher: Launcher;
  private binding: Binding | undefined;
  /** Gives later plans the variables of the plan that was adopted. */
  private adoptedVariableFlags: string[] = [];

  constructor(
    private readonly options: TerraformOptions,
    private readonly deadline: Deadline,
  ) {
    if (!holdsConfiguration(options.directory)) {
      throw new InputError(
        `${quote(options.directory)} holds no Terraform files. Set working-directory to the root module.`,
      );
    }
    this.secrets = givenSecrets(options);
    this.launcher = new Launcher(options, this.secrets, deadline.cancel);
  }

  close(): void {
    this.launcher.close();
  }

  /** After a cancel, whether Terraform is known to start no more changes. A wrapper script may not pass the signal on. */
  heedsCancel(): boolean {
    return this.launcher.heedsCancel();
  }

  /** Masks the secrets known by now. Text from AWS or from a user's command passes through here before it is shown. */
  hide(text: string): string {
    return this.secrets.hideSensitive(text);
  }

  async version(): Promise<string | undefined> {
    return (await this.launcher.release())?.version;
  }

  /** Terragrunt's hooks. Terraform alone has none. */
  async hooks(): Promise<Hook[]> {
    return (await this.unit()).hooks;
  }

  async workspace(): Promise<string> {
    return this.options.workspace ?? (await this.launcher.output(['workspace', 'show'])).trim().replace(/^.*\n/s, '');
  }

  /** Lists the workspaces from the default one, since most backends create a workspace as soon as it is selected. */
  async hasWorkspace(name: string): Promise<boolean> {
    if (name === 'default') return true;
    const flags = await this.launcher.variableFlagsFor('workspace');
    try {
      const listed = await this.launcher.output(['workspace', 'list', ...flags], { workspace: 'default' });
      return listed.split('\n').some((line) => line.replace(/^\*/, '').trim() === name);
    } catch (error) {
      // Some backends have no default workspace. Reading the state will tell of any real trouble.
      if (error instanceof TerraformFailure) return true;
      throw error;
    }
  }

  /** `workspace` is the answer of `workspace()`. */
  async bind(workspace: string): Promise<State> {
    const state = await this.pull();
    this.binding = { workspace, lineage: state.lineage, backend: backendOf(this.options.directory) };
    return state;
  }

  async state(): Promise<State> {
    const { binding } = this;
    if (!binding) throw new Error('The root module is not bound to a state.');
    requireSame(binding, { workspace: await this.workspace(), backend: backendOf(this.options.directory) });
    const state = await this.pull();
    requireSame(binding, { lineage: state.lineage });
    binding.lineage = state.lineage;
    return state;
  }

  async plan(flags: string[], targets: readonly string[] = []): Promise<SavedPlan> {
    await this.state();
    const file = this.launcher.newFile('tfplan');
    await this.runLocking([
      ...['plan', '-no-color', '-input=false', `-out=${file}`, ...flags],
      ...this.launcher.variableFlags,
      ...this.adoptedVariableFlags,
      ...targets.map((address) => `-target=${address}`),
    ]);
    return this.read(file);
  }

  /** Takes a plan that someone else saved. It is copied, so that the plan which is checked is the one applied. */
  async adopt(planFile: string, log: Log): Promise<SavedPlan> {
    const file = this.launcher.newFile('tfplan');
    copyFileSync(planFile, file);
    await this.requireFresh(file);
    const plan = await this.read(file);
    // HCP Terraform keeps a workspace's variables itself, and would show a copy of them with the run.
    if (!isRemotePlan(file)) {
      const variables = this.launcher.newFile('tfvars.json');
      const ephemeral = await ephemeralVariables(plan);
      const setByUnit = ephemeral.length > 0 ? await this.variablesSetByUnit() : [];
      for (const warning of await checkVariables(plan, { options: this.options, ephemeral, setByUnit }))
        log.warning(warning);
      writeFileSync(variables, variableFileOf(plan.json, ephemeral));
      this.adoptedVariableFlags = [`-var-file=${variables}`];
    }
    return plan;
  }

  /** Throws unless the folder still points at the bound state, and the plan was made from that as it is now. */
  async requireFresh(planFile: string): Promise<void> {
    requireMadeFrom(planFile, await this.state(), this.binding?.workspace ?? '');
  }

  async apply(plan: SavedPlan, onProgress?: (progress: Progress) => void): Promise<void> {
    const { file } = plan;
    await this.requireFresh(file);
    const onLine = (line: string) => {
      const progress = progressIn(line);
      if (progress) onProgress?.(progress);
    };
    const apply = (flags: string[]) => this.runLocking(['apply', '-no-color', '-input=false', ...flags, file], onLine);
    // The plan's own values come last, since Terraform refuses even `3` for a variable that was planned as `"3"`.
    const given = this.launcher.variableFlags;
    const variableFlags = [...given, ...this.adoptedVariableFlags];
    // Without its flag, an ephemeral variable would silently take a value from the environment, an automatic file or
    // its default, and that could name another account.
    await apply(given.length > 0 && (await ephemeralVariables(plan)).length > 0 ? variableFlags : [])
      .catch((error: unknown) => {
        // Most versions refuse variables beside a saved plan. One that needs them says so before it changes anything.
        if (!(error instanceof TerraformFailure) || !error.errors.some(isMissingVariable)) throw error;
        return apply(variableFlags);
      })
      .catch(async (error: unknown) => {
        if (!(error instanceof TerraformFailure)) throw error;
        if (error.errors.every(isSuccessInDisguise)) return;
        // The errors can quote a secret that this apply made, which only the new state tells us of.
        await this.pull().catch(() => undefined);
        throw error;
      });
  }

  /** Drops objects from the state, and deletes nothing. */
  async forget(addresses: readonly string[]): Promise<void> {
    await this.state();
    const flags = [`-backup=${this.launcher.newFile('backup')}`, `-lock-timeout=${this.secondsForLock()}s`];
    await this.launcher.run([
      'state',
      'rm',
      ...flags,
      ...(await this.launcher.variableFlagsFor('state')),
      ...addresses,
    ]);
  }

  private async unit(): Promise<{ hooks: Hook[]; inputs: Value }> {
    if (!this.launcher.isTerragrunt) return { hooks: [], inputs: null };
    const unit = parseUnit(await this.launcher.output(['render', '--json']));
    this.secrets.addVariables(unit.inputs);
    return unit;
  }

  private async variablesSetByUnit(): Promise<string[] | 'unknown'> {
    const { hooks, inputs } = await this.unit();
    if (hooks.some(({ block, commands }) => block === 'extra_arguments' && commands.includes('apply')))
      return 'unknown';
    return isAttributes(inputs) ? Object.keys(inputs) : [];
  }

  private async pull(): Promise<State> {
    const flags = await this.launcher.variableFlagsFor('state');
    const state = parseState(await this.launcher.output(['state', 'pull', ...flags]));
    this.secrets.add(state.secrets);
    return state;
  }

  private async read(file: string): Promise<SavedPlan> {
    const json = await this.launcher.show(file);
    const plan = readJsonPlanFile(json);
    this.secrets.addPlan(plan, json);
    return { ...plan, file, json };
  }

  /** The wait for a lock is passed through the environment, where the user's own `-lock-timeout` overrides it. */
  private async runLocking(args: string[], onLine?: (line: string) => void): Promise<void> {
    const name = `TF_CLI_ARGS_${args[0] ?? ''}`;
    const env = { [name]: `-lock-timeout=${this.secondsForLock()}s ${process.env[name] ?? ''}` };
    await this.launcher.run(args, { env, onLine });
  }

  private secondsForLock(): number {
    return Math.min(MOST_SECONDS_FOR_A_LOCK, this.deadline.secondsLeft());
  }
}
