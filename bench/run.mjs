// Prints the tables of docs/benchmarks.md.
//   npm run bench -- [--data DIR] [name…]
// `--data` is the folder with the evaluation data and scorers, which are not part of this repository.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { root } from '../scripts/lib/root.mjs';
import { cli, printTable, timed } from './lib/measure.mjs';

const { values, positionals } = parseArgs({
  options: { data: { type: 'string', default: path.join(root, '..', 'shared') } },
  allowPositionals: true,
});
const data = (...parts) => path.resolve(values.data, ...parts);
const tool = ['--tool', `node "${cli}"`];
const show = (script, ...args) =>
  spawnSync(process.execPath, [path.resolve(root, 'bench', script), ...args], { stdio: 'inherit' });

function upgrades(cases) {
  const rows = ['baseline', 'history', 'cold'].map((mode) => {
    const args = [data('drift-bench/score.mjs'), ...tool, '--cases', cases, '--mode', mode, '--json'];
    const { total } = JSON.parse(timed(args, { accept: [0, 1], stdio: ['ignore', 'pipe', 'inherit'] }).stdout);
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
  record: () => show('record.mjs', data('drift-bench')),
  'shared-cause': () => show('shared-cause.mjs'),
  classify: () => show('classify.mjs'),
};

const unknown = positionals.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`No benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
for (const name of positionals.length ? positionals : Object.keys(BENCHMARKS)) {
  console.log(`## ${name}\n`);
  BENCHMARKS[name]();
}
