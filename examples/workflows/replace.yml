# Replaces the cluster on purpose: by hand, or every Sunday. Under create_before_destroy there is no outage.
# A sign-off names a cluster, so one that an open pull request has for the old cluster must be posted again.
# If it stops with both clusters running, start apply.yml to finish.
name: Replace the EMR cluster

on:
  workflow_dispatch:
    inputs:
      running-steps:
        description: What to do about running steps
        type: choice
        options: [wait, fail, terminate]
  schedule:
    - cron: 23 2 * * 0

permissions:
  contents: read
  pull-requests: read
  id-token: write

concurrency:
  group: terraform-etl
  queue: max # without this, a newer run cancels the one that is waiting

env:
  CLUSTER: aws_emr_cluster.etl

jobs:
  replace:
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
      - run: terraform init -input=false && terraform plan -input=false -lock-timeout=30m -out=pending.tfplan
        working-directory: stacks/etl
      # A merged replacement that nobody signed off must not slip through with this one.
      - uses: emr-guard/emr-guard@v1
        with:
          plan-file: stacks/etl/pending.tfplan
          fail-on-severity: error
          allow-self-accept: false
          comment-pr: never
      - run: terraform plan -input=false -lock-timeout=30m -replace="$CLUSTER" -out=tfplan
        working-directory: stacks/etl
      - id: emr
        uses: emr-guard/emr-guard@v1
        with:
          mode: apply
          working-directory: stacks/etl
          plan-file: tfplan
          fail-on-severity: error
          allow-self-accept: false
          ignore-rules: forced-replacement:${{ env.CLUSTER }} # only this loss needs no sign-off
          running-steps: ${{ inputs.running-steps || 'wait' }}
          allowed-account-ids: ${{ vars.AWS_ACCOUNT_ID }}
      # Terraform ignores a -replace that names nothing.
      - if: steps.emr.outputs.launched-clusters == '[]'
        run: echo "::error::No cluster was launched. Check that CLUSTER is its address." && exit 1
