name: Restitch
description: Repairs Playwright tests that a harmless UI change broke, and leaves them red when the app really broke.
branding:
  icon: scissors
  color: green

# docs/reference/action.md is generated from these descriptions: run `npm run reference`.
inputs:
  command:
    description: '`heal`, `record`, `publish`, `acceptance`, `audit`, `pipeline`, `generate` or `slash-command`.'
    default: heal
  working-directory:
    description: 'The folder of the Playwright project. `record` with `run` takes several, one a line.'
    default: .
  config:
    description: The Playwright config, from `working-directory`, when it is not the default one.
  results:
    description: '`heal`: JSON, blob or HTML reports, as files, folders or globs from `working-directory`, one a line. By default the usual places are searched.'
  anthropic-api-key:
    description: '`heal`, `acceptance` and `generate`: lets Claude try what matching and the grammar cannot do. Without it, no model is called.'
  replay-base:
    description: '`heal`: `true` replays the failed tests on the commit before the change, to see what their locators pointed at, where no baseline says. A commit or branch replays them there.'
    default: 'false'
  run-id:
    description: '`heal`: a failed workflow run whose artifacts hold the results. `publish`: the run to publish; by default the one that triggered this workflow, or else this one.'
  results-artifact:
    description: '`heal` with `run-id`: a glob for the names of the artifacts to read.'
    default: '*'
  args:
    description: '`record`: arguments for `playwright test`, such as `--shard=1/4`. Quote one that holds a space. `heal`: the arguments that the tests ran with.'
  run:
    description: '`record`: a command that starts Playwright, such as `pnpm turbo e2e`, in place of `args`. It runs with `bash -e`.'
  run-directory:
    description: '`record`: where `run` starts, when that is not `working-directory`.'
  node-options:
    description: "`NODE_OPTIONS` for the tests alone. In the step's `env`, the Action's own Node would get them too."
  baseline-key:
    description: '`record` and `heal`: keeps apart the baselines of jobs that test one folder and are not in one matrix.'
  paths:
    description: '`heal`, `audit` and `acceptance`: only these test files or folders from `working-directory`, one a line. For `acceptance` the default is `tests/integration`.'
  grep:
    description: '`heal`: only the tests whose title matches this regular expression.'
  project:
    description: '`heal`: only the tests of these Playwright projects, one a line.'
  priority:
    description: '`acceptance`: only tests with one of these priorities, with commas between.'
  area:
    description: '`acceptance`: only tests in one of these areas, with commas between.'
  base-url:
    description: '`acceptance` and `generate`: where the app is running, if not where the tests or the config say.'
  runs:
    description: '`audit`: how often each test is repeated. By default 10.'
  static:
    description: '`audit`: `true` only reads the tests.'
    default: 'false'
  changed:
    description: '`audit`: only the tests that the changes since this git ref reach. The checkout must have that ref.'
  fail-on:
    description: '`audit`: what fails the step, such as `flaky,lint=5,flake-rate=2%` or `none`. By default any finding.'
  pipeline:
    description: '`pipeline`: which one to run. A project with only one needs no name.'
  daily:
    description: '`pipeline`: `true` runs every pipeline that is marked `daily`.'
    default: 'false'
  env:
    description: '`pipeline`: the environment.'
  site:
    description: '`pipeline`: the site.'
  plan:
    description: '`generate`: the path of a plan from `working-directory`, or its text.'
  profile:
    description: '`generate`: the name of a profile in `profiles/`.'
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
    description: '`heal`, `acceptance`, `audit`, `pipeline` and `generate`: the name of the uploaded artifact.'
  passed:
    description: '`acceptance`, `audit`, `pipeline` and `generate`: `true` or `false`.'
  results:
    description: '`acceptance`, `audit`, `pipeline` and `generate`: the path of the folder that was uploaded.'
  pull-request:
    description: '`publish`: the number of the heal pull request, when there is one.'

runs:
  using: node24
  main: dist/action.js
