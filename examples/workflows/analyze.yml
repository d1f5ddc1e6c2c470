name: Plan
on: pull_request
permissions:
  contents: read
  pull-requests: write # for the comments
  id-token: write # for Terraform's AWS credentials; emr-guard needs none
jobs:
  plan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: us-east-1
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform plan -input=false -out=tfplan
        working-directory: stacks/etl
      - uses: emr-guard/emr-guard@v1
        with:
          plan-file: stacks/etl/tfplan
