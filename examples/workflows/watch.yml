# Plans the default branch every night, and keeps what it finds in one issue.
name: Watch the EMR stack

on:
  schedule:
    - cron: 17 4 * * *

permissions:
  contents: read
  issues: write
  id-token: write

# It waits for an apply, so that it reports no half-finished one.
concurrency:
  group: terraform-etl
  queue: max # without this, a newer run cancels the one that is waiting

jobs:
  watch:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_PLAN_ROLE_ARN }}
          aws-region: us-east-1
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform plan -input=false -lock-timeout=30m -out=tfplan
        working-directory: stacks/etl
      # Also after a failed plan, so that the issue says that the stack was not checked.
      - if: ${{ !cancelled() }}
        uses: emr-guard/emr-guard@v1
        with:
          plan-file: stacks/etl/tfplan
          stack-name: etl
          open-issue: true
