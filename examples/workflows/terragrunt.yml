# Plans every Terragrunt unit under live/, and writes one comment for them all.
name: Plan the units

on: pull_request

permissions:
  contents: read
  pull-requests: write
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
      # Installs the Terragrunt and the Terraform that mise.toml names.
      - uses: jdx/mise-action@v4
      - run: terragrunt run --all --non-interactive --json-out-dir "$RUNNER_TEMP/plans" -- plan
        working-directory: live
      - uses: emr-guard/emr-guard@v1
        with:
          working-directory: live
          plan-root: ${{ runner.temp }}/plans
          plan-file: ${{ runner.temp }}/plans/**/tfplan.json
          fail-on-severity: error
          allow-self-accept: false
