#!/usr/bin/env node
import { codeOf } from '../config/errors.ts';
import { exitOnSignals } from '../runtime/signals.ts';
import { reportFailure } from './failure.ts';
import { createProgram } from './program.ts';

const args = process.argv.slice(2);

Error.stackTraceLimit = 30;
exitOnSignals();
// An error in a stream or a timer passes by the `catch` below, and Node's exit code 1 would say "failures remain".
process.on('uncaughtException', (error) => process.exit(reportFailure(error, args)));
// A reader such as `head` may stop early, which changes nothing about the result.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync(args, { from: 'user' });
} catch (error) {
  process.exitCode = reportFailure(error, args);
}
