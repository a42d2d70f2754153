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
      fail-fast: false
      matrix:
        project: [apps/shop, apps/admin]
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
        with:
          command: record
          working-directory: ${{ matrix.project }}
      - name: Heal with Restitch
        if: ${{ !cancelled() }}
        uses: your-org/restitch@main
        with:
          working-directory: ${{ matrix.project }}
