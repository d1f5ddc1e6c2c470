# Applies the stack when a pull request merges. A replacement goes through only if it was signed off there, under the
# same policy as in analyze.yml.
name: Apply the EMR stack

on:
  push:
    branches: [main]
    paths: [stacks/etl/**] # and every folder that holds a module or a file that it reads
  # To finish an apply or a hand-over that stopped. It reads the sign-offs of the pull request that was merged last.
  workflow_dispatch:

permissions:
  contents: read
  pull-requests: read # for the merged pull request's diff and sign-offs
  id-token: write

concurrency:
  group: terraform-etl
  queue: max # without this, a newer run cancels the one that is waiting

jobs:
  apply:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_APPLY_ROLE_ARN }}
          aws-region: us-east-1
          role-duration-seconds: 10800 # waits, a retry and a launch outlast the default hour; the role must allow this
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform plan -input=false -lock-timeout=30m -out=tfplan
        working-directory: stacks/etl
      - uses: emr-guard/emr-guard@v1
        with:
          mode: apply
          working-directory: stacks/etl
          plan-file: tfplan
          fail-on-severity: error
          allow-self-accept: false
          running-steps: wait
          allowed-account-ids: ${{ vars.AWS_ACCOUNT_ID }}
