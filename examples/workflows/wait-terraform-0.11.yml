# Destroys an EMR stack with Terraform 0.11, which the destroy mode cannot check.
name: Destroy the EMR stack (Terraform 0.11)

on: workflow_dispatch

permissions:
  contents: read
  id-token: write

jobs:
  destroy:
    runs-on: ubuntu-latest
    environment: teardown
    defaults:
      run:
        shell: bash
        working-directory: stacks/etl
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_APPLY_ROLE_ARN }}
          aws-region: us-east-1
          role-duration-seconds: 7200 # the wait can outlast the default hour; the role must allow this
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_version: 0.11.15 # earlier versions cannot verify today's signatures of providers
          terraform_wrapper: false
      - run: terraform init -input=false
      - id: cluster
        run: terraform state show aws_emr_cluster.etl | awk '$1 == "id" { print "id=" $3 }' >> "$GITHUB_OUTPUT"
      - run: terraform destroy -auto-approve -target=aws_emr_cluster.etl
      - uses: emr-guard/emr-guard@v1
        with:
          mode: wait
          cluster-ids: ${{ steps.cluster.outputs.id }}
      - run: terraform destroy -auto-approve
        env:
          TF_WARN_OUTPUT_ERRORS: 1
