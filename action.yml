name: emr-guard
description: Says what a Terraform plan really does to Amazon EMR, fixes needless replacements, and guards apply and destroy.
author: The emr-guard contributors

branding:
  icon: shield
  color: orange

# `npm run docs` writes the inputs from src/options/declarations.ts. Each description starts with its modes.
inputs:
  mode:
    description: 'All modes: `analyze`, `publish`, `apply`, `destroy` or `wait`.'
    default: analyze
  plan-file:
    description: 'analyze, apply: Required. Paths or globs, relative to `working-directory`: plan JSON, a binary plan or plan text, told apart by content. A line that starts with `!` excludes files from the globs. Apply takes one binary plan. One per line.'
  working-directory:
    description: 'analyze, apply, destroy: The root module. A plan whose own folder holds `.tf` files belongs to that folder instead.'
    default: .
  plan-root:
    description: "analyze, apply: A tree of plans that mirrors the tree under `working-directory`, as Terragrunt's `--json-out-dir` writes it. Relative to `working-directory` or to the workspace."
  stack-name:
    description: "analyze, apply: Tells staging from prod when both use one folder. By default the plan's path in the repository, and the workspace if it is not the default one."
  terraform-cmd:
    description: 'analyze, apply, destroy: `terraform`, `tofu`, `terragrunt` or a path. Analyze runs it only for a binary plan.'
    default: terraform
  provider-version:
    description: 'analyze, apply: The AWS provider version, where no lock file is at hand. Detected by default.'
  fail-on-severity:
    description: 'analyze, publish, apply: Fail at `error`, `warning` or `notice`, or `never`. By default `error` for apply, and otherwise `never`. Left unset in a terminal, a typed "yes" accepts the real replacements that apply showed.'
  fail-on-rules:
    description: 'analyze, publish, apply: Findings that fail the job at any severity unless they are accepted, named as in `ignore-rules`. One per line.'
  ignore-rules:
    description: 'analyze, apply: Findings to leave out, as `RULE` or `RULE:ADDRESS-GLOB`. In the glob, only `*` and `?` are special. One per line.'
  inspect-clusters:
    description: 'analyze: Ask AWS what each cluster that the plan destroys is doing now, how long it took to start, and whether each new one can launch. Needs read-only AWS access.'
    default: 'false'
  reports:
    description: 'publish: Required. Paths or globs of report files. One per line.'
  expected-stacks:
    description: 'analyze, publish: How many stacks there must be. Fewer fails the run.'
  accept:
    description: 'analyze, publish, apply: Ids that count as accepted, for a terminal or another CI system. One per line.'
  approvers:
    description: 'analyze, publish, apply: Logins, or `org/team`, whose sign-off counts. They still need write access. By default anyone with it. One per line.'
  allow-self-accept:
    description: "analyze, publish, apply: Whether the pull request's author can sign off."
    default: 'true'
  github-token:
    description: 'analyze, publish, apply: Reads the pull request and writes the comments.'
    default: ${{ github.token }}
  comment-pr:
    description: 'analyze, publish: When to start a comment: on `findings`, `always` or `never`. An existing comment is updated unless `never`.'
    default: findings
  review-comments:
    description: 'analyze, publish: Comment on the lines that cause findings. Off when `comment-pr` is `never`.'
    default: 'true'
  comment-key:
    description: "analyze, publish: Keeps jobs from overwriting one another's comment or issue. By default it is made from `stack-name`, the workspace, the directory and the patterns as typed."
  pr-number:
    description: 'analyze, publish, apply: The pull request, where the event does not name one.'
  pr-label:
    description: 'analyze, publish: A label that the pull request carries while it has an error.'
  open-issue:
    description: 'analyze, publish: With no pull request, keep the findings in one issue, and close it when there are none.'
    default: 'false'
  report-file:
    description: 'All modes: Where the JSON report goes. The action defaults to a new file under `RUNNER_TEMP`.'
  var:
    description: 'analyze, apply, destroy: `NAME=VALUE`, passed to Terraform. Analyze needs it only where a module source reads a variable. One per line.'
  var-file:
    description: 'analyze, apply, destroy: Variable files, relative to `working-directory`. Used as `var` is. One per line.'
  workspace:
    description: 'apply, destroy: The Terraform workspace. By default the selected one.'
  dry-run:
    description: 'apply, destroy: Run the checks, print what would be done, and change nothing.'
    default: 'false'
  running-steps:
    description: 'apply, destroy: What to do about unfinished steps, and jobs on Serverless and EKS: `fail`, `wait` until the deadline, or `terminate` after `steps-grace-minutes`.'
    default: fail
  steps-grace-minutes:
    description: 'apply, destroy: How long `running-steps: terminate` lets steps run first.'
    default: '0'
  running-apps:
    description: 'apply, destroy: What to do about YARN applications: `warn`, `fail`, or `wait` until the deadline. Unset, YARN that is known to be busy is treated as `running-steps` says.'
  ignore-steps:
    description: 'apply, destroy: Globs of the names of steps and jobs that never end, such as streaming ones. They are named and ended, and not waited for. One per line.'
  hand-over-cmd:
    description: 'apply: A bash command that runs while the old and the new cluster are both up, with `EMR_GUARD_OLD_CLUSTER_ID`, `EMR_GUARD_NEW_CLUSTER_ID`, `EMR_GUARD_OLD_DNS` and `EMR_GUARD_NEW_DNS` set. If it fails, both are kept.'
  disable-termination-protection:
    description: 'apply, destroy: Lift termination protection instead of stopping at it.'
    default: 'false'
  allowed-account-ids:
    description: 'apply, destroy: Refuse credentials, or a resource that the plan destroys, of any other account. One per line.'
  skip-destroy-hooks:
    description: 'destroy: Go on though a Terragrunt `before_hook` or `extra_arguments` that is bound only to `destroy` will not run.'
    default: 'false'
  timeout-minutes:
    description: 'apply, destroy, wait: The limit on all waiting and retries. A running Terraform is not killed. May be fractional.'
    default: '45'
  cluster-ids:
    description: 'wait: Ids or ARNs. A JSON array works too. With none, there is nothing to wait for. One per line.'
  aws-region:
    description: "analyze, apply, destroy, wait: The provider's region, where neither the plan nor an ARN shows it. By default the AWS SDK's."
  role-to-assume:
    description: "analyze, apply, destroy, wait: A role for emr-guard's own calls to AWS, where the provider assumes a role too."

