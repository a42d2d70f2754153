# The GitHub App's manifest. docs/guides/app.md has a link that fills in GitHub's form with these values.
name: Restitch
description: Repairs Playwright tests that a harmless UI change broke, and leaves real bugs red.
public: false

default_events:
  - workflow_run # publish a run's reports, and complete a command's reply
  - issue_comment # slash commands
  - pull_request # learn whether a heal pull request was merged or closed

# There is no `workflows` permission, so the App cannot change a workflow file.
default_permissions:
  actions: write # read artifacts; re-run and dispatch for slash commands
  contents: write # commit to heal branches, and for `/restitch apply`
  issues: write # react and reply in issues
  metadata: read # look up a commenter's permission
  pull_requests: write # open heal pull requests, and comment
