// How `classify` grows: ten times the tests, or ten times one awkward error, may cost twelve times the time and memory.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { gunzipSync, strFromU8, unzipSync, zipSync } from 'fflate';
import { root } from '../scripts/lib/root.mjs';
import { cli, median, printTable } from './lib/measure.mjs';

const MAX_GROWTH = 12;
const MAX_MEGABYTES = 1024;
const RUNS = 3;
const PRINT_PEAK_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

// A real run in which nearly every test fails, which is the most work for a classifier.
const recorded = path.join(root, 'tests/fixtures/results/1.66');
const report = JSON.parse(strFromU8(gunzipSync(fs.readFileSync(`${recorded}.json.gz`))));
const [{ specs }] = report.suites;

const copies = (size) =>
  Array.from({ length: size }, (_, index) => ({ spec: specs[index % specs.length], id: `test-${index}` }));
const jsonOf = (list) => JSON.stringify({ ...report, suites: [{ title: 'failures.spec.mjs', specs: list }] }, null, 2);
const jsonReport = (size) => jsonOf(copies(size).map(({ spec, id }) => ({ ...spec, id })));

function blobReport(size) {
  const lines = strFromU8(unzipSync(fs.readFileSync(`${recorded}.zip`))['report.jsonl'])
    .trim()
    .split('\n');
  const eventsOf = new Map(
    specs.map(({ id }) => [
      id,
      lines.filter((line) => line.includes(`"${id}"`) && !line.includes('"onProject"')).join('\n'),
    ]),
  );
  const entries = copies(size).map(({ spec: { title, file, line, column }, id }) => ({
    testId: id,
    title,
    location: { file, line, column },
  }));
  const project = {
    method: 'onProject',
    params: { project: { name: '', suites: [{ title: 'failures.spec.mjs', entries }] } },
  };
  const events = copies(size).map(({ spec, id }) => eventsOf.get(spec.id).replaceAll(spec.id, id));
  return zipSync(
    {
      'report.jsonl': Buffer.from([...lines.slice(0, 2), JSON.stringify(project), ...events, lines.at(-1)].join('\n')),
    },
    { level: 1 },
  );
}

/** Beginnings of what the parser looks for, repeated and never finished, on one line and on many. */
function awkwardError(size) {
  const starts = [
    ' ',
    'a.',
    'Error: ',
    'expect(',
    'strict mode violation: ',
    'waiting for locator(',
    '\u001b[',
    '\u001b]',
    '<',
    '=',
  ];
  const text = starts
    .map((start) => `${start.repeat(size * 5)}\n${`${start.repeat(80)}\n`.repeat(size / 10)}`)
    .join('');
  const result = { status: 'failed', duration: 1, errors: [{ message: `${text}Call log:\n${text}` }] };
  return jsonOf([{ ...specs[0], tests: [{ expectedStatus: 'passed', results: [result] }] }]);
}

function measure(file, expectedTests) {
  const runs = Array.from({ length: RUNS }, () => {
    const started = performance.now();
    const args = ['--import', PRINT_PEAK_MEMORY, cli, 'classify', '--json', '--results', file];
    const { stdout, stderr, status } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
    const seconds = (performance.now() - started) / 1000;
    if (status !== 1 || JSON.parse(stdout).tests.length !== expectedTests)
      throw new Error(`classify failed: ${stderr}`);
    return { seconds, megabytes: Number(stderr.trim().split('\n').at(-1)) / 1024 };
  });
  const [seconds, megabytes] = ['seconds', 'megabytes'].map((key) => median(runs.map((run) => run[key])));
  return { seconds, megabytes, input: fs.statSync(file).size / 2 ** 20 };
}

const CASES = [
  ['JSON, 1,500 and 15,000 tests', jsonReport, (size) => size],
  ['Blob, 1,500 and 15,000 tests', blobReport, (size) => size],
  ['One error built to slow the parser', awkwardError, () => 1],
];
const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'restitch-bench-'));
const describe = ({ input, seconds, megabytes }) =>
  `${input.toFixed(1)} MB file: ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
try {
  const rows = CASES.map(([name, build, testsIn]) => {
    const [small, large] = [1500, 15_000].map((size) => {
      const file = path.join(directory, 'report');
      fs.writeFileSync(file, build(size));
      return measure(file, testsIn(size));
    });
    const growth = [large.seconds / small.seconds, large.megabytes / small.megabytes];
    if (Math.max(...growth) > MAX_GROWTH || large.megabytes > MAX_MEGABYTES) process.exitCode = 1;
    return [name, describe(small), describe(large), ...growth.map((ratio) => `${ratio.toFixed(1)}×`)];
  });
  printTable(['Report', 'Small', 'Ten times as large', 'Time', 'Memory'], rows);
} finally {
  fs.rmSync(directory, { recursive: true, force: true });
}
