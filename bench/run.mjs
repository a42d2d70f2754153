// Prints the tables of docs/benchmarks.md.
//   npm run bench -- [--data DIR] [name…]
// `--data` is the folder with the evaluation data and scorers, which are not part of this repository.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../scripts/lib/root.mjs';
import { cli, printTable, timed } from './lib/measure.mjs';

const { values, positionals } = parseArgs({
  options: { data: { type: 'string', default: path.join(root, '..', 'shared') } },
  allowPositionals: true,
});
function data(name) {
  const file = path.resolve(values.data, name);
  if (fs.existsSync(file)) return file;
  console.error(`There is no ${file}. Pass the folder of the evaluation data as --data.`);
  process.exit(2);
}

const tool = ['--tool', `node "${cli}"`];

function show(script, ...args) {
  const { status } = spawnSync(process.execPath, [path.resolve(root, 'bench', script), ...args], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}

function upgrades(cases) {
  const rows = ['baseline', 'history', 'cold'].map((mode) => {
    const args = [data('drift-bench/score.mjs'), ...tool, '--cases', cases, '--mode', mode, '--json'];
    const { total } = JSON.parse(timed(args, { accept: [0, 1], stdio: ['ignore', 'pipe', 'inherit'] }).stdout);
    if (total.wrong || total.wrongWithReview || total.problems) process.exitCode = 1;
    const share = (count) => `${count}/${total.drifted} (${Math.round((100 * count) / total.drifted)}%)`;
    return [
      mode,
      share(total.healed),
      share(total.healedWithReview),
      total.wrong,
      total.wrongWithReview,
      total.problems,
      total.healToGreenRun,
    ];
  });
  printTable(['Mode', 'Healed', 'With review', 'Wrong', 'Wrong with review', 'Problems', 'Heal/green'], rows);
}

const BENCHMARKS = {
  drift: () => upgrades(data('drift-bench')),
  upgrades: () => upgrades(path.join(root, 'bench/upgrades')),
  relocation: () => show('relocation.mjs', data('relocation/pages.jsonl.gz')),
  reports: () => show(data('reports/score.mjs'), ...tool),
  integrity: () => show(data('integrity/score.mjs'), ...tool, '--cases', data('integrity/cases.jsonl')),
  'safety-rules': () => show('safety-rules.mjs'),
  'hostile-code': () => show('hostile-code.mjs'),
  record: () => show('record.mjs', data('drift-bench')),
  heal: () => show('heal.mjs'),
  classify: () => show('classify.mjs'),
};

const unknown = positionals.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`No benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
for (const name of positionals.length ? positionals : Object.keys(BENCHMARKS)) {
  console.log(`## ${name}\n`);
  BENCHMARKS[name]();
}
