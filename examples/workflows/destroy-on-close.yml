# Destroys a pull request's own workspace when it is merged or closed.
name: Destroy the preview stack

on:
  pull_request:
    types: [closed]

permissions:
  contents: read
  id-token: write

# Use the same group in the workflow that applies the preview.
concurrency:
  group: preview-${{ github.event.pull_request.number }}
  cancel-in-progress: false

jobs:
  destroy:
    # A fork has no credentials, and so no preview.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }}
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: us-east-1
      - uses: hashicorp/setup-terraform@v4
      - run: terraform -chdir=stacks/etl init -input=false
      - uses: emr-guard/emr-guard@v1
        with:
          mode: destroy
          working-directory: stacks/etl
          workspace: pr-${{ github.event.pull_request.number }}
          running-steps: terminate
          steps-grace-minutes: 10
          allowed-account-ids: ${{ vars.AWS_ACCOUNT_ID }}
