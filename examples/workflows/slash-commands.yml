# Answers /restitch commands without the App. With the App installed, leave this workflow out.
# It holds a write token. Never add a step that checks out or runs the repository's code.
name: Restitch commands
on:
  issue_comment:
    types: [created]
permissions: {}
jobs:
  answer:
    if: contains(github.event.comment.body, '/restitch') && github.event.comment.user.type == 'User'
    runs-on: ubuntu-latest
    # Longer than the setting commands.waitMinutes.
    timeout-minutes: 70
    permissions:
      actions: write
      contents: write
      issues: write
      pull-requests: write
    steps:
      - uses: your-org/restitch@main
        with:
          command: slash-command
