name: Heal a failed run
on:
  workflow_dispatch:
    inputs:
      run-id:
        description: A failed run of the branch that this workflow is started on
        required: true
permissions: {}
jobs:
  heal:
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
          fetch-depth: 2 # a heal reads the app's diff
      - uses: actions/setup-node@v6
        with:
          node-version: lts/*
      - run: npm ci
      - run: npx playwright install --with-deps
      - uses: your-org/restitch@main
        with:
          run-id: ${{ inputs.run-id }}
          fail-on-error: true
  publish:
    needs: heal
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: write
      pull-requests: write
    steps:
      - uses: your-org/restitch@main
        with:
          command: publish
          run-id: ${{ inputs.run-id }}
