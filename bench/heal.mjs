// What a heal costs beside a green run, with Playwright's default timeouts, and where its time goes.
//   node bench/heal.mjs [vite] [renames] [shared] [shared-1000] [green-action]
import { greenAction } from './heal/green-action.mjs';
import { measureHeal } from './heal/project.mjs';
import { renames, sharedCause, viteApp } from './heal/suites.mjs';
import { printTable } from './lib/measure.mjs';

const PHASES = ['start', 'probe', 'verify', 'can-fail'];
const seconds = (value) => `${value.toFixed(1)} s`;

async function compare(suites) {
  const results = [];
  for (const suite of suites) results.push({ name: suite.name, ...(await measureHeal(suite)) });
  const row = ({ name, report, heal, green, cachedGreen }) => {
    const healed = report.tests.filter(({ outcome }) => outcome === 'healed').length;
    const broken = report.tests.filter(({ outcome }) => outcome !== 'passed').length;
    if (healed < broken) process.exitCode = 1;
    const timeOf = (wanted) => (report.phases.find(({ phase }) => phase === wanted)?.durationMs ?? 0) / 1000;
    const times = PHASES.map(timeOf);
    return [
      name,
      `${healed}/${broken}`,
      report.causes.flatMap(({ attempts }) => attempts).length,
      report.runs.map(({ purpose, tests }) => `${purpose} ${tests.length}`).join(', '),
      ...times.map(seconds),
      seconds(times.reduce((rest, time) => rest - time, heal)),
      seconds(heal),
      ...[green, cachedGreen].map((run) => (run ? `${(heal / run).toFixed(2)} of ${seconds(run)}` : 'not run')),
    ];
  };
  const header = [
    'Suite',
    'Healed',
    'Searches',
    'Tests in each run',
    ...PHASES,
    'other',
    'Heal',
    'Green',
    'Green, cached',
  ];
  printTable(header, results.map(row));
  return results;
}

const BENCHMARKS = {
  vite: () => compare([viteApp()]),
  async renames() {
    for (const hasSocket of [false, true]) {
      const [one, four] = await compare([renames(1, hasSocket), renames(4, hasSocket)]);
      console.log(`Four renames take ${(four.heal / one.heal).toFixed(2)} times as long as one.\n`);
    }
  },
  shared: () => compare([sharedCause(100)]),
  'shared-1000': () => compare([{ ...sharedCause(1000), isCountedOnly: true }]),
  'green-action': greenAction,
};

const names = process.argv.slice(2);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`No benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
for (const name of names.length ? names : ['vite', 'renames', 'shared', 'green-action']) await BENCHMARKS[name]();
