#!/usr/bin/env node
import { CommanderError } from 'commander';
import { describeError } from '../config/errors.ts';
import { createProgram } from './program.ts';
import { exitOnSignals } from './signals.ts';
import { EXIT, printable } from './terminal.ts';

exitOnSignals();

try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(`restitch: ${printable(describeError(error))}`);
  if (process.env.RESTITCH_DEBUG) console.error(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.couldNotRun;
}
