# Destroys a pull request's own workspace, pr-NUMBER, once it is merged or closed.
# Both events check out the default branch, so no pull request's code runs. Never give the checkout a ref here.
name: Destroy the preview stack

on:
  # Unlike pull_request, this also starts for a pull request that has conflicts. Since 2 December 2026, GitHub fails
  # such a run in a public repository unless an Actions policy allows the event. Allow it, or delete these two lines:
  # the schedule then destroys the preview, up to six hours later.
  pull_request_target:
    types: [closed]
  # A pull request that another workflow closes with its own token starts no workflow at all.
  schedule:
    - cron: 43 */6 * * *

permissions:
  contents: read
  pull-requests: read
  id-token: write

jobs:
  find:
    runs-on: ubuntu-latest
    outputs:
      closed: ${{ steps.closed.outputs.result }}
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_PLAN_ROLE_ARN }}
          aws-region: us-east-1
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform workspace list > "$RUNNER_TEMP/workspaces"
        working-directory: stacks/etl
      - id: closed
        uses: actions/github-script@v8
        with:
          script: |
            const workspaces = require('node:fs').readFileSync(`${process.env.RUNNER_TEMP}/workspaces`, 'utf8');
            const only = context.payload.pull_request?.number;
            const closed = [];
            for (const [, digits] of workspaces.matchAll(/^[* ] pr-([1-9]\d*)$/gm)) {
              const pull_number = Number(digits);
              if (only && only !== pull_number) continue;
              const pull = await github.rest.pulls
                .get({ ...context.repo, pull_number })
                .catch((error) => core.warning(`Left pr-${digits} alone: ${error.message}`));
              if (pull?.data.state === 'closed') closed.push(pull_number);
            }
            return closed;

  destroy:
    needs: find
    if: needs.find.outputs.closed != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        number: ${{ fromJSON(needs.find.outputs.closed) }}
    # Use the same group in the workflow that applies the preview.
    concurrency:
      group: preview-${{ matrix.number }}
      queue: max # without this, a newer run cancels the one that is waiting
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_APPLY_ROLE_ARN }}
          aws-region: us-east-1
          role-duration-seconds: 7200 # a retry can outlast the default hour; the role must allow this
      - uses: hashicorp/setup-terraform@v4
      - run: terraform -chdir=stacks/etl init -input=false
      - uses: emr-guard/emr-guard@v1
        with:
          mode: destroy
          working-directory: stacks/etl
          workspace: pr-${{ matrix.number }}
          running-steps: terminate
          steps-grace-minutes: 10
          allowed-account-ids: ${{ vars.AWS_ACCOUNT_ID }}
      # So that the next sweep does not find it again.
      - run: terraform -chdir=stacks/etl workspace delete "pr-${{ matrix.number }}"
