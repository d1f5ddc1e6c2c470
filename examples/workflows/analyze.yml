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
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_PLAN_ROLE_ARN }}
          aws-region: us-east-1
      - uses: hashicorp/setup-terraform@v4
      - run: terraform init -input=false && terraform plan -input=false -lock-timeout=30m -out=tfplan
        working-directory: stacks/etl
      - if: ${{ !cancelled() }} # so that a failed plan replaces an earlier "no findings"
        uses: emr-guard/emr-guard@v1
        with:
          plan-file: stacks/etl/tfplan
          fail-on-severity: error
          allow-self-accept: false
