# The workflow that /restitch generate, acceptance, audit and pipeline start.
# It runs the repository's code, so its token only reads.
name: Restitch run
# Keep the request in the title: it leads from the run back to the comment that asked for it.
run-name: Restitch ${{ inputs.command }} ${{ inputs.request }}
on:
  workflow_dispatch:
    inputs:
      command:
        description: What to run
        required: true
      request:
        description: The comment that asked. Restitch fills it in.
      paths:
        description: 'acceptance: files or folders, one a line'
      runs:
        description: 'audit: how often each test runs'
      pipeline:
        description: 'pipeline: its name'
      env:
        description: 'pipeline: the environment'
      site:
        description: 'pipeline: the site'
      plan:
        description: 'generate: the path or the text of a plan. Anyone can have written it: keep it out of run steps.'
      profile:
        description: 'generate: the profile'
permissions:
  contents: read
jobs:
  run:
    runs-on: ubuntu-latest
    timeout-minutes: 50
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - run: npx playwright install --with-deps chromium
      # Start your app here for acceptance. The other commands start the webServer of your Playwright config.
      - uses: your-org/restitch@main
        with:
          command: ${{ inputs.command }}
          paths: ${{ inputs.paths }}
          runs: ${{ inputs.runs }}
          pipeline: ${{ inputs.pipeline }}
          env: ${{ inputs.env }}
          site: ${{ inputs.site }}
          plan: ${{ inputs.plan }}
          profile: ${{ inputs.profile }}
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