outputs:
  report-file:
    description: 'All modes: The path of the JSON report.'
  replacements:
    description: 'analyze, publish: How many EMR resources are replaced, counting groups that go with their cluster.'
  avoidable-replacements:
    description: 'analyze, publish: How many of those the plan proves needless.'
  findings:
    description: 'analyze, publish: How many findings there are, accepted ones included.'
  max-severity:
    description: 'analyze, publish: `error`, `warning`, `notice` or `none`. It is `error` when a stack was not checked.'
  comment-url:
    description: "analyze, publish: The comment's URL. Empty when there is none."
  doomed-clusters:
    description: >-
      analyze, publish: A JSON array of the clusters that the plans destroy, as `cluster-ids` takes it: ARNs, or ids
      where a plan has no ARN. `ignore-rules` does not change it.
  terminated-clusters:
    description: 'apply, destroy, wait: A JSON array of the ids of the clusters that have terminated.'
  launched-clusters:
    description: 'apply: A JSON array of the ids of the clusters that it launched, without those that failed to launch.'
  outage-seconds:
    description: 'apply: The longest time for which a replaced cluster had no successor up. `0` after a hand-over.'
  converged:
    description: 'apply: `true` when a fresh plan leaves EMR alone, and `false` when it does not. Empty with no such plan.'
  failure-reason:
    description: 'apply, destroy, wait: A short fixed word on every failure, and empty on success.'

runs:
  using: node24
  main: dist/index.js
