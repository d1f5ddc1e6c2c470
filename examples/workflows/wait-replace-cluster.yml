# Applies a change that replaces a cluster and its security configuration, on an AWS provider before 3.70.0.
name: Apply the EMR stack

on: workflow_dispatch

permissions:
  contents: read
  id-token: write

jobs:
  apply:
    runs-on: ubuntu-latest
    environment: production
    defaults:
      run:
        working-directory: stacks/etl
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: us-east-1
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_wrapper: false
      - run: terraform init -input=false
      - run: terraform plan -input=false -out=tfplan
      - id: emr
        uses: emr-guard/emr-guard@v1
        with:
          working-directory: stacks/etl
          plan-file: tfplan
      - id: apply
        run: terraform apply -input=false tfplan
        # Only a plan that destroys a cluster gets a second try.
        continue-on-error: ${{ contains(steps.emr.outputs.doomed-clusters, 'j-') }}
      - if: steps.apply.outcome == 'failure'
        uses: emr-guard/emr-guard@v1
        with:
          mode: wait
          cluster-ids: ${{ steps.emr.outputs.doomed-clusters }}
      - if: steps.apply.outcome == 'failure'
        run: terraform plan -input=false -out=tfplan && terraform apply -input=false tfplan
