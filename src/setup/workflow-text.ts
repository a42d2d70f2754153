// The YAML that `init` writes.
import fs from 'node:fs';
import path from 'node:path';
import { isNode, isSeq, parseDocument, stringify } from 'yaml';
import type { TextEdit } from '../report/edits.ts';
import type { PlacedStep } from './workflows.ts';

const STYLE = { singleQuote: true, lineWidth: 0 };

export interface HealStepOptions {
  action: string;
  directory: string;
  config?: string;
  replayBase?: boolean;
}

const projectInputs = ({ directory, config }: HealStepOptions): object => ({
  'working-directory': directory === '.' ? undefined : directory,
  config,
});

export const healStep = (options: HealStepOptions): object => ({
  name: 'Heal with Restitch',
  if: '${{ !cancelled() }}',
  uses: options.action,
  with: {
    ...projectInputs(options),
    'replay-base': options.replayBase || undefined,
    'anthropic-api-key': '${{ secrets.ANTHROPIC_API_KEY }}',
  },
});

/** Adds a step after another, and leaves every other byte of the file as it is. Undefined for a `[…]` list. */
export function insertStep(source: string, after: PlacedStep, step: object): TextEdit | undefined {
  const steps = parseDocument(source).getIn(['jobs', after.jobId, 'steps'], true);
  const node = isSeq(steps) && !steps.flow ? steps.items[after.index] : undefined;
  if (!isSeq(steps) || !steps.range || !isNode(node) || !node.range) return undefined;
  const indent = ' '.repeat(steps.range[0] - source.lastIndexOf('\n', steps.range[0]) - 1);
  const lineEnd = source.includes('\r\n') ? '\r\n' : '\n';
  const lastCharacter = source.slice(0, node.range[1]).trimEnd().length;
  const start = lastCharacter + source.slice(lastCharacter).search(/\r?\n|$/);
  const lines = stringify([step], STYLE).trimEnd().split('\n');
  return { file: after.workflow.file, start, end: start, text: lines.map((line) => lineEnd + indent + line).join('') };
}

const PACKAGE_MANAGERS = [
  { lockfile: 'pnpm-lock.yaml', install: 'corepack enable && pnpm install --frozen-lockfile', exec: 'pnpm exec' },
  { lockfile: 'yarn.lock', install: 'corepack enable && yarn install --frozen-lockfile', exec: 'yarn' },
  { lockfile: 'package-lock.json', install: 'npm ci', exec: 'npx' },
];

function installSteps(root: string, directory: string): object[] {
  const runIn = (folder: string, run: string): object => ({ run, ...projectInputs({ action: '', directory: folder }) });
  const candidates = [directory, '.'].flatMap((folder) => PACKAGE_MANAGERS.map((manager) => ({ ...manager, folder })));
  const found = candidates.find(({ folder, lockfile }) => fs.existsSync(path.join(root, folder, lockfile)));
  const { folder, install, exec } = found ?? { folder: directory, install: 'npm install', exec: 'npx' };
  return [runIn(folder, install), runIn(directory, `${exec} playwright install --with-deps`)];
}

/** For a repository in which no workflow runs Playwright yet. */
export function testWorkflow(root: string, name: string, defaultBranch: string, options: HealStepOptions): string {
  const steps = [
    { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
    { uses: 'actions/setup-node@v6', with: { 'node-version': 'lts/*' } },
    ...installSteps(root, options.directory),
    { name: 'Run the tests', uses: options.action, with: { command: 'record', ...projectInputs(options) } },
    healStep({ ...options, replayBase: false }),
  ];
  const on = { push: { branches: [defaultBranch] }, pull_request: {} };
  const test = { 'runs-on': 'ubuntu-latest', 'timeout-minutes': 60, steps };
  return stringify({ name, on, permissions: { contents: 'read' }, jobs: { test } }, STYLE);
}

export function publisherWorkflow(action: string, workflowNames: string[]): string {
  // GitHub reads these names as patterns.
  const workflows = workflowNames.map((name) => name.replace(/[*?+[\]!]/g, '\\$&'));
  const group =
    'restitch-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}';
  const publish = {
    'runs-on': 'ubuntu-latest',
    'timeout-minutes': 15,
    permissions: { actions: 'read', contents: 'write', 'pull-requests': 'write' },
    steps: [{ uses: action, with: { command: 'publish' } }],
  };
  const on = { workflow_run: { workflows, types: ['completed'] } };
  const workflow = { name: 'Restitch', on, permissions: {}, concurrency: { group }, jobs: { publish } };
  return `# This workflow holds a write token. Never add a step that checks out or runs the repository's code.\n${stringify(workflow, STYLE)}`;
}
