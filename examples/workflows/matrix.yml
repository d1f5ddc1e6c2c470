# Plans each stack in a job of its own, and merges their reports into one comment and one review.
name: Plan the stacks

on: pull_request

permissions:
  contents: read

jobs:
  plan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read # for the diff, which gives findings their lines
      id-token: write
    strategy:
      fail-fast: false
      matrix:
        stack: [etl, analytics]
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_PLAN_ROLE_ARN }}
          aws-region: us-east-1
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform plan -input=false -lock-timeout=30m -out=tfplan
        working-directory: stacks/${{ matrix.stack }}
      # Also after a failed plan, so that the comment names this stack as not checked.
      - id: emr
        if: ${{ !cancelled() }}
        uses: emr-guard/emr-guard@v1
        with:
          working-directory: stacks/${{ matrix.stack }}
          plan-file: tfplan
          comment-pr: never
      # Upload the report and never the plan, which holds secrets.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: emr-guard-${{ matrix.stack }}
          path: ${{ steps.emr.outputs.report-file }}
          overwrite: true

  comment:
    needs: plan
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: emr-guard-*
          path: reports
      - uses: emr-guard/emr-guard@v1
        with:
          mode: publish
          reports: reports/**/*.json
          expected-stacks: 2
          fail-on-severity: error
          allow-self-accept: false
