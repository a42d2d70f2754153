import * as core from '@actions/core';
import { crashFrames, describeError } from '../src/config/errors.ts';
import { exitOnSignals } from '../src/runtime/signals.ts';
import { trustWorkspace } from '../src/workspace/git.ts';
import { chooseCommand } from './commands/index.ts';
import { flagInput, input, workspace } from './inputs.ts';

const LINGER_MS = 1000;

let troubleFails = true;

Error.stackTraceLimit = 30;
exitOnSignals();

function reportTrouble(error: unknown): void {
  (troubleFails ? core.error : core.warning)(describeError(error), { title: 'Restitch could not finish' });
  const detail = process.env.RESTITCH_DEBUG || core.isDebug() ? error : crashFrames(error);
  if (detail) console.error(detail);
  if (troubleFails) process.exitCode = 1;
}

// An error in a stream or a timer passes by the `catch` below, and Node would fail a green job for it.
process.on('uncaughtException', (error) => {
  reportTrouble(error);
  process.exit();
});

try {
  const command = chooseCommand();
  troubleFails = flagInput('fail-on-error') || command.troubleFails;
  trustWorkspace(workspace());
  // Set now, it reaches only the processes that we start.
  const nodeOptions = input('node-options');
  if (nodeOptions) process.env.NODE_OPTIONS = nodeOptions;
  await (await command.load()).run();
} catch (error) {
  reportTrouble(error);
}
// The cache's client can leave a connection open, which would hold up the job until the server drops it.
setTimeout(() => process.exit(), LINGER_MS).unref();
