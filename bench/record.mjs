// What `record` adds to a green run, on the suites of the drift benchmark.
//   node bench/record.mjs path/to/drift-bench [runs] [case…]
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { codeCacheVariables } from './lib/code-cache.mjs';
import { cli, median, printTable, timed } from './lib/measure.mjs';

const [benchmark, runs = '3', ...names] = process.argv.slice(2);
if (!benchmark) throw new Error('Usage: node bench/record.mjs path/to/drift-bench');
const load = (name) => import(pathToFileURL(path.resolve(benchmark, 'lib', name)));
const [{ loadCases }, { installPackages }, { Workspace }] = await Promise.all(
  ['cases.mjs', 'packages.mjs', 'workspace.mjs'].map(load),
);

const { setDir, cases } = await loadCases(benchmark, names);
const nodeModules = await installPackages(setDir);
const results = cases.map((benchCase) => {
  const workspace = new Workspace(benchCase, { nodeModules });
  try {
    const cwd = workspace.repoAtA('project');
    const playwright = [path.join(cwd, 'node_modules/@playwright/test/cli.js'), 'test'];
    const plain = (env) => timed(playwright, { cwd, env: { ...process.env, ...env } }).seconds;
    const record = () => timed([cli, 'record', '--out', path.join(workspace.dir, 'baseline')], { cwd }).seconds;
    // In turns, so that a change in the machine's load meets all.
    const turn = () => [plain(), plain(codeCacheVariables(workspace.dir)), record()];
    const turns = Array.from({ length: Number(runs) }, turn);
    return [benchCase.name, ...[0, 1, 2].map((column) => median(turns.map((one) => one[column])))];
  } finally {
    workspace.close();
  }
});
results.push(['total', ...[1, 2, 3].map((column) => results.reduce((sum, row) => sum + row[column], 0))]);
printTable(
  ['Suite', 'Plain', 'Plain, cached', 'Recorded', 'To plain', 'To cached'],
  results.map(([name, plain, cached, record]) => [
    name,
    ...[plain, cached, record].map((seconds) => `${seconds.toFixed(1)} s`),
    ...[plain, cached].map((seconds) => (record / seconds).toFixed(2)),
  ]),
);
