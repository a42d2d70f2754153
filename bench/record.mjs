// What `record` adds to a green run, on the suites of the drift benchmark.
//   node bench/record.mjs path/to/drift-bench [runs]
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { cli, median, printTable, timed } from './lib/measure.mjs';

const [benchmark, runs = '3'] = process.argv.slice(2);
if (!benchmark) throw new Error('Usage: node bench/record.mjs path/to/drift-bench');
const load = (name) => import(pathToFileURL(path.resolve(benchmark, 'lib', name)));
const [{ loadCases }, { installPackages }, { Workspace }] = await Promise.all(
  ['cases.mjs', 'packages.mjs', 'workspace.mjs'].map(load),
);

const { setDir, cases } = await loadCases(benchmark, []);
const nodeModules = await installPackages(setDir);
const results = cases.map((benchCase) => {
  const workspace = new Workspace(benchCase, { nodeModules });
  try {
    const cwd = workspace.repoAtA('project');
    const plain = () => timed([path.join(cwd, 'node_modules/@playwright/test/cli.js'), 'test'], { cwd }).seconds;
    const record = () => timed([cli, 'record', '--out', path.join(workspace.dir, 'baseline')], { cwd }).seconds;
    // In turns, so that a change in the machine's load meets both.
    const pairs = Array.from({ length: Number(runs) }, () => [plain(), record()]);
    return [benchCase.name, median(pairs.map(([one]) => one)), median(pairs.map(([, one]) => one))];
  } finally {
    workspace.close();
  }
});
results.push(['total', ...[1, 2].map((column) => results.reduce((sum, row) => sum + row[column], 0))]);
printTable(
  ['Suite', 'Plain', 'Recorded', 'Ratio'],
  results.map(([name, plain, record]) => [
    name,
    `${plain.toFixed(1)} s`,
    `${record.toFixed(1)} s`,
    (record / plain).toFixed(2),
  ]),
);
