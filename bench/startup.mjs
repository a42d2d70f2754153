// How long `restitch --help` takes beside a Node that does nothing. Exits 1 above the target.
// Usage: node bench/startup.mjs
import { cli, median, printTable, timed } from './lib/measure.mjs';

const ROUNDS = 21;
const TARGET = 3;

// These slow down every start of Node, which would flatter the ratio.
const options = { env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NODE_OPTIONS: undefined } };
const rounds = Array.from({ length: ROUNDS }, () => [timed(['--eval', ''], options), timed([cli, '--help'], options)]);
const [bare, help] = [0, 1].map((side) => median(rounds.map((round) => round[side].seconds)));
const milliseconds = (seconds) => `${Math.round(seconds * 1000)} ms`;

printTable(
  ['Bare `node`', '`restitch --help`', 'Ratio'],
  [[milliseconds(bare), milliseconds(help), (help / bare).toFixed(2)]],
);
process.exitCode = help / bare > TARGET ? 1 : 0;
