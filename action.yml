name: emr-guard
description: Says which Amazon EMR clusters a Terraform plan destroys, why, and whether that is needed. Tears stacks down safely.
author: The emr-guard contributors

branding:
  icon: shield
  color: orange

# Each description starts with the modes that read it. `npm run docs` builds docs/inputs.md from this file.
inputs:
  mode:
    description: 'All modes: `analyze`, `publish`, `destroy` or `wait`.'
    default: analyze
  plan-file:
    description: >-
      analyze: Required. Paths or globs, relative to `working-directory`: plan JSON, a binary plan or plan text,
      told apart by content. A line that starts with `!` excludes files from the globs.
  working-directory:
    description: 'analyze, destroy: The root module. For analyze, that of any plan whose own folder holds no `.tf` files.'
    default: .
  plan-root:
    description: >-
      analyze: A tree of plans that mirrors the tree under `working-directory`, as Terragrunt's `--json-out-dir`
      writes it. Relative to `working-directory` or to the workspace.
  stack-name:
    description: >-
      analyze: Tells staging from prod when both use one folder. By default the plan's path in the repository, and
      the workspace if it is not the default one.
  terraform-cmd:
    description: 'analyze, destroy: `terraform`, `tofu`, `terragrunt` or a path. Analyze runs it only for a binary plan.'
    default: terraform
  provider-version:
    description: 'analyze: The AWS provider version, where no lock file is at hand. Detected by default.'
  fail-on-severity:
    description: 'analyze, publish: Fail the job at `error`, `warning` or `notice`, or `never`.'
    default: never
  ignore-rules:
    description: 'analyze: Lines of `RULE` or `RULE:ADDRESS-GLOB`. In the glob, only `*` and `?` are special.'
  inspect-clusters:
    description: 'analyze: Ask EMR what each doomed cluster is doing now. Needs read-only AWS access.'
    default: 'false'
  reports:
    description: 'publish: Required. Paths or globs of report files.'
  expected-stacks:
    description: 'analyze, publish: How many stacks there must be. Fewer fails the run.'
  github-token:
    description: 'analyze, publish: Reads the pull request and writes the comments.'
    default: ${{ github.token }}
  comment-pr:
    description: >-
      analyze, publish: When to start a comment: on `findings`, `always` or `never`. An existing comment is updated
      unless `never`.
    default: findings
  review-comments:
    description: 'analyze, publish: Comment on the lines that cause findings. Off when `comment-pr` is `never`.'
    default: 'true'
  comment-key:
    description: >-
      analyze, publish: Keeps jobs from overwriting one another's comment. By default it is made from `stack-name`,
      the workspace, the directory and the patterns as typed.
  pr-number:
    description: 'analyze, publish: The pull request, where the event does not name one.'
  report-file:
    description: 'All modes: Where the JSON report goes. By default a new file under `RUNNER_TEMP`.'
  var:
    description: 'destroy: Lines of `NAME=VALUE`, passed to Terraform.'
  var-file:
    description: 'destroy: Variable files, one per line, relative to `working-directory`.'
  workspace:
    description: 'destroy: The Terraform workspace. By default the selected one.'
  dry-run:
    description: 'destroy: Run the checks, print the stages and change nothing.'
    default: 'false'
  running-steps:
    description: >-
      destroy: What to do about running or pending steps: `fail`, `wait` until the deadline, or `terminate` after
      `steps-grace-minutes`.
    default: fail
  steps-grace-minutes:
    description: 'destroy: How long `running-steps: terminate` lets steps run first.'
    default: '0'
  disable-termination-protection:
    description: 'destroy: Lift termination protection instead of stopping at it.'
    default: 'false'
  allowed-account-ids:
    description: 'destroy: Refuse a plan that deletes an ARN of any other account. One id per line.'
  timeout-minutes:
    description: 'destroy, wait: The limit on all waiting and retries. A running Terraform is not killed. May be fractional.'
    default: '45'
  cluster-ids:
    description: 'wait: Ids or ARNs, as lines or a JSON array. With none, there is nothing to wait for.'
  aws-region:
    description: "analyze, destroy, wait: The region of clusters with no ARN (provider before 2.41.0). By default the AWS SDK's."
  role-to-assume:
    description: "analyze, destroy, wait: A role for emr-guard's own calls to EMR, where the provider assumes a role too."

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
    description: 'destroy, wait: A JSON array of the ids of the clusters that have terminated.'
  failure-reason:
    description: 'destroy, wait: A short fixed word on every failure, and empty on success.'

runs:
  using: node24
  main: dist/index.js
