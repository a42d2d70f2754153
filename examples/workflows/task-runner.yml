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
          run: npx turbo run e2e
          run-directory: .
          working-directory: |
            apps/shop
            apps/admin
      - name: Heal the shop
        if: ${{ !cancelled() }}
        uses: your-org/restitch@main
        with:
          working-directory: apps/shop
      - name: Heal the admin
        if: ${{ !cancelled() }}
        uses: your-org/restitch@main
        with:
          working-directory: apps/admin
