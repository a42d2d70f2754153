name: Restitch
description: Repairs Playwright tests that a harmless UI change broke, and leaves them red when the app really broke.
branding:
  icon: scissors
  color: green

# docs/github-action.md is generated from these descriptions: run `node scripts/action-reference.mjs`.
inputs:
  command:
    description: '`heal`, `record`, `publish` or `slash-command`.'
    default: heal
  working-directory:
    description: The folder of the Playwright project.
    default: .
  config:
    description: The Playwright config, from `working-directory`, when it is not the default one.
  results:
    description: '`heal`: JSON or blob reports, as files, folders or globs from `working-directory`, one a line. By default the usual places are searched.'
  anthropic-api-key:
    description: '`heal`: lets Claude try the locators that matching cannot repair. Without it, no model is called.'
  replay-base:
    description: '`heal`: `true` replays the failed tests on the commit before the change, to see what their locators pointed at. A commit or branch replays them there.'
    default: 'false'
  run-id:
    description: '`heal`: a failed workflow run whose artifacts hold the results. `publish`: the run to publish; by default the one that triggered this workflow, or else this one.'
  results-artifact:
    description: '`heal` with `run-id`: a glob for the names of the artifacts to read.'
    default: '*'
  args:
    description: '`record`: arguments for `playwright test`, such as `--shard=1/4`. Quote one that holds a space.'
  baseline-key:
    description: '`record` and `heal`: keeps apart the baselines of jobs that test one folder and are not in one matrix.'
  dry-run:
    description: '`publish`: `true` shows in the job summary what would be written, and writes nothing.'
    default: 'false'
  fail-on-error:
    description: "`heal` and `publish`: `true` fails the step on Restitch's own trouble, which is otherwise a warning."
    default: 'false'
  github-token:
    description: Used by `publish`, and by `heal` to read the artifacts of `run-id`. The tests never see it.
    default: ${{ github.token }}
  job-index:
    description: The job's place in its matrix. Leave it as it is.
    default: ${{ strategy.job-index }}
  job-status:
    description: Whether an earlier step failed. Leave it as it is.
    default: ${{ job.status }}

outputs:
  healed:
    description: '`heal`: how many failed tests pass with `patch`.'
  report:
    description: '`heal`: the path of `report.json`. `summary.md` and `review.patch` lie beside it.'
  patch:
    description: '`heal`: the path of `fix.patch`, which is empty when nothing was healed.'
  artifact:
    description: '`heal`: the name of the uploaded artifact.'
  pull-request:
    description: '`publish`: the number of the heal pull request, when there is one.'

runs:
  using: node24
  main: dist/action.js
