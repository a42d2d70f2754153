# This workflow holds a write token. Never add a step that checks out or runs the repository's code.
name: Restitch
on:
  workflow_run:
    workflows: [Tests]
    types: [completed]
permissions: {}
concurrency:
  group: restitch-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}
jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read
      contents: write
      pull-requests: write
    steps:
      - uses: your-org/restitch@main
        with:
          command: publish
