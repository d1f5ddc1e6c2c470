import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { gte } from 'semver';
import { TerraformFailure } from './failure.js';
import type { TerraformOptions } from './options.js';
import { errorsIn } from './output.js';
import { runProcess } from './process.js';
import type { Secrets } from './secrets.js';

interface Extras {
  workspace?: string;
  env?: NodeJS.ProcessEnv;
  onLine?: ((line: string) => void) | undefined;
}

const FORCED_ENVIRONMENT = {
  TF_IN_AUTOMATION: '1',
  TF_INPUT: '0',
  // Terragrunt otherwise prompts, and decorates Terraform's output.
  TG_NON_INTERACTIVE: 'true',
  TG_TF_FORWARD_STDOUT: 'true',
  // Values are cut from Terragrunt's errors by their place in this format.
  TG_LOG_FORMAT: 'pretty',
  TG_LOG_CUSTOM_FORMAT: undefined,
  // Terragrunt or a script can still call setup-terraform's wrapper, which copies all output into our step's outputs.
  GITHUB_OUTPUT: devNull,
};

/**
 * Commands that read no variable, unless the backend, the encryption or a module's source does. Each takes variable
 * flags from these versions on, and rejects them before.
 */
const TAKES_VARIABLES_SINCE: Record<'show' | 'state' | 'workspace', Partial<Record<string, string>>> = {
  show: { OpenTofu: '1.9.0', Terraform: '1.15.0' },
  state: { OpenTofu: '1.9.0', Terraform: '1.15.0' },
  workspace: { OpenTofu: '1.9.0' },
};

// Terragrunt takes these without `run --`, which its old versions lack.
const TERRAGRUNT_COMMANDS = ['render', 'show'];
// A remote run prints its errors on standard output.
const REMOTE_COMMANDS = ['plan', 'apply'];

/** The only way in which we start Terraform, OpenTofu or Terragrunt. A command that fails throws a TerraformFailure. */
export class Launcher {
  readonly isTerragrunt: boolean;
  readonly variableFlags: string[];
  /** False while an apply that we interrupted shows no sign of stopping. */
  heedsCancel = () => true;
  private readonly binary: string;
  /** Plans and state hold secrets in clear text. Only this user can read the folder, and `close` removes it. */
  private readonly scratch: string;
  private files = 0;
  private versionOutput: Promise<string> | undefined;

  constructor(
    private readonly options: TerraformOptions,
    private readonly secrets: Secrets,
    private readonly cancel = new AbortController().signal,
  ) {
    this.binary = realBinary(options.command);
    this.isTerragrunt = basename(this.binary).startsWith('terragrunt');
    this.variableFlags = [
      ...options.variableFiles.map((name) => `-var-file=${resolve(options.directory, name)}`),
      ...options.variables.map((assignment) => `-var=${assignment}`),
    ];
    this.scratch = mkdtempSync(join(resolve(process.env.RUNNER_TEMP ?? tmpdir()), 'emr-guard-plans-'));
  }

  close(): void {
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 3 });
  }

  /** A path that lasts until `close`. */
  newFile(extension: string): string {
    return join(this.scratch, `${this.files++}.${extension}`);
  }

  async release(): Promise<{ product: string; version: string } | undefined> {
    this.versionOutput ??= this.output(['version']);
    const [, product, version] = /^(Terraform|OpenTofu) v(\d+\.\d+\.\d+)/m.exec(await this.versionOutput) ?? [];
    return product && version ? { product, version } : undefined;
  }

  async variableFlagsFor(command: keyof typeof TAKES_VARIABLES_SINCE): Promise<string[]> {
    const release = this.variableFlags.length > 0 ? await this.release() : undefined;
    const since = release && TAKES_VARIABLES_SINCE[command][release.product];
    return since && gte(release.version, since) ? this.variableFlags : [];
  }

  /** Returns the file that holds the plan as JSON, which is one line that can be larger than a string. */
  async show(planFile: string): Promise<string> {
    return this.run(['show', '-no-color', '-json', ...(await this.variableFlagsFor('show')), planFile]);
  }

  async output(args: string[], extras?: Extras): Promise<string> {
    return readFileSync(await this.run(args, extras), 'utf8');
  }

  /** Returns the file that holds standard output. */
  async run(args: string[], extras: Extras = {}): Promise<string> {
    const { workspace = this.options.workspace, env, onLine } = extras;
    const [subcommand = ''] = args;
    const { binary, isTerragrunt, cancel } = this;
    const stdoutFile = this.newFile('out');
    const { succeeded, stderr } = await runProcess({
      binary,
      args: isTerragrunt && !TERRAGRUNT_COMMANDS.includes(subcommand) ? ['run', '--', ...args] : args,
      cwd: this.options.directory,
      env: {
        // A debug log holds secrets, and must not mix with the errors that we show.
        TF_LOG_PATH: devNull,
        ...process.env,
        ...FORCED_ENVIRONMENT,
        ...(workspace && { TF_WORKSPACE: workspace }),
        ...env,
      },
      stdoutFile,
      stderrFile: `${stdoutFile}.err`,
      cancel,
      isTerragrunt,
      onLine,
      onInterrupt: (hasArrived) => {
        if (subcommand === 'apply') this.heedsCancel = hasArrived;
      },
    });
    if (succeeded) return stdoutFile;
    const stdout = REMOTE_COMMANDS.includes(subcommand) ? readFileSync(stdoutFile, 'utf8') : '';
    throw new TerraformFailure({ ...this.options, workspace }, subcommand, errorsIn(stderr, stdout), this.secrets);
  }
}

const WRAPPER_FOLDERS: Record<string, string> = { terraform: 'TERRAFORM_CLI_PATH', tofu: 'TOFU_CLI_PATH' };

/**
 * The program that `terraform-cmd` names. setup-terraform and setup-opentofu put a wrapper on the PATH that copies
 * all output, secrets included, into step outputs and forwards no signal, so we call the binary behind it.
 */
function realBinary(command: string): string {
  const [, given, tool = ''] = /^(.*[\\/])?(.*?)(?:\.exe)?$/s.exec(command) ?? [];
  const folder = given ?? process.env[WRAPPER_FOLDERS[tool] ?? ''];
  if (folder && Object.hasOwn(WRAPPER_FOLDERS, tool)) {
    const wrapped = join(folder, `${tool}-bin${process.platform === 'win32' ? '.exe' : ''}`);
    if (existsSync(wrapped)) return resolve(wrapped);
  }
  // A relative path must keep its meaning when the process starts in another folder.
  return given ? resolve(command) : command;
}
