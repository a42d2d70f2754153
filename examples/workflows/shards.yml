name: Tests
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false # a cancelled shard heals nothing
      matrix:
        shard: [1, 2, 3, 4]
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
      - name: Run the tests
        uses: your-org/restitch@main
        env:
          STAGE: ci
        with:
          command: record
          args: --shard=${{ matrix.shard }}/4
      - name: Heal with Restitch
        if: ${{ !cancelled() }}
        uses: your-org/restitch@main
        env:
          STAGE: ci # a step's env holds for that step only
        with:
          args: --shard=${{ matrix.shard }}/4
