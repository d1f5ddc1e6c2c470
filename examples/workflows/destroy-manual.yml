# Shows what a destroy would do, and does it once a reviewer of the "teardown" environment approves.
# The second job checks again: it destroys what the stack holds then.
name: Destroy the EMR stack

on:
  workflow_dispatch:
    inputs:
      running-steps:
        description: What to do about running steps
        type: choice
        options: [fail, wait, terminate]

permissions:
  contents: read
  id-token: write

concurrency:
  group: terraform-etl
  queue: max # without this, a newer run cancels the one that is waiting

jobs:
  dry-run:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_PLAN_ROLE_ARN }}
          aws-region: us-east-1
      - uses: hashicorp/setup-terraform@v4
      - run: terraform -chdir=stacks/etl init -input=false
      - uses: emr-guard/emr-guard@v1
        with:
          mode: destroy
          dry-run: true
          working-directory: stacks/etl
          running-steps: ${{ inputs.running-steps }}
          allowed-account-ids: ${{ vars.AWS_ACCOUNT_ID }}

  destroy:
    needs: dry-run
    runs-on: ubuntu-latest
    environment: teardown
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
          running-steps: ${{ inputs.running-steps }}
          allowed-account-ids: ${{ vars.AWS_ACCOUNT_ID }}
