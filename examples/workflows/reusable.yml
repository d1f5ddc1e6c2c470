# One policy for many repositories. Keep this file in a central repository, and call it from each:
#
#   on: pull_request
#   permissions:
#     contents: read
#     id-token: write
#   jobs:
#     etl:
#       uses: your-org/policy/.github/workflows/reusable.yml@main
#       with:
#         working-directory: stacks/etl
#       secrets: inherit
name: Check an EMR stack

on:
  workflow_call:
    inputs:
      working-directory:
        description: The root module
        type: string
        required: true
    secrets:
      EMR_GUARD_APP_KEY:
        description: The key of a GitHub App that may read contents and members, and write to pull requests
        required: true

permissions:
  contents: read
  id-token: write

jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_PLAN_ROLE_ARN }}
          aws-region: us-east-1
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform plan -input=false -lock-timeout=30m -out=tfplan
        working-directory: ${{ inputs.working-directory }}
      # The workflow's own token cannot read a team.
      - id: app
        if: ${{ !cancelled() }}
        uses: actions/create-github-app-token@v3
        with:
          app-id: ${{ vars.EMR_GUARD_APP_ID }}
          private-key: ${{ secrets.EMR_GUARD_APP_KEY }}
      # Also after a failed plan, so that an earlier "no findings" does not stay.
      - if: ${{ !cancelled() }}
        uses: emr-guard/emr-guard@v1
        with:
          working-directory: ${{ inputs.working-directory }}
          plan-file: tfplan
          github-token: ${{ steps.app.outputs.token }}
          fail-on-severity: error
          approvers: your-org/data-platform # give apply.yml this and the app's token too
          allow-self-accept: false
          pr-label: emr-error
