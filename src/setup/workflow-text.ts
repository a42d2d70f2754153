// The YAML that `init` writes.
import fs from 'node:fs';
import path from 'node:path';
import { isMap, isScalar, isSeq, parseDocument, stringify, type Node, type Pair, type Scalar } from 'yaml';
import type { TextEdit } from '../text/edits.ts';
import type { Carried } from './heal-step.ts';
import { joinWords } from './shell.ts';
import type { PlacedStep } from './workflows.ts';

const STYLE = { singleQuote: true, lineWidth: 0 };

export interface ProjectOptions {
  action: string;
  directory: string;
  config?: string;
  baselineKey?: string;
}

interface HealStepOptions extends ProjectOptions {
  carried?: Carried;
  /** An expression that must hold too. */
  condition?: string;
  replayBase?: boolean;
}

const projectInputs = ({ directory, config, baselineKey }: ProjectOptions): object => ({
  'working-directory': directory === '.' ? undefined : directory,
  config,
  'baseline-key': baselineKey,
});

export const healStep = ({ carried, condition, replayBase, ...project }: HealStepOptions): object => ({
  name: 'Heal with Restitch',
  if: `\${{ !cancelled()${condition ? ` && ${condition}` : ''} }}`,
  uses: project.action,
  env: Object.keys(carried?.env ?? {}).length ? carried?.env : undefined,
  with: {
    ...projectInputs(project),
    args: joinWords(carried?.args ?? []) || undefined,
    'node-options': carried?.nodeOptions,
    'replay-base': replayBase || undefined,
    'anthropic-api-key': '${{ secrets.ANTHROPIC_API_KEY }}',
  },
});

export const recordFields = (project: ProjectOptions, command: object = {}): object => ({
  uses: project.action,
  with: { command: 'record', ...projectInputs(project), ...command },
});

interface StepChange {
  id?: string;
  /** They take the place of `run`, and of the keys that only go with it. */
  fields?: object;
  following: object[];
}

type Field = Pair<Scalar, Node | null>;

/** Changes one step, and leaves every other byte of the file as it is. Undefined when its YAML does not allow that. */
export function editStep(
  source: string,
  { workflow: { file }, jobId, index }: PlacedStep,
  { id, fields, following }: StepChange,
): { edits: TextEdit[]; isReplaced: boolean } | undefined {
  const steps = parseDocument(source).getIn(['jobs', jobId, 'steps'], true);
  const step = isSeq(steps) && !steps.flow ? (steps.items[index] as Node) : undefined;
  if (!isSeq(steps) || !steps.range || !step?.range) return undefined;
  const lineEnd = source.includes('\r\n') ? '\r\n' : '\n';
  const indentAt = (offset: number): string => ' '.repeat(offset - source.lastIndexOf('\n', offset) - 1);
  const lineBefore = (offset: number): string => lineEnd + indentAt(offset);
  /** YAML whose first line starts at the column of `offset`. */
  const placedAt = (offset: number, value: object): string =>
    stringify(value, STYLE)
      .trimEnd()
      .replace(/\n(?=.)/g, `\n${indentAt(offset)}`)
      .replaceAll('\n', lineEnd);
  const endOf = (node: Node): number => source.slice(0, node.range![1]).trimEnd().length;
  const lineEndAfter = (offset: number): number => offset + source.slice(offset).search(/\r?\n|$/);

  const lastLine = lineEndAfter(endOf(step));
  const ownComments = new RegExp(`^(\\r?\\n${indentAt(steps.range[0])} +#.*)*`).exec(source.slice(lastLine))![0];
  const end = lastLine + ownComments.length;
  const added = lineBefore(steps.range[0]) + placedAt(steps.range[0], following);
  const edits = [{ file, start: end, end, text: added }];
  // An anchored step also stands elsewhere, where its folder may be another.
  const pairs = isMap(step) && !step.flow && !step.anchor ? (step.items as Field[]) : [];
  const named = (...names: string[]): Field[] =>
    pairs.filter(({ key }) => isScalar(key) && names.includes(String(key.value)));
  const [kept, ...dropped] = named('run', 'shell', 'working-directory', 'uses');
  if (!kept) return id ? undefined : { edits, isReplaced: false };

  const start = kept.key.range![0];
  const idLine = id ? `id: ${id}${lineBefore(start)}` : '';
  const isReplaced = fields !== undefined && ![kept, ...dropped].some(({ value }) => value?.anchor);
  if (!isReplaced) return { edits: id ? [...edits, { file, start, end: start, text: idLine }] : edits, isReplaced };
  const replacement = placedAt(start, fields);
  const keptEnd = endOf(kept.value ?? kept.key);
  // A comment at the end of the line would become part of a command of several lines.
  const isBlock = /: \|[-+\d]*\r?\n/.test(replacement);
  edits.push({ file, start, end: isBlock ? lineEndAfter(keptEnd) : keptEnd, text: idLine + replacement });
  for (const { key, value } of dropped) {
    const lineStart = source.slice(0, key.range![0]).search(/\r?\n *$/);
    edits.push({ file, start: lineStart, end: lineEndAfter(endOf(value ?? key)), text: '' });
  }
  return { edits, isReplaced };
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
    {
      uses: 'actions/checkout@v7',
      // With the commit before, a heal can read the app's diff.
      with: { 'persist-credentials': false, 'fetch-depth': options.replayBase ? 0 : 2 },
    },
    { uses: 'actions/setup-node@v6', with: { 'node-version': 'lts/*' } },
    ...installSteps(root, options.directory),
    { name: 'Run the tests', ...recordFields(options) },
    healStep(options),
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
