# Posts the reports of matrix.yml for pull requests from forks, whose own token cannot.
# It checks nothing out and runs none of the fork's code. A fork's report is advice, and no gate.
# A fork gets no AWS credentials from you, so this helps only where the plan step can do without them.
name: Comment on a fork

on:
  workflow_run:
    workflows: [Plan the stacks]
    types: [completed]

permissions:
  actions: read # for the other run's artifacts
  pull-requests: write

jobs:
  comment:
    if: github.event.workflow_run.head_repository.full_name != github.repository
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: emr-guard-*
          path: reports
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: emr-guard/emr-guard@v1
        with:
          mode: publish
          reports: reports/**/*.json
          expected-stacks: 2
          allow-self-accept: false
