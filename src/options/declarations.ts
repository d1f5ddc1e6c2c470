import { THRESHOLDS } from '../report/gate.js';

/* Every input and flag. `npm run docs` writes the inputs of action.yml and docs/inputs.md from this table. */

export const MODES = ['analyze', 'publish', 'apply', 'destroy', 'wait'] as const;
export type Command = (typeof MODES)[number] | 'fix';

export interface Declaration {
  commands: readonly Command[];
  description: string;
  /** What the flag's value is called. Without this or `choices`, the input is a boolean. */
  value?: string;
  choices?: readonly string[];
  default?: string;
  /** One item per line in the action, and a flag that may be repeated in the CLI. */
  list?: true;
  /** Set where only one entry has it. The CLI takes `plan-file` and `cluster-ids` as arguments. */
  only?: 'action' | 'cli';
}

const READ_PLANS = ['analyze', 'fix', 'apply'] as const;
const GATE = ['analyze', 'publish', 'apply'] as const;
const POST = ['analyze', 'publish'] as const;
const CHANGE_STACKS = ['apply', 'destroy'] as const;

export const INPUTS = {
  mode: {
    commands: MODES,
    description: '`analyze`, `publish`, `apply`, `destroy` or `wait`.',
    choices: MODES,
    default: 'analyze',
    only: 'action',
  },
  'plan-file': {
    commands: READ_PLANS,
    description:
      'Required. Paths or globs, relative to `working-directory`: plan JSON, a binary plan or plan text, told apart by content. A line that starts with `!` excludes files from the globs. Apply takes one binary plan.',
    value: 'file',
    list: true,
    only: 'action',
  },
  'working-directory': {
    commands: [...READ_PLANS, 'destroy'],
    description: 'The root module. A plan whose own folder holds `.tf` files belongs to that folder instead.',
    value: 'folder',
    default: '.',
  },
  'plan-root': {
    commands: READ_PLANS,
    description:
      "A tree of plans that mirrors the tree under `working-directory`, as Terragrunt's `--json-out-dir` writes it. Relative to `working-directory` or to the workspace.",
    value: 'folder',
  },
  'stack-name': {
    commands: READ_PLANS,
    description:
      "Tells staging from prod when both use one folder. By default the plan's path in the repository, and the workspace if it is not the default one.",
    value: 'name',
  },
  'terraform-cmd': {
    commands: [...READ_PLANS, 'destroy'],
    description: '`terraform`, `tofu`, `terragrunt` or a path. Analyze runs it only for a binary plan.',
    value: 'command',
    default: 'terraform',
  },
  'provider-version': {
    commands: READ_PLANS,
    description: 'The AWS provider version, where no lock file is at hand. Detected by default.',
    value: 'version',
  },
  base: {
    commands: READ_PLANS,
    description: 'Hold the plan against what changed since this git ref.',
    value: 'git-ref',
    only: 'cli',
  },
  'fail-on-severity': {
    commands: [...GATE, 'fix'],
    description:
      'Fail at `error`, `warning` or `notice`, or `never`. By default `error` for apply, and otherwise `never`. Left unset in a terminal, a typed "yes" accepts the real replacements that apply showed.',
    choices: THRESHOLDS,
  },
  'fail-on-rules': {
    commands: [...GATE, 'fix'],
    description: 'Findings that fail the job at any severity unless they are accepted, named as in `ignore-rules`.',
    value: 'rule[:address-glob]',
    list: true,
  },
  'ignore-rules': {
    commands: READ_PLANS,
    description: 'Findings to leave out, as `RULE` or `RULE:ADDRESS-GLOB`. In the glob, only `*` and `?` are special.',
    value: 'rule[:address-glob]',
    list: true,
  },
  'inspect-clusters': {
    commands: ['analyze', 'fix'],
    description:
      'Ask AWS what each cluster that the plan destroys is doing now, how long it took to start, and whether each new one can launch. Needs read-only AWS access.',
    default: 'false',
  },
  reports: {
    commands: ['publish'],
    description: 'Required. Paths or globs of report files.',
    value: 'file',
    list: true,
    only: 'action',
  },
  'expected-stacks': {
    commands: [...POST, 'fix'],
    description: 'How many stacks there must be. Fewer fails the run.',
    value: 'count',
  },
  accept: {
    commands: [...GATE, 'fix'],
    description: 'Ids that count as accepted, for a terminal or another CI system.',
    value: 'id',
    list: true,
  },
  approvers: {
    commands: GATE,
    description:
      'Logins, or `org/team`, whose sign-off counts. They still need write access. By default anyone with it.',
    value: 'login',
    list: true,
    only: 'action',
  },
  'allow-self-accept': {
    commands: GATE,
    description: "Whether the pull request's author can sign off.",
    default: 'true',
    only: 'action',
  },
  'github-token': {
    commands: GATE,
    description: 'Reads the pull request and writes the comments.',
    value: 'token',
    default: '${{ github.token }}',
    only: 'action',
  },
  'comment-pr': {
    commands: POST,
    description:
      'When to start a comment: on `findings`, `always` or `never`. An existing comment is updated unless `never`.',
    choices: ['findings', 'always', 'never'],
    default: 'findings',
    only: 'action',
  },
  'review-comments': {
    commands: POST,
    description: 'Comment on the lines that cause findings. Off when `comment-pr` is `never`.',
    default: 'true',
    only: 'action',
  },
  'comment-key': {
    commands: POST,
    description:
      "Keeps jobs from overwriting one another's comment or issue. By default it is made from `stack-name`, the workspace, the directory and the patterns as typed.",
    value: 'key',
    only: 'action',
  },
  'pr-number': {
    commands: GATE,
    description: 'The pull request, where the event does not name one.',
    value: 'number',
    only: 'action',
  },
  'pr-label': {
    commands: POST,
    description: 'A label that the pull request carries while it has an error.',
    value: 'label',
    only: 'action',
  },
  'open-issue': {
    commands: POST,
    description: 'With no pull request, keep the findings in one issue, and close it when there are none.',
    default: 'false',
    only: 'action',
  },
  'report-file': {
    commands: [...MODES, 'fix'],
    description: 'Where the JSON report goes. The action defaults to a new file under `RUNNER_TEMP`.',
    value: 'file',
  },
  format: {
    commands: [...MODES, 'fix'],
    description: 'What goes to standard output: `text`, `markdown` or `json`.',
    choices: ['text', 'markdown', 'json'],
    default: 'text',
    only: 'cli',
  },
  var: {
    commands: [...READ_PLANS, 'destroy'],
    description: '`NAME=VALUE`, passed to Terraform. Analyze needs it only where a module source reads a variable.',
    value: 'name=value',
    list: true,
  },
  'var-file': {
    commands: [...READ_PLANS, 'destroy'],
    description: 'Variable files, relative to `working-directory`. Used as `var` is.',
    value: 'file',
    list: true,
  },
  workspace: {
    commands: CHANGE_STACKS,
    description: 'The Terraform workspace. By default the selected one.',
    value: 'name',
  },
  'dry-run': {
    commands: [...CHANGE_STACKS, 'fix'],
    description: 'Run the checks, print what would be done, and change nothing.',
    default: 'false',
  },
  'auto-approve': { commands: CHANGE_STACKS, description: 'Do not ask first.', default: 'false', only: 'cli' },
  unsafe: {
    commands: ['fix'],
    description: 'Also write the edits that may be wrong for another environment, or hide a real change.',
    default: 'false',
    only: 'cli',
  },
  'running-steps': {
    commands: CHANGE_STACKS,
    description:
      'What to do about unfinished steps, and jobs on Serverless and EKS: `fail`, `wait` until the deadline, or `terminate` after `steps-grace-minutes`.',
    choices: ['fail', 'wait', 'terminate'],
    default: 'fail',
  },
  'steps-grace-minutes': {
    commands: CHANGE_STACKS,
    description: 'How long `running-steps: terminate` lets steps run first.',
    value: 'minutes',
    default: '0',
  },
  'running-apps': {
    commands: CHANGE_STACKS,
    description:
      'What to do about YARN applications: `warn`, `fail`, or `wait` until the deadline. Unset, YARN that is known to be busy is treated as `running-steps` says.',
    choices: ['warn', 'fail', 'wait'],
  },
  'ignore-steps': {
    commands: CHANGE_STACKS,
    description:
      'Globs of the names of steps and jobs that never end, such as streaming ones. They are named and ended, and not waited for.',
    value: 'glob',
    list: true,
  },
  'hand-over-cmd': {
    commands: ['apply'],
    description:
      'A bash command that runs while the old and the new cluster are both up, with `EMR_GUARD_OLD_CLUSTER_ID`, `EMR_GUARD_NEW_CLUSTER_ID`, `EMR_GUARD_OLD_DNS` and `EMR_GUARD_NEW_DNS` set. If it fails, both are kept.',
    value: 'command',
  },
  'disable-termination-protection': {
    commands: CHANGE_STACKS,
    description: 'Lift termination protection instead of stopping at it.',
    default: 'false',
  },
  'allowed-account-ids': {
    commands: CHANGE_STACKS,
    description: 'Refuse credentials, or a resource that the plan destroys, of any other account.',
    value: 'id',
    list: true,
  },
  'skip-destroy-hooks': {
    commands: ['destroy'],
    description:
      'Go on though a Terragrunt `before_hook` or `extra_arguments` that is bound only to `destroy` will not run.',
    default: 'false',
  },
  'timeout-minutes': {
    commands: [...CHANGE_STACKS, 'wait'],
    description: 'The limit on all waiting and retries. A running Terraform is not killed. May be fractional.',
    value: 'minutes',
    default: '45',
  },
  'cluster-ids': {
    commands: ['wait'],
    description: 'Ids or ARNs. A JSON array works too. With none, there is nothing to wait for.',
    value: 'cluster',
    list: true,
    only: 'action',
  },
  'aws-region': {
    commands: [...READ_PLANS, 'destroy', 'wait'],
    description: "The provider's region, where neither the plan nor an ARN shows it. By default the AWS SDK's.",
    value: 'region',
  },
  'role-to-assume': {
    commands: [...READ_PLANS, 'destroy', 'wait'],
    description: "A role for emr-guard's own calls to AWS, where the provider assumes a role too.",
    value: 'arn',
  },
  debug: {
    commands: [...MODES, 'fix'],
    description: 'Say on standard error why a finding has no line.',
    default: 'false',
    only: 'cli',
  },
} as const satisfies Record<string, Declaration>;

export type InputName = keyof typeof INPUTS;
