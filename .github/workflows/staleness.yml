# Fails when the facts in src/provider have fallen behind. CONTRIBUTING.md says what to do then.
name: Staleness

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  provider-tables:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: npm ci --ignore-scripts
      - name: Hold the tables against the newest AWS provider
        run: |
          newest="$(node scripts/install-newest-provider.js)"
          SWEEP_PROVIDERS="$newest" npm test -- --config jest.e2e.config.js e2e/sweep

  release-data:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci --ignore-scripts
      - run: node --import ./scripts/load-typescript.js scripts/check-release-data.js
